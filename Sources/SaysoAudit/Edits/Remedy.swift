import SaysoKit

/// What an edit would have to bring about to mend a finding, whatever its view is written in.
package struct Remedy: Equatable, Codable, Sendable {
  /// One way to mend it.
  package enum Aim: Equatable, Codable, Sendable {
    case hide, label, group, heading, button, modal, escape
    /// Names a container, and leaves the stops inside it.
    case nameGroup
    /// With the names that its state depends on.
    case selected(by: [String])
    /// Makes the fixed font grow, like the text style that is nearest to it.
    case scale(FontDescription, like: TextStyle)
    case followTextSize, leastHeight
    case liftLineLimit(showsMore: Bool)
    case recolor(Recoloring)
  }

  /// The nearest colour that passes.
  package struct Recoloring: Equatable, Codable, Sendable {
    package let color: ColorComponents
    /// The name of the colour that it replaces, if that has one.
    package let name: String?
    package let isDark: Bool
    package let isBackground: Bool
    /// Whether it would fail in the dark appearance, and be worse there than the old one.
    package let spoilsDark: Bool
  }

  /// The likeliest first.
  package let aims: [Aim]
  package let technology: ElementFacts.Technology?
  /// Its element's class or view type.
  package let kind: String?
  package let declaration: SourceOrigin?
  package let outlet: SourceOrigin?
  /// The app's own words for it, such as its caption.
  package let caption: String?
  /// Whether VoiceOver stops on it already.
  package let isStop: Bool

  init?(_ fault: Fault) {
    guard !fault.fix.aims.isEmpty, fault.element.facts.technology != nil else { return nil }
    let element = fault.element
    aims = fault.fix.aims
    technology = element.facts.technology
    kind = element.facts.kind
    declaration = element.origin
    outlet = element.facts[placeOf: .outlet]
    caption = (element.placeholder.isEmpty ? fault.caption : element.placeholder)?.known
    isStop = element.isElement
  }
}
