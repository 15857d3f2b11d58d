// swift-format-ignore-file
import Foundation

struct Squares: Sequence, IteratorProtocol {
  var root = 0
  mutating func next() -> Int? { root += 1; return root * root }
}
struct Shelf: RandomAccessCollection {
  let titles = ["a", "b", "c"]
  var startIndex: Int { 1 }
  var endIndex: Int { 4 }
  subscript(position: Int) -> String { titles[position - 1] }
}
struct Ticks: Sequence {
  let count: Int
  func makeIterator() -> AnyIterator<Int> {
    var done = 0
    return AnyIterator { done += 1; return done > count ? nil : done }
  }
}

func case_transforms() -> String { line(digits.map { $0 * 2 }, ["1", "x"].compactMap { Int($0) }, digits.flatMap { [$0, 0] }, digits.filter { $0 > 2 }, Array(digits.reversed()), digits.shuffled().sorted()) }
func case_mappedTypes() -> String {
  let halves: [Double] = digits.map { $0 > 2 ? 1 : 0 }, meals: [Meal] = digits.prefix(2).map { .lunch($0) }
  return line(halves, meals.contains(.lunch(1)), digits.map { $0 > 3 ? $0 : nil }, digits.map { $0 > 3 ? 0.5 : 1 })
}
func case_stretches() -> String { line(digits.prefix(2), digits.suffix(9), digits.dropFirst(), digits.dropLast(2), digits.prefix { $0 < 4 }, digits.drop { $0 < 4 }, digits.prefix(upTo: 1), digits.prefix(through: 1), digits.suffix(from: 3)) }
func case_reductions() -> String { line(digits.count { $0 == 1 }, digits.reduce(0, +), [0.5, 2].reduce(0, +), [Double]().reduce(0, +), digits.reduce("") { $0 + String($1) }, digits.reduce(into: [:]) { $0[$1, default: 0] += 1 }[1], digits.reduce(0) { $0 + Double($1) / 2 }) }
func case_emptyCollectionsKeepTheirTypes() -> String {
  struct Parcel { let kilos: Double }
  let none: [Parcel] = []
  return line(none.reduce(0) { $0 + $1.kilos }, none.map(\.kilos).reduce(0, +), none.map { $0.kilos * 2 }.max() ?? 0, none.first.map(\.kilos) ?? 1)
}
func case_comparisons() -> String { line(digits.elementsEqual(digits.reversed()), digits.starts(with: [3, 1]), digits.lexicographicallyPrecedes([4]), digits.elementsEqual(["3", "1", "4", "1", "5"]) { String($0) == $1 }) }
func case_joiningAndSplitting() -> String { line(["a", "b"].joined(separator: "-"), Array([[1], [2, 3]].joined()), Array([[1], [2]].joined(separator: [0])), digits.split(separator: 1).map(Array.init), digits.split { $0 > 3 }.count) }
func case_searches() -> String { line(digits.first { $0 > 3 }, digits.last { $0 < 2 }, digits.contains(4), digits.contains { $0 > 9 }, digits.allSatisfy { $0 > 0 }, digits.firstIndex(of: 1), digits.lastIndex(of: 1), digits.firstIndex { $0 > 3 }, digits.lastIndex { $0 > 9 }) }
func case_ends() -> String { line(digits.count, digits.isEmpty, digits.first, digits.last, [Int]().first, [7].randomElement(), digits.indices, digits.startIndex, digits.endIndex) }
func case_indices() -> String { line(digits.index(after: 1), digits.index(before: 1), digits.index(0, offsetBy: 7), digits.index(0, offsetBy: 7, limitedBy: 5), digits.distance(from: 3, to: 1), digits[2...][3], digits[..<2], digits.dropFirst(2).indices) }
func case_movedIndex() -> String {
  var index = 2
  digits.formIndex(after: &index); digits.formIndex(after: &index); digits.formIndex(before: &index)
  return line(index)
}
func case_sliceAsArray() -> String {
  let tail: [Int] = digits.suffix(2)
  var rest = digits[1...], made: ArraySlice<Int> = [8, 9]
  rest.removeFirst()
  made += ArraySlice(digits)
  return line(tail[0], rest.startIndex, rest.popFirst(), rest[3], made[2])
}
func case_iteration() -> String {
  var seen = "", iterator = digits.makeIterator()
  digits.enumerated().forEach { seen += "\($0)\($1)" }
  _ = iterator.next()
  var copy = iterator
  return line(seen, iterator.next(), iterator.next(), copy.next())
}
func case_editing() -> String {
  var list = [Double](repeating: 1, count: 2)
  list.reserveCapacity(9)
  list.append(2); list.append(contentsOf: [3, 4]); list.insert(5, at: 0); list.insert(contentsOf: [6, 7], at: 1)
  list.replaceSubrange(3...4, with: [8]); list[0] = 9; list[1..<3] = [0]
  let before = list
  let gone = [list.remove(at: 1), list.removeFirst(), list.removeLast(), list.popLast() ?? 0]
  var others = Array(1...9)
  others.removeSubrange(..<2); others.removeAll { $0 == 5 }; others.removeFirst(2); others.removeLast(1)
  let kept = others
  others.removeAll(keepingCapacity: true)
  return line(before, gone, list, kept, others)
}
func case_moving() -> String {
  var list = digits
  list.reverse(); list.swapAt(0, 1)
  let moved = list, boundary = list.partition { $0 > 2 }, parted = list
  list.shuffle(); list.sort()
  return line(moved, boundary, parted, list)
}
func case_sorting() -> String {
  var list = guests
  list.sort(using: SortDescriptor(\.name))
  var key = KeyPathComparator(\Guest.age, order: .reverse)
  let byTwo = guests.sorted(using: [key, KeyPathComparator(\.name)])
  key.order = .forward
  return line(guests.sorted().map(\.name), guests.sorted(by: >).map(\.name), guests.min()?.name, guests.max()?.name, list.map(\.name), byTwo.map(\.name), key.order == .forward)
}
func case_ranges() -> String { line((2..<5).lowerBound, (2...5).upperBound, (2..<5).count, (2..<2).isEmpty, (0.5...1).contains(1), (3...).contains(2), (1..<4).overlaps(4...6), (1...9).clamped(to: 3...20), ("a"..."f").contains("c"), (1...1_000_000).count, (2..<6).dropFirst().first, (1...3).last) }
func case_bothKindsOfRange() -> String {
  let open = Range(1...3), closed = ClosedRange(2..<9)
  return line(open.upperBound, closed.lowerBound, open.contains(4), closed.isEmpty, closed.overlaps(open), open.clamped(to: 2..<9), digits[...].count)
}
func case_madeSequences() -> String {
  line(Array(stride(from: 0, to: 1, by: 0.25)), Array(stride(from: 9, through: 3, by: -3)), Array(stride(from: UInt8(1), to: 9, by: 4)), Array(repeatElement("a", count: 2)), zip(digits, "ab").map { "\($0)\($1)" },
    Array(sequence(first: 1) { $0 * 3 }.prefix(4)), Array(sequence(state: 2) { (left: inout Int) -> Int? in left -= 1; return left < 0 ? nil : left }))
}
func case_lazyRunsClosuresAsNeeded() -> String {
  var runs = 0
  let doubled = digits.lazy.map { (digit: Int) -> Int in runs += 1; return digit * 2 }
  return line(runs, doubled.count, doubled.isEmpty, doubled.last, runs, doubled.filter { $0 > 6 }.first, runs, Array(doubled.compactMap { $0 > 6 ? $0 : nil }))
}
func case_endlessSequences() -> String { line(Array(Squares().prefix(3)), Squares().first { $0 > 30 }, Array(Squares().dropFirst(2).prefix { $0 < 30 }), Array((1...).lazy.filter { $0 % 7 == 0 }.prefix(2)), Squares().contains(16), Squares().drop { $0 < 5 }.first { _ in true }) }
func case_ownCollections() -> String { line(Shelf().count, Shelf().last, Shelf().indices, Shelf().firstIndex(of: "b"), Shelf().reversed().joined(), Ticks(count: 3).map { $0 * 2 }, Array(AnySequence(digits).dropFirst(3)), Array(AnyIterator(digits.makeIterator()))) }
func case_pairsKeepTheirOrder() -> String {
  let steps: KeyValuePairs = ["b": 1, "a": 2, "c": 3]
  return steps.map { "\($0.key)\($0.value)" }.joined()
}
