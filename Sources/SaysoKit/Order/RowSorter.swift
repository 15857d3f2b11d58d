/// Puts things in reading order: by priority, then top to bottom, then along each row.
///
/// VoiceOver compares two frames at a time, which is not transitive: tops at 0, 6 and 12 can form a cycle. To get a
/// total order, the highest frame left opens a row, and all whose tops are under the threshold below it join that row.
/// Equal left edges go by top, then by document order. A thing with no frame follows the one before it in the document.
struct RowSorter {
  let direction: Screen.Direction
  let threshold: Double

  init(for screen: Screen) {
    direction = screen.direction
    // Observed, not documented: AccessibilitySnapshot found these on devices from iOS 15 on.
    threshold = screen.idiom == .pad ? 13 : 8
  }

  /// The indices of the items, in reading order.
  func order(of items: [(frame: ScreenRect?, priority: Double)]) -> [Int] {
    let levels = Dictionary(grouping: items.indices) { items[$0].priority.isNaN ? 0 : items[$0].priority }
    return levels.sorted { $0.key > $1.key }.flatMap { _, members in
      order(of: members.map { items[$0].frame }).map { members[$0] }
    }
  }

  private func order(of frames: [ScreenRect?]) -> [Int] {
    var placed: [(index: Int, x: Double, y: Double)] = []
    var followers: [Int?: [Int]] = [:]
    for (index, frame) in frames.enumerated() {
      if let frame, frame.x.isFinite, frame.y.isFinite {
        placed.append((index, direction == .leftToRight ? frame.x : -frame.x, frame.y))
      } else {
        followers[placed.last?.index, default: []].append(index)
      }
    }
    placed.sort { ($0.y, $0.index) < ($1.y, $1.index) }

    var result = followers[nil] ?? []
    var rest = placed[...]
    while let top = rest.first?.y {
      // Dumps hold numbers such as 33.999999999999972, which must count as 34.
      let row = rest.prefix { $0.y - top < threshold - 1e-6 }
      rest = rest.dropFirst(row.count)
      for item in row.sorted(by: { ($0.x, $0.y, $0.index) < ($1.x, $1.y, $1.index) }) {
        result.append(item.index)
        result += followers[item.index] ?? []
      }
    }
    return result
  }
}
