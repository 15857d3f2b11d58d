import SaysoEvaluator
import SaysoKit

/// Creates a SwiftUI view that is read by itself, with a preview's values or with unknowns for what it is given.
struct StandInViews {
  /// The wrappers whose value a caller has to give.
  private static let givenWrappers: Set<String> = ["Binding", "Bindable", "ObservedObject"]

  let session: Session

  private var interpreter: Interpreter { session.interpreter }

  func view(of type: TypeInfo) throws -> Value {
    let own = (type.members[.initializer] ?? []).filter { $0.body != nil && !$0.modifiers.contains(.private) }
    let initializer = type.memberwiseParameters == nil ? own.first { !$0.isInExtension } ?? own.first : nil
    let parameters = type.memberwiseParameters ?? initializer?.parameters ?? []
    let samples = previewArguments(for: type, parameters: parameters)
    let instance = interpreter.makeInstance(of: type, at: type.site)
    guard let initializer else {
      for parameter in parameters {
        guard let property = type.storedProperties.first(where: { $0.name == parameter.name }) else { continue }
        let isGiven = property.wrapper.map { Self.givenWrappers.contains($0.name) && !property.hasInitialValue }
        guard isGiven != false else { continue }
        let value = try value(
          for: parameter, of: property, sample: samples[parameter.name], isRequired: isGiven == true)
        try interpreter.give(value, to: property, of: instance)
      }
      return .object(instance)
    }
    let arguments = try parameters.map {
      Argument($0.label, try value(for: $0, of: initializer, sample: samples[$0.name], isRequired: false))
    }
    return try session.attempt { try interpreter.initialize(instance, using: initializer, with: arguments) }
      ?? .object(instance)
  }

  /// What a caller may leave out starts with its default, and varies like state.
  private func value(for parameter: Parameter, of member: Member, sample: Value?, isRequired: Bool) throws -> Value {
    let written = member.kind == .property ? member.type : parameter.type
    let standIn = interpreter.standIn(named: parameter.name, type: written, for: member)
    guard let unknown = standIn.unknown else { return standIn }
    if parameter.type.name == "Binding", sample != nil || parameter.isRequired {
      let inner = Value.outside(parameter.name, type: unknown.type?.arguments.first, at: member.site)
      return .reference(Reference(holding: try sample.map { try varying($0, like: inner.unknown ?? unknown) } ?? inner))
    }
    let isDefaulted = !parameter.isRequired && !isRequired
    let initial = try sample ?? (isDefaulted ? interpreter.defaultValue(of: parameter, of: member) : nil)
    return try initial.map { try varying($0, like: unknown) } ?? standIn
  }

  private func varying(_ value: Value, like unknown: Unknown) throws -> Value {
    let typed = try interpreter.coerce(value, to: unknown.type)
    return interpreter.varying(typed, named: unknown.name, address: unknown.key, type: unknown.type, at: unknown.site)
  }

  /// The plain values that a preview gives the view, by the names of its parameters.
  private func previewArguments(for type: TypeInfo, parameters: [Parameter]) -> [String: Value] {
    let wantsValues = parameters.contains { parameter in
      let info = interpreter.index.resolve(parameter.type, in: type, from: type.site.file).info
      return parameter.isRequired && info?.isReference != true && parameter.type.name != TypeName.function
    }
    guard wantsValues, let (code, site) = type.site.file.previewArguments(ofType: type.name),
      let arguments = try? interpreter.arguments(in: code),
      let values = interpreter.distribute(arguments, over: parameters)
    else { return [:] }
    var result: [String: Value] = [:]
    for (parameter, given) in zip(parameters, values) {
      guard var value = given else { continue }
      if value.call?.name == "constant", let inner = value.call?.arguments?.first?.value { value = inner }
      guard isPlain(value) else { continue }
      result[parameter.name] = value
      if let text = value.string, !text.isEmpty { session.text.samples.insert(text) }
    }
    if !result.isEmpty { session.notes.append("Its arguments are those of the preview at line \(site.origin.line).") }
    return result
  }

  private func isPlain(_ value: Value) -> Bool {
    if let call = value.call { return call.root.isImplicit }
    if case .reference = value { return false }
    return value.function == nil && value.object?.isReference != true && value.unknown == nil && !value.isNull
      && value.text?.spoken.hasHoles != true
  }
}
