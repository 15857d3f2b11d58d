import SaysoEvaluator
import SaysoKit
import SaysoLayout
import SaysoViews

/// Draws SwiftUI views: builds the view tree from the app's code, lays it out, and gives its elements to the session.
final class SwiftUIRenderer {
  private static let mostLookParts = 4

  private unowned let session: Session
  private let builder: TreeBuilder

  init(session: Session) {
    self.session = session
    builder = TreeBuilder(session: session)
  }

  /// Changes with the screens that have been pushed or presented, so that a change of screen can be told.
  var depthOfScreens: Fingerprint { builder.depthOfScreens }
  /// Whether a view ran out of budget, and stands on the screen as one opaque stop.
  var hitBudget: Bool { builder.budgetOverruns > 0 }

  /// Whether the name is that of a view whose meaning is known here.
  static func isView(_ name: String) -> Bool { MeaningTables.views[name] != nil }

  /// Whether the name is that of a view or modifier with a table entry, which runs its closures itself or never.
  static func knows(_ name: String) -> Bool {
    isView(name) || MeaningTables.modifiers[name] != nil || ShapeViews.names.contains(name)
  }

  func beginDrawing() { builder.beginDrawing() }

  /// The storage at an address, which lasts for as long as each drawing asks for it.
  func state(at address: Fingerprint, initial: () throws -> Reference) rethrows -> Reference {
    try builder.store.state(at: address, initial: initial)
  }

  func wrappedValue(of member: Member, in instance: Instance) throws -> Value? {
    try PropertyWrappers(session: session).value(of: member, in: instance)
  }

  /// The whole screen for a view or an app.
  func rootSketch(showing view: Value, of type: TypeInfo, isApp: Bool) throws -> Sketched {
    beginDrawing()
    var environment = ViewEnvironment()
    environment.expectsScreen = isApp
    environment.navigation = isApp ? .absent : .unknown
    let tree = try ScreenBuilder(builder: builder, site: type.site).screen(showing: view, in: environment)
    var sketch = sketch(of: tree, in: session.layout)
    sketch.element = ScreenElement(frame: session.layout.device.frame, children: [sketch.element])
    sketch.element.facts.announces = Self.announces(in: type.site.file)
    return sketch
  }

  /// A SwiftUI view that UIKit hosts. `path` tells one host from another.
  func hostedSketch(showing view: Value, path: Fingerprint, dismiss: Handlers.Action? = nil, at site: Span) throws
    -> Sketched
  {
    var environment = ViewEnvironment(path: path, address: path)
    if let dismiss { environment.provideDismissal(dismiss) }
    let tree = try ScreenBuilder(builder: builder, site: site).screen(showing: view, in: environment)
    return sketch(of: tree, in: session.newLayoutContext())
  }

  /// Whether the file's code posts a notification to VoiceOver, or moves its focus.
  private static func announces(in file: SourceFile) -> Bool {
    let uses = file.uses
    return uses.mentions("AccessibilityNotification") || uses.calls("accessibilityFocused")
      || uses.mentions("UIAccessibility") && uses.all.contains { $0.path.suffix(2) == ["UIAccessibility", "post"] }
  }

  private func sketch(of tree: ViewNode, in context: LayoutContext) -> Sketched {
    let boxes = NodeBoxes().boxes(for: tree)
    boxes.outer.fill(context.device.frame, in: context)
    var pass = AccessibilityPass(in: context)
    return Sketched(publish(pass.node(for: tree, in: boxes)), in: boxes.outer)
  }

  /// The finished element, with its handlers and its move of focus handed to the session.
  private func publish(_ node: AccessibleNode) -> ScreenElement {
    let speaksForOthers = node.element.facts.labelSource == .explicit && !node.children.isEmpty
    if node.isControl || node.element.facts.gestures != nil || speaksForOthers {
      let parts = node.deepLookParts.prefix(Self.mostLookParts)
      node.element.facts.look = node.deepLook.description
      node.element.facts.lookParts = parts.isEmpty ? nil : Array(parts)
    }
    if node.isSelectionGuessed {
      node.element.assume([.traits], because: "a checkmark symbol may make it selected")
    }
    if node.element.isElement { session.text.annotate(&node.element) }
    if node.hasHandlers { session.handlers[node.element.id] = node.handlers }
    if node.takesFocus { session.posted.append((.layoutChanged(.focus(node.element.id)), nil)) }
    guard !node.children.isEmpty else { return node.element }
    let inside = node.children.map(publish)
    if node.keepsOrder { node.element.elements = inside } else { node.element.children = inside }
    return node.element
  }
}
