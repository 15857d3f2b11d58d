import SaysoEvaluator
import SaysoKit

/// Stacks, scroll views and the other views that only arrange what is in them.
enum ContainerViews {
  static let meanings: [String: Meaning] = [
    "VStack": stack(.vertical), "VStackLayout": stack(.vertical), "Grid": stack(.vertical),
    "HStack": stack(.horizontal), "HStackLayout": stack(.horizontal), "GridRow": stack(.horizontal),
    "ControlGroup": stack(.horizontal),
    "LazyVStack": lazyStack(.vertical), "LazyHStack": lazyStack(.horizontal),
    "LazyVGrid": Meaning { [$0.make.column(try $0.content(), keepsOrder: true)] },
    "LazyHGrid": Meaning { [$0.make.row(try $0.content(), keepsOrder: true)] },
    "ZStack": layers, "ZStackLayout": layers,
    "Group": passing, "GlassEffectContainer": passing, "WindowGroup": scene, "Window": scene,
    "GeometryReader": reader, "ScrollViewReader": reader, "TimelineView": reader, "PhaseAnimator": reader,
    "KeyframeAnimator": reader,
    "ViewThatFits": Meaning { Array(try $0.content().prefix(1)) },
    "GroupBox": Meaning { [$0.make.group($0.make.column(try $0.build($0.label()) + $0.content()), .contain)] },
    "ScrollView": Meaning { call in
      let axes = call.first.map { $0.array ?? [$0] }?.map(\.symbolName)
      let axis: ViewAxis = axes == ["horizontal"] ? .horizontal : .vertical
      let inside = try call.content()
      let content = axis == .horizontal ? call.make.row(inside) : call.make.column(inside)
      return [call.make.node(.scroll(axis), named: "ScrollView", [content])]
    },
    "ModifiedContent": Meaning { call in
      let arguments = [Argument(nil, call["modifier"] ?? .void)]
      return try call.build(
        .call(ExternalCall("modifier", base: call["content"] ?? .void, arguments: arguments, site: call.site)))
    },
  ]

  /// `AnyLayout(HStackLayout()) { … }`, and layouts of the project, which are taken to keep their views in order.
  static let calledLayout: Meaning = Meaning { call in
    guard let layout = call.call.base, layout.object != nil || layout.call?.root.base == nil && layout.call != nil
    else {
      return try AbsentViews.view.build(call)
    }
    let inside = try call.content()
    switch (layout.call?.arguments?.first?.value.call ?? layout.call)?.name {
    case "HStackLayout": return [call.make.row(inside)]
    case "VStackLayout": return [call.make.column(inside)]
    default: return [call.make.column(inside, keepsOrder: true)]
    }
  }

  private static let passing: Meaning = Meaning { try $0.build($0.closure()) }

  private static let layers: Meaning = Meaning { call in
    [call.make.node(.layers(ViewAlignment(call["alignment"])), named: "ZStack", try call.content())]
  }

  /// An iPhone shows the app's first scene. The views of the others are screens of their own.
  private static let scene: Meaning = Meaning { call in
    guard call.environment.page.hasScene else {
      call.environment.page.hasScene = true
      return try call.build(call.closure())
    }
    _ = try call.build(call.closure()) { inner in
      inner.isShallow = true
      inner.page = Page()
    }
    return []
  }

  private static let reader: Meaning = Meaning { call in
    // Sizes and times depend on the device, so each answer about them can come about.
    try call.build(call.result(of: call.closure(), given: .outside("proxy", at: call.site)))
  }

  private static func stack(_ axis: ViewAxis) -> Meaning {
    Meaning { call in
      var stack = ViewNode.Stack(axis: axis, alignment: ViewAlignment(call["alignment"]))
      stack.spacing = call.length(call["spacing"]) ?? stack.spacing
      return [call.make.node(.stack(stack), named: call.call.name, try call.content())]
    }
  }

  /// Dumps from iOS 16 show that a lazy stack groups its children.
  private static func lazyStack(_ axis: ViewAxis) -> Meaning {
    Meaning { try stack(axis).build($0).modified(.role(.readTogether)) }
  }
}
