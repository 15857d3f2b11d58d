import SaysoKit

extension Rule {
  static let smallTarget: Rule = Rule(
    id: "small-target",
    summary: "A touch target is under 24 points.",
    explanation: """
      People with a tremor hit the wrong control, and those who explore by touch miss it. It is an error when frames \
      were measured and a 24-point circle on the target meets another target, and a warning when they come from a design \
      canvas. With room around it the target passes WCAG, and is for review. Links in text, disabled controls and \
      controls that the system sizes are exempt. A target under 44 points both ways is for review, or a warning if it is measured under 28. \
      From source, only a size that the author fixed counts. A touch area that code enlarges does not show in a frame.
      """,
    wcag: [minimumCriterion, enhancedCriterion],
    harm: .hindersReading,
    bad: [target("Previous", x: 0, side: 16), target("Next", x: 18, side: 16)],
    good: [target("Previous", x: 0, side: 44), target("Next", x: 46, side: 44)],
    check: .screen { screen in
      let targets = screen.stops.map(\.element).compactMap { element -> (element: ScreenElement, frame: ScreenRect)? in
        guard element.isControl, element.facts.placeDoubt == nil || element.facts.hasFixedSize == true,
          !element.traits.contains(.notEnabled), let frame = element.frame, frame.width > 0,
          frame.height > 0
        else { return nil }
        return (element, frame)
      }
      let grid = FrameGrid(targets.map(\.frame))
      return targets.compactMap { element, frame in
        let isInlineLink = element.traits.contains(.link) && frame.width >= minimumSide
        let isEstimate =
          (element.facts.technology == .swiftUI || element.facts.technology == .uiKit)
          && element.facts.hasFixedSize != true
        guard element.facts.isSystemSized != true, !isInlineLink, !isEstimate else { return nil }
        guard frame.isSmall else { return underApples(element, frame) }
        let neighbour = grid.indices(near: frame.center, within: minimumSide).lazy.map { targets[$0] }.first {
          // Frames that overlap on a design canvas are out of date, and show nothing about the running app.
          let isStale =
            !element.isCertain(about: .frame)
            && (frame.intersects($0.frame)
              || [.swiftUI, .uiKit].contains(element.facts.technology) && $0.element.facts.hasFixedSize != true)
          return $0.element.id != element.id && !isStale && frame.isCrowded(by: $0.frame)
        }
        let isMeasured = [element, neighbour?.element].allSatisfy { $0?.isCertain(about: .frame) ?? true }
        let size =
          "\(frame.width.shortDescription) by \(frame.height.shortDescription) points\(isMeasured ? "" : " as designed")"
        return Fault(
          element, neighbour == nil ? .review : isMeasured && element.isCertain(about: .isElement) ? .error : .warning,
          "This \(element.noun) is \(size), under the minimum of 24, "
            + (neighbour == nil
              ? "though it has room around it."
              : "and close to another control, so people with a tremor hit the wrong one."),
          fix: enlarge, related: [neighbour?.element.origin]
        ).with { $0.wcag = [minimumCriterion] }
      }
    })

  private static let minimumCriterion = "2.5.8"
  private static let enhancedCriterion = "2.5.5"
  private static let enlarge = Fix(
    interfaceBuilder: "Constrain its width and height to at least 24 points; Apple asks for 44.",
    uiKit: "Make it at least 24 points each way; Apple asks for 44.",
    swiftUI: "Give its label .frame(minWidth: 44, minHeight: 44) and .contentShape(.rect).")

  /// A target that passes WCAG's level AA can still be small both ways by Apple's measure.
  private static func underApples(_ element: ScreenElement, _ frame: ScreenRect) -> Fault? {
    guard max(frame.width, frame.height) < 43.5 else { return nil }
    let isBelowApplesLeast = min(frame.width, frame.height) < 28 && element.isCertain(about: .frame)
    return Fault(
      element, isBelowApplesLeast ? .warning : .review,
      "This \(element.noun) is \(frame.width.shortDescription) by \(frame.height.shortDescription) points, under the 44 that Apple asks for, so people with a tremor may miss it.",
      fix: enlarge
    ).with { $0.wcag = [enhancedCriterion] }
  }

  fileprivate static let minimumSide: Double = 24

  private static func target(_ label: SpokenText, x: Double, side: Double) -> ScreenElement {
    ScreenElement(label: label, traits: .button, frame: ScreenRect(x: x, y: 100, width: side, height: side))
  }
}

extension ScreenRect {
  /// Dumps hold sizes such as 23.999999999999972.
  fileprivate var isSmall: Bool { min(width, height) < Rule.minimumSide - 0.01 }

  /// WCAG's spacing test. A control that lies on another, such as a field's clear button, is not held against it.
  fileprivate func isCrowded(by other: ScreenRect) -> Bool {
    if other.contains(center) || contains(other.center) { return false }
    let otherCenter = ScreenRect(x: other.center.x, y: other.center.y, width: 0, height: 0)
    return other.distance(to: center) < Rule.minimumSide / 2 - 0.01
      || other.isSmall && otherCenter.distance(to: center) < Rule.minimumSide - 0.01
  }
}

/// Finds the frames near a point without comparing every pair on a long screen.
private struct FrameGrid {
  private static let bandHeight: Double = 64
  private var bands: [Int: [Int]] = [:]
  private var tall: [Int] = []

  init(_ frames: [ScreenRect]) {
    for (index, frame) in frames.enumerated() {
      guard let range = Self.bands(from: frame.y, to: frame.maxY), range.count < 32 else {
        tall.append(index)
        continue
      }
      for band in range { bands[band, default: []].append(index) }
    }
  }

  func indices(near point: ScreenPoint, within distance: Double) -> [Int] {
    (Self.bands(from: point.y - distance, to: point.y + distance)?.flatMap { bands[$0] ?? [] } ?? []) + tall
  }

  private static func bands(from top: Double, to bottom: Double) -> ClosedRange<Int>? {
    guard abs(top) < 1e12, abs(bottom) < 1e12, top <= bottom else { return nil }
    return Int((top / bandHeight).rounded(.down))...Int((bottom / bandHeight).rounded(.down))
  }
}
