import Foundation
import SaysoKit
internal import SwiftSyntax

/// The words that an edit writes: a person's, or else a suggestion, or else a placeholder.
struct Wording {
  /// Words that the source has for a control.
  struct Suggestion {
    let text: String
    /// The code that gives them, if the source has it.
    var code: String?
  }

  /// Xcode shows it as a field to fill in. It has to pass the rules for labels, or no edit with it could be proven.
  private static let placeholder = "<#Spoken name#>"
  /// What names of actions have around the words that say what they do.
  private static let fillers: Set<String> = [
    "on", "did", "tap", "tapped", "press", "pressed", "click", "clicked", "handle", "button", "btn", "action",
    "handler",
    "sender", "toggled", "touched", "perform",
  ]
  /// A localization key takes these for Markdown or a format.
  private static let markup = Set("*_`~[]%&<\\".unicodeScalars)

  let given: String?
  let suggestion: Suggestion?

  var text: String { given ?? suggestion?.text ?? Self.placeholder }
  /// The app's own code for the words is already localized.
  private var code: String? { given == nil || given == suggestion?.text ? suggestion?.code : nil }

  /// The words in the name of a function, such as "Go back" for `goBackTapped`.
  static func suggestion(fromAction name: String) -> Suggestion? {
    let words = NameHints.plainWords(of: name).map { $0.lowercased() }.filter { !fillers.contains($0) }
    guard let first = words.first else { return nil }
    return Suggestion(text: ([first.capitalized] + words.dropFirst()).joined(separator: " "))
  }

  /// An argument for a SwiftUI modifier. A literal is a key there, which is how such a file localizes unless it shows otherwise.
  func swiftUI(in file: SwiftFile, needsText: Bool) -> String {
    let habit = LocalizingHabit(of: file)
    let isPlain = text == Self.placeholder || Self.markup.isDisjoint(with: text.unicodeScalars)
    if code == nil, isPlain, let bundle = habit.bundle { return "Text(\(text.swiftLiteral), bundle: \(bundle))" }
    let string = code ?? (isPlain && habit.form != .property ? text.swiftLiteral : habit.localizing(text.swiftLiteral))
    return needsText ? "Text(\(string))" : string
  }

  /// A `String`. A project that has no strings table gets a plain one.
  func uiKit(in file: SwiftFile, isLocalized: Bool) -> String {
    let habit = LocalizingHabit(of: file)
    return code ?? (habit.form == nil && !isLocalized ? text.swiftLiteral : habit.localizing(text.swiftLiteral))
  }
}

/// How a file makes the strings that people read.
private struct LocalizingHabit {
  enum Form {
    case function, initializer
    /// The project's own `localized` on a string.
    case property
  }

  private(set) var form: Form?
  /// As its calls name it, such as `.module`.
  private(set) var bundle: String?
  private var suffix: String = ""

  init(of file: SwiftFile) {
    for call in file.tree.descendants(FunctionCallExprSyntax.self) {
      let own: Form? = call.name == "NSLocalizedString" ? .function : call["localized"] == nil ? nil : .initializer
      form = form ?? own
      if own != nil || call.name == "Text" { bundle = bundle ?? call["bundle"]?.expression.trimmedDescription }
    }
    let member = file.tree.descendants(MemberAccessExprSyntax.self).first {
      $0.declName.baseName.text == "localized" && $0.base?.literalText != nil
        && $0.parent?.as(FunctionCallExprSyntax.self)?.arguments.isEmpty != false
    }
    guard let member else { return }
    form = .property
    suffix = member.parent?.is(FunctionCallExprSyntax.self) == true ? ".localized()" : ".localized"
  }

  func localizing(_ literal: String) -> String {
    let place = bundle.map { ", bundle: \($0)" } ?? ""
    return switch form {
    case .property: literal + suffix
    case .initializer: "String(localized: \(literal)\(place))"
    case .function, nil: "NSLocalizedString(\(literal)\(place), comment: \"Accessibility label\")"
    }
  }
}

extension String {
  /// A literal that holds exactly this, on one line.
  var swiftLiteral: String {
    let escapes: [Unicode.Scalar: String] = ["\"": "\\\"", "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"]
    let hidden: Set<Unicode.GeneralCategory> = [.control, .format, .lineSeparator, .paragraphSeparator]
    let parts = unicodeScalars.map { scalar in
      escapes[scalar]
        ?? (hidden.contains(scalar.properties.generalCategory)
          ? "\\u{\(String(scalar.value, radix: 16))}" : String(scalar))
    }
    return "\"" + parts.joined() + "\""
  }
}
