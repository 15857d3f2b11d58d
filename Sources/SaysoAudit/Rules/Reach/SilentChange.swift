import SaysoKit

extension Rule {
  static let silentChange: Rule = Rule(
    id: "silent-change",
    summary: "A message appears with no announcement and no move of focus.",
    explanation: """
      A blind person is not told, and a message that goes away again is lost to them. A message is told by its name, such \
      as error or toast, and code elsewhere may announce it, so this is for review.
      """,
    wcag: ["4.1.3"],
    earlier: [.button("Send")],
    bad: [.button("Send"), .text("Enter digits only.")],
    good: [.button("Send"), ScreenElement.text("Enter digits only.").changed { $0.facts.announces = true }],
    check: .change { before, after in
      let old = Set(before.stops.map(\.element.id))
      let new = after.stops.filter { !old.contains($0.element.id) }
      guard after.root.facts.announces == false, (1...3).contains(new.count),
        after.stops.count - new.count >= max(before.stops.count - 1, 1),
        let node = new.first(where: \.isPlainText), let condition = after.screen.state.split(separator: " and ").last,
        !condition.hasSuffix("is nil"), !condition.hasPrefix("not ")
      else { return [] }
      let isMessage = (condition + " " + node.label.description).matches(
        "(?i)error|fail|invalid|toast|notice|banner|snack|success|saved|copied|warning|confirmation|status ?message|feedback"
      )
      guard isMessage || condition.hasSuffix("has run") && node.facts[placeOf: .appearance] != nil else { return [] }
      return [
        Fault(
          node, .review, "\(node.label.quoted) appears when \(condition), and VoiceOver users are not told.",
          fix: Fix(
            uiKit: "Call UIAccessibility.post(notification:argument:) with .announcement or .layoutChanged.",
            swiftUI: "Post an AccessibilityNotification.Announcement, or move focus with .accessibilityFocused(_:)."),
          at: .appearance)
      ]
    })
}
