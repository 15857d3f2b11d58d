import SaysoKit

/// Sayso's controls as the flat list of stops that a view hands to UIKit.
@MainActor
package final class Publication {
  package let app: LiveApp
  package private(set) var stops: [ScreenElement] = []
  package private(set) var rotors: [CustomRotor] = []
  /// Whether the stops are those of a modal element.
  package private(set) var isModal: Bool = false

  package init(_ elements: [LiveElement]) {
    app = LiveApp(elements)
    refresh()
  }

  package func refresh() {
    let screen = app.currentScreen()
    stops = screen.stops().map { stop in
      var element = stop.element
      (element.traits, element.language) = (stop.traits, stop.language)
      return element
    }
    let all = screen.root.subtree
    (rotors, isModal) = (all.flatMap(\.customRotors), all.contains { $0.isModal && !$0.isHidden })
  }

  /// Performs an action. UIKit has no tap to fall back on for these elements, so activating one ends in a tap here.
  package func perform(_ action: ElementAction, on id: ElementID) -> Bool {
    defer { refresh() }
    return app.perform(action, on: id) || action == .activate && app.perform(.tap(at: nil), on: id)
  }

  /// The rotor's entry after or before the one that has focus.
  package func entry(of rotor: CustomRotor, from current: ElementID?, forwards: Bool) -> ElementID? {
    let entries = forwards ? rotor.entries : rotor.entries.reversed()
    if let position = entries.firstIndex(where: { $0 == current }) { return entries[safe: position + 1] }
    let order = forwards ? stops.map(\.id) : stops.map(\.id).reversed()
    return order.dropFirst(order.firstIndex { $0 == current }.map { $0 + 1 } ?? 0).first(where: entries.contains)
  }
}

extension ScreenRect {
  /// The rectangle grown about its middle until it is at least this long each way.
  package func enlarged(to side: Double) -> ScreenRect {
    let (wide, high) = (max(width, side), max(height, side))
    return ScreenRect(x: center.x - wide / 2, y: center.y - high / 2, width: wide, height: high)
  }
}
