/// Finds the values that break wishes the least, where no number of weaker wishes outweighs a stronger one.
///
/// Each unknown is first put in terms of how far some wish is missed. That leaves a problem in the misses alone, which
/// the simplex method solves by changing which wishes are met exactly. It always has a solution, also under conflicts.
struct WishSolver {
  /// The work that a system may take, beyond which its result is a guess.
  private static let baseWork = 20_000
  private static let workForWish = 400
  /// A required wish that is missed by more than this is in conflict with others.
  private static let conflict: Double = 0.51

  private let count: Int
  private let wishes: [Wish]
  /// A row for each wish that is not met exactly: how far it is missed. Symbols from `count` on are such misses.
  private var tableau: Tableau
  /// Each unknown in terms of misses and of the unknowns that come later.
  private var definitions: [(unknown: Int, sum: LinearSum)] = []
  /// Whether each wish is on its upper side.
  private var isAbove: [Bool] = []
  /// The rank of each wish's priority above and below zero, from 0 for the strongest.
  private var ranks: [(above: Int?, below: Int?)] = []
  private var rankCount: Int = 0

  init(unknowns: Int, wishes: [Wish]) {
    count = unknowns
    self.wishes = wishes
    let sums = wishes.map { LinearSum($0.terms, constant: $0.constant, doubt: $0.isFixed ? $0.doubt : nil) }
    tableau = Tableau(sums, symbols: unknowns + wishes.count)
    eliminateUnknowns()
    minimize()
  }

  var work: Int { tableau.work }
  private var isExhausted: Bool { work > Self.baseWork + Self.workForWish * wishes.count }

  /// Each unknown in terms of those that no wish decides.
  var values: [LinearSum] {
    var values = (0..<count).map { LinearSum([Wish.Term(symbol: $0, factor: 1)]) }
    for (unknown, sum) in definitions.reversed() {
      var value = LinearSum(constant: sum.constant, doubt: sum.doubt)
      for term in sum.terms {
        let wish = term.symbol - count
        let miss = wish < 0 ? nil : tableau.rows[wish]
        let part =
          wish < 0
          ? values[term.symbol]
          : LinearSum(constant: miss?.constant ?? 0, doubt: miss == nil ? wishes[wish].doubt : miss?.doubt)
        value.add(part, times: term.factor)
      }
      values[unknown] = value
    }
    for unknown in isExhausted ? Array(values.indices) : conflicting {
      values[unknown].doubt = isExhausted ? .guess(reason: "its constraints take too long to solve") : .conflict
    }
    return values
  }

  private var conflicting: [Int] {
    wishes.indices.flatMap { wish -> [Int] in
      guard let miss = tableau.rows[wish]?.constant, abs(miss) > Self.conflict,
        (miss > 0 ? wishes[wish].above : wishes[wish].below) ?? 0 >= Wish.required
      else { return [] }
      return wishes[wish].terms.map(\.symbol)
    }
  }

  /// Strong equations come first, which is most of the way to the best solution. Short rows come before long ones, so
  /// that a chain is joined in pairs, and no row grows with each link.
  private mutating func eliminateUnknowns() {
    let groups = Dictionary(grouping: wishes.indices) {
      wishes[$0].weakest - (wishes[$0].isEquation ? 0 : 2 * Wish.required)
    }
    for (_, group) in groups.sorted(by: { $0.key > $1.key }) {
      var waiting = group
      var longest = 2
      while !waiting.isEmpty, !isExhausted {
        waiting = waiting.filter { wish in
          guard let row = tableau.rows[wish], let first = row.terms.first, first.symbol < count else { return false }
          if row.terms.count > longest { return true }
          eliminate(by: wish, row: row)
          return false
        }
        longest *= 2
      }
    }
  }

  private mutating func eliminate(by wish: Int, row: LinearSum) {
    let unknowns = row.terms.prefix { $0.symbol < count }.map(\.symbol)
    guard let unknown = unknowns.min(by: { tableau.uses(of: $0) < tableau.uses(of: $1) }) else { return }
    _ = tableau.remove(wish)
    let sum = row.solved(for: unknown, equalTo: wishes[wish].isFixed ? nil : count + wish)
    definitions.append((unknown, sum))
    tableau.replace(unknown, with: sum)
  }

  private mutating func minimize() {
    let priorities = Set(wishes.flatMap { [$0.above, $0.below] }.compactMap { $0 }).sorted(by: >)
    let rank = Dictionary(uniqueKeysWithValues: zip(priorities, priorities.indices))
    rankCount = priorities.count
    ranks = wishes.map { ($0.above.flatMap { rank[$0] }, $0.below.flatMap { rank[$0] }) }
    isAbove = wishes.indices.map { wish in
      let miss = tableau.rows[wish]?.constant ?? 0
      return abs(miss) > LinearSum.tolerance ? miss > 0 : wishes[wish].above ?? 0 <= wishes[wish].below ?? 0
    }
    var waiting = Array(wishes.indices.filter { tableau.rows[$0] == nil && !wishes[$0].isFixed }.reversed())
    var isWaiting = Set(waiting)
    while !isExhausted, let wish = waiting.popLast() {
      isWaiting.remove(wish)
      guard tableau.rows[wish] == nil else { continue }
      for symbol in loosen(wish) where symbol >= count && isWaiting.insert(symbol - count).inserted {
        waiting.append(symbol - count)
      }
    }
  }

  /// Lets a wish that is met be missed, if that gains more than it costs. Returns the symbols whose gain may have changed.
  private mutating func loosen(_ wish: Int) -> [Int] {
    let column = tableau.column(of: count + wish)
    guard !column.isEmpty else { return [] }
    for direction in [1.0, -1.0] {
      var slope = [Double](repeating: 0, count: rankCount)
      charge(1, to: wish, above: direction > 0, in: &slope)
      for (row, factor) in column {
        charge(factor * direction * sign(of: row), to: row, above: isAbove[row], in: &slope)
      }
      guard Self.isGain(slope) else { continue }
      // Each miss that passes zero on the way makes going on dearer.
      let crossings = column.filter { $0.factor * direction * sign(of: $0.row) < 0 }
        .map { (distance: abs((tableau.rows[$0.row]?.constant ?? 0) / $0.factor), row: $0.row, rate: abs($0.factor)) }
        .sorted { ($0.distance, $0.row) < ($1.distance, $1.row) }
      var touched: [Int] = []
      for (position, crossing) in crossings.enumerated() {
        touched += tableau.rows[crossing.row]?.terms.map(\.symbol) ?? []
        for side in [true, false] { charge(crossing.rate, to: crossing.row, above: side, in: &slope) }
        guard Self.isGain(slope), position + 1 < crossings.count else {
          isAbove[wish] = direction > 0
          exchange(wish, for: crossing.row)
          return touched + [count + crossing.row]
        }
        isAbove[crossing.row].toggle()
      }
    }
    return []
  }

  /// The first wish is no longer met exactly, and the second is.
  private mutating func exchange(_ wish: Int, for other: Int) {
    guard let row = tableau.remove(other) else { return }
    let sum = row.solved(for: count + wish, equalTo: wishes[other].isFixed ? nil : count + other)
    tableau.replace(count + wish, with: sum)
    tableau.insert(sum, at: wish)
  }

  private func sign(of wish: Int) -> Double { isAbove[wish] ? 1 : -1 }

  /// Among equals an earlier wish is a little cheaper to miss, as UIKit's stack views have it.
  private func charge(_ rate: Double, to wish: Int, above: Bool, in slope: inout [Double]) {
    guard let rank = above ? ranks[wish].above : ranks[wish].below else { return }
    slope[rank] += rate * (1 + 0.01 * Double(wish) / Double(wishes.count))
  }

  private static func isGain(_ slope: [Double]) -> Bool {
    slope.first { abs($0) > LinearSum.tolerance }.map { $0 < 0 } ?? false
  }
}

extension WishSolver {
  /// The value of each unknown. The fallbacks, in their order, decide only what the wishes leave open.
  static func solve(unknowns: Int, wishes: [Wish], fallbacks: () -> [Wish], in context: LayoutContext) -> [LinearSum] {
    let solver = WishSolver(unknowns: unknowns, wishes: wishes)
    let values = solver.values
    context.solverWork += solver.work
    guard values.contains(where: { !$0.terms.isEmpty }) else { return values }
    func substituting(_ known: [LinearSum], in terms: [Wish.Term], constant: Double, doubt: LayoutDoubt?) -> LinearSum {
      terms.reduce(into: LinearSum(constant: constant, doubt: doubt)) { $0.add(known[$1.symbol], times: $1.factor) }
    }
    var open = OpenUnknowns(count: unknowns)
    for wish in fallbacks() {
      open.settle(substituting(values, in: wish.terms, constant: wish.constant, doubt: nil), doubt: wish.doubt)
    }
    return values.map { open.reduced($0) }
  }
}

/// Equations that are taken one by one, each of which counts only if it says something new.
private struct OpenUnknowns {
  private var definitions: [LinearSum?]

  init(count: Int) { definitions = Array(repeating: nil, count: count) }

  mutating func settle(_ equation: LinearSum, doubt: LayoutDoubt?) {
    var sum = reduced(equation)
    guard let unknown = sum.terms.last?.symbol else { return }
    sum.add(LinearSum(doubt: doubt), times: 1)
    definitions[unknown] = sum.solved(for: unknown, equalTo: nil)
  }

  /// A definition has only lower symbols than its own, so this ends.
  func reduced(_ original: LinearSum) -> LinearSum {
    var sum = original
    while let term = sum.terms.last(where: { definitions[$0.symbol] != nil }), let definition = definitions[term.symbol]
    {
      sum.add(definition, times: term.factor, replacing: term.symbol)
    }
    return sum
  }
}
