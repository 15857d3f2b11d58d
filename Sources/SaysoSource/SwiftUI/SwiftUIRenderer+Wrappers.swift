import SaysoEvaluator
import SaysoKit

extension SwiftUIRenderer {
  /// The wrappers whose value belongs to the view's place on the screen.
  static let stateWrappers: Set<String> = [
    "State", "StateObject", "FocusState", "AccessibilityFocusState", "AppStorage", "SceneStorage", "GestureState",
  ]

  func wrappedValue(of member: Member, in instance: Instance) throws -> Value? {
    guard let wrapper = member.wrapper else { return nil }
    let environment = (instance.attachment as? EnvironmentHolder)?.environment ?? ViewEnvironment()
    func standIn(_ type: ValueType?) -> Value {
      if let given = type.flatMap({ environment.values[$0.name] }) { return given }
      return interpreter.settled(.unknown(member.name, type: type, at: member.site))
    }
    let written = member.type.map { interpreter.index.resolve($0, in: member.owner, from: member.site.file) }
    switch wrapper.name {
    case "Environment":
      let key = try interpreter.firstArgument(of: wrapper)
      if case .type(let type)? = key { return standIn(written ?? ValueType(type)) }
      guard case .keyPath(let path)? = key, let name = path.first else { return standIn(written) }
      let value =
        try environmentValue(name, in: environment, at: member.site) ?? .unknown(name, type: written, at: member.site)
      let found = try path.dropFirst().reduce(value) { try interpreter.member($1, of: $0, at: member.site) }
      return .reference(Reference(get: { found }, set: { _ in }))
    case "EnvironmentObject": return standIn(written)
    case "FocusState", "AccessibilityFocusState": return written?.isOptional == true ? .null : .bool(false)
    case "ScaledMetric":
      return .term(Term(.global, "#scaled", arguments: [], type: ValueType("CGFloat"), site: member.site))
    case "State", "StateObject", "Published", "AppStorage", "SceneStorage", "GestureState": return nil
    default: return member.hasInitialValue ? nil : standIn(written)
    }
  }

  private func environmentValue(_ name: String, in environment: ViewEnvironment, at site: Span) throws -> Value? {
    if let given = environment.values[name] { return given }
    switch name {
    case "isEnabled": return .bool(environment.isEnabled)
    case "dismiss": return .function(Function { _ in .void })
    case "presentationMode":
      return .tuple([Argument("wrappedValue", .tuple([Argument("dismiss", environment.values["dismiss"] ?? .null)]))])
    case "accessibilityVoiceOverEnabled", "accessibilityEnabled": return .bool(true)
    case "accessibilityReduceMotion":
      return session.setting("reduceMotion", .bool(session.settings[.reduceMotion]), at: site)
    case "colorScheme": return .symbol("light")
    case "colorSchemeContrast": return .symbol("standard")
    case "horizontalSizeClass": return session.setting(name, .symbol("compact"), at: site)
    case "verticalSizeClass": return session.setting(name, .symbol("regular"), at: site)
    case "layoutDirection": return .symbol(session.project.strings.locale.isRightToLeft ? "rightToLeft" : "leftToRight")
    case "backgroundStyle": return .symbol("background")
    case "redactionReasons": return .array([])
    default: break
    }
    // The project's own key has a default, which a view further out may replace.
    let property = interpreter.index.extensions(of: "EnvironmentValues")?.members(named: name).first
    guard let property else { return nil }
    interpreter.depend(on: property.site.file)
    let type = property.type.map { interpreter.index.resolve($0, in: nil, from: property.site.file) }
    var initial: Value?
    if property.isStored {
      let holder = interpreter.makeInstance(of: property.owner, isReference: false, at: site)
      if case .reference(let reference) = try interpreter.storage(of: property, in: holder) {
        initial = try reference.get()
      }
    } else if let key = property.body?.text.split(separator: "[").dropFirst().first?.prefix(while: { $0 != "." }),
      let info = interpreter.index.type(named: String(key), from: property.site.file)
    {
      initial = try interpreter.member("defaultValue", of: .type(info), at: site)
    }
    guard let initial, initial.object == nil, initial.function == nil else {
      return .unknown(name, type: type, at: site)
    }
    return session.isLive
      ? initial : interpreter.varying(initial.initial, named: name, of: "environment", type: type, at: site)
  }
}
