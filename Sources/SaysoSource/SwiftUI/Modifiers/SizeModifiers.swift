import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// The modifiers that decide how much room a view takes, and where.
enum SizeModifiers {
  static let meanings: [String: Meaning] = [
    "padding": padding, "safeAreaPadding": padding, "scenePadding": padding,
    "frame": size { .frame(frame($0)) },
    "containerRelativeFrame": size { .frame(relativeFrame($0)) },
    "resizable": size { _ in .resizable },
    "fixedSize": size { call in
      let axes = Sides(width: call["horizontal"]?.bool ?? true, height: call["vertical"]?.bool ?? true)
      return .layout(
        IdealSizeLayout(axes), limit: axes.width ? LayoutFault.Cause(.idealWidth, at: call.site.origin) : nil)
    },
    "layoutPriority": size { .priority($0.first?.number.flatMap { $0.isNaN ? nil : $0 } ?? 0) },
    "aspectRatio": size {
      .layout(AspectLayout(ratio: $0.first?.number, fills: $0["contentMode"]?.symbolName == "fill"), limit: nil)
    },
    "scaledToFit": size { _ in .layout(AspectLayout(ratio: nil, fills: false), limit: nil) },
    "scaledToFill": size { _ in .layout(AspectLayout(ratio: nil, fills: true), limit: nil) },
    "offset": Meaning { call in
      let nodes = try call.base()
      guard let (x, y) = point(of: call) else { return nodes.modified(.size(moved)) }
      return nodes.modified(.size(.layout(OffsetLayout(x: x, y: y), limit: nil)))
        .modified(.appearance(.moved(origin: call.site.origin)))
    },
    "position": size { call in point(of: call).map { .layout(PositionLayout(x: $0.x, y: $0.y), limit: nil) } ?? moved },
    "alignmentGuide": size { _ in .uncertain(.estimate) },
    "scaleEffect": size { $0.first?.number == 1 ? nil : .uncertain(.estimate) },
    "ignoresSafeArea": edgeToEdge, "edgesIgnoringSafeArea": edgeToEdge,
    "clipped": size { _ in .clip(0) },
    "cornerRadius": size { .clip($0.first?.number ?? 0) },
    "clipShape": size { .clip(ShapeOutline($0.first).cornerRadius) },
    "listRowInsets": size { call in call.lengths.edges(call.first).map(NodeModifier.Size.rowInsets) },
    "onGeometryChange": Meaning { call in
      call.session.measuresViews = true
      return try call.base()
    },
    "stroke": stroke, "strokeBorder": stroke,
  ]

  private static let standardPadding: Length = 16
  /// For an amount that the source does not give.
  private static let unknownPadding: Length = 8
  private static var moved: NodeModifier.Size {
    .uncertain(.guess(reason: "it is moved by an amount that is not known"))
  }

  private static func size(_ make: @escaping @Sendable (ViewCall) -> NodeModifier.Size?) -> Meaning {
    Meaning { call in
      let nodes = try call.base()
      return make(call).map { nodes.modified(.size($0)) } ?? nodes
    }
  }

  private static let edgeToEdge: Meaning = size {
    $0.first?.symbolName == "keyboard" ? nil : .layout(EdgeToEdgeLayout(), limit: nil)
  }

  private static let stroke: Meaning = Meaning { call in
    let color = call.first.map(call.session.styles.color)
    return try call.base().modified(StyleModifiers.look(of: call)).modified(
      .size(.stroke(color, width: call["lineWidth"]?.number ?? 1)))
  }

  private static let padding: Meaning = size { call in
    if call.arguments.count == 1, let insets = call.lengths.edges(call.first) { return .padding(insets) }
    let given = call.lengths.length(call.arguments.last?.value)
    let written =
      call.arguments.count == 1 && given != nil
      ? nil : call.first.flatMap { $0.array ?? ($0.symbolName == nil ? nil : [$0]) }
    let names = written?.compactMap(\.symbolName) ?? ["all"]
    let isLeftOut = call.arguments.count < (written == nil ? 1 : 2) || call.arguments.last?.value.isNull == true
    let amount = given ?? (isLeftOut ? standardPadding : unknownPadding)
    func side(_ own: String, _ both: String) -> Length {
      names.contains { $0 == "all" || $0 == own || $0 == both } ? amount : 0
    }
    return .padding(
      Edges(
        top: side("top", "vertical"), leading: side("leading", "horizontal"), bottom: side("bottom", "vertical"),
        trailing: side("trailing", "horizontal")))
  }

  private static func frame(_ call: ViewCall) -> FrameRule {
    var rule = FrameRule(layout: FrameLayout(alignment: BoxAlignment(call["alignment"])))
    func length(_ label: String) -> Length? {
      guard let value = call[label], !value.initial.isNull else { return nil }
      let amount = call.lengths.amount(value).flatMap { $0.canChange || !$0.terms.isEmpty ? nil : $0 }
      if amount == nil { rule.isEstimate = true }
      return amount?.length
    }
    func extent(_ side: String) -> FrameLayout.Extent {
      length(side.lowercased()).map(FrameLayout.Extent.exactly)
        ?? FrameLayout.Extent(least: length("min" + side), ideal: length("ideal" + side), most: length("max" + side))
    }
    func limit(_ kind: LayoutFault.Cause.Kind, _ extent: FrameLayout.Extent) -> LayoutFault.Cause? {
      extent.most.flatMap {
        $0.constant ?? 0 < BoxSize.longest ? LayoutFault.Cause(kind, amount: $0.constant, at: call.site.origin) : nil
      }
    }
    let width = extent("Width")
    let height = extent("Height")
    rule.layout.width = width
    rule.layout.height = height
    rule.limits = Sides(width: limit(.width, width), height: limit(.height, height))
    return rule
  }

  /// The container is taken to be the screen.
  private static func relativeFrame(_ call: ViewCall) -> FrameRule {
    let axes = call.axes(call.first) ?? []
    let share = (call["span"]?.number ?? 1) / (call["count"]?.number ?? 1)
    var rule = FrameRule(layout: FrameLayout(), isEstimate: true)
    if axes.contains(.horizontal), call.trailing == nil {
      rule.layout.width = .exactly(Length.screen(.horizontal).combined(.product, with: .points(share)))
    }
    return rule
  }

  private static func point(of call: ViewCall) -> (x: Length, y: Length)? {
    guard call.first == nil, let x = call.lengths.length(call["x"] ?? .int(0)),
      let y = call.lengths.length(call["y"] ?? .int(0))
    else { return nil }
    return (x, y)
  }
}
