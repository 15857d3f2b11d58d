import SaysoEvaluator
import SaysoKit

/// Makes the nodes that are declared at one place.
struct NodeFactory {
  /// The side of the smallest target that the system draws.
  static let systemSide: Double = 44

  private let source: ViewNode.Source
  private let environment: ViewEnvironment

  init(site: Span, environment: ViewEnvironment) {
    source = ViewNode.Source(
      place: environment.path.adding(site.fingerprint), origin: site.origin, usedAt: environment.uses)
    self.environment = environment
  }

  func node(_ kind: ViewNode.Kind, named name: String, _ children: [ViewNode] = []) -> ViewNode {
    ViewNode(kind, name: name, source: source, children: children)
  }

  func column(
    _ children: [ViewNode], spacing: Double = ViewNode.Stack.standardSpacing, keepsOrder: Bool = false
  ) -> ViewNode {
    let stack = ViewNode.Stack(axis: .vertical, spacing: spacing, alignment: .leading, keepsOrder: keepsOrder)
    return node(.stack(stack), named: "VStack", children)
  }

  func row(_ children: [ViewNode], keepsOrder: Bool = false, named name: String = "HStack") -> ViewNode {
    node(.stack(ViewNode.Stack(axis: .horizontal, keepsOrder: keepsOrder)), named: name, children)
  }

  /// The one view, or else a column of them all.
  func single(_ nodes: [ViewNode]) -> ViewNode { nodes.count == 1 ? nodes[0] : column(nodes) }

  func spacer() -> ViewNode { node(.spacer, named: "Spacer") }
  func opaque(_ name: String, because reason: String) -> ViewNode { node(.opaque(reason: reason), named: name) }
  func text(_ words: SpokenText) -> ViewNode { node(.text(words, environment.textAppearance), named: "Text") }

  func group(_ content: ViewNode, _ behavior: ViewNode.ChildBehavior) -> ViewNode {
    let name =
      switch behavior {
      case .ignore: "IgnoredGroup"
      case .combine: "CombinedGroup"
      case .contain: "Group"
      }
    return node(.group(behavior), named: name, [content])
  }

  /// A control that is declared here, or else where the view that it stands for is.
  func control(
    _ control: Control, named name: String, showing label: [ViewNode] = [], standingFor view: ViewNode? = nil
  )
    -> ViewNode
  {
    var control = control
    if !environment.isEnabled, control.traits.containsAny(of: .controls) { control.traits.insert(.notEnabled) }
    var declared = source
    declared.origin = view?.source.origin ?? source.origin
    return ViewNode(.control(control), name: name, source: declared, children: label)
  }

  /// A control that the system draws across a row.
  func wideControl(_ control: Control, named name: String, showing label: [ViewNode]) -> ViewNode {
    var control = control
    if environment.hidesLabels { control.showsLabel = false }
    return self.control(control, named: name, showing: label + [spacer()])
  }

  /// A button that the system draws and names.
  func systemButton(_ word: String, isRecorded: Bool = false, action: Handlers.Action? = nil) -> ViewNode {
    var button = Control(traits: .button, name: .system(word, isRecorded: isRecorded))
    button.size = .fixed(width: Self.systemSide, height: Self.systemSide)
    button.handlers.activate = action
    return control(button, named: "Button")
  }
}
