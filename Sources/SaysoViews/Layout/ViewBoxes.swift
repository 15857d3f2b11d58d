import SaysoKit
import SaysoLayout

/// Makes the boxes of UIKit views, and keeps each by its view's id.
package final class ViewBoxes {
  private static let none = Sides(width: false, height: false)

  /// The box of what a view holds that is no subview, such as SwiftUI's content or an embedded scene.
  private let hosted: (UIKitView) -> Box?
  let device: DeviceScreen
  private var boxes: [String: Box] = [:]

  package init(on device: DeviceScreen, hosted: @escaping (UIKitView) -> Box? = { _ in nil }) {
    self.device = device
    self.hosted = hosted
  }

  /// As the last pass has placed it.
  func frame(of view: UIKitView) -> ScreenRect? { boxes[view.id]?.frame }

  /// A controller's view, which fills what it is offered.
  package func screen(showing view: UIKitView) -> Box {
    var root = view
    root.rules.margins = root.rules.margins ?? Edges(horizontal: .points(device.margin), vertical: 0)
    let box = ConstraintLayout.box(for: constrained(root))
    box.limits.height = LayoutFault.Cause(.noScrolling, at: view.origin)
    return box
  }

  /// The view's elements, with the frames that they have where the box is offered the whole screen.
  package func sketch(_ view: UIKitView, in box: Box, context: LayoutContext) -> Sketched {
    box.place(in: device.frame, at: .topLeading, for: device.size.proposal, in: context)
    return Sketched(ViewElements(boxes: self).element(for: view), in: box)
  }

  /// An alert's or a menu's view, whose parts the system puts one below another.
  func card(showing view: UIKitView) -> Box {
    let parts = view.subviews.map {
      $0.kind == .barItem ? BarBoxes(views: self).item($0) : fitting($0, widthPriority: ViewConstraint.required)
    }
    return StockBoxes.card(describe(view, in: Box(stack: StackLayout(.vertical), parts)))
  }

  /// A view or a cell that is read by itself.
  package func alone(_ view: UIKitView) -> Box {
    let isCell = view.kind == .tableCell || view.kind == .collectionCell
    let content = isCell ? RowBoxes(views: self).cell(view) : ConstraintLayout.box(for: constrained(view))
    content.heightGiver = view.frame.map {
      view.kind == .collectionCell ? .list(designed: $0.height) : .user(designed: $0.height)
    }
    let box = Box(LoneViewLayout(designed: view.frame?.size), [content])
    box.role = .scrolls([.vertical])
    return box
  }

  /// A view whose own content decides its size before what it is offered does, as in a bar or in SwiftUI.
  package func fitting(_ view: UIKitView, widthPriority: Double = 500) -> Box {
    ConstraintLayout.box(
      for: constrained(view), eagerness: Sides(width: widthPriority, height: ViewRules.usualHugging - 1))
  }

  func constrained(_ view: UIKitView, subviews given: [ConstrainedView]? = nil) -> ConstrainedView {
    var rules = view.rules
    rules.designedFrame = view.frame
    let own = hosted(view).map { ($0, Sides(width: false, height: true)) } ?? content(of: view)
    let holdsOwnParts = view.isList || BarBoxes.kinds.contains(view.kind)
    let subviews = given ?? (holdsOwnParts ? [] : view.subviews.map { constrained($0) })
    let result = ConstrainedView(rules, content: own?.0, isIntrinsic: own?.1 ?? Self.none, subviews: subviews)
    describe(view, in: result.box)
    return result
  }

  /// Makes the box that of the view.
  @discardableResult
  func describe(_ view: UIKitView, in box: Box) -> Box {
    boxes[view.id] = box
    if view.accessibility.frame == nil { box.elements.append(ElementID(rawValue: view.id)) }
    box.origin = view.origin
    box.technology = view.technology
    box.isHidden = view.isHidden
    if view.look.clips { box.clip = view.look.cornerRadius }
    let fill = view.backgroundColor.flatMap { $0.light?.alpha == 0 ? nil : $0 }
    if fill != nil || view.look.borderColor != nil {
      box.paint = .shape(ShapeLook(fill: fill, stroke: view.look.borderColor, cornerRadius: view.look.cornerRadius))
    }
    if view.kind == .scrollView { box.role = .scrolls([.horizontal, .vertical]) }
    if [.button, .toggle, .slider, .stepper, .textField].contains(view.kind) { box.role = .control }
    return box
  }

  private func content(of view: UIKitView) -> (Box, Sides<Bool>)? {
    if view.isList { return (RowBoxes(views: self).list(view), Self.none) }
    if BarBoxes.kinds.contains(view.kind) {
      return (BarBoxes(views: self).bar(view), Sides(width: view.kind == .segmentedControl, height: true))
    }
    let given = view.look.intrinsicSize
    let standard = ControlBoxes(view: view).content
    guard given.width != nil || given.height != nil else { return standard }
    let extents = [given.width, given.height].map { $0.map(FrameLayout.Extent.exactly) ?? FrameLayout.Extent() }
    let box = Box(FrameLayout(width: extents[0], height: extents[1]), around: standard?.0 ?? Box(LeafLayout.filling))
    return (
      box,
      Sides(
        width: given.width != nil || standard?.1.width == true,
        height: given.height != nil || standard?.1.height == true)
    )
  }
}

/// Puts a view at the origin. At the default size it is as designed, and at others it is as tall as it needs to be.
private struct LoneViewLayout: BoxLayout {
  let designed: BoxSize?

  func size(of box: Box, for proposal: Proposal, in context: LayoutContext) -> BoxSize { context.device.size }

  func placeChildren(of box: Box, for proposal: Proposal, in context: LayoutContext) {
    guard let view = box.children.first else { return }
    // Whoever uses it may give it more room than its design has.
    let offered = max(designed?.width ?? box.frame.width, context.isLenient ? box.frame.width : 0)
    let isAsDesigned = designed != nil && context.textSize == .large && !context.isLenient
    // A view that was designed wider than the screen is never given that much.
    let width = isAsDesigned ? offered : min(offered, box.frame.width)
    let needed = isAsDesigned ? 0 : view.size(for: Proposal(width: width, height: nil), in: context).height
    let height = max(needed, designed?.height ?? (needed > 0 ? 0 : box.frame.height))
    context.withoutSafeArea { view.fill(ScreenRect(x: 0, y: 0, width: width, height: height), in: context) }
  }
}
