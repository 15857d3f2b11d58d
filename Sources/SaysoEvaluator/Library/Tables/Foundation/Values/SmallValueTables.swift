import Foundation
import SaysoKit

/// `UUID`, `PersonNameComponents` and `IndexSet`.
enum SmallValueTables {
  static let all: [LibraryTable] = [identifiers, names, indexSets]

  private static let identifiers = LibraryTable(
    "UUID", "NSUUID", of: AppUUID.self, conformsTo: ["Hashable", "Codable"]
  ) { table in
    table.function("()") { call in
      AppUUID.random(AppUUID.Draw(call.interpreter.heap.fresh("UUID", type: .string, doubt: nil, at: call.site).key))
    }
    table.function("(uuidString:)") { call in UUID(uuidString: try call[0]).map(AppUUID.known) }
    for name in ["uuidString", "description"] {
      table.property(name) { identifier -> String in
        guard case .known(let real) = identifier else { throw LibraryMiss.unknown }
        return real.uuidString
      }
    }
  }

  private static let names = LibraryTable(
    "PersonNameComponents", of: PersonNameComponents.self, conformsTo: ["Hashable"]
  ) { table in
    let parts: KeyValuePairs<String, WritableKeyPath<PersonNameComponents, String?> & Sendable> = [
      "namePrefix": \.namePrefix, "givenName": \.givenName, "middleName": \.middleName, "familyName": \.familyName,
      "nameSuffix": \.nameSuffix, "nickname": \.nickname,
    ]
    table.function("(" + parts.map { $0.key + "?:" }.joined() + ")") { call -> PersonNameComponents in
      var name = PersonNameComponents()
      for (label, path) in parts { name[keyPath: path] = try call.optional(label) }
      return name
    }
    for (name, path) in parts { table.variable(name, path) }
  }

  private static let indexSets = LibraryTable("IndexSet", of: IndexSet.self, conformsTo: ["Sequence", "Hashable"]) {
    table in
    table.elements { $0.map(Value.int) }
    table.literal { [Int].from($0).flatMap(indexSet) }
    table.function("()") { _ in IndexSet() }
    table.function("(integer:)") { call in try indexSet(of: [call[0]]) }
    for label in ["_", "integersIn"] {
      table.function("(\(label):)") { call in try indexSet(of: call.items(of: call[0])) }
    }
    table.property("count") { $0.count }
    table.property("isEmpty") { $0.isEmpty }
    table.property("first") { $0.first }
    table.property("last") { $0.last }
    table.method("union(_:)") { set, call in set.union(try call[0]) }
    table.method("subtracting(_:)") { set, call in set.subtracting(try call[0]) }
    table.mutating("insert(_:)") { set, call -> Value in
      let index: Value = try call[0]
      let added = try indexSet(of: [index])
      defer { set.formUnion(added) }
      return .tuple([Argument("inserted", .bool(!set.isSuperset(of: added))), Argument("memberAfterInsert", index)])
    }
    table.mutating("remove(_:)") { set, call -> Int? in try indexSet(of: [call[0]]).first.flatMap { set.remove($0) } }
  }

  private static func indexSet(_ indices: [Int]) -> IndexSet? {
    indices.allSatisfy { (0..<Int.max - 1).contains($0) } ? IndexSet(indices) : nil
  }

  private static func indexSet(of items: [Value]) throws -> IndexSet {
    guard let set = [Int].from(.array(items)).flatMap(indexSet) else { throw LibraryMiss.unknown }
    return set
  }
}

/// A `UUID` of the app's. One that is drawn at random has no known digits, but equals only itself.
enum AppUUID: NativeValue, NativeText, Hashable, CustomStringConvertible {
  case known(UUID)
  case random(Draw)

  /// One call of `UUID()`.
  final class Draw: Hashable {
    let key: Fingerprint

    init(_ key: Fingerprint) { self.key = key }
    static func == (first: Draw, second: Draw) -> Bool { first === second }
    func hash(into hasher: inout Hasher) { hasher.combine(key) }
  }

  static var typeName: String { "UUID" }

  var words: SpokenText { if case .known(let real) = self { SpokenText(real.uuidString) } else { .hole("UUID") } }

  var description: String {
    switch self {
    case .known(let real): real.uuidString
    case .random(let draw): "UUID \(draw.key.value)"
    }
  }
}

extension PersonNameComponents: NativeValue {}
extension IndexSet: NativeValue {}
