import SaysoEvaluator
import SaysoKit
import SaysoViews

/// The front of the UIKit model: it joins the parts, and hands each question of a run to the one that answers it.
final class UIKitRuntime {
  private unowned let session: Session
  private let stage = Stage()
  private let ids = ElementIDs()
  private let observers = DeviceObservers()

  init(session: Session) { self.session = session }

  // Objects and controllers.
  private lazy var code = AppCode(session: session)
  private lazy var factory = ObjectFactory(code: code, stage: stage)
  private lazy var archives = ArchiveLoader(factory: factory, ids: ids)
  private lazy var lifecycle = ControllerLifecycle(archives: archives)
  private lazy var navigator = Navigator(archives: archives)

  private lazy var windows = Windows(factory: factory, navigator: navigator)

  // What code can ask of UIKit.
  private lazy var content = ContentReader(session: session, stage: stage, ids: ids, observers: observers)
  private lazy var properties = PropertyTable(
    factory: factory, lifecycle: lifecycle, content: content, windows: windows)
  private lazy var initializers = InitializerTable(code: code, properties: properties)
  private lazy var methods = MethodTable(
    properties: properties, lists: ListMethods(archives: archives), navigator: navigator, stage: stage,
    observers: observers)
  private lazy var functions = FunctionTable(initializers: initializers, archives: archives, windows: windows)

  // What VoiceOver gets.
  private lazy var describer: ViewDescriber = ViewDescriber(
    content: content, lifecycle: lifecycle, navigator: navigator,
    containerContent: { [unowned self] in try composer.sketch(ofContainer: $0) })
  private lazy var composer: ScreenComposer = ScreenComposer(describer: describer, properties: properties)
  private lazy var representables = RepresentableHost(describer: describer)

  /// Whether a call of this name is known not to change the screen at once through a closure that it is given.
  func knows(_ name: String) -> Bool { HarmlessCalls.isHarmless(closureTaker: name, imports: session.project.imports) }

  /// Changes whenever another screen comes to the front.
  var depthOfScreens: Fingerprint {
    guard let front = navigator.front?.controller else { return Fingerprint() }
    // Another tab is no other screen, unless something is pushed there.
    let pushed = front.shownControllers.filter { $0.record.controller?.isKind(of: "UINavigationController") == true }
      .filter { $0.record.controller === front || $0.record.controller?.viewControllers.first !== $0 }
    return ([front] + pushed).reduce(Fingerprint()) { $0.adding(ids.id(of: $1)) }
  }

  func value(of call: ExternalCall) throws -> Value? { try functions.value(of: call) }

  /// The object that a dequeued cell turns out to be, now that a cast gives its class.
  func object(for call: ExternalCall, as type: TypeInfo) -> Value? {
    call.name == ListMethods.cellOfUnknownClass ? (try? archives.make(type)).map(Value.object) : nil
  }

  func initialize(_ instance: Instance, with arguments: [Argument]) throws {
    try initializers.initialize(instance, with: arguments)
  }

  func property(_ name: String, of instance: Instance) throws -> Value? {
    guard instance.externalClass != ListSnapshot.className else { return instance.record.list.snapshot?.property(name) }
    return try properties.value(of: name, in: instance)
  }

  func setProperty(_ name: String, of instance: Instance, to value: Value, at site: Span) throws {
    properties.set(name, of: instance, to: value, at: site)
  }

  func call(_ name: String, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    try methods.call(name, on: instance, with: arguments, at: site)
  }

  func didLoseTrack(of arguments: [Argument], in call: ExternalCall) {
    EscapeTracker(stage: stage, imports: session.project.imports).note(arguments, handedTo: call)
  }

  /// Creates a scene, controller or view. Returns what draws it as it then is.
  func start(_ subject: Subject) throws -> () throws -> Sketched {
    try SubjectRunner(composer: composer).start(subject)
  }

  /// The same for a view or controller that code has made.
  func start(from object: Instance) throws -> () throws -> Sketched {
    SubjectRunner(composer: composer).start(from: object)
  }

  /// The same for the view that a function makes, fills or shows.
  func start(_ builder: Builder) throws -> () throws -> Sketched {
    try SubjectRunner(composer: composer).start(builder)
  }

  /// The same for an app that starts from a delegate.
  func launch(from delegate: TypeInfo) throws -> () throws -> Sketched {
    try SubjectRunner(composer: composer).launch(from: delegate, in: windows)
  }

  /// Calls the handler when a setting of the device changes, if the notification tells of one.
  func observe(notification name: Value, with handler: Function) {
    observers.observe(notification: name, with: handler)
  }

  func deliver(_ change: DeviceChange) throws { try observers.deliver(change) }

  /// Where focus lands when a notification names the object.
  func firstStop(of instance: Instance) -> ElementID? {
    let id = ElementID(rawValue: ids.id(of: instance))
    guard let element = stage.lastDrawn?.subtree.first(where: { $0.id == id }) else { return nil }
    return Screen(root: ScreenElement(children: [element])).stops().first?.id
  }

  /// The UIKit view or controller that a SwiftUI representable wraps. `nil` if the view is no representable.
  func content(ofRepresentable view: Instance, address: Fingerprint) throws -> Sketched? {
    try representables.content(of: view, address: address)
  }
}
