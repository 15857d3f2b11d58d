/// A type with its name resolved and its generic parameters filled in, as far as the source tells.
package struct ValueType {
  /// Without its module, or the enclosing type if that is the project's.
  package var name: String
  /// `nil` for a type from elsewhere.
  package var info: TypeInfo?
  package var arguments: [ValueType] = []
  package var isOptional: Bool = false
  var bindings: [String: ValueType] = [:]

  package init(_ name: String) { self.name = name }

  package init(_ info: TypeInfo) {
    name = info.name
    self.info = info.isExternal ? nil : info
  }

  /// What a collection of this type holds.
  package var element: ValueType? {
    ["Array", "Set", "ArraySlice", "OrderedSet", "IdentifiedArrayOf"].contains(name) ? arguments.first : nil
  }

  var required: ValueType {
    var type = self
    type.isOptional = false
    return type
  }
}

extension SourceIndex {
  private static let modules: Set<Substring> = ["Swift", "SwiftUI", "UIKit", "Foundation", "SwiftUICore"]

  package func resolve(
    _ written: TypeName, in context: TypeInfo?, from file: SourceFile?, bindings: [String: ValueType] = [:],
    depth: Int = 0
  ) -> ValueType {
    guard depth < 12 else { return ValueType(written.name) }
    // Most names are plain ones from elsewhere, such as String.
    if written.arguments.isEmpty, bindings.isEmpty, context?.generics.isEmpty != false, !isDeclared(written.name) {
      var plain = ValueType(written.name)
      plain.isOptional = written.isOptional
      return plain
    }
    let arguments = written.arguments.map { resolve($0, in: context, from: file, bindings: bindings, depth: depth + 3) }
    var parts = written.name.utf8.contains { $0 == "." } ? written.name.split(separator: ".")[...] : [written.name[...]]
    let isQualified = parts.count > 1 && parts.first.map(Self.modules.contains) == true
    if isQualified { parts.removeFirst() }
    let first = String(parts.popFirst() ?? "")
    var result = ValueType(first)
    if let bound = bindings[first] {
      result = bound
    } else if first == "Self", let context {
      result = ValueType(context)
    } else if let constraint = constraint(on: first, in: context) {
      result = resolve(constraint, in: context, from: file, depth: depth + 3)
    } else if !isQualified, let info = type(named: first, in: context, from: file) {
      result = specialized(info, arguments, inheriting: bindings, depth: depth)
    } else {
      result.arguments = arguments
    }
    for part in parts.map(String.init) {
      if let outer = result.info ?? extensions(of: result.name), let info = nested(part, in: outer) {
        result = specialized(info, arguments, inheriting: result.bindings, depth: depth)
      } else if result.info == nil, let info = type(named: part, from: file), isModule(result.name, of: info) {
        result = specialized(info, arguments, inheriting: [:], depth: depth)
      } else {
        result = ValueType(result.name + "." + part)
      }
    }
    result.isOptional = result.isOptional || written.isOptional
    return result
  }

  /// The project's struct that a class gives its superclass as the first generic argument.
  package func superclassArgument(of type: TypeInfo) -> TypeInfo? {
    let argument = type.inherited.first?.arguments.first.flatMap { resolve($0, in: type, from: type.site.file).info }
    return argument?.kind == .struct ? argument : nil
  }

  func isModule(_ name: String, of type: TypeInfo) -> Bool {
    type.site.file.module.split(separator: "/").contains(name[...])
  }

  private func constraint(on name: String, in context: TypeInfo?) -> TypeName? {
    guard let context, let parameter = context.generics.first(where: { $0.name == name }) else { return nil }
    return parameter.constraint ?? context.constraints.first { $0.name == name }?.constraint ?? TypeName("Any")
  }

  func specialized(_ info: TypeInfo, _ arguments: [ValueType], inheriting outer: [String: ValueType], depth: Int)
    -> ValueType
  {
    var bindings = info.parent == nil ? [:] : outer
    for (parameter, argument) in zip(info.generics, arguments) { bindings[parameter.name] = argument }
    if info.kind == .alias {
      guard let target = info.inherited.first else { return ValueType(info.name) }
      return resolve(target, in: info.parent, from: info.site.file, bindings: bindings, depth: depth + 1)
    }
    if info.isReference, let above = info.inherited.first, info.ancestors.first?.generics.isEmpty == false {
      let parent = resolve(above, in: info.parent, from: info.site.file, bindings: bindings, depth: depth + 1)
      bindings.merge(parent.bindings) { own, _ in own }
    }
    var result = ValueType(info)
    (result.arguments, result.bindings) = (arguments, bindings)
    return result
  }
}
