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

  /// Whether a static property of this name, on a type whose source is absent, is likely to be no constant.
  package static func isUsuallyChanging(_ name: String) -> Bool {
    ["current", "shared", "main", "default", "standard"].contains(name)
  }

  /// Whether an enum case of this name stands for having nothing to show.
  package static func standsForNothing(_ name: String) -> Bool {
    ["none", "unknown", "invalid", "undefined"].contains(name)
  }

  /// Whether a text is written as a localization key, such as `settings.title`, and not as words, a site or a file.
  package static func looksLikeKey(_ text: String) -> Bool {
    guard text.utf8.contains(where: { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "_") }) else { return false }
    let key = TextPattern.cached(#"^[A-Za-z][A-Za-z0-9-]+([._][A-Za-z][A-Za-z0-9-]*)+[ -]?\x{FFFC}?( \x{FFFC})*$"#)
    let siteOrFile = TextPattern.cached(#"(?i)\.(com|org|net|io|app|social|gov|edu|swift|js|txt|pdf|json|md|png|jpg)$"#)
    return key.matches(text) && !siteOrFile.matches(text)
  }

  /// Whether the name reads like that of a part that is open or closed, which is no selection.
  package static func isAboutDisclosure(_ name: String) -> Bool {
    hasWord(in: name, startingWithOneOf: ["expand", "collaps"])
  }

  /// The name in a tested path, such as `row.isSelected`, that reads like a person's choice and not like a style.
  package static func choice(in subject: String) -> String? {
    let choices = [
      "select", "chos", "pick", "check", "activ", "current", "favorit", "favourit", "starred", "like", "bookmark",
      "toggle", "expand", "mute", "follow", "notif", "pinned", "unread",
    ]
    let styles = [
      "hide", "show", "highlight", "hover", "focus", "theme", "dark", "light", "compact", "landscape", "orientation",
      "animat", "appear", "drag", "style", "load", "enabled", "count",
    ]
    guard !hasWord(in: subject, startingWithOneOf: styles) else { return nil }
    // The word has to be in the property that is tested, and not in the name of its owner.
    let tested = subject.split(separator: " ").compactMap { path in
      path.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init).last {
        !["id", "contains", "rawValue"].contains($0)
      }
    }
    return tested.first { ["isOn", "state"].contains($0) || hasWord(in: $0, startingWithOneOf: choices) }
  }

  /// Whether a number of this name counts time, so that an "s" after it is a unit and not a plural.
  package static func isDuration(_ name: String) -> Bool {
    hasWord(in: name, startingWithOneOf: ["sec", "time", "duration", "interval", "delay"])
  }

  /// Whether a number of this name is a length, so that an "m" after it does mean metres.
  package static func isLength(_ name: String) -> Bool {
    hasWord(in: name, startingWithOneOf: ["dist", "meter", "metre", "height", "length", "radius", "alti", "elev"])
  }

  /// Whether a view of this name, whose source is absent, draws only a picture.
  package static func isIcon(_ name: String) -> Bool { words(of: name).last == "icon" }

  /// Whether a name says only that something holds data, and so is left out of the name of a hole.
  package static func onlyHoldsData(_ name: String) -> Bool {
    [
      "self", "model", "viewModel", "vm", "context", "viewState", "state", "store", "shared", "standard", "default",
      "bindings",
    ].contains(name)
  }

  /// The words of a name in camel case, in lower case but for abbreviations such as `URL`.
  package static func plainWords(of name: String) -> [String] {
    let letters = Array(name)
    var words = [""]
    for (position, letter) in letters.enumerated() {
      let isInWord = letter.isLetter || letter.isNumber
      let isAfterCapital = letters[safe: position - 1]?.isUppercase == true
      let startsWord = letter.isUppercase && (!isAfterCapital || letters[safe: position + 1]?.isLowercase == true)
      if !isInWord || startsWord { words.append("") }
      if isInWord { words[words.count - 1].append(letter) }
    }
    return words.filter { !$0.isEmpty }.map {
      $0.count > 1 && !$0.contains(where: \.isLowercase) ? $0 : $0.lowercased()
    }
  }

  private static func hasWord(in name: String, startingWithOneOf stems: [String]) -> Bool {
    words(of: name).contains { word in stems.contains(where: word.hasPrefix) }
  }

  /// The words of a name or a path in camel case, in lower case.
  private static func words(of name: String) -> [String] {
    let words = name.reduce(into: [""]) { words, character in
      if !character.isLowercase { words.append("") }
      if character.isLetter { words[words.count - 1] += character.lowercased() }
    }
    return words.filter { !$0.isEmpty }
  }
}
