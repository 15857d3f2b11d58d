import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// One run of a project's code: one state of a screen, or an app that is being driven.
final class Session {
  let project: SourceProject
  let interpreter: Interpreter
  var settings: DeviceSettings
  private(set) lazy var swiftUI: SwiftUIRenderer = SwiftUIRenderer(session: self)
  private(set) lazy var uiKit: UIKitRuntime = UIKitRuntime(session: self)
  private(set) lazy var text: Localizer = Localizer(session: self)
  private(set) lazy var styles: StyleReader = StyleReader(session: self)

  var handlers: [ElementID: Handlers] = [:]
  /// What the code has posted, each with the object that it names, if that has yet to be found on the screen.
  var posted: [(notification: AppNotification, target: Instance?)] = []
  /// Work that waits for the clock.
  var timers: [(delay: Double, work: Function)] = []
  var usage: Usage = Usage()
  /// What runs once the drawing is done, such as `onAppear`.
  var effects: [Handlers.Action] = []
  var notes: [String] = []
  private var interfaces: [ObjectIdentifier: Bool] = [:]
  var hiddenViews: [String] = []
  /// Whether it has asked what other code changes.
  var usesChanges: Bool = false

  init(project: SourceProject, choices: Choices, isLive: Bool) {
    self.project = project
    settings = DeviceSettings(features: [.voiceOver], textSize: project.textSize)
    interpreter = Interpreter(index: project.index, choices: choices, isLive: isLive)
    interpreter.framework = self
  }

  var isLive: Bool { interpreter.isLive }

  /// A setting of the device: as it is in a running app, and otherwise mutable state with that initial value.
  func setting(_ name: String, _ value: Value, at site: Span?) -> Value {
    isLive ? value : interpreter.varying(value, named: name, of: "device", at: site)
  }

  /// Runs project code. What it throws or traps on ends it there, and the budget ends the run.
  @discardableResult
  func attempt<Result>(_ body: () throws -> Result) throws -> Result? {
    do { return try body() } catch Interpreter.Interruption.thrown, Interpreter.Interruption.trap { return nil }
  }
}

extension Session: Framework {
  func value(of term: Term) throws -> Value? {
    try text.value(of: term.asCall) ?? Self.meanings[term.name]?(self, term, term.arguments ?? [])
      ?? uiKit.value(of: term.asCall)
  }

  typealias Meaning = @Sendable (Session, Term, [Argument]) throws -> Value?

  private static let meanings: [String: Meaning] = [runtimeMeanings, textSizeMeanings].reduce([:]) {
    $0.merging($1) { first, _ in first }
  }

  func externalTypes(of value: Value) -> [String] {
    if let name = value.object?.externalClass { return UIKitClasses.chain(from: name) }
    guard let term = value.term else { return value.object == nil && value.staticType == nil ? ["View"] : [] }
    if term.isTypeName { return UIKitClasses.chain(from: term.name) + (term.name == "Color" ? ["ShapeStyle"] : []) }
    if let name = term.type?.name {
      return UIKitClasses.chain(from: name)
        + (["Text", "Image", "Color", "AnyView", "Any"].contains(name) ? ["View"] : [])
    }
    guard term.root.kind == .global else {
      return term.kind == .operation ? ["Text", "View"] : term.root.kind == .implicit ? [] : ["View"]
    }
    return [term.root.name, "Shape", "InsettableShape", "View", "ToolbarContent"]
  }

  func isInterface(_ value: Value) -> Bool {
    var type = value.object?.type
    if case .type(let named) = value { type = named }
    guard let type else { return value.object?.externalClass != nil }
    if let known = interfaces[ObjectIdentifier(type)] { return known }
    let answer = isInterface(type)
    interfaces[ObjectIdentifier(type)] = answer
    return answer
  }

  private func isInterface(_ type: TypeInfo) -> Bool {
    // A factory or coordinator that holds views is part of the interface too.
    let holdsViews =
      type.kind == .class
      && type.declared.contains {
        $0.kind == .property && !$0.isStatic && ["UIView", "UIToolbar", "UIStackView"].contains($0.type?.name)
      }
    return holdsViews || UIKitClasses.isInterface(type.name) || type.name == "View"
      || UIKitClasses.isInterface(type.externalSuperclass)
      || [
        "View", "ViewModifier", "UIView", "UITableViewDataSource", "UICollectionViewDataSource", "UIViewRepresentable",
        "UIViewControllerRepresentable",
      ].contains(where: type.conformances.contains)
      || type.kind == .protocol && type.conformances.contains("UIViewController")
  }

  func models(_ typeName: String) -> Bool {
    typeName == "Binding" || SwiftUIRenderer.isView(typeName) && typeName != "Text" && typeName != "Image"
      || UIKitClasses.configurations.contains(typeName)
  }

  func object(for term: Term, as type: TypeInfo) -> Value? {
    uiKit.object(for: term.asCall, as: type)
  }

  func initialize(_ instance: Instance, with arguments: [Argument]) throws {
    try uiKit.initialize(instance, with: arguments)
  }

  func property(_ name: String, of instance: Instance) throws -> Value? {
    instance.externalClass == nil ? nil : try uiKit.property(name, of: instance)
  }

  func setProperty(_ name: String, of instance: Instance, to value: Value, at site: Span) throws {
    try uiKit.setProperty(name, of: instance, to: value, at: site)
  }

  func call(_ name: String, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    try formatterResult(name, of: instance, with: arguments)
      ?? uiKit.call(name, on: instance, with: arguments, at: site)
  }

  func wrappedValue(of member: Member, in instance: Instance) throws -> Value? {
    try swiftUI.wrappedValue(of: member, in: instance)
  }

  func result(of member: Member, with arguments: [Argument]) throws -> Value? {
    try text.result(of: member, with: arguments)
  }

  func didLoseTrack(of arguments: [Argument], in call: Term) { uiKit.didLoseTrack(of: arguments, in: call.asCall) }
}
