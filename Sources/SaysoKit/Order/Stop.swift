/// A place where VoiceOver stops, with what it knows about the surroundings.
public struct Stop: Identifiable, Sendable {
  /// A container around a stop that changes what is spoken or what gestures do.
  struct Enclosure: Sendable {
    /// The container, without its children.
    let element: ScreenElement
    /// The stop's place among the container's stops, from 1.
    var index: Int = 0
    var count: Int = 0
  }

  /// What a cell of a data table says before its own label.
  struct TableContext: Sendable {
    var headers: [SpokenText] = []
    var startsRow: Bool = false
  }

  /// The element that has focus here.
  public let element: ScreenElement
  /// From the outermost to the innermost.
  var enclosures: [Enclosure] = []
  var table: TableContext?

  /// The element's id.
  public var id: ElementID { element.id }

  /// The element's traits, with those that its surroundings give it.
  public var traits: ElementTraits {
    enclosures.contains { $0.element.isTabBar } ? element.traits.union(.tabBarItem) : element.traits
  }

  /// The element's language, or else that of the nearest container that has one.
  public var language: String? { element.language ?? enclosures.lazy.compactMap(\.element.language).last }

  /// The custom rotors on offer here: the element's own, then its containers'.
  var customRotors: [CustomRotor] { element.customRotors + enclosures.reversed().flatMap(\.element.customRotors) }

  /// The tab bar or segmented control in which this stop is counted.
  var series: Enclosure? {
    enclosures.last { $0.element.isTabBar || $0.element.containerType == .segmentedControl }
  }

  func isInside(_ container: ElementID) -> Bool { enclosures.contains { $0.element.id == container } }
}
