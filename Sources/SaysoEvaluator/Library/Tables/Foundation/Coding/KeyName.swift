import Foundation
import SaysoKit

/// A coding key, as its name.
struct KeyName: CodingKey, NativeValue, NativeText {
  static var typeName: String { "CodingKey" }

  let stringValue: String
  let intValue: Int?

  init(stringValue: String) {
    self.stringValue = stringValue
    intValue = nil
  }

  init(intValue: Int) {
    stringValue = String(intValue)
    self.intValue = intValue
  }

  init(_ key: any CodingKey) {
    stringValue = key.stringValue
    intValue = key.intValue
  }

  /// Of one of the project's keys. Where the compiler makes the type of the keys, only the member's name is at hand.
  init(_ argument: Argument, of type: ValueType?, _ call: LibraryCall) throws {
    let key = try call.interpreter.coercer.coerce(argument, to: type).value.initial
    if let name = key.constantName {
      self.init(stringValue: name)
    } else {
      self.init(
        stringValue: try call.bridged(Argument(nil, call.interpreter.member("stringValue", of: key, at: call.site))))
    }
  }

  var words: SpokenText { .hole("key") }

  /// Of a case of an enum of keys: its raw value if that is a text, or else its name.
  static func name(of key: Member, _ call: LibraryCall) throws -> String {
    guard let owner = key.owner, call.interpreter.index.rawType(of: owner)?.kind == .string else { return key.name }
    let raw = try call.interpreter.member("rawValue", of: .enumCase(EnumCase(member: key, payload: [])), at: call.site)
    return try call.bridged(Argument(nil, raw))
  }
}

/// The stored properties that the compiler's own `init(from:)` and `encode(to:)` go through.
struct CodedProperty {
  let property: Member
  let key: KeyName
  /// `nil` where it is left to be inferred.
  let type: ValueType?

  static func all(of type: ValueType, _ call: LibraryCall) throws -> [CodedProperty] {
    guard let info = type.info else { throw LibraryMiss.otherOverload }
    try ensure(info.classChain.count == 1, else: "coding a subclass is not modelled")
    let stored = info.storedProperties.filter { !$0.modifiers.contains(.lazy) }
    let keys = info.nestedType(named: "CodingKeys")
    try ensure(keys == nil || keys?.kind == .enum, else: "its coding keys are not an enum")
    try ensure(!info.attributes.contains("Observable"), else: "a macro renames its properties")
    let named =
      try keys?.cases.map { (name: $0.name, key: try KeyName.name(of: $0, call)) } ?? stored.map { ($0.name, $0.name) }
    return try named.map { name, key in
      guard let property = stored.first(where: { $0.name == name }), property.wrapper == nil else {
        throw LibraryMiss.unmodelled("coding \(name) is not modelled")
      }
      let declared = call.interpreter.index.signature(of: property).result?.substituting(type.bindings)
      let initial = declared == nil ? property.initialValue : nil
      let inferred = try initial.map { try call.interpreter.invoker.value(of: $0, in: property, as: nil) }?.bestType
      try ensure(!isCodedByProject(declared ?? inferred, call), else: "the project has its own way to code \(name)")
      return CodedProperty(property: property, key: KeyName(stringValue: key), type: declared)
    }
  }

  /// Whether the project adds an overload for the type to the containers, which the compiler's code would then call.
  private static func isCodedByProject(_ type: ValueType?, _ call: LibraryCall) -> Bool {
    let index = call.interpreter.index
    let containers = ["KeyedDecodingContainer", "KeyedDecodingContainerProtocol", "KeyedEncodingContainer"]
    let added = containers.compactMap { index.extensions(of: $0) }.flatMap(\.declared)
    return added.contains { member in
      guard ["decode", "decodeIfPresent", "encode", "encodeIfPresent"].contains(member.name),
        member.parameters.map(\.label) == [nil, "forKey"], let first = index.signature(of: member).parameters.first
      else { return false }
      let coded = first.kind == .metatype ? first.arguments.first : first
      return type == nil || coded?.kind == .parameter || coded?.name == type?.name
    }
  }
}

extension TypeInfo {
  /// Whether it has code of its own for a requirement of `Codable`, which is known by its name and its one label.
  func implements(_ name: Name, label: String, taking type: String) -> Bool {
    members(named: name).contains { member in
      !member.isRequirement && member.parameters.map(\.label) == [label]
        && member.parameters[0].type.name.hasSuffix(type)
    }
  }
}
