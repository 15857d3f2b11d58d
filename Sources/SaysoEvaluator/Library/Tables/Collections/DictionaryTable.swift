/// Dictionaries.
enum DictionaryTable {
  static let table = LibraryTable("Dictionary", of: Pairs.self, conformsTo: ["Collection"]) { table in
    addInitializers(to: &table)
    addLookUps(to: &table)
    addEditing(to: &table)
    table.property("count") { $0.entries.count }
    table.property("isEmpty") { $0.entries.isEmpty }
    table.property("keys") { Elements($0.entries.map(\.key), of: $0.keyType, shape: .unordered) }
    table.property("values") { Elements($0.entries.map(\.value), of: $0.itemType, shape: .unordered) }
    table.method("mapValues(_:)") { pairs, call in try transformed(pairs, dropsNil: false, in: call) }
    table.method("compactMapValues(_:)") { pairs, call in try transformed(pairs, dropsNil: true, in: call) }
    table.method("merging(_:uniquingKeysWith:)") { pairs, call in try merged(pairs, in: call) }
  }

  private static func addInitializers(to table: inout TableBuilder<Pairs>) {
    table.function("(minimumCapacity?:)") { call in Pairs([], type: call.namedType) }
    table.function("(uniqueKeysWithValues:)") { call in try merged(Pairs([], type: call.namedType), in: call) }
    table.function("(_:uniquingKeysWith:)") { call in try merged(Pairs([], type: call.namedType), in: call) }
    table.function("(grouping:by:)") { call -> Pairs in
      let elements: Elements = try call[0]
      let keyType = Pairs([], type: call.namedType).keyType
      let keys = try elements.items.map { try call.apply(call.closure, to: elements.operand($0), expecting: keyType) }
      var groups = Pairs([], keys: keyType ?? SequenceTable.commonType(of: keys), items: .array(of: elements.type))
      for (key, item) in zip(keys, elements.items) {
        let earlier = try groups.item(for: key.value, in: call)?.array ?? []
        try groups.set(elements.array(earlier + [item], of: nil).asValue, for: key.value, in: call)
      }
      return groups
    }
  }

  private static func addLookUps(to table: inout TableBuilder<Pairs>) {
    table.settable("subscript(_:)") { pairs, call -> Operand in
      let key = try pairs.key(at: 0, of: call)
      guard OpaqueIndex.from(key) == nil else { throw LibraryMiss.otherOverload }
      do {
        return try Operand(wrapping: pairs.item(for: key, in: call), of: pairs.itemType)
      } catch LibraryMiss.unknown {
        return call.unknownResult("subscript", type: (pairs.contextTypeOfItems ?? .any).optional)
      }
    } set: { pairs, call in
      let item = try call.assignedValue(as: pairs.contextTypeOfItems?.optional)
      if item.isNull, pairs.itemType?.isOptional == true {
        throw LibraryMiss.unmodelled("it is an optional inside an optional")
      }
      try pairs.set(
        call.newValue?.isOptional == true ? call.unwrapped(item) : item, for: pairs.key(at: 0, of: call), in: call)
    }
    table.settable("subscript(_:default:)") { pairs, call -> Operand in
      let item =
        try pairs.item(for: pairs.key(at: 0, of: call), in: call) ?? call.value(at: 1, as: pairs.contextTypeOfItems)
      return Operand(item, type: pairs.itemType)
    } set: { pairs, call in
      try pairs.set(call.assignedValue(as: pairs.contextTypeOfItems), for: pairs.key(at: 0, of: call), in: call)
    }
    table.method("index(forKey:)") { pairs, call -> OpaqueIndex? in
      try pairs.offset(of: pairs.key(at: 0, of: call), in: call).map(OpaqueIndex.init)
    }
  }

  private static func addEditing(to table: inout TableBuilder<Pairs>) {
    table.mutating("updateValue(_:forKey:)") { pairs, call -> Operand in
      let old = try pairs.set(
        call.value(at: 0, as: pairs.contextTypeOfItems), for: pairs.key(at: 1, of: call), in: call)
      return try Operand(wrapping: old, of: pairs.itemType)
    }
    table.mutating("removeValue(forKey:)") { pairs, call -> Operand in
      try Operand(wrapping: pairs.set(nil, for: pairs.key(at: 0, of: call), in: call), of: pairs.itemType)
    }
    table.change("removeAll(keepingCapacity?:)") { pairs, _ in pairs.entries = [] }
    table.change("reserveCapacity(_:)") { _, _ in }
    table.change("merge(_:uniquingKeysWith:)") { pairs, call in pairs = try merged(pairs, in: call) }
  }

  private static func transformed(_ pairs: Pairs, dropsNil: Bool, in call: LibraryCall) throws -> Pairs {
    let wanted = Pairs([], type: call.expected).itemType
    let items = Elements(pairs.entries.map(\.value), of: pairs.itemType, shape: .unordered)
    let results = try call.visit(items) {
      try call.apply(call.closure, to: $0, expecting: dropsNil ? wanted?.optional : wanted)
    }
    let entries: [Pairs.Entry] = zip(pairs.entries, results).compactMap { entry, result in
      (dropsNil ? call.unwrapped(result.value) : result.value).map { (entry.key, $0) }
    }
    let type = SequenceTable.commonType(of: results)
    return Pairs(entries, keys: pairs.keyType, items: wanted ?? (dropsNil ? type?.required.informative : type))
  }

  /// With the pairs of the first argument. A second argument settles keys that clash.
  private static func merged(_ pairs: Pairs, in call: LibraryCall) throws -> Pairs {
    let others: Elements = try call[0]
    let shown = others.type?.arguments.map(\.informative) ?? []
    var merged = Pairs(
      pairs.entries, keys: pairs.keyType ?? shown.first ?? nil, items: pairs.itemType ?? shown.last ?? nil)
    for element in others.items {
      guard let entry = Pairs.entry(element) else { throw LibraryCall.miss(for: element) }
      let key = try call.interpreter.coercer.coerce(Argument(nil, entry.key), to: pairs.contextTypeOfKeys).value
      var item = try call.interpreter.coercer.coerce(Argument(nil, entry.value), to: pairs.contextTypeOfItems).value
      if let old = try merged.item(for: key, in: call) {
        try call.require(call.arguments.count > 1)
        if case .dictionary = others.shape {} else { others.relyOnOrder(in: call) }
        let type = merged.itemType
        item = try call.apply(call.closure, to: Operand(old, type: type), Operand(item, type: type), expecting: type)
          .value
      }
      try merged.set(item, for: key, in: call)
    }
    return merged
  }
}
