import SaysoKit

/// What one file declares at its top level.
struct Outline {
  var members: [Member] = []
  var types: [TypeInfo] = []
  var imports: [String] = []
  /// Of the infix operators that it declares.
  var precedenceGroups: [String: String] = [:]
  var previews: [Range<Int>] = []

  /// A hash of all that can decide what a name in another file means. What a name then leads to is tracked by its use.
  func fingerprint(path: String) -> Fingerprint {
    var hash = Fingerprint(path).adding(imports.joined(separator: " "))
    for (symbol, group) in precedenceGroups.sorted(by: <) { hash = hash.adding(symbol).adding(group) }
    func add(_ type: TypeName?) {
      hash = hash.adding(type?.name ?? "").adding(type?.isOptional == true ? 1 : 0)
      for argument in type?.arguments ?? [] { add(argument) }
    }
    func add(_ members: [Member], _ types: [TypeInfo]) {
      for member in members where !member.modifiers.contains(.private) || member.isStored {
        hash = hash.adding(member.name).adding(Int(member.modifiers.rawValue)).adding(
          "\(member.kind == .property) \(member.body == nil) \(member.hasInitialValue)")
        add(member.type)
        for parameter in member.parameters {
          hash = hash.adding(parameter.label ?? "").adding(parameter.isRequired ? 1 : 0)
          add(parameter.type)
        }
      }
      for type in types {
        hash = hash.adding(type.name).adding(type.kind.rawValue).adding(Int(type.modifiers.rawValue))
        for name in type.inherited
          + (type.generics + type.constraints).flatMap({ [TypeName($0.name), $0.constraint].compactMap { $0 } })
        { add(name) }
        add(type.declared, type.nested)
        hash = hash.adding(0)
      }
    }
    add(members, types)
    return hash
  }
}
