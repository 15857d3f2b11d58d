/// Lines up the stops of one state in two versions.
struct LineAlignment {
  /// The position of each stop that differs. One side is `nil` for a stop that has no partner.
  private(set) var differences: [(old: Int?, new: Int?)] = []

  init(_ old: [HeardScreen.Line], _ new: [HeardScreen.Line]) {
    let difference = new.map(\.key).difference(from: old.map(\.key))
    var removed = difference.removals.compactMap { if case .remove(let offset, _, _) = $0 { offset } else { nil } }
    let inserted = difference.insertions.compactMap { if case .insert(let offset, _, _) = $0 { offset } else { nil } }
    // How many unchanged stops come before each changed one, which tells a replacement from an unrelated removal.
    let gaps = Dictionary(uniqueKeysWithValues: removed.enumerated().map { ($1, $1 - $0) })
    let tests: [(_ old: Int, _ new: Int, _ rank: Int) -> Bool] = [
      { was, now, _ in old[was].key == new[now].key }, { was, now, _ in old[was].id == new[now].id },
      { was, now, rank in gaps[was] == now - rank },
    ]
    var partners: [Int: Int] = [:]
    for test in tests {
      for (rank, offset) in inserted.enumerated() where partners[offset] == nil {
        partners[offset] = removed.firstIndex { test($0, offset, rank) }.map { removed.remove(at: $0) }
      }
    }
    differences = inserted.map { (partners[$0], $0) } + removed.map { ($0, nil) }
  }
}
