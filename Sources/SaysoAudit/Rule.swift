import SaysoKit

/// A check on the tree. Its text and examples are also its help, its page in the manual and its tests.
package struct Rule: Sendable {
  package let id: String
  package let summary: String
  /// Who is harmed, and what the rule cannot see.
  package let explanation: String
  package let wcag: [String]
  /// Elements in which the rule finds an error or a warning.
  package let bad: [ScreenElement]
  /// The same elements, mended.
  package let good: [ScreenElement]
  let check: @Sendable (AuditedScreen) -> [Fault]

  package static let all: [Rule] = [
    .controlWithoutLabel, .imageWithoutLabel, .fileNameAsLabel, .tappableWithoutRole, .smallTarget,
  ]
}

/// What a rule reports about one element of one screen.
struct Fault {
  var element: ScreenElement
  var severity: Severity
  var message: String
  var fix: Fix
  var related: [SourceOrigin] = []

  /// Lowers the severity to review if the fault rests on a property that the input does not settle.
  func resting(on properties: ElementProperty...) -> Fault {
    guard !properties.allSatisfy(element.isCertain) else { return self }
    var fault = self
    fault.severity = .review
    fault.message += " Not proven: \(element.caveat ?? "the input does not settle it")."
    return fault
  }
}

/// A fix, worded for each way of making a user interface.
struct Fix {
  var interfaceBuilder: String
  var uiKit: String
  var swiftUI: String

  func text(for technology: ElementFacts.Technology?) -> String {
    switch technology {
    case .interfaceBuilder: interfaceBuilder
    case .uiKit: uiKit
    case .swiftUI: swiftUI
    case nil: uiKit == swiftUI ? uiKit : "In UIKit: \(uiKit) In SwiftUI: \(swiftUI)"
    }
  }

  static func label(saying what: String) -> Fix {
    Fix(
      interfaceBuilder: "In the Identity inspector, under Accessibility, give it a Label that says \(what).",
      uiKit: "Set accessibilityLabel to \(what).", swiftUI: "Add .accessibilityLabel(_:) with \(what).")
  }
}

extension Fix {
  init(_ text: String) { self.init(interfaceBuilder: text, uiKit: text, swiftUI: text) }
}

/// A screen with its transcript, worked out once for all rules.
struct AuditedScreen {
  let screen: Screen
  let transcript: Transcript
  /// The elements that VoiceOver stops on, in order, with the traits that their surroundings give them.
  let stops: [ScreenElement]

  init(_ screen: Screen, options: SpeechOptions) {
    self.screen = screen
    transcript = Transcript(of: screen, options: options)
    stops = transcript.entries.map { entry in
      var element = entry.stop.element
      element.traits = entry.stop.traits
      return element
    }
  }
}

extension ScreenElement {
  /// What a message calls the element.
  var noun: String {
    let nouns: [(ElementTraits, String)] = [
      (.switches, "switch"), (.tabBarItem, "tab"), (.textEntry, "text field"), (.adjustable, "adjustable control"),
      (.link, "link"), (.button, "button"), (.keyboardKey, "key"), (.image, "image"),
    ]
    return nouns.first { traits.containsAny(of: $0.0) }?.1 ?? "element"
  }

  var isControl: Bool { traits.containsAny(of: .controls) }

  /// Whether the input says that there is no label, as opposed to not saying what it is.
  var lacksLabel: Bool { label.isEmpty && !unknown.contains(.label) }
}
