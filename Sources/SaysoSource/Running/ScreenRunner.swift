import SaysoEvaluator
import SaysoKit
import SaysoLayout
import SaysoViews

/// The one way in which a subject is run, whether it is read or driven: it is made, its lifecycle and tasks run until
/// they wait for the outside world, and it is drawn until nothing changes.
final class ScreenRunner {
  /// What appears may change state, and so what appears. This many rounds end that.
  private static let mostDrawings = 8

  let session: Session
  private let subject: Subject
  private let direction: Screen.Direction
  private var draw: (() throws -> Sketched)?
  /// That of the screen as it last settled.
  private(set) var box: Box?

  init(subject: Subject, project: SourceProject, choices: Choices) {
    self.subject = subject
    if let design = subject.design {
      direction = project.scenes.documents[design.content.document].direction
    } else {
      direction = project.strings.locale.isRightToLeft ? .rightToLeft : .leftToRight
    }
    session = Session(project: project, choices: choices)
  }

  var hasStarted: Bool { draw != nil }

  /// What the run has read so far.
  var inputs: Inputs {
    var inputs = session.inputs
    inputs.files = session.interpreter.dependencies.files
    inputs.writtenNames = session.interpreter.dependencies.writtenNames
    inputs.designs.formUnion([subject.design?.content.document].compactMap { $0 })
    return inputs
  }

  func settledRoot() throws -> ScreenElement {
    let interpreter = session.interpreter
    let draw = try self.draw ?? start()
    self.draw = draw
    try interpreter.scheduler.drain()
    var drawings = 0
    while true {
      interpreter.heap.advance()
      session.handlers = [:]
      session.hiddenViews = []
      session.layout = session.newLayoutContext()
      let sketch = try draw()
      session.reactive.views.endDrawing()
      drawings += 1
      let writes = interpreter.heap.writes
      let effects = session.effects
      session.effects = []
      guard drawings < Self.mostDrawings else {
        session.notes.append("It was still changing after \(Self.mostDrawings) drawings, and is read as it was then.")
        return arranged(sketch)
      }
      interpreter.heap.advance()
      for effect in effects { try interpreter.scheduler.handleLifecycle(effect) }
      try interpreter.scheduler.drain()
      if interpreter.heap.writes == writes { return arranged(sketch) }
      interpreter.choices.forgetDrawing()
    }
  }

  private func arranged(_ sketch: Sketched) -> ScreenElement {
    box = sketch.box
    return sketch.arranged(in: session.layout, isMirrored: direction == .rightToLeft)
  }

  /// Creates the subject, with stand-ins for what it is given. Returns what draws it as it then is.
  private func start() throws -> () throws -> Sketched {
    if let preview = subject.preview { return try start(at: preview) }
    switch subject.kind {
    case .uiKit, .scene: return try session.uiKit.start(subject)
    case .builder(let builder):
      guard case .givesSwiftUIView = builder.job else { return try session.uiKit.start(builder) }
      return { [unowned session] in
        try session.swiftUI.rootSketch(showing: builder.run(in: session) ?? .void, of: builder.owner, isApp: false)
      }
    case .app(let type) where !type.conformances.contains("App"): return try session.uiKit.launch(from: type)
    case .app(let type), .swiftUI(let type):
      let view = try StandInViews(session: session).view(of: type)
      return { [unowned session, isApp = subject.isApp] in
        try session.swiftUI.rootSketch(showing: view, of: type, isApp: isApp)
      }
    }
  }

  private func start(at preview: Preview) throws -> () throws -> Sketched {
    let content = try preview.content(in: session, isUIKit: subject.category != .swiftUIView)
    let object = content.object.flatMap { $0.isKind(of: "UIResponder") ? $0 : nil }
    let draw =
      try object.map(session.uiKit.start(from:))
      ?? { [unowned session] in
        try session.swiftUI.rootSketch(showing: content, of: preview.declaration.type, isApp: false)
      }
    return { [unowned session] in
      // That a preview holds a view does not make that a component.
      defer { session.usage = Usage() }
      return try draw()
    }
  }

  /// What stands for a screen that could not be drawn.
  var gap: ScreenElement {
    var gap = ScreenElement.opaque(subject.name, because: "evaluation stopped before it was drawn")
    gap.origin = subject.origin
    return ScreenElement(frame: .phone, children: [gap])
  }

  func screen(with root: ScreenElement) -> Screen {
    var screen = Screen(name: subject.name, direction: direction, root: root)
    if let design = subject.design {
      screen.idiom = session.project.scenes.documents[design.content.document].idiom
      screen.codeFile = subject.type?.site.file.path
    }
    screen.origin = subject.origin
    screen.notes = (subject.preview.map { ["It starts as when \($0.words)."] } ?? []) + session.notes.uniqued()
    if !session.hiddenViews.isEmpty {
      screen.notes.append("Hidden at first: \(session.hiddenViews.uniqued().joined(separator: ", ")).")
    }
    screen.notes += [screen.orderNote].compactMap { $0 }
    return screen
  }
}
