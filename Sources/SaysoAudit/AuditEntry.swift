import SaysoKit

/// A finding on one screen, with what decides whether it stands once all screens are known.
struct AuditEntry: Codable {
  /// The other places that have a say in a UIKit view, which may be in several files.
  private static let setUp: [ElementFacts.Part] = [.image, .traits, .elements, .label, .placement, .outlet]

  private(set) var finding: Finding
  let cause: Cause
  let element: UInt64?
  /// Whether it holds whatever VoiceOver makes of the element.
  let isAboutSight: Bool
  let dependsOnUse: Bool
  let isAboutChange: Bool
  let isInFirstState: Bool

  /// `landmark` is what is heard just before an element that has no words of its own.
  init(_ fault: Fault, of rule: Rule, on screen: Screen, speech: String, after landmark: SpokenText?) {
    let facts = fault.element.facts
    cause = Cause(fault, of: rule, on: screen)
    element = fault.element.origin?.key
    isAboutSight = [.font, .fontUse].contains(fault.part) && facts[placeOf: .font] != nil || fault.part == .height
    dependsOnUse = fault.dependsOnUse
    isAboutChange = fault.isAboutChange
    isInFirstState = screen.isFirstState

    let origin = cause.origin
    let setUp =
      facts.technology == .swiftUI || rule.harm == .hindersReading ? [] : Self.setUp.map { facts[placeOf: $0] }
    let places = fault.related + ([fault.element.origin] + setUp + [facts.usedAt?.first]).compactMap { $0 }
    // What Swift has set is mended in Swift, even on a view from a storyboard.
    let isInSwift = facts.technology == .interfaceBuilder && origin?.file.hasSuffix(".swift") == true
    let whereabouts =
      facts.technology == nil ? fault.element.placeInDump : landmark.map { " It comes after \($0.quoted)." }
    let object = isInSwift ? nil : facts.designObject.map { " It is \($0)." }
    finding = Finding(
      rule: rule.id, severity: fault.severity, message: fault.message + (whereabouts ?? "") + (object ?? ""),
      fix: fault.fix.text(for: isInSwift ? .uiKit : facts.technology), speech: speech, origin: origin,
      screens: [screen.name], state: screen.state, basis: screen.basis, wcag: fault.wcag ?? rule.wcag,
      related: places.filter { $0 != origin }.uniqued(), sharedCause: fault.sharedCause,
      declaration: fault.element.origin, touchOnly: fault.touchOnly.isEmpty ? nil : fault.touchOnly,
      mark: fault.isInElement ? fault.element.mark : nil, remedy: Remedy(fault))
  }

  /// The same, as no more than a warning.
  func unproven(by reason: String) -> AuditEntry {
    guard finding.severity == .error else { return self }
    var entry = self
    entry.finding = finding.noting("Not proven: \(reason).")
    entry.finding.severity = .warning
    return entry
  }
}

extension ScreenElement {
  /// A dump's line says little, and a whole dump can stand on one. The element's place on the screen says more.
  fileprivate var placeInDump: String? {
    let clues = [
      identifier.map { "has the identifier \($0)" },
      frame.map { "is at \($0.x.rounded().shortDescription), \($0.y.rounded().shortDescription)" },
    ].compactMap { $0 }
    return clues.isEmpty ? nil : " It \(clues.joined(separator: " and "))."
  }

  /// A digest of what it says and how its text is set, which stays the same while it only moves within its file.
  var mark: UInt64 {
    let texts = [label, value, hint, placeholder].map(\.withBlankHoles)
    let font = facts.font.map { "\($0.style?.rawValue ?? "") \($0.size ?? 0) \($0.updatesLive ?? true)" }
    let parts = texts + [origin?.file, facts.kind, facts.labelSource?.rawValue, font].map { $0 ?? "" }
    return parts.reduce(Fingerprint()) { $0.adding($1) }.adding(
      "\(traits.subtracting([.notEnabled, .selected]).rawValue)"
    ).value
  }
}
