import SaysoKit

extension Rule {
  static let captionsApart: Rule = Rule(
    id: "captions-apart",
    summary: "A row of captions is read before the row of their values.",
    explanation:
      "VoiceOver reads across, so a blind person hears all the captions and then all the figures, and has to pair them from memory. Frames from source are an estimate, so this is for review.",
    wcag: ["1.3.2"],
    harm: .slowsDown,
    bad: [cell("Home", 0, 0), cell("Away", 1, 0), cell("2", 0, 1), cell("1", 1, 1)],
    good: [cell("Home, 2", 0, 0), cell("Away, 1", 1, 0)],
    check: .screen { screen in
      var rows: [[Node]] = []
      for node in screen.stops {
        if let last = rows.last?.last?.frame, let frame = node.frame, abs(last.y - frame.y) < 8,
          frame.x >= last.maxX - 1
        {
          rows[rows.count - 1].append(node)
        } else {
          rows.append([node])
        }
      }
      func isFigures(_ row: [Node]) -> Bool {
        row.allSatisfy { $0.label.words.allSatisfy { $0.first?.isNumber == true } }
      }
      return zip(rows, rows.dropFirst()).compactMap { upper, lower in
        guard upper.count > 1, upper.count == lower.count, (upper + lower).allSatisfy(\.isPlainText),
          isFigures(upper) != isFigures(lower)
        else { return nil }
        let holder = upper[0].ancestors.first { $0.stops.count > 1 } ?? upper[0]
        return Fault(
          holder, .review,
          "VoiceOver users hear \(upper.map(\.label.quoted).joined(separator: ", ")) first, and only then what stands under each.",
          fix: Fix(
            uiKit: "List each caption next to its value in accessibilityElements.",
            swiftUI: "Put each caption and value in a stack with .accessibilityElement(children: .combine)."))
      }
    })

  private static func cell(_ text: SpokenText, _ column: Double, _ row: Double) -> ScreenElement {
    .text(text, at: ScreenRect(x: column * 100, y: row * 30, width: 90, height: 20))
  }
}
