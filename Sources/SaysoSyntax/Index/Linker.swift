import SaysoKit

/// Joins the declarations that the scanner found: extensions to their types, and types to what they inherit from.
struct Linker {
  /// Apple's attributes that start with a capital and are no property wrappers.
  private static let markers: Set<String> = [
    "MainActor", "IBOutlet", "IBInspectable", "ObservationIgnored", "ObservationTracked", "NSCopying", "Sendable",
    "ViewBuilder", "ToolbarContentBuilder", "SceneBuilder", "CommandsBuilder", "ChartContentBuilder",
    "TabContentBuilder", "AccessibilityRotorContentBuilder", "Attribute", "Relationship", "Transient",
  ]

  /// The Composable Architecture's wrappers that only hold their value, and so are copied with the struct around them.
  private static let plainHolders: Set<String> = [
    "Presents", "PresentationState", "BindingState", "ObservationStateIgnored",
  ]

  let index: SourceIndex

  func linkProject() {
    var extensions: [TypeInfo] = []
    var pending = index.files.flatMap(\.outline.types)
    while let type = pending.popLast() {
      if type.kind == .alias { index.aliasNames.insert(type.name) }
      if !type.isExternal { index.typeNames.insert(Fingerprint(type.name)) }
      pending += type.nested
    }
    for file in index.files {
      index.precedenceGroups.merge(file.outline.precedenceGroups) { first, _ in first }
      for member in file.outline.members { index.globals.add(member) }
      for type in file.outline.types {
        guard !type.isExternal else {
          extensions.append(type)
          continue
        }
        index.topLevel[Fingerprint(type.name), default: []].append(type)
        index.types += register(type, in: nil)
      }
    }
    // An extension of a nested type may depend on the extension that declares that type.
    func depth(_ type: TypeInfo) -> Int { type.name.utf8.count { $0 == "." } }
    for addition in extensions.sorted(by: { depth($0) < depth($1) }) { attach(addition) }
    let all = index.types + index.externals.values.sorted { $0.name < $1.name }
    link(all)
    // What a protocol's extension gives, a type from elsewhere that the project makes conform to it has too.
    for type in all.lazy.filter(\.isExternal).flatMap(\.ancestors) where type.kind == .protocol {
      index.additions.formUnion(type.declared.map(\.symbol.key))
    }
    for member in all.flatMap(\.declared) + index.files.flatMap(\.outline.members) {
      if member.modifiers.contains(.mutating) { index.mutators.insert(member.symbol.key) }
      if member.name.utf8.first?.isOperator == true { index.operators.add(member) }
      if member.owner == nil { findWrapper(of: member) }
    }
  }

  /// Links the types that a function declares. The index itself is not changed.
  func linkLocal(_ types: [TypeInfo], in block: TypeInfo) {
    block.nested += types
    link(types.flatMap { register($0, in: block) })
  }

  private func link(_ types: [TypeInfo]) {
    for type in types { findAncestors(of: type) }
    for type in types {
      orderAncestors(of: type)
      for member in type.declared { findWrapper(of: member) }
    }
    for type in types { layOut(type) }
  }

  /// Returns the type and those inside it.
  private func register(_ type: TypeInfo, in parent: TypeInfo?) -> [TypeInfo] {
    type.parent = parent
    type.plainType = ValueType(making: type)
    for member in type.declared {
      member.owner = type
      type.members.add(member)
    }
    return [type] + type.nested.flatMap { register($0, in: type) }
  }

  private func attach(_ addition: TypeInfo) {
    var resolved = index.resolve(TypeName(addition.name), in: nil, from: addition.site.file)
    if resolved.isOptional, resolved.info == nil { resolved = ValueType("Optional") }
    let key = Fingerprint(resolved.name)
    let target =
      resolved.info ?? index.externals[key]
      ?? TypeInfo(name: resolved.name, kind: .extension, site: addition.site, modifiers: [])
    if target.isExternal { index.externals[key] = target }
    target.digest = target.digest.adding(addition.site.file.membership.fingerprint).adding(addition.digest)
    target.inherited += addition.inherited
    target.declared += addition.declared
    target.nested += addition.nested
    target.files.append(addition.site.file)
    for member in addition.declared {
      member.isInExtension = true
      member.constraints += addition.constraints
      member.owner = target
      target.members.add(member)
      if target.isExternal { index.additions.insert(member.symbol.key) }
    }
    for inner in addition.nested { index.types += register(inner, in: target) }
  }

  private func findAncestors(of type: TypeInfo) {
    guard type.kind != .alias else { return }
    var pending = [type][...]
    func note(_ name: String, _ info: TypeInfo?) {
      type.conformances.insert(name)
      guard let info, !type.inherits(from: info) else { return }
      type.ancestors.append(info)
      pending.append(info)
    }
    while let next = pending.popFirst() {
      for (position, name) in next.inherited.enumerated() {
        let resolved = index.resolve(name, in: next.parent, from: next.site.file)
        // An alias for `A & B` resolves to the first of them.
        let alias = index.type(named: name.name, in: next.parent, from: next.site.file)
        for other in alias?.kind == .alias ? alias?.inherited.dropFirst() ?? [] : [] {
          let more = index.resolve(other, in: alias?.parent, from: alias?.site.file)
          note(more.name, more.info ?? index.extensions(of: more.name))
        }
        let isRawType = position == 0 && next.kind == .enum && resolved.kind != .other && resolved.info == nil
        note(resolved.name, isRawType ? nil : resolved.info ?? index.extensions(of: resolved.name))
        if isRawType { note("RawRepresentable", index.extensions(of: "RawRepresentable")) }
        for implied in StandardProtocols.implied(by: resolved.name) { note(implied, index.extensions(of: implied)) }
        let mayBeSuperclass = position == 0 && next.kind == .class && resolved.info == nil
        guard mayBeSuperclass, type.externalSuperclass == nil, !StandardProtocols.contains(resolved.name) else {
          continue
        }
        type.externalSuperclass = resolved.name
        for above in sequence(first: resolved.name, next: index.superclass).dropFirst() {
          note(above, index.extensions(of: above))
        }
      }
    }
  }

  private func orderAncestors(of type: TypeInfo) {
    guard type.ancestors.count > 1 else { return }
    // A protocol has more conformances than any that it refines.
    let protocols = type.ancestors.filter { $0.kind == .protocol }.sorted {
      $0.conformances.count > $1.conformances.count
    }
    type.ancestors = type.ancestors.filter(\.isReference) + protocols + type.ancestors.filter(\.isExternal)
  }

  /// An attribute from elsewhere may be a macro too. Either way, what it makes of the property is not in the source.
  private func findWrapper(of member: Member) {
    guard member.isStored else { return }
    for attribute in member.attributes where !Self.markers.contains(attribute.name) {
      let declared = index.resolve(TypeName(attribute.name), in: member.owner, from: member.site.file).info
      let isBuiltIn = attribute.name.first?.isUppercase != true || Self.plainHolders.contains(attribute.name)
      guard declared.map({ $0.attributes.contains("propertyWrapper") }) ?? !isBuiltIn else { continue }
      member.wrapper = attribute
      member.wrapperType = declared
      return
    }
  }

  private func layOut(_ type: TypeInfo) {
    guard type.kind != .protocol, !type.isExternal else { return }
    func hasSlot(_ member: Member) -> Bool {
      member.isStored && !member.isStatic && !member.isInExtension && !member.modifiers.contains(.override)
    }
    type.files = type.classChain.flatMap { [$0.site.file] + $0.files }.uniqued {
      ObjectIdentifier($0)
    }
    type.cases = type.declared.filter { $0.kind == .enumCase }
    type.storedProperties = type.classChain.reversed().flatMap { $0.declared.filter(hasSlot) }
    for (slot, member) in type.storedProperties.enumerated() where member.owner === type { member.slot = slot }
    guard type.kind == .struct, type.members[.initializer]?.contains(where: { !$0.isInExtension }) != true else {
      return
    }
    type.memberwiseParameters = type.storedProperties.compactMap(memberwiseParameter)
  }

  private func memberwiseParameter(for member: Member) -> Parameter? {
    guard !(member.isConstant && member.hasInitialValue) else { return nil }
    guard member.wrapper?.arguments == nil || member.wrapperType != nil else { return nil }
    var parameter = Parameter(label: member.name, name: member.name, type: member.type ?? TypeName("Any"))
    let startsAsNil = member.type?.isOptional == true || member.type?.isImplicitlyUnwrapped == true
    parameter.hasImplicitDefault = member.hasInitialValue || member.wrapper != nil || startsAsNil && !member.isConstant
    return parameter
  }
}
