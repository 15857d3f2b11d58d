import Foundation

/// `CharacterSet`.
enum CharacterSetTables {
  static let all: [LibraryTable] = [
    LibraryTable("CharacterSet", "NSCharacterSet", of: CharacterSet.self, conformsTo: ["Hashable"]) { table in
      addStandardSets(to: &table)
      table.function("()") { _ in CharacterSet() }
      table.function("(charactersIn:)") { call in CharacterSet(charactersIn: try call[0] as String) }
      table.function("(charactersIn:)") { call -> CharacterSet in
        let range: Value = try call[0]
        guard case .range(let ends) = range, ends.isClosed, let low = ends.low.flatMap(scalar),
          let high = ends.high.flatMap(scalar), low <= high
        else { throw LibraryMiss.otherOverload }
        return CharacterSet(charactersIn: low...high)
      }
      table.function("(_:)") { call -> CharacterSet in
        guard let set = set(of: try call.items(of: call[0])) else { throw LibraryMiss.otherOverload }
        return set
      }
      table.literal { $0.array.flatMap(set(of:)) }
      table.property("inverted") { $0.inverted }
      table.property("isEmpty") { $0.isEmpty }
      table.method("contains(_:)") { set, call in set.contains(try scalar(call)) }
      table.method("union(_:)") { set, call in set.union(try call[0]) }
      table.method("intersection(_:)") { set, call in set.intersection(try call[0]) }
      table.method("subtracting(_:)") { set, call in set.subtracting(try call[0]) }
      table.method("isSuperset(of:)") { set, call in set.isSuperset(of: try call[0]) }
      table.method("isSubset(of:)") { set, call in try (call[0] as CharacterSet).isSuperset(of: set) }
      table.method("isDisjoint(with:)") { set, call in set.intersection(try call[0]).isEmpty }
      table.change("formUnion(_:)") { set, call in set = set.union(try call[0]) }
      table.change("subtract(_:)") { set, call in set = set.subtracting(try call[0]) }
      table.change("insert(charactersIn:)") { set, call in set.insert(charactersIn: try call[0] as String) }
      table.change("remove(charactersIn:)") { set, call in set.remove(charactersIn: try call[0] as String) }
      table.mutating("remove(_:)") { set, call -> Unicode.Scalar? in set.remove(try scalar(call)) }
    }
  ]

  private static func addStandardSets(to table: inout TableBuilder<CharacterSet>) {
    let sets: KeyValuePairs<String, @Sendable () -> CharacterSet> = [
      "whitespaces": { .whitespaces }, "whitespacesAndNewlines": { .whitespacesAndNewlines }, "newlines": { .newlines },
      "decimalDigits": { .decimalDigits }, "letters": { .letters }, "alphanumerics": { .alphanumerics },
      "lowercaseLetters": { .lowercaseLetters }, "uppercaseLetters": { .uppercaseLetters },
      "punctuationCharacters": { .punctuationCharacters }, "symbols": { .symbols },
      "controlCharacters": { .controlCharacters }, "urlQueryAllowed": { .urlQueryAllowed },
      "urlPathAllowed": { .urlPathAllowed }, "urlHostAllowed": { .urlHostAllowed },
      "urlFragmentAllowed": { .urlFragmentAllowed }, "urlUserAllowed": { .urlUserAllowed },
    ]
    for (name, make) in sets { table.function(name) { _ in make() } }
  }

  private static func set(of items: [Value]) -> CharacterSet? {
    let scalars = items.compactMap(scalar)
    return scalars.count == items.count ? CharacterSet(charactersIn: String(String.UnicodeScalarView(scalars))) : nil
  }

  private static func scalar(_ call: LibraryCall) throws -> Unicode.Scalar {
    let value: Value = try call[0]
    guard let scalar = scalar(value) else { throw value.isUnknown ? LibraryMiss.unknown : .otherOverload }
    return scalar
  }

  private static func scalar(_ value: Value) -> Unicode.Scalar? {
    value.native?.value as? Unicode.Scalar ?? value.string.flatMap { Unicode.Scalar($0) }
  }
}

extension CharacterSet: NativeValue {}
