import SaysoKit

extension Rule {
  static let unseenContent: Rule = Rule(
    id: "unseen-content",
    summary: "VoiceOver stops on content that nobody can see.",
    explanation: """
      A blind person meets controls that are only grey bars while data loads, or a screen that is blurred behind a \
      pop-up, or what is in a closed drawer or a row of no height, and cannot tell that it is not meant for now. What is \
      all but transparent may be there for VoiceOver on purpose, and is for review where it has a label.
      """,
    wcag: ["1.3.2", "2.4.3"],
    harm: .hidesContent,
    bad: [ScreenElement(children: [.button("Book a seat")]).changed { $0.facts.veil = .blurred }],
    good: [
      ScreenElement(children: [.button("Book a seat")]).changed { ($0.facts.veil, $0.hidesElements) = (.blurred, true) }
    ],
    check: .screen { screen in
      screen.nodes.compactMap { node in
        guard
          let reason = node.facts.veil?.reason
            ?? (node.isMovedOff(screen.root.frame) ? "is moved off the screen" : nil),
          let stop = screen.stops(in: node).first(where: { $0.isControl || $0.facts.visibleText != nil })
        else { return nil }
        let mayBeMeant =
          node.facts.veil == .faint && !stop.label.isEmpty
          || node.facts.veil == nil && !node.isBeside(screen.root.frame)
        var fault = Fault(
          node, mayBeMeant || stop.facts.assumption != nil ? .review : .warning,
          "\(stop.element.called) \(reason), but VoiceOver users still come to it.",
          fix: Fix(
            uiKit: "Set isHidden or accessibilityElementsHidden for as long as it cannot be seen.",
            swiftUI: "Add .accessibilityHidden(_:) for as long as it cannot be seen."), at: .veil,
          related: [stop.origin])
        fault.element.id = stop.id
        // A dimmed control says by itself that it is not for now.
        if stop.traits.contains(.notEnabled) { fault.severity = .review }
        fault.sharedCause = node.facts.veil == .redacted ? "a control that is a grey placeholder" : nil
        return fault
      }
    })
}

extension Veil {
  fileprivate var reason: String {
    switch self {
    case .redacted: "is only a grey placeholder"
    case .blurred: "is blurred"
    case .flattened: "has no room to show"
    case .faint: "is all but transparent"
    }
  }
}

extension Node {
  /// Whether it is past a side, as a drawer is. What is past the top or the bottom is often about to slide in.
  fileprivate func isBeside(_ screen: ScreenRect?) -> Bool {
    guard let screen, let frame = (isStop ? self : stops.first)?.frame else { return false }
    return frame.x >= screen.x + screen.width || frame.x + frame.width <= screen.x
  }

  /// Whether an offset has taken it wholly past an edge, where nothing scrolls to it.
  fileprivate func isMovedOff(_ screen: ScreenRect?) -> Bool {
    guard element.facts[placeOf: .veil] != nil, let screen, !ancestors.contains(where: \.isScrollable) else {
      return false
    }
    let inside = isStop ? [self] : stops
    return inside.allSatisfy {
      $0.facts.placeDoubt == nil && $0.frame.map { $0.width > 0 && !$0.intersects(screen) } == true
    }
  }
}
