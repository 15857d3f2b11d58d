import SaysoKit

extension Rule {
  static let silentChange: Rule = Rule(
    id: "silent-change",
    summary: "A message appears with no announcement and no move of focus.",
    explanation: """
      A blind person is not told, and a message that goes away again is lost to them. A message is a text that comes \
      while the screen is shown, with no control beside it, or one that shows an Error or speaks of one. Code elsewhere \
      may announce it, so this is for review.
      """,
    wcag: ["4.1.3"],
    harm: .hidesContent,
    earlier: [.button("Send")],
    bad: [.button("Send"), .text("Enter digits only.")],
    good: [.button("Send"), ScreenElement.text("Enter digits only.").changed { $0.facts.announces = true }],
    check: .change { change in
      guard change.after.root.facts.announces == false, change.addsSomething else { return [] }
      let old = Dictionary(change.before.stops.map { ($0.element.id, $0) }) { first, _ in first }
      let new = change.after.stops.filter { old[$0.element.id] == nil }
      let kept = change.after.stops.count - new.count
      guard (1...mostStopsOfMessage).contains(new.count), kept >= max(old.count - 1, 1),
        let node = new.first(where: \.isPlainText)
      else { return [] }
      let isStatus = change.decision.subjectType == "Error" || node.label.words.contains(where: statusWords.contains)
      // A control that now sounds different, such as "Show less", tells of the change by itself.
      let isTold = change.after.stops.contains { now in
        now.isControl && old[now.element.id].map { $0.label != now.label || $0.isExpanded != now.isExpanded } == true
      }
      let arrives =
        change.decision.kind == .event ? node.facts[placeOf: .appearance] != nil : change.decision.mayBringMessage
      guard isStatus || arrives && !isTold && !new.contains(where: \.isControl) else { return [] }
      return [
        Fault(
          node, .review,
          "\(node.label.quoted) appears \(change.isReversed ? "unless" : "when") \(change.decision.words), and VoiceOver users are not told.",
          fix: Fix(
            uiKit: "Call UIAccessibility.post(notification:argument:) with .announcement or .layoutChanged.",
            swiftUI: "Post an AccessibilityNotification.Announcement, or move focus with .accessibilityFocused(_:)."),
          at: .appearance)
      ]
    })

  /// An icon, a text and a button to close it.
  private static let mostStopsOfMessage = 3
  /// Words on the screen that report how something went.
  private static let statusWords: Set<Substring> = [
    "error", "failed", "failure", "invalid", "success", "successful", "successfully", "saved", "copied", "warning",
  ]
}

extension Decision {
  /// A figure that arrives, or passes a threshold, is content.
  fileprivate var mayBringMessage: Bool {
    isChange && kind != .condition(true) && !["Int", "Double"].contains(subjectType)
  }
}

extension StateChange {
  fileprivate var addsSomething: Bool {
    switch decision.kind {
    case .flag(let holds), .presence(let holds), .equality(let holds), .condition(let holds):
      holds != isReversed && !decision.isAboutDevice
    // The rows of a list are content, and no message.
    case .content(let hasContent): hasContent != isReversed && decision.subjectType == "String"
    case .event: true
    }
  }
}
