import SaysoEvaluator
import SaysoKit

/// The ways in which code posts a notification to VoiceOver.
struct Announcements {
  private static let screenChanges: Set<String> = [
    "screenChanged", "ScreenChanged", "UIAccessibilityScreenChangedNotification",
  ]
  private static let layoutChanges: Set<String> = [
    "layoutChanged", "LayoutChanged", "UIAccessibilityLayoutChangedNotification",
  ]
  private static let scrolls: Set<String> = ["pageScrolled", "PageScrolled", "UIAccessibilityPageScrolledNotification"]

  let session: Session

  /// Posts what the call does, if it is one of those ways.
  func post(_ call: ExternalCall) -> Value? {
    guard let arguments = call.arguments else { return nil }
    if call.name == "UIAccessibilityPostNotification" {
      return post(arguments.first?.value.call?.name, with: arguments[safe: 1]?.value)
    }
    guard call.name == "post", let owner = call.base?.call else { return nil }
    if owner.name == "UIAccessibility" {
      return post(arguments["notification"]?.symbolName, with: arguments["argument"])
    }
    return owner.root.name == "AccessibilityNotification" ? post(owner.name, with: owner.arguments?.first?.value) : nil
  }

  private func post(_ kind: String?, with argument: Value?) -> Value {
    let name = kind ?? ""
    let target = argument?.object
    let text = argument.flatMap { $0.isNull || target != nil ? nil : session.interpreter.spoken($0) }
    if Self.screenChanges.contains(name) {
      session.posted.append((.screenChanged(text.map { .speak($0) }), target))
    } else if Self.layoutChanges.contains(name) {
      session.posted.append((.layoutChanged(text.map { .speak($0) }), target))
    } else {
      session.posted.append((Self.scrolls.contains(name) ? .pageScrolled(text ?? "") : .announcement(text ?? ""), nil))
    }
    return .void
  }
}
