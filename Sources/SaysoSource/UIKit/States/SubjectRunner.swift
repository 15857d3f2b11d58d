import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Creates a scene, controller or view that is to be read or driven, and draws it.
struct SubjectRunner {
  let composer: ScreenComposer

  private var lifecycle: ControllerLifecycle { composer.describer.lifecycle }
  private var archives: ArchiveLoader { lifecycle.archives }
  private var session: Session { lifecycle.code.session }

  /// Returns what draws the subject as it then is.
  func start(_ subject: Subject) throws -> () throws -> Sketched {
    let root = try make(subject)
    let isView = root.isKind(of: "UIView")
    // A person who drives the app brings its states about. A search stands in for the code that uses the class.
    let caller = session.interpreter.choices.isSearching ? AbsentCaller(code: lifecycle.code, instance: root) : nil
    if isView {
      try caller?.giveContent()
    } else {
      caller?.supplyModels()
      composer.describer.navigator.start(at: root)
      try lifecycle.appear(root)
    }
    session.posted = []
    try caller?.offerOtherStates()
    return { try draw(root, isView: isView) }
  }

  /// The same for a view or controller that code has made, and given its content.
  func start(from root: Instance) -> () throws -> Sketched {
    let isView = root.isKind(of: "UIView")
    if !isView { composer.describer.navigator.start(at: root) }
    return { try draw(root, isView: isView) }
  }

  /// The same for the view that a function makes, fills or shows.
  func start(_ builder: Builder) throws -> () throws -> Sketched {
    let view: Instance?
    switch builder.job {
    case .fillsCell(let position, let type):
      view = try archives.make(type)
      _ = try view.map { try builder.run(in: session, giving: (position, .object($0))) }
    case .showsView(let position):
      let host = archives.factory.new(builder.member.parameters[position].type.name, at: builder.member.site)
      _ = try builder.run(in: session, giving: (position, .object(host)))
      let hostView = host.isKind(of: "UIView") ? host : try lifecycle.view(of: host)
      view = hostView.record.subviews.first?.object
    case .givesUIKitView, .givesSwiftUIView: view = try builder.run(in: session)?.object
    }
    guard let view else { return { Sketched(gap: ScreenElement(children: [])) } }
    return {
      var sketch = try draw(view, isView: true)
      if case .showsView = builder.job, !sketch.element.children.isEmpty {
        sketch.element.children[0].facts.isLayer = true
      }
      return sketch
    }
  }

  /// The same for a whole app.
  func launch(from delegate: TypeInfo, in windows: Windows) throws -> () throws -> Sketched {
    try Launch(lifecycle: lifecycle, windows: windows).run(from: delegate)
    session.posted = []
    return {
      if let root = windows.navigator.front?.controller { return try draw(root, isView: false) }
      var gap = ScreenElement.opaque("first screen", because: "the code that shows it cannot be followed")
      gap.origin = delegate.site.origin
      return Sketched(gap: ScreenElement(frame: .phone, children: [gap]))
    }
  }

  private func make(_ subject: Subject) throws -> Instance {
    switch subject.kind {
    case .scene(let placement, let type?): return try archives.instance(of: type, from: placement, isSubject: true)
    case .scene(let placement, nil):
      let design = session.project.scenes[placement.content]
      guard design.isLooseView, let view = design.view else { return try archives.controller(at: placement) }
      if let name = design.customClass { session.notes.append(SceneNote.unreadClass(name).description) }
      return try archives.instantiate(view, placement: placement, isSubject: true)
    case .builder(let builder): return try archives.make(builder.owner)
    case .uiKit(let type), .app(let type), .swiftUI(let type):
      return try prototype(of: type) ?? archives.factory.instance(of: type, madeBy: .code, isSubject: true)
    }
  }

  /// The prototype cell that has the class, in a list of some scene.
  private func prototype(of type: TypeInfo) throws -> Instance? {
    guard type.declared.contains(where: { $0.has(attribute: "IBOutlet") }),
      let (design, placement) = session.project.prototypes[type.name],
      session.project.swiftClass(named: type.name, for: design.origin?.file ?? "") === type
    else { return nil }
    return try archives.instantiate(design, placement: placement, isSubject: true)
  }

  private func draw(_ root: Instance, isView: Bool) throws -> Sketched {
    session.swiftUI.beginDrawing()
    let stage = archives.factory.stage
    stage.hostedBoxes = [:]
    let isAlone = composer.describer.navigator.front == nil
    var sketch = isAlone ? try composer.alone(root) : try composer.front()
    if let menu = stage.menuToOpen, composer.describer.navigator.visible?.isKind(of: Menus.className) != true {
      try Menus(code: lifecycle.code, stage: stage, navigator: composer.describer.navigator).open(menu)
      sketch = try composer.front()
    }
    sketch.element.updateSubtree { if $0.isElement { session.text.annotate(&$0) } }
    sketch.element.facts.announces = !session.posted.isEmpty
    if isView, let shown = root.type.flatMap({ session.project.effects.of($0).silentAppearance }) {
      sketch.element.facts.isTransient = true
      sketch.element.facts.technology = .uiKit
      sketch.element.facts[placeOf: .appearance] = shown.origin
    }
    stage.lastDrawn = sketch.element
    return sketch
  }
}
