/// What decides which parameter an argument goes to.
protocol ArgumentShape {
  var label: String? { get }
  var isTrailing: Bool { get }
  var fitsAnyLabel: Bool { get }
}

extension Argument: ArgumentShape {}

extension CallArgument: ArgumentShape {
  var fitsAnyLabel: Bool { false }
}

/// Matches arguments to parameters, and chooses among overloads.
struct OverloadResolver {
  /// How well a value fits a parameter.
  private enum Fit: Int {
    case unlikely = -2
    /// The parameter is left to its default.
    case omitted = -1
    case unknown = 0
    case generic = 1
    case convertible = 3
    case subtype = 4
    case wrapped = 5
    case exact = 6
    /// A string literal is a localization key before it is anything else.
    case key = 7
  }

  /// A fit counts double, so that what only breaks a tie can count one.
  private static let fitWeight = 2
  private static let tieBreak = 1
  private static let disfavour = 100
  private static let textTypes: Set<String> = [
    "LocalizedStringKey", "LocalizedStringResource", "AttributedString", "StaticString", "StringProtocol",
  ]

  unowned(unsafe) let run: Interpreter

  /// For each parameter, the positions of its arguments: none where it takes its default. `nil` if the labels do not fit.
  func distribute(_ arguments: [some ArgumentShape], over parameters: [Parameter]) -> [Range<Int>]? {
    var next = 0
    var result: [Range<Int>] = []
    result.reserveCapacity(parameters.count)
    for (position, parameter) in parameters.enumerated() {
      let start = next
      if next < arguments.count, fits(arguments[next...], parameters[position...]) {
        next += 1
        while parameter.isVariadic, next < arguments.count, arguments[next].label == nil, !arguments[next].isTrailing {
          next += 1
        }
      } else if parameter.isRequired, !run.givens.isWriting(in: run) {
        return nil
      }
      result.append(start..<next)
    }
    return next == arguments.count ? result : nil
  }

  private func fits(_ arguments: ArraySlice<some ArgumentShape>, _ parameters: ArraySlice<Parameter>) -> Bool {
    guard let argument = arguments.first, let parameter = parameters.first else { return false }
    guard argument.isTrailing else { return argument.fitsAnyLabel || argument.label == parameter.label }
    if parameter.isRequired { return true }
    // A trailing closure goes to the first parameter that can take one, unless a later one cannot do without it.
    func isGiven(_ later: Parameter) -> Bool {
      later.label != nil && arguments.dropFirst().contains { $0.label == later.label }
    }
    return mayTakeClosure(parameter) && !isGiven(parameter)
      && !parameters.dropFirst().contains { $0.isRequired && !isGiven($0) }
  }

  func mayTakeClosure(_ parameter: Parameter) -> Bool {
    parameter.type.name == TypeName.function && !parameter.isDeferred
      || run.index.isAlias(parameter.type.name)
  }

  /// The overload that fits best. With `isStrict`, one whose parameter types are only not ruled out does not count.
  func best(of members: [Member], for arguments: [Argument], expecting expected: ValueType?, isStrict: Bool = false)
    -> Member?
  {
    var winner: (member: Member, score: Int)?
    var rival: Member?
    for member in members {
      guard var score = score(of: member, for: arguments, isStrict: isStrict) else { continue }
      if let expected, members.count > 1, let result = run.index.signature(of: member).result, !result.hasParameters {
        score += run.caster.isSubtype(result, of: expected) == true ? Fit.exact.rawValue : 0
      }
      // An overload that calls its namesake most likely means the other one.
      if run.stack.activation?.member === member, members.count > 1 || member.owner?.isExternal == true {
        guard member.kind != .initializer, !isWrapping(member) else { continue }
        score -= Self.tieBreak
      }
      if score > winner?.score ?? .min {
        winner = (member, score)
        rival = nil
      } else if score == winner?.score, member.owner === winner?.member.owner, arguments.isEmpty {
        rival = member
      }
    }
    if let rival, rival.type?.name != winner?.member.type?.name {
      run.evidence.raise(Doubt("which \(rival.name) is meant is not known"))
    }
    return winner?.member
  }

  /// Whether a method that the project adds to a type from elsewhere stands in front of that type's own.
  private func isWrapping(_ member: Member) -> Bool {
    guard member.owner?.isExternal == true else { return false }
    let isLibrarys = Library.chain(of: member.owner?.name ?? "")?.members[member.symbol.key] != nil
    return isLibrarys || run.framework?.knows(ExternalCall(member.name, base: .void, arguments: [])) == true
  }

  private func score(of member: Member, for arguments: [Argument], isStrict: Bool) -> Int? {
    guard let ranges = distribute(arguments, over: member.parameters) else { return nil }
    let types = run.index.signature(of: member).parameters
    var total = member.isConstrained ? Self.tieBreak : 0
    if member.has(attribute: "_disfavoredOverload") { total -= Self.disfavour }
    // An `async` overload is meant only in code that can wait.
    if member.modifiers.contains(.async), !run.scheduler.isHandlingEvent { total -= Self.tieBreak }
    for (position, range) in ranges.enumerated() {
      guard let first = range.first else {
        total += Fit.omitted.rawValue
        continue
      }
      let parameter = member.parameters[position]
      let type = parameter.isDeferred ? types[position].arguments.last ?? .any : types[position]
      var argument = arguments[first]
      if parameter.isInout, case .reference(let storage) = argument.value { argument.value = storage.cell.value }
      guard let fit = parameter.isDeferred && argument.value.function != nil ? .generic : fit(of: argument, to: type),
        !isStrict || fit.rawValue > Fit.unknown.rawValue
      else { return nil }
      total += fit.rawValue * Self.fitWeight - (parameter.isVariadic ? Self.tieBreak : 0)
    }
    return total
  }

  /// `nil` for a sure mismatch.
  private func fit(of argument: Argument, to wanted: ValueType) -> Fit? {
    if wanted.kind == .any { return .generic }
    if wanted.kind == .parameter {
      guard let constraint = wanted.arguments.first else { return .generic }
      return fit(of: argument, to: constraint.substituting([:])).map {
        $0.rawValue > Fit.generic.rawValue ? .convertible : $0
      }
    }
    switch argument.value {
    case .null: return wanted.isOptional ? .exact : wanted.name == "Optional" ? .subtype : nil
    case .function(let function):
      guard !Self.keyPathTypes.contains(wanted.name) else { return nil }
      guard wanted.kind == .function else { return wanted.kind == .other && !isClosed(wanted) ? .unlikely : nil }
      let count = wanted.arguments.count - 1
      return function.parameterNames.count == count ? .exact : .convertible
    case .reference: return wanted.name == "Binding" ? .exact : isClosed(wanted) ? nil : .unlikely
    case .keyPath:
      return Self.keyPathTypes.contains(wanted.name)
        ? .exact : wanted.kind == .function ? .convertible : isClosed(wanted) ? nil : .unlikely
    case .type(let named):
      guard wanted.kind == .metatype else { return isClosed(wanted) ? nil : .unknown }
      return wanted.arguments.allSatisfy { mayBe(named, $0) } ? .exact : nil
    case .tuple(let parts):
      // A framework may keep one of its plain structs as a tuple.
      guard wanted.kind == .tuple else {
        return run.framework?.externalTypes(of: argument.value) == [wanted.name] ? .exact : nil
      }
      return wanted.arguments.count == parts.count ? .exact : nil
    case .call(let call) where call.awaitsType: return fit(ofImplicit: call.root, to: wanted)
    case .text(let text) where text.key != nil:
      if wanted.name == "LocalizedStringKey" { return .key }
      if wanted.name == "String" { return wanted.isOptional ? .wrapped : .exact }
      if wanted.kind == .string || Self.textTypes.contains(wanted.name) { return .convertible }
    default: break
    }
    if argument.isLiteral || argument.value.text?.key != nil, let fit = fit(ofLiteral: argument.value, to: wanted) {
      return fit
    }
    return fit(of: argument.operand, to: wanted)
  }

  /// Whether `named.self` can be given for a `wanted.Type`. `[Int].self` is no `[Any].Type`.
  private func mayBe(_ named: ValueType, _ wanted: ValueType) -> Bool {
    if wanted.hasParameters || wanted.kind == .any || named.kind == .any { return true }
    let isLoosened = zip(named.arguments, wanted.arguments).contains { $1.kind == .any && $0.kind != .any }
    return run.caster.isSubtype(named, of: wanted) != false && !(isLoosened && wanted.info == nil)
  }

  private static let keyPathTypes: Set<String> = [
    "KeyPath", "WritableKeyPath", "ReferenceWritableKeyPath", "PartialKeyPath", "AnyKeyPath",
  ]

  /// Whether all values of the type are known to the evaluator as that type.
  private func isClosed(_ type: ValueType) -> Bool {
    if let info = type.info { return info.kind != .protocol }
    guard type.kind == .other else { return true }
    guard !StandardProtocols.contains(type.name), type.name != "StringProtocol" else { return false }
    let isFrameworks = run.framework?.models(type.name) == true || run.framework?.isThemed(type.name) == true
    let isContent = Self.textTypes.contains(type.name) || type.name == "Text" || type.name == "Image"
    return isFrameworks || isContent || Library.chain(of: type.name) != nil
  }

  private func fit(ofImplicit root: ExternalCall, to wanted: ValueType) -> Fit? {
    let name = Name(root.name)
    if name == .initializer || wanted.isOptional && root.name == "none" { return .convertible }
    let isDeclared = !run.lookup.members(named: name, of: Operand(.type(wanted)), from: nil).isEmpty
    if isDeclared || Library.chain(of: wanted.name)?.statics[name.key] != nil { return .exact }
    return wanted.info != nil ? nil : wanted.kind == .other ? .unknown : .unlikely
  }

  /// A literal that does not have its usual type.
  private func fit(ofLiteral value: Value, to wanted: ValueType) -> Fit? {
    if case .int = value, wanted.kind == .double { return .subtype }
    if case .array = value, wanted.kind == .set || wanted.info?.conformances.contains("OptionSet") == true {
      return .convertible
    }
    if let info = wanted.info {
      return info.conformances.contains { $0.hasPrefix("ExpressibleBy") } ? .convertible : nil
    }
    guard wanted.kind == .other else { return nil }
    return Library.chain(of: wanted.name)?.literal?(value) != nil ? .convertible : nil
  }

  private func fit(of operand: Operand, to wanted: ValueType) -> Fit? {
    var own = Generics.fullType(of: operand)
    if own == nil, let call = operand.value.call, call.root.isGlobal, call.root.name.utf8.first?.isCapital == true {
      // Something made by a type from elsewhere is none of the project's.
      if call.root.name == wanted.name { return .subtype }
      guard call === call.root, call.arguments != nil else {
        return wanted.info.map { $0.kind == .protocol } == false ? .unlikely : .unknown
      }
      own = ValueType(call.name)
    }
    guard let own else { return .unknown }
    if own.isOptional, !wanted.isOptional, operand.type?.isOptional == true { return .unlikely }
    if own.name == wanted.name {
      let pairs = zip(own.arguments, wanted.arguments).filter { $0.kind != .any && !$1.hasParameters }
      let differs = pairs.contains { run.caster.isSubtype($0, of: $1) == false }
      return differs
        ? .unlikely : wanted.hasParameters ? .subtype : wanted.isOptional == own.isOptional ? .exact : .wrapped
    }
    if run.framework?.externalTypes(of: operand.value).contains(wanted.name) == true { return .subtype }
    switch run.caster.isSubtype(own, of: wanted.substituting([:])) {
    case true?: return .subtype
    case false?: return own.info?.kind == .protocol ? .unlikely : nil
    case nil: return isClosed(own) && isClosed(wanted) ? nil : .unknown
    }
  }
}
