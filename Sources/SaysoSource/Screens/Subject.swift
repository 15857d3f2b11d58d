import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Something that can be read by itself: an app, a view, a view controller or a scene of a storyboard.
package struct Subject: Sendable {
  enum Kind: Sendable {
    case app(TypeInfo)
    case swiftUI(TypeInfo)
    case uiKit(TypeInfo)
    case scene(SceneGraph.Placement, TypeInfo?)
  }

  let kind: Kind
  package let name: String
  package let origin: SourceOrigin

  var type: TypeInfo? {
    switch kind {
    case .app(let type), .swiftUI(let type), .uiKit(let type): type
    case .scene(_, let type): type
    }
  }

  var design: SceneGraph.Placement? { if case .scene(let placement, _) = kind { placement } else { nil } }

  package var isApp: Bool { if case .app = kind { true } else { false } }
}

extension SourceProject {
  /// Everything in the project that has something to read, in the order of its files.
  package var subjects: [Subject] {
    let swiftUI = index.types.compactMap { type -> Subject? in
      guard type.kind == .struct || type.kind == .class, !type.isPreview,
        type.members(named: "body").contains(where: { $0.body != nil })
      else { return nil }
      if type.conformances.contains("App") {
        return Subject(kind: .app(type), name: type.name, origin: type.site.origin)
      }
      let isView = !type.conformances.isDisjoint(with: ["View", "ToolbarContent", "CustomizableToolbarContent"])
      return isView ? Subject(kind: .swiftUI(type), name: type.qualifiedName, origin: type.site.origin) : nil
    }
    return uiKitSubjects + swiftUI
  }
}

extension TypeInfo {
  /// Whether the type is only there for Xcode's canvas.
  var isPreview: Bool {
    conformances.contains("PreviewProvider") || parent?.isPreview == true
      || modifiers.contains(.private) && site.file.isOnlyPreviewed(name)
  }
}

extension Session {
  /// Creates the subject, with stand-ins for what it is given. Returns what draws it as it then is.
  func start(_ subject: Subject) throws -> () throws -> ScreenElement {
    switch subject.kind {
    case .uiKit, .scene: return try uiKit.start(subject)
    case .app(let type), .swiftUI(let type):
      let view = try standInView(of: type)
      return { [unowned self] in try swiftUI.rootElement(showing: view, of: type, isApp: subject.isApp) }
    }
  }

  func standInView(of type: TypeInfo) throws -> Value {
    let initializer = type.members(named: "init").filter {
      $0.body != nil && $0.owner === type && !$0.modifiers.contains(.private)
    }
    .min { ($0.isInExtension ? 1 : 0) < ($1.isInExtension ? 1 : 0) }
    let memberwise = type.memberwiseParameters
    let parameters = memberwise ?? initializer?.parameters ?? []
    let samples = previewArguments(for: type, parameters: parameters)
    let instance = interpreter.makeInstance(of: type, at: type.site)
    var arguments: [Argument] = []
    for parameter in parameters {
      let property = memberwise == nil ? nil : type.members(named: parameter.name).first(where: \.isStored)
      let isGiven =
        ["Binding", "Bindable", "ObservedObject"].contains(property?.wrapper?.name)
        && property?.hasInitialValue == false
      // What a caller may leave out starts with its default, and varies like state.
      let isDefaulted = !parameter.isRequired && !isGiven
      guard let owner = property ?? initializer, !isDefaulted || property?.wrapper == nil else { continue }
      var value = interpreter.standIn(
        named: parameter.name, type: property == nil ? parameter.type : property?.type, for: owner)
      let initial =
        try samples[parameter.name] ?? (isDefaulted ? interpreter.defaultValue(of: parameter, of: owner) : nil)
      if let initial, let term = value.term {
        let typed = try interpreter.coerce(initial, to: term.type)
        value =
          isLive
          ? typed : interpreter.varying(typed, named: parameter.name, of: type.name, type: term.type, at: owner.site)
      }
      if parameter.type.name == "Binding", value.term != nil {
        value = .reference(
          Reference(holding: .unknown(parameter.name, type: value.term?.type?.arguments.first, at: owner.site)))
      }
      if let property {
        try interpreter.give(value, to: property, of: instance)
      } else {
        arguments.append(Argument(parameter.label, value))
      }
    }
    guard memberwise == nil, let initializer else { return .object(instance) }
    return try attempt { try interpreter.initialize(instance, using: initializer, with: arguments) }
      ?? .object(instance)
  }

  /// The plain values that a preview gives the view, by the names of its parameters.
  private func previewArguments(for type: TypeInfo, parameters: [Parameter]) -> [String: Value] {
    let wantsValues = parameters.contains { parameter in
      let info = interpreter.index.resolve(parameter.type, in: type, from: type.site.file).info
      return parameter.isRequired && info?.isReference != true && parameter.type.name != TypeName.function
    }
    guard wantsValues, let (arguments, site) = interpreter.previewArguments(for: type),
      let values = interpreter.distribute(arguments, over: parameters)
    else { return [:] }
    var result: [String: Value] = [:]
    for (parameter, given) in zip(parameters, values) {
      guard var value = given else { continue }
      if value.term?.name == "constant", let inner = value.term?.arguments?.first?.value { value = inner }
      guard value.function == nil, value.object?.isReference != true,
        value.term == nil || value.term?.root.kind == .implicit, !value.isNull,
        value.text?.spoken.hasHoles != true
      else { continue }
      result[parameter.name] = value
      if let text = value.string, !text.isEmpty { self.text.samples.insert(text) }
    }
    if !result.isEmpty { notes.append("Its arguments are those of the preview at line \(site.origin.line).") }
    return result
  }
}
