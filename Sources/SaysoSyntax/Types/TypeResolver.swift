/// Works out which type a name means in one place.
struct TypeResolver {
  private static let modules: Set<Substring> = ["Swift", "SwiftUI", "UIKit", "Foundation", "SwiftUICore"]
  /// The generic parameters and associated types of Swift's own types, which an extension of one can name.
  private static let standardParameters: Set<String> = [
    "Element", "Wrapped", "Key", "Value", "Index", "Bound", "Success", "Failure", "RawValue", "SubSequence",
  ]
  /// Aliases can refer to each other in a circle.
  private static let deepestNesting = 12

  let index: SourceIndex
  var context: TypeInfo?
  let file: SourceFile?
  /// Those of the function, and the conditions on it.
  var generics: [GenericParameter] = []
  var constraints: [GenericParameter] = []
  private var depth: Int = 0

  init(index: SourceIndex, context: TypeInfo?, file: SourceFile?) {
    self.index = index
    self.context = context
    self.file = file
  }

  init(index: SourceIndex, member: Member) {
    self.init(index: index, context: member.owner, file: member.site.file)
    generics = member.generics
    constraints = member.constraints
  }

  private var deeper: TypeResolver {
    var inner = self
    inner.depth += 1
    return inner
  }

  func resolve(_ written: TypeName) -> ValueType {
    guard depth < Self.deepestNesting else { return .any }
    let arguments = written.arguments.map(deeper.resolve)
    var parts = written.name.utf8.contains { $0 == "." } ? written.name.split(separator: ".")[...] : [written.name[...]]
    let isQualified = parts.count > 1 && parts.first.map(Self.modules.contains) == true
    if isQualified { parts.removeFirst() }
    let first = String(parts.popFirst() ?? "")
    var result =
      (isQualified ? nil : declaredType(named: first, arguments: arguments))
      ?? ValueType(first, arguments: arguments, labels: written.labels)
    for part in parts { result = member(String(part), of: result, arguments: arguments) }
    return written.isOptional ? result.optional : result
  }

  /// The generic parameter or the project's type that a plain name means.
  func declaredType(named name: String, arguments: [ValueType] = []) -> ValueType? {
    if name == "Self" { return selfType }
    if let parameter = generics.first(where: { $0.name == name }) { return placeholder(for: parameter) }
    var outer = context
    while let type = outer {
      if let parameter = type.generics.first(where: { $0.name == name }) { return placeholder(for: parameter) }
      if type.isExternal || type.kind == .protocol, Self.standardParameters.contains(name),
        index.types(named: name).isEmpty, type.nestedType(named: name) == nil
      {
        return placeholder(for: GenericParameter(name: name, constraint: nil))
      }
      outer = type.parent
    }
    return index.type(named: name, in: context, from: file).map { specialize($0, with: arguments) }
  }

  private var selfType: ValueType? {
    guard let owner = context?.kind == .block ? context?.parent : context else { return nil }
    let own = ValueType(owner)
    let isFixed = (owner.kind == .struct || owner.kind == .enum) && !owner.isGeneric
    let condition = constraints.first { $0.name == "Self" }?.constraint.map(deeper.resolve)
    return isFixed ? own : ValueType(parameter: "Self", constraint: condition?.info == nil ? own : condition)
  }

  private func placeholder(for parameter: GenericParameter) -> ValueType {
    let conditions = constraints + (context?.constraints ?? [])
    let constraint = parameter.constraint ?? conditions.first { $0.name == parameter.name }?.constraint
    // A constraint can name the parameter itself.
    let plain = constraint.map { depth > 2 ? TypeName($0.name) : $0 }
    return ValueType(parameter: parameter.name, constraint: plain.map(deeper.resolve))
  }

  private func member(_ name: String, of outer: ValueType, arguments: [ValueType]) -> ValueType {
    if name == "Type" { return ValueType(metatypeOf: outer) }
    if outer.kind == .parameter { return .any }
    if let info = (outer.info ?? index.extensions(of: outer.name))?.nestedType(named: name) {
      return specialize(info, with: arguments, inheriting: outer.bindings)
    }
    if outer.info == nil, let info = index.types(named: name).first(where: { index.isModule(outer.name, of: $0) }) {
      return specialize(info, with: arguments)
    }
    return ValueType(outer.name + "." + name, arguments: arguments)
  }

  func specialize(_ info: TypeInfo, with arguments: [ValueType], inheriting outer: [String: ValueType] = [:])
    -> ValueType
  {
    var bindings = outer
    for (parameter, argument) in zip(info.generics, arguments) { bindings[parameter.name] = argument }
    let isInheritingGenerics = info.isReference && info.ancestors.first?.generics.isEmpty == false
    guard info.kind == .alias || isInheritingGenerics else {
      return bindings.isEmpty ? ValueType(info) : ValueType(making: info, arguments: arguments, bindings: bindings)
    }
    var home = TypeResolver(index: index, context: info.parent, file: info.site.file)
    home.generics = info.generics
    home.depth = depth + 1
    guard let target = info.inherited.first.map(home.resolve) else { return .any }
    let filled = bindings.isEmpty ? target : target.substituting(bindings)
    guard info.kind != .alias else { return filled }
    return ValueType(making: info, arguments: arguments, bindings: bindings.merging(filled.bindings) { own, _ in own })
  }
}
