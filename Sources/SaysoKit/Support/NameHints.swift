import Foundation

/// Every guess that rests on how an app spells a name.
///
/// A hint may choose which state is shown first, or whether a finding is a warning or for review. It never decides what
/// code means, whether a stop is certain, or whether something is an error.
package enum NameHints {
  /// Whether a flag of this name is true while a screen shows its usual content.
  package static func isUsuallyTrue(_ name: String) -> Bool {
    let words = words(of: name)
    return ["can", "allows"].contains(words.first) || ["enabled", "valid", "visible"].contains(words.last)
  }

  /// Whether an optional of this name is nil while a screen shows its usual content.
  package static func isUsuallyNil(_ name: String) -> Bool {
    !Set(words(of: name)).isDisjoint(with: ["error", "alert"])
  }

  /// Whether a text of this name is empty while a screen shows its usual content.
  package static func isUsuallyEmpty(_ name: String) -> Bool {
    words(of: name).last == "query" || words(of: name).suffix(2) == ["search", "text"]
  }

  /// Whether an enum case of this name stands for having nothing to show.
  package static func standsForNothing(_ name: String) -> Bool {
    ["none", "unknown", "invalid", "undefined"].contains(name)
  }

  /// The words of a name in camel case, in lower case.
  private static func words(of name: String) -> [String] {
    name.reduce(into: [""]) { words, character in
      if character.isUppercase { words.append("") }
      words[words.count - 1] += character.lowercased()
    }
  }
}
