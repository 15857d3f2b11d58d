extension String {
  /// A sentence, after a space, that offers the candidate nearest to this mistyped word. Empty if none is near.
  package func suggestion(among candidates: [String]) -> String {
    let typed = Array(lowercased().prefix(64))
    let ranked = candidates.map { (name: $0, distance: Self.editDistance(typed, Array($0.lowercased()))) }
    let nearest = ranked.min { ($0.distance, $0.name) < ($1.distance, $1.name) }
    let match =
      nearest.flatMap { $0.distance <= Swift.max(2, typed.count / 3) ? $0.name : nil }
      ?? candidates.sorted().first { typed.count > 3 && $0.lowercased().hasPrefix(String(typed)) }
    return match.map { " Did you mean \($0)?" } ?? ""
  }

  private static func editDistance(_ a: [Character], _ b: [Character]) -> Int {
    var row = Array(0...b.count)
    for (i, left) in a.enumerated() {
      var next = [i + 1]
      for (j, right) in b.enumerated() {
        next.append(Swift.min(row[j + 1] + 1, next[j] + 1, row[j] + (left == right ? 0 : 1)))
      }
      row = next
    }
    return row[b.count]
  }
}
