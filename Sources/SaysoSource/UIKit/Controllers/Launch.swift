import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Starts a UIKit app as iOS does: its delegate, then its main storyboard and its scene's delegate.
struct Launch {
  let lifecycle: ControllerLifecycle
  let windows: Windows

  private var code: AppCode { lifecycle.code }
  private var project: SourceProject { code.session.project }
  private var factory: ObjectFactory { lifecycle.archives.factory }
  private var navigator: Navigator { windows.navigator }

  /// `delegate` is the scene's if the app has one, and otherwise the app's.
  func run(from delegate: TypeInfo) throws {
    let appType =
      delegate.isAppDelegate
      ? delegate : project.appDelegates.nearest(to: delegate.site.file.path) { $0.site.file.path }
    let app = try appType.map { try factory.instance(of: $0, madeBy: .code) }
    let owner = try app.flatMap { $0.type === delegate ? $0 : nil } ?? factory.instance(of: delegate, madeBy: .code)
    let scene = delegate.isSceneDelegate ? owner : nil
    windows.appDelegate = app
    windows.sceneDelegate = scene
    navigator.isLaunching = true
    if scene == nil { try showStoryboard(project.mainScene, in: owner) }
    if let app { try finishLaunching(app) }
    if let scene {
      try showStoryboard(project.mainScene, in: scene)
      try connect(scene)
    }
    if navigator.front == nil, let window = try window(of: owner) { windows.show(window) }
    if navigator.front == nil { try showStoryboard(project.scenes.entrance, in: owner) }
    for controller in navigator.front?.controller.shownControllers ?? [] {
      try step { try lifecycle.appear(controller) }
    }
    navigator.isLaunching = false
    let active = Argument(nil, scene == nil ? Windows.application : .object(windows.scene))
    try step { try code.send(scene == nil ? .applicationDidBecomeActive : .sceneDidBecomeActive, to: owner, active) }
  }

  private func finishLaunching(_ app: Instance) throws {
    let application = Argument(nil, Windows.application)
    for label in ["willFinishLaunchingWithOptions", "didFinishLaunchingWithOptions"] {
      try step { try code.send(.application, to: app, application, Argument(label, .null)) }
    }
    try step { try code.send(.applicationDidFinishLaunching, to: app, application) }
  }

  /// The app is opened from the Home Screen, and so with no link or activity.
  private func connect(_ delegate: Instance) throws {
    let scene = Argument(nil, .object(windows.scene))
    let session = Value.tuple([
      Argument("role", .symbol("windowApplication")), Argument("stateRestorationActivity", .null),
    ])
    let options = Value.tuple([
      Argument("urlContexts", .array([])), Argument("userActivities", .array([])), Argument("shortcutItem", .null),
      Argument("notificationResponse", .null),
    ])
    try step {
      try code.send(.scene, to: delegate, scene, Argument("willConnectTo", session), Argument("options", options))
    }
    try step { try code.send(.sceneWillEnterForeground, to: delegate, scene) }
  }

  private func showStoryboard(_ placement: SceneGraph.Placement?, in delegate: Instance) throws {
    guard let placement else { return }
    let window = factory.new("UIWindow", at: delegate.site)
    window[.rootViewController] = .object(try lifecycle.archives.entrance(at: placement))
    windows.show(window)
    guard let property = windowProperty(of: delegate) else { return }
    try step {
      try code.interpreter.setMember(property.name, of: .object(delegate), to: .object(window), at: property.site)
    }
  }

  private func window(of delegate: Instance) throws -> Instance? {
    try windowProperty(of: delegate).flatMap { property in
      try code.session.attempt { try code.interpreter.member(property.name, of: .object(delegate), at: property.site) }?
        .object
    }
  }

  private func windowProperty(of delegate: Instance) -> Member? {
    code.interpreter.property(named: UIKitProperty.window.rawValue, of: .object(delegate))
  }

  /// A driven app gets on to its first screen even if one of these steps is too long to follow.
  private func step(_ work: () throws -> Any?) throws {
    do {
      try code.session.attempt(work)
    } catch Interpreter.Interruption.budget where !code.interpreter.choices.isSearching {
      code.interpreter.renewBudget()
    }
  }
}

extension SourceProject {
  /// One for each UIKit app: the delegate of its scene, or else its own.
  var launchSubjects: [Subject] {
    let scenes = index.types.filter(\.isSceneDelegate).leavingOutSuperclasses
    let delegates =
      appDelegates.isEmpty && !hasSwiftUIApp
      ? Array(scenes.prefix(1)) : appDelegates.map { sceneDelegate(of: $0, among: scenes) ?? $0 }
    return delegates.uniqued(by: ObjectIdentifier.init)
      .filter {
        self.scenes.entrance != nil || $0.isSceneDelegate || $0.files.contains { $0.uses.mentions("UIWindow") }
      }
      .map { Subject(kind: .app($0), name: $0.name, origin: $0.site.origin) }
  }

  /// The delegates that an app starts from. One that a SwiftUI app only adapts is none.
  fileprivate var appDelegates: [TypeInfo] {
    let all = index.types.filter(\.isAppDelegate).leavingOutSuperclasses
    let marked = all.filter { $0.attributes.contains("main") || $0.attributes.contains("UIApplicationMain") }
    return !marked.isEmpty || hasSwiftUIApp
      ? marked
      : all.filter { $0.files.contains { $0.uses.mentions("UIWindow") } || !$0.members(named: "application").isEmpty }
  }

  /// The first scene of the storyboard that iOS loads before any code has run.
  fileprivate var mainScene: SceneGraph.Placement? { scenes.scene(nil, inStoryboard: mainStoryboard ?? "Main") }

  private var hasSwiftUIApp: Bool { index.types.contains { $0.kind == .struct && $0.conformances.contains("App") } }

  /// The one that the app's delegate names, or else the nearest.
  private func sceneDelegate(of app: TypeInfo, among all: [TypeInfo]) -> TypeInfo? {
    let named = all.filter { scene in scene === app || app.files.contains { $0.uses.mentions(scene.name) } }
    let own = (named.isEmpty ? all : named).filter { scene in
      appDelegates.nearest(to: scene.site.file.path) { $0.site.file.path } === app
    }
    return own.nearest(to: app.site.file.path) { $0.site.file.path }
  }
}

extension TypeInfo {
  var isAppDelegate: Bool { kind == .class && conformances.contains("UIApplicationDelegate") }

  var isSceneDelegate: Bool {
    kind == .class && !conformances.isDisjoint(with: ["UIWindowSceneDelegate", "UISceneDelegate"])
  }
}

extension [TypeInfo] {
  fileprivate var leavingOutSuperclasses: [TypeInfo] {
    filter { type in !contains { $0 !== type && $0.inherits(from: type) } }
  }
}

extension SceneGraph {
  /// Where the app is taken to start if its code shows nothing.
  var entrance: Placement? { entryPoint.flatMap { scene(nil, inStoryboard: documents[$0.document].name) } }
}
