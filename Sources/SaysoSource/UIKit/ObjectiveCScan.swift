import SaysoInput
import SaysoKit
import SaysoViews

/// The texts that Objective-C classes assign to their outlets. Objective-C is scanned, and not evaluated.
package struct ObjectiveCScan: Sendable {
  private struct Assignment {
    let property: String
    /// `nil` for anything but a literal or a localized literal.
    let text: String?
    let isKey: Bool
  }

  /// By class and outlet.
  private var assignments: [String: [Assignment]] = [:]

  package init() {}

  package mutating func add(_ file: TextFile) {
    let properties = "text|title|placeholder|accessibilityLabel|accessibilityHint"
    let setters = "Text|Title|Placeholder|AccessibilityLabel|AccessibilityHint"
    let pattern =
      #"@implementation\s+(\w+)|\b_?(\w+)(?:\.(\#(properties))\s*=(?!=)|\s+set(\#(setters)):)\s*(?:(NSLocalizedString\s*\(\s*)?(@"(?:[^"\\\n]|\\.)*"))?"#
    var owner = ""
    _ = TextPattern.cached(pattern).replacing(in: file.text) { groups in
      if !groups[1].isEmpty { owner = groups[1] }
      guard !groups[2].isEmpty else { return "" }
      let property = groups[3].isEmpty ? groups[4].prefix(1).lowercased() + groups[4].dropFirst() : groups[3]
      let text =
        groups[6].isEmpty
        ? nil : String(groups[6].dropFirst(2).dropLast()).replacing(#"\""#, with: "\"").replacing(#"\n"#, with: " ")
      assignments[owner + "." + groups[2], default: []].append(
        Assignment(property: property, text: text, isKey: !groups[5].isEmpty))
      return ""
    }
  }

  /// The view keeps its doubt, since the scan does not know which assignments run.
  func apply(to view: inout UIKitView, outlet: String, owner: String?, session: Session) {
    for assignment in (assignments[(owner ?? "") + "." + outlet] ?? []).uniqued(by: \.property) {
      let text =
        assignment.text.map {
          assignment.isKey
            ? session.text.localized($0, arguments: [], table: nil, fallback: nil, at: nil) : SpokenText($0)
        }
        ?? .hole(outlet + "." + assignment.property)
      switch assignment.property {
      case "accessibilityLabel": view.accessibility.label = text
      case "accessibilityHint": view.accessibility.hint = text
      case "placeholder": view.placeholder = text
      default: view.text = text
      }
    }
  }
}
