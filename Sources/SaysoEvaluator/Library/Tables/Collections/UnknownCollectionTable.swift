/// What is kept of a collection that is unknown: the type of each result, and what stands for its elements.
enum UnknownCollectionTable {
  private static let parts = [
    "filter(_:)", "sorted(by?:)", "sorted(using:)", "reversed()", "shuffled()", "prefix(_:)", "prefix(while:)",
    "suffix(_:)", "dropFirst(_?:)", "dropLast(_?:)", "drop(while:)",
  ]
  private static let optionalElements = [
    "first", "last", "first(where:)", "last(where:)", "min(by?:)", "max(by?:)", "randomElement()",
  ]

  static let table = LibraryTable("Sequence", of: Value.self) { table in
    addTransforms(to: &table)
    addElements(to: &table)
    for signature in parts {
      add(signature, to: &table) { collection, _ in collection.part(name(in: signature)) }
    }
    add("lazy", to: &table) { _, call in call.receiver }
    add("indices", to: &table) { _, call in call.unknownResult("indices", type: Range<Int>.valueType, isProperty: true)
    }
    for (position, signature) in ["keys", "values"].enumerated() {
      add(signature, to: &table) { collection, call in
        guard let type = collection.type, type.kind == .dictionary else { throw LibraryMiss.otherOverload }
        return call.unknownResult(signature, type: .array(of: type.arguments[safe: position]), isProperty: true)
      }
    }
    add("append(_:)", effect: .writesReceiver, to: &table) { collection, call in
      let added = try call.value(at: 0, as: collection.type?.element)
      return try append([added], to: collection, in: &call)
    }
    add("append(contentsOf:)", effect: .writesReceiver, to: &table) { collection, call in
      let added = try UnknownCollection(call.arguments[0].operand, in: call).standIns().map(\.value)
      return try append(added, to: collection, in: &call)
    }
  }

  private static func addTransforms(to table: inout TableBuilder<Value>) {
    add("map(_:)", to: &table) { collection, call in
      let results = try transformed(collection, in: call)
      return call.unknownResult(
        "map", type: .array(of: SequenceTable.commonType(of: results)), samples: results.map(\.value))
    }
    add("compactMap(_:)", to: &table) { collection, call in
      let results = try transformed(collection, in: call)
      let type = SequenceTable.commonType(of: results)?.required
      let samples: [Value] = results.filter { !$0.value.isNull }.map { result in
        result.value.unknown.map { .unknown($0.changing { $0.type = $0.type?.required }) } ?? result.value
      }
      return call.unknownResult("compactMap", type: .array(of: type), samples: samples)
    }
    add("enumerated()", to: &table) { collection, call in
      let offset = Unknown("index", key: call.receiver.value.key.adding("offset"), type: .int, site: call.site)
      offset.isAnonymous = true
      let samples: [Value] = try collection.standIns().map {
        .tuple([Argument("offset", .unknown(offset)), Argument("element", $0)])
      }
      return call.unknownResult("enumerated", type: .array(of: nil), samples: samples)
    }
    add("forEach(_:)", to: &table) { collection, call in
      _ = try transformed(collection, in: call)
      return .void
    }
  }

  private static func addElements(to table: inout TableBuilder<Value>) {
    for signature in optionalElements {
      add(signature, to: &table) { collection, _ in
        collection.element(name(in: signature), isOptional: true, isProperty: !signature.hasSuffix(")"))
      }
    }
    add("subscript(_:default?:)", to: &table) { collection, call in
      guard let type = collection.type else { throw LibraryMiss.otherOverload }
      if call.arguments[0].value.bounds != nil { return collection.part("subscript") }
      guard type.kind == .dictionary else { return collection.element("subscript", isOptional: false) }
      let item = type.arguments.last ?? .any
      return call.unknownResult("subscript", type: call.arguments.count > 1 ? item : item.optional)
    }
  }

  private static func add(
    _ signature: String, effect: LibraryEntry.Effect = .pure, to table: inout TableBuilder<Value>,
    _ body: @escaping @Sendable (UnknownCollection, inout LibraryCall) throws -> Operand
  ) {
    table.onUnknown(signature, effect: effect) { call in
      guard call.receiver.value.isUnknown else { throw LibraryMiss.otherOverload }
      return try body(UnknownCollection(call.receiver, in: call), &call)
    }
  }

  private static func name(in signature: String) -> String { String(signature.prefix { $0 != "(" }) }

  private static func transformed(_ collection: UnknownCollection, in call: LibraryCall) throws -> [Operand] {
    let standIns = try collection.standIns()
    let results = try standIns.map { try call.apply(call.closure, to: $0) }
    if !standIns.isEmpty { try call.taintWritesOfClosure(as: .blurred(call.receiver.value.doubt)) }
    return results
  }

  private static func append(_ added: [Value], to collection: UnknownCollection, in call: inout LibraryCall) throws
    -> Operand
  {
    guard collection.type?.kind != .string else { throw LibraryMiss.otherOverload }
    var samples = try collection.standIns().map(\.value)
    for item in added where !samples.contains(where: item.isInterchangeable) { samples.append(item) }
    call.receiver = call.unknownResult("appending", type: collection.type, samples: samples)
    return .void
  }
}
