import SaysoKit

/// A fix, worded for each way of making a user interface.
struct Fix {
  var interfaceBuilder: String
  var uiKit: String
  var swiftUI: String
  /// What an edit could do, the likeliest first.
  var aims: [Remedy.Aim] = []

  func aiming(at aims: Remedy.Aim...) -> Fix {
    var fix = self
    fix.aims = aims
    return fix
  }

  func text(for technology: ElementFacts.Technology?) -> String {
    switch technology {
    case .interfaceBuilder: interfaceBuilder
    case .uiKit: uiKit
    case .swiftUI: swiftUI
    case nil: uiKit == swiftUI ? uiKit : "In UIKit: \(uiKit) In SwiftUI: \(swiftUI)"
    }
  }

  static let hideDecoration: Fix = Fix(
    interfaceBuilder:
      "In the Identity inspector, turn Accessibility off. If it has a meaning, give it a Label instead.",
    uiKit: "Set isAccessibilityElement to false. If it has a meaning, set accessibilityLabel instead.",
    swiftUI: "Add .accessibilityHidden(true). If it has a meaning, add .accessibilityLabel(_:) instead.",
    aims: [.hide, .label])

  static func label(saying what: String) -> Fix {
    Fix(
      interfaceBuilder: "In the Identity inspector, under Accessibility, give it a Label that says \(what).",
      uiKit: "Set accessibilityLabel to \(what).", swiftUI: "Add .accessibilityLabel(_:) with \(what).", aims: [.label])
  }
}

extension Fix {
  init(_ text: String) { self.init(interfaceBuilder: text, uiKit: text, swiftUI: text) }

  /// A fix that takes code, even where the view is from Interface Builder.
  init(uiKit: String, swiftUI: String) {
    self.init(interfaceBuilder: "In code: " + uiKit, uiKit: uiKit, swiftUI: swiftUI)
  }
}
