// swift-format-ignore-file
import Foundation

struct Days: OptionSet {
  let rawValue: UInt8
  static let mon = Days(rawValue: 1), tue = Days(rawValue: 2), wed = Days(rawValue: 4)
  static let early: Days = [.mon, .tue]
}
struct Badge: Hashable {
  let id: Int, note: String
  static func == (a: Badge, b: Badge) -> Bool { a.id == b.id }
  func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

func case_setAlgebra() -> String {
  let a = Set(digits), b: Set = [4, 9]
  var c = Set<Int>()
  c.formUnion(a); c.formIntersection([1, 3, 4]); c.subtract([3]); c.formSymmetricDifference(b)
  return line(a.union(b).sorted(), a.intersection(b), a.subtracting(b).count, a.symmetricDifference(b).sorted(), c.sorted(), a.isSubset(of: a), a.isStrictSubset(of: a), a.isSuperset(of: [1]), a.isStrictSuperset(of: b), a.isDisjoint(with: b))
}
func case_setEditing() -> String {
  var badges: Set = [Badge(id: 1, note: "old")], meals: Set<Meal> = [.tea], one: Set = [1], two = one, three = one
  let refused = badges.insert(Badge(id: 1, note: "new")), old = badges.update(with: Badge(id: 1, note: "newer"))
  meals.insert(.lunch(1))
  let gone = meals.remove(.tea) != nil
  meals.removeAll()
  return line(refused.inserted, refused.memberAfterInsert.note, old?.note, badges.first?.note, gone, meals.isEmpty, one.removeFirst(), two.popFirst(), three.remove(at: three.startIndex))
}
func case_setsAreSummedAndSearchedExactly() -> String {
  let all = Set(digits)
  return line(all.reduce(0, +), all.max(), all.filter { $0 > 3 }.count, all.map { $0 * 2 }.sorted(), all.first { $0 == 4 }, all.contains(5), all.reduce(into: []) { $0.append($1) }.count)
}
func case_optionSets() -> String {
  var days = Days()
  days.formUnion([.mon, .wed]); days.subtract(.wed); days.formSymmetricDifference(.early); days.formIntersection(.early)
  return line(days.rawValue, days.insert(.early).inserted, days.remove([.tue, .wed])?.rawValue, days.update(with: .wed)?.rawValue, days.contains(.wed), days.isEmpty, Days([.tue, .wed]).rawValue, Days(arrayLiteral: .mon, .wed).rawValue)
}
func case_optionSetAlgebra() -> String {
  let days = Days.early
  return line(days.union(.wed).rawValue, days.intersection(.tue).rawValue, days.subtracting(.mon).rawValue, days.symmetricDifference([.tue, .wed]).rawValue, days.isSubset(of: .mon), days.isSuperset(of: .mon), days.isStrictSubset(of: .early), days.isStrictSuperset(of: []), days.isDisjoint(with: .wed))
}
func case_dictionaries() -> String {
  var prices = [Meal: Double]()
  prices.reserveCapacity(4)
  prices[.tea] = 2; prices[.lunch(1), default: 1] += 4; prices[.lunch(2)] = nil
  let old = prices.updateValue(3, forKey: .tea), count = prices.count, total = prices.values.reduce(0, +), gone = prices.removeValue(forKey: .lunch(1))
  prices.merge([.tea: 4], uniquingKeysWith: +)
  let merged = prices[.tea], found = prices.index(forKey: .tea).map { prices[$0].value }
  prices.removeAll()
  return line(old, count, total, gone, merged, found, prices.isEmpty)
}
func case_madeDictionaries() -> String {
  let ages = Dictionary(uniqueKeysWithValues: guests.map { ($0.name, $0.age) })
  return line(ages.keys.sorted(), ages.mapValues { $0 + 1 }["Al"], ages.compactMapValues { $0 > 9 ? nil : "child" }, ages.merging(["Al": 1]) { a, _ in a }["Al"], ages.filter { $0.value < 10 }, ages.min { $0.value < $1.value }?.key,
    Dictionary(guests.map { ($0.age, $0.name) }, uniquingKeysWith: +)[40], Dictionary(grouping: guests, by: \.age)[40]?.map(\.name))
}
