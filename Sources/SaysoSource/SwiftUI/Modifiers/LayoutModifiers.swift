import SaysoEvaluator
import SaysoKit

/// Size, layers and visibility.
extension SwiftUIRenderer {
  static let layoutModifiers: [String: Meaning] = [
    "padding": { call in
      let edges =
        call.first.flatMap { $0.array ?? ($0.symbolName == nil ? nil : [$0]) }?.compactMap(\.symbolName) ?? ["all"]
      let amount = call.length(call.arguments.last?.value) ?? (call.arguments.count == 2 ? 8 : 16)
      func total(_ both: String, _ sides: String...) -> Double {
        amount * Double(edges.contains("all") || edges.contains(both) ? 2 : sides.count(where: edges.contains))
      }
      return try call.step(
        .padding(horizontal: total("horizontal", "leading", "trailing"), vertical: total("vertical", "top", "bottom")))
    },
    "frame": { try $0.frame() },
    "resizable": { call in
      let boxes = try call.base()
      for box in boxes { box.layout = .filling }
      return boxes
    },
    "overlay": { try $0.decorate(isOver: true) },
    "background": { try $0.decorate(isOver: false) },
    "safeAreaInset": inset, "safeAreaBar": inset,
    "opacity": { call in
      let value = call.interpreter.decided(call.first ?? .void)
      let boxes = call.looking(try call.base())
      for box in boxes {
        if value.number == 0,
          try value.term?.presumed == nil || call.holds(call.interpreter.apply("==", value, .int(0), at: call.site))
        {
          box.element.isHidden = true
        } else if box.element.facts.kind == "Shape" {
          box.element.facts.background = call.session.styles.color(
            .term(Term(.member, "opacity", base: call.term.base, arguments: [Argument(nil, value)])))
        } else if value.number != 1 {
          box.visit {
            if $0.element.facts.visibleText != nil { $0.element.facts.foreground = AdaptiveColor(name: "faded") }
          }
        }
      }
      return boxes
    },
    "hidden": { call in
      let boxes = try call.base()
      for box in boxes { box.element.isHidden = true }
      return boxes
    },
    "redacted": { call in
      let reasons = call["reason"].map { $0.array ?? [$0] } ?? []
      let boxes = try call.base { if !reasons.isEmpty { $0.values["redactionReasons"] = .array(reasons) } }
      for box in boxes where !reasons.isEmpty {
        // Placeholders are drawn as grey bars, so their words are not on the screen.
        box.visit { $0.element.facts.visibleText = nil }
        for stop in box.stops { stop.element.assume([.label, .isElement], because: "redacted text may not be spoken") }
      }
      return boxes
    },
    "allowsHitTesting": { call in
      let boxes = try call.base()
      if call.first?.bool == false, call.first?.term == nil {
        for stop in boxes.flatMap(\.stops) { stop.element.facts.takesTouches = false }
      }
      return boxes
    },
    "fill": { call in
      let boxes = call.looking(try call.base())
      for box in boxes { box.element.facts.background = call.session.styles.color(call.first ?? .void) }
      return boxes
    },
  ]

  private static let inset: Meaning = { call in
    let (main, bar) = (try call.base(), try call.content())
    let comesFirst = ["top", "leading"].contains(call["edge"]?.symbolName)
    return [call.ordered(call.column(comesFirst ? bar + main : main + bar, spacing: 0))]
  }
}

extension ViewCall {
  fileprivate func step(_ step: Box.SizeStep) throws -> [Box] {
    let boxes = try base()
    for box in boxes { box.steps.append(step) }
    return boxes
  }

  fileprivate func frame() throws -> [Box] {
    func range(_ side: String) -> ClosedRange<Double>? {
      if let fixed = length(self[side.lowercased()]) { return max(fixed, 0)...max(fixed, 0) }
      let low = length(self["min" + side]).map { max($0, 0) }
      let high = self["max" + side].flatMap { $0.symbolName == "infinity" ? .infinity : length($0) }
      guard low != nil || high != nil else { return nil }
      // A lower bound of zero tells the layout that the frame takes what it is offered.
      return (high == nil ? max(low ?? 0, 0.01) : low ?? 0)...max(high ?? 1e5, low ?? 0, 0.01)
    }
    let boxes = try step(.frame(width: range("Width"), height: range("Height"), Box.Alignment(self["alignment"])))
    // A length that can change may be one that the app scales with the text.
    let height = (self["height"] ?? self["maxHeight"]).flatMap { $0.term == nil ? length($0) : nil }
    for box in boxes {
      if let height, box.element.facts.fixedHeight == nil {
        box.element.facts.fixedHeight = height
        box.element.facts[placeOf: .height] = site.origin
      }
      if length(self["width"]) != nil, length(self["height"]) != nil, !box.isControl { box.sizedStep = box.steps.count }
    }
    return boxes
  }

  fileprivate func decorate(isOver: Bool) throws -> [Box] {
    let main = try base()
    let value = session.styles.resolved(
      self["content"] ?? arguments.trailing ?? first ?? .void, as: "Color", "ShapeStyle")
    // A colour or material that is not a constant is no view of the project.
    let isStyle =
      value.term.map { term in
        guard term.arguments == nil || term.isUnknown, !["View", "AnyView", "Image"].contains(term.type?.name),
          term.root.base == nil || term.arguments == nil
        else { return false }
        return term.root.kind != .implicit && term.root.name != "Color"
          && (term.type?.name == "Color" || !isOver || term.name.hasSuffix("olor"))
      } ?? false
    let extra = isStyle || self["in"] != nil ? [] : try render(value) { $0.expectsScreen = false }
    let look = extra.reduce(value.function == nil ? value.key : Fingerprint()) { $0.adding($1.deepLook) }
    for box in main {
      box.look = box.look.adding(look)
      if case .decorated = box.layout, let inner = box.children.first { inner.look = inner.look.adding(look) }
      if !isOver, box.element.facts.background?.light?.alpha ?? 0 == 0,
        box.element.facts.background?.name == nil || box.element.facts.background?.light != nil
      {
        box.element.facts.background =
          extra.count == 1
          ? extra[0].element.facts.background ?? AdaptiveColor(name: "view") : session.styles.color(value)
      }
    }
    guard extra.contains(where: \.hasContent) else { return main }
    let stacked = layers(
      [main.count == 1 ? main[0] : column(main)] + extra, alignment: Box.Alignment(self["alignment"]))
    (stacked.layout, stacked.element.facts.kind) = (.decorated(Box.Alignment(self["alignment"])), "Decoration")
    (stacked.tag, stacked.tabItem) = (main.first?.tag, main.first?.tabItem)
    return [stacked]
  }
}
