import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// Layers and visibility.
enum LayoutModifiers {
  static let meanings: [String: Meaning] = [
    "overlay": Meaning { try decorate($0, isOver: true) },
    "background": Meaning(.colors, of: .subtree) { try decorate($0, isOver: false) },
    "safeAreaInset": inset, "safeAreaBar": inset,
    "callAsFunction": ContainerViews.calledLayout,
    "opacity": Meaning { try opacity($0) },
    "blur": Meaning { call in
      let radius = call["radius"].flatMap { call.interpreter.decided($0).number }
      guard let radius, radius >= unreadableBlur else { return try call.base() }
      return try call.base().modified(.appearance(.veiled(.blurred, origin: call.site.origin)))
    },
    "hidden": Meaning { try $0.base().modified(.appearance(.hidden)) },
    "redacted": Meaning(.isElement) { try redacted($0) },
    "unredacted": Meaning { call in
      try call.base { $0.values["redactionReasons"] = nil }.modified(.appearance(.unredacted))
    },
    "allowsHitTesting": Meaning { call in
      let nodes = try call.base()
      guard let allows = call.first, allows.isConstant, allows.bool == false else { return nodes }
      return nodes.modified(.appearance(.ignoresTouches))
    },
    "fill": Meaning(.colors, of: .view) { call in
      let color = call.session.styles.color(call.first ?? .void)
      return try call.base().modified(StyleModifiers.look(of: call)).modified(.appearance(.fill(color)))
    },
  ]

  /// From this radius on, body text cannot be read.
  private static let unreadableBlur: Double = 4
  private static let viewTypes: Set<String> = ["View", "AnyView", "Image", "Text"]

  private static let inset: Meaning = Meaning { call in
    let main = try call.base()
    let bar = try call.content()
    let comesFirst = ["top", "leading"].contains(call["edge"]?.symbolName)
    let axis: LayoutAxis = ["leading", "trailing"].contains(call["edge"]?.symbolName) ? .horizontal : .vertical
    let stack = ViewNode.Stack(layout: StackLayout(axis, spacing: 0), keepsOrder: true)
    return [call.make.node(.stack(stack), named: "VStack", comesFirst ? bar + main : main + bar)]
  }

  private static func opacity(_ call: ViewCall) throws -> [ViewNode] {
    let decision = try call.interpreter.watching { () -> (value: Value, isHidden: Bool) in
      let value = call.interpreter.decided(call.first ?? .void)
      guard value.number == 0, !value.isConstant else { return (value, value.number == 0) }
      return (
        value,
        call.interpreter.truth(of: try call.interpreter.apply("==", value, .int(0), at: call.site), at: call.site)
      )
    }
    let value = decision.result.value
    var nodes = try call.base().modified(StyleModifiers.look(of: call))
    if decision.result.isHidden {
      nodes = nodes.modified(.appearance(.hidden))
    } else if value.number != 1 {
      let opacity = value.isConstant ? value.number : nil
      nodes = nodes.map { node in
        guard case .shape = node.kind else {
          return node.modified(.appearance(.faded(shapeColor: nil, opacity: opacity)))
        }
        let faded = ExternalCall("opacity", base: call.call.base, arguments: [Argument(nil, value)])
        return node.modified(.appearance(.faded(shapeColor: call.session.styles.color(.call(faded)), opacity: opacity)))
      }
      if let opacity, opacity <= Veil.faintestSeen {
        nodes = nodes.modified(.appearance(.veiled(.faint, origin: call.site.origin)))
      }
    }
    return nodes.restingOn(decision.doubt ?? call.call.doubt)
  }

  /// Only the reason `placeholder` redacts every view.
  private static func redacted(_ call: ViewCall) throws -> [ViewNode] {
    let reasons = call["reason"].map { $0.array ?? [$0] } ?? []
    let nodes = try call.base { if !reasons.isEmpty { $0.values["redactionReasons"] = .array(reasons) } }
    if reasons.contains(where: { $0.symbolName == "placeholder" }) {
      return nodes.modified(.appearance(.placeholder(origin: call.site.origin)))
    }
    guard !reasons.isEmpty else { return nodes }
    return nodes.modified(.assuming([.label, .isElement], because: "it may be redacted, and so not be spoken"))
  }

  private static func decorate(_ call: ViewCall, isOver: Bool) throws -> [ViewNode] {
    let main = try call.base()
    let value = call.session.styles.resolved(call.closure() ?? call.first ?? .void, as: "Color", "ShapeStyle")
    let isStyle = call["in"] != nil || !isOver && isUntypedProperty(value)
    let extra = isStyle ? [] : try call.build(value) { $0.expectsScreen = false }
    for case .arranged(.reader) in extra.map(\.kind) { call.session.measuresViews = true }
    let look = value.function == nil ? value.key : Fingerprint()
    let color = extra.count == 1 || isOver ? nil : call.session.styles.color(value)
    let alignment = BoxAlignment(call["alignment"])
    let radius = call["in"].map { ShapeOutline($0).cornerRadius }
    let drawn = NodeModifier.Layers(
      color: color, views: extra, cornerRadius: radius, alignment: alignment, look: look, origin: call.site.origin)
    let decorated = main.modified(.appearance(isOver ? .overlay(drawn) : .background(drawn)))
    guard extra.contains(where: \.hasContent) else { return decorated }
    let layers = [call.make.single(decorated)] + extra
    return [call.make.node(.decoration(alignment, isOver: isOver), named: "Decoration", layers)]
  }

  /// Whether it is a property that no type shows to be a view. As a background, that is a colour or a material.
  private static func isUntypedProperty(_ value: Value) -> Bool {
    if let unknown = value.unknown { return !viewTypes.contains(unknown.type?.name ?? "") && unknown.type?.info == nil }
    guard let call = value.call, call.arguments == nil else { return false }
    return !viewTypes.contains(call.type?.name ?? "") && !ShapeViews.isShape(call)
  }
}
