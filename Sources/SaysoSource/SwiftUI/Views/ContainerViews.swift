import SaysoEvaluator
import SaysoKit

/// Stacks, lists and loops.
extension SwiftUIRenderer {
  static let containerViews: [String: Meaning] = [
    "VStack": { try $0.stack(.vertical) }, "LazyVStack": { try $0.stack(.vertical) },
    "Grid": { try $0.stack(.vertical) },
    "HStack": { try $0.stack(.horizontal) }, "LazyHStack": { try $0.stack(.horizontal) },
    "GridRow": { try $0.stack(.horizontal) }, "ControlGroup": { try $0.stack(.horizontal) },
    "VStackLayout": { try $0.stack(.vertical) }, "HStackLayout": { try $0.stack(.horizontal) },
    "LazyVGrid": { [$0.ordered($0.column(try $0.content()))] }, "LazyHGrid": { [$0.ordered($0.row(try $0.content()))] },
    "ZStack": layered, "ZStackLayout": layered,
    "Group": passing, "GlassEffectContainer": passing, "WindowGroup": scene, "Window": scene,
    "GeometryReader": reader, "ScrollViewReader": reader, "TimelineView": reader, "PhaseAnimator": reader,
    "KeyframeAnimator": reader,
    "ViewThatFits": { Array(try $0.content().prefix(1)) },
    "GroupBox": { [$0.column(try $0.render($0.labelValue(closure: nil)) + $0.content())] },
    "ScrollView": { call in
      let axis: Box.Axis =
        call.first?.symbolName == "horizontal" || call.first?.array?.map(\.symbolName) == ["horizontal"]
        ? .horizontal : .vertical
      let inside = try call.content()
      return [call.scrolling(axis == .horizontal ? call.row(inside) : call.column(inside), along: axis)]
    },
    "List": { try $0.list() }, "Form": { try $0.list() },
    "Section": { call in
      let header = try call.render(call["header"] ?? call.labelValue(closure: nil)) { $0.isInList = false }
      for stop in header.flatMap(\.stops) where call.environment.isInList && !stop.isControl {
        stop.element.traits.insert(.header)
      }
      let rows = try call.content()
      let footer = try call.render(call["footer"])
      guard call.environment.isInList else { return header + rows + footer }
      let section = call.ordered(call.column(header + call.listRows(rows) + footer))
      section.element.facts.kind = "Section"
      return [section]
    },
    "ForEach": { try $0.rows() },
  ]

  private static let passing: Meaning = { try $0.render($0["content"] ?? $0.arguments.trailing) }

  private static let layered: Meaning = { [$0.layers(try $0.content(), alignment: Box.Alignment($0["alignment"]))] }

  /// An iPhone shows the app's first scene. The views of the others are screens of their own.
  private static let scene: Meaning = { call in
    let isFirst = !call.environment.page.hasScene
    call.environment.page.hasScene = true
    let boxes = try call.render(call["content"] ?? call.arguments.trailing) {
      if !isFirst { ($0.isShallow, $0.page) = (true, Page()) }
    }
    return isFirst ? boxes : []
  }

  private static let reader: Meaning = { call in
    let content = try call.built(by: call["content"] ?? call.arguments.trailing, from: .unknown("proxy", at: call.site))
    return try call.render(content)
  }
}

extension ViewCall {
  fileprivate func stack(_ axis: Box.Axis) throws -> [Box] {
    [
      container(
        term.name, layout: .stack(axis, spacing: length(self["spacing"]) ?? 8, Box.Alignment(self["alignment"])),
        try content())
    ]
  }

  /// `AnyLayout(HStackLayout()) { … }`, and layouts of the project, which are taken to keep their views in order.
  func customLayout(_ layout: Value) throws -> [Box] {
    let name = (layout.term?.arguments?.first?.value.term ?? layout.term)?.name
    let inside = try content()
    return [name == "HStackLayout" ? row(inside) : name == "VStackLayout" ? column(inside) : ordered(column(inside))]
  }

  func ordered(_ box: Box) -> Box {
    box.isOrdered = true
    return box
  }

  func layers(_ boxes: [Box], alignment: Box.Alignment) -> Box {
    for (position, layer) in boxes.enumerated().dropFirst() {
      let under = boxes[position - 1]
      let isOnPlainColor = position == 1 && under.element.facts.kind == "Shape"
      layer.element.facts.background =
        layer.element.facts.background ?? (isOnPlainColor ? under.element.facts.background : nil)
        ?? AdaptiveColor(name: "layer")
    }
    // A see-through colour between content and more content is the backdrop of a home-made pop-up.
    guard let dim = boxes.firstIndex(where: \.isBackdrop), boxes[..<dim].contains(where: \.hasContent),
      boxes[dim...].contains(where: \.hasContent)
    else {
      let box = container("ZStack", layout: .layers(alignment), boxes)
      if boxes.first?.isBackdrop == true, boxes.contains(where: \.hasContent) { box.startsWithBackdrop = true }
      for layer in boxes.drop(while: { !$0.hasContent }).dropFirst() where layer.startsWithBackdrop {
        layer.element.facts.isOverlay = true
      }
      return box
    }
    for layer in boxes[dim...] where layer.hasContent {
      layer.element.facts.isOverlay = true
      layer.element.facts[placeOf: .appearance] = boxes[dim].element.origin
    }
    return container("ZStack", layout: .layers(alignment), boxes)
  }

  func scrolling(_ content: Box, along axis: Box.Axis) -> Box {
    let box = container("ScrollView", layout: .scroll(axis), [content])
    box.element.isScrollable = true
    return box
  }

  fileprivate func list() throws -> [Box] {
    var inner = self
    (inner.environment.isInList, inner.environment.expectsScreen) = (true, false)
    let content = ordered(column(listRows(try first == nil ? inner.content() : inner.rows()), spacing: 0))
    content.steps = [.padding(horizontal: 32, vertical: 0)]
    let box = scrolling(content, along: .vertical)
    (box.element.facts.kind, box.element.facts.background) = ("List", AdaptiveColor(name: "list row"))
    return [box]
  }

  fileprivate func listRows(_ rows: [Box]) -> [Box] {
    for row in rows where row.element.facts.kind != "Section" {
      row.steps += [.padding(horizontal: 0, vertical: 16)]
      let stops = row.stops
      guard stops.count > 1, !stops.contains(where: \.isControl) else { continue }
      for stop in stops { stop.element.assume([.isElement], because: "a list may read a row's texts as one stop") }
    }
    return rows
  }

  /// One row for each element, or one stand-in row for a collection that is unknown.
  fileprivate func rows() throws -> [Box] {
    guard let source = first, let builder = self["content"] ?? self["rowContent"] ?? arguments.trailing else {
      return [opaque("rows", because: "this form of ForEach is not read")]
    }
    var collection = source
    if case .reference(let reference) = source { collection = try reference.get() }
    let items = try interpreter.elements(of: collection, at: site).items
    // Asked before any row is drawn, since drawing fills in properties.
    let mayRepeat = !session.isLive && environment.shownTab == nil
    let repeats = items.indices.map { $0 > 1 && mayRepeat && items[$0].isInterchangeable(with: items[$0 - 1]) }
    var last: (boxes: [Box], steps: Int) = ([], 0)
    return try items.enumerated().flatMap { position, item in
      if repeats[position] {
        try interpreter.spend(last.steps)
        return last.boxes.map { $0.copy(numbered: position) }
      }
      let before = interpreter.steps
      var argument = item
      if case .reference(let reference) = source {
        argument = .reference(
          Reference(
            get: { try reference.get().array?[safe: position] ?? item },
            set: { new in
              guard var all = try reference.get().array, all.indices.contains(position) else { return }
              all[position] = new
              try reference.set(.array(all))
            }))
      }
      let boxes = try render(built(by: builder, from: argument)) {
        $0.path = $0.path.adding(site.fingerprint).adding(position)
      }
      for box in boxes where box.tag == nil { box.tag = item }
      if self["children"] != nil {
        for stop in boxes.flatMap(\.stops) {
          stop.element.assume([.traits], because: "it may expand, and the rows inside it are not read")
        }
      }
      last = (boxes, interpreter.steps - before)
      return boxes
    }
  }
}

extension Box {
  var hasContent: Bool { element.isElement || children.contains(where: \.hasContent) }

  var isBackdrop: Bool {
    guard element.facts.kind == "Shape", steps.isEmpty, let color = element.facts.background?.light else {
      return false
    }
    return color.red + color.green + color.blue < 0.9 && (0.15...0.9).contains(color.alpha)
  }
}
