extension Interpreter {
  /// The value for each parameter, `nil` where it takes its default. `nil` altogether if the labels do not fit.
  package func distribute(_ arguments: [Argument], over parameters: [Parameter]) -> [Value?]? {
    var rest = arguments[...]
    var result: [Value?] = []
    for (position, parameter) in parameters.enumerated() {
      var fits = rest.first.map { $0.label == parameter.label } ?? false
      if rest.first?.isTrailing == true {
        // A trailing closure goes to the first parameter that can take one, unless a later one cannot do without it.
        let later = parameters[(position + 1)...].filter { later in
          later.isRequired && !rest.contains { $0.label == later.label && $0.label != nil }
        }
        fits =
          parameter.isRequired
          || mayTakeClosure(parameter) && later.isEmpty && !rest.dropFirst().contains { $0.label == parameter.label }
      }
      guard fits, let first = rest.popFirst() else {
        if parameter.isRequired { return nil }
        result.append(nil)
        continue
      }
      guard parameter.isVariadic else {
        result.append(first.value)
        continue
      }
      let more = rest.prefix { $0.label == nil && !$0.isTrailing }
      rest = rest.dropFirst(more.count)
      result.append(.array([first.value] + more.map(\.value)))
    }
    return rest.isEmpty ? result : nil
  }

  func mayTakeClosure(_ parameter: Parameter) -> Bool {
    parameter.type.name == TypeName.function || index.types(named: parameter.type.name).contains { $0.kind == .alias }
  }

  /// The overload that fits the arguments best, by labels and then by the types that are known.
  func best(of members: [Member], for arguments: [Argument], on receiver: Value? = nil) -> Member? {
    var winner: (member: Member, score: Int)?
    for member in members where member.kind != .property {
      guard let values = distribute(arguments, over: member.parameters) else { continue }
      let mayShadow = member.owner?.isExternal == true
      var score: Int? = 0
      if members.count > 1 || mayShadow {
        for (parameter, value) in zip(member.parameters, values) {
          let fit = value.map { self.fit(of: $0, to: parameter, of: member) } ?? -1
          score = score.flatMap { total in fit.map { total + $0 } }
        }
      }
      // An overload that calls its namesake means the other one.
      if calls.last === member, members.count > 1 || mayShadow || member.kind == .initializer {
        score = mayShadow || member.kind == .initializer ? nil : score.map { $0 - 3 }
      }
      if let score, score > winner?.score ?? .min { winner = (member, score) }
    }
    return winner?.member
  }

  private static let families: [String: Int] = [
    "String": 1, "LocalizedStringKey": 1, "LocalizedStringResource": 1, "Substring": 1, "Character": 1,
    "AttributedString": 1,
    "NSAttributedString": 1, "StaticString": 1, "Int": 2, "UInt": 2, "Int64": 2, "UInt64": 2, "Double": 2, "CGFloat": 2,
    "Float": 2,
    "TimeInterval": 2, "Bool": 3, TypeName.function: 4, "Array": 5, "Set": 5, "Binding": 6, "KeyPath": 7, "Date": 8,
    "URL": 9,
    "Text": 10, "Image": 11, "Color": 12, "Font": 13, "UIImage": 14, "UIColor": 15,
  ]

  /// How well the value fits: higher for a sure match, and `nil` for a sure mismatch.
  private func fit(of value: Value, to parameter: Parameter, of member: Member) -> Int? {
    if parameter.isVariadic || parameter.isDeferred || parameter.isInout { return 0 }
    let wanted = resolve(parameter.type, for: member)
    var name = value.staticType?.name
    switch value {
    case .null: return wanted.isOptional ? 2 : nil
    case .function:
      guard wanted.info == nil else { return nil }
      name = TypeName.function
    case .reference: name = "Binding"
    case .keyPath:
      return wanted.name.hasSuffix("KeyPath")
        ? 4 : wanted.name == TypeName.function ? 0 : wanted.info == nil && Self.families[wanted.name] == nil ? -2 : nil
    case .text(let text) where text.key != nil && wanted.name == "LocalizedStringKey": return 5
    case .term(let term) where term.root.kind == .implicit:
      guard let info = wanted.info ?? index.extensions(of: wanted.name) else {
        return Self.families[wanted.name].map { $0 < 5 } == true ? -4 : 0
      }
      return term.root.name == "init" || !info.members(named: term.root.name).isEmpty ? 4 : info.isExternal ? 0 : nil
    case .term(let term) where term.root.kind == .global && name == nil:
      name = Self.families[term.root.name] != nil && term === term.root ? term.root.name : nil
    default: break
    }
    guard let name else {
      return wanted.info != nil && value.term?.isUnknown == false && wanted.info?.kind != .protocol ? nil : 0
    }
    if name == wanted.name { return value.term?.type?.isOptional == true && !wanted.isOptional ? 3 : 4 }
    let info = value.staticType?.info
    if info?.inherits(from: wanted.name) == true || externalTypes(of: value).contains(wanted.name) { return 3 }
    if let first = Self.families[name], let second = Self.families[wanted.name] { return first == second ? 2 : nil }
    let isConcrete =
      wanted.info.map { $0.kind != .protocol && !$0.conformances.contains("OptionSet") }
      ?? (Self.families[wanted.name] != nil)
    return isConcrete && (info != nil && info?.kind != .protocol || Self.families[name] != nil) ? nil : 0
  }

  /// Arguments for a function that is called as a value, and so without its labels.
  func relabelled(_ arguments: [Argument], for member: Member) -> [Argument] {
    zip(member.parameters, arguments).map { Argument($0.label, $1.value) }
  }
}
