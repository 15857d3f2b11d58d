extension Screen {
  /// The places where VoiceOver stops, in swipe order. Each call works the order out anew.
  public func stops() -> [Stop] {
    let order = ReadingOrder(sorter: RowSorter(for: self))
    return order.sorted(order.units(of: root, inTabBar: false)).flatMap(\.stops)
  }
}

/// The one place that decides the order of stops.
private struct ReadingOrder {
  /// A stop, or a group of stops that stay together, and the frame by which it is placed.
  struct Unit {
    var stops: [Stop]
    var frame: ScreenRect?
    var priority: Double
  }

  let sorter: RowSorter

  func sorted(_ units: [Unit]) -> [Unit] {
    units.count < 2 ? units : sorter.order(of: units.map { ($0.frame, $0.priority) }).map { units[$0] }
  }

  func units(of element: ScreenElement, inTabBar: Bool) -> [Unit] {
    switch element.reach {
    case .unreachable:
      return []
    case .stop:
      return [Unit(stops: [Stop(element: element)], frame: element.frame, priority: element.sortPriority)]
    case .container(let inside, let isExplicit):
      let nested = inside.map { units(of: $0, inTabBar: inTabBar || element.isTabBar) }
      guard element.formsGroup else { return enclose(nested.flatMap { $0 }, in: element) }
      let members = isExplicit ? nested.flatMap(sorted) : sorted(nested.flatMap { $0 })
      guard !members.isEmpty else { return [] }
      // A group stands where its geometrically first member does, even if its list starts elsewhere.
      let first = sorter.order(of: members.map { ($0.frame, 0) }).lazy.compactMap { members[$0].frame }.first
      var frame = inTabBar && isExplicit ? element.frame ?? first : first ?? element.frame
      // Rows that have scrolled out at the top do not move their scroll view ahead of what is above it.
      if element.isScrollable, let top = element.frame?.y, frame?.y ?? top < top { frame?.y = top }
      return enclose([Unit(stops: members.flatMap(\.stops), frame: frame, priority: element.sortPriority)], in: element)
    }
  }

  private func enclose(_ units: [Unit], in container: ScreenElement) -> [Unit] {
    var units = units
    for unit in units.indices where units[unit].priority == 0 { units[unit].priority = container.sortPriority }
    guard container.mattersToStops else { return units }
    var shell = container
    (shell.children, shell.elements) = ([], nil)
    for unit in units.indices {
      let count = units[unit].stops.count
      for index in 0..<count {
        units[unit].stops[index].enclosures.insert(.init(element: shell, index: index + 1, count: count), at: 0)
      }
      if container.containerType == .dataTable { DataTable.describeCells(&units[unit].stops) }
    }
    return units
  }
}

extension ScreenElement {
  fileprivate var mattersToStops: Bool {
    containerType != nil || isTabBar || isScrollable || isModal || traits.contains(.alert) || language != nil
      || !customRotors.isEmpty
  }
}
