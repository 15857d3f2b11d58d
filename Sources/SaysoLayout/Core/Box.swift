import SaysoKit

/// How a box finds its size, and where it puts its children.
package protocol BoxLayout {
  func size(of box: Box, for proposal: Proposal, in context: LayoutContext) -> BoxSize
  /// The box has its frame, which came of the proposal.
  func placeChildren(of box: Box, for proposal: Proposal, in context: LayoutContext)
}

/// Why a frame may be wrong.
package enum LayoutDoubt: Comparable, Sendable {
  /// A length was made up, so the frame may be off by some points. Nothing is proven by it.
  case estimate
  /// Where the view is, is not known. Nothing is reported of it, and its place in the order is uncertain.
  case guess(reason: String)

  /// UIKit breaks one of the constraints, and does not say which.
  static let conflict: LayoutDoubt = .guess(reason: "its constraints conflict")

  var isGuess: Bool { self != .estimate }
}

/// A rectangle of a screen, whichever framework declared it. It holds the frame from the last pass of layout.
package final class Box {
  /// What a box draws under its children.
  package enum Paint {
    case shape(ShapeLook)
    case image(name: String)
    case symbol(name: String, color: AdaptiveColor?)
  }

  /// What a box is to the search for faults.
  package enum Role {
    case control
    /// Apple's criteria let its text stay small.
    case bar
    /// Apple's criteria let its text be truncated, if the rest can be read elsewhere.
    case listRow
    case scrolls(Set<LayoutAxis>)
  }

  /// Who decides a box's height, where layout has had to let it follow its content. Each has the height of its design.
  package enum HeightGiver {
    /// A list's code that could not be followed.
    case list(designed: Double?)
    /// Whoever uses a view that is read by itself.
    case user(designed: Double)
  }

  package let layout: any BoxLayout
  package let children: [Box]
  /// The elements that have this frame.
  package var elements: [ElementID] = []
  package var origin: SourceOrigin?
  package var technology: ElementFacts.Technology?
  package var paint: Paint?
  package var role: Role?
  /// It keeps its room.
  package var isHidden: Bool = false
  /// The corner radius of the outline that its children are clipped to.
  package var clip: Double?
  /// What keeps its width and its height from following its content.
  package var limits: Sides<LayoutFault.Cause?> = Sides(width: nil, height: nil)
  package var heightGiver: HeightGiver?
  /// It holds for all inside, too.
  package var doubt: LayoutDoubt?
  /// SwiftUI's layout priority.
  package var priority: Double = 0
  /// The fonts of the texts at its top and bottom edges, which decide the default spacing and the baseline.
  package var edgeFonts: (top: FontDescription?, bottom: FontDescription?)

  package private(set) var frame: ScreenRect = ScreenRect(size: .zero)
  /// The doubt that the last pass has added.
  var passDoubt: LayoutDoubt?
  private var context: LayoutContext?
  private var hasFrame: Bool = false
  private var answers: [(proposal: Proposal, size: BoxSize)] = []

  package init(_ layout: any BoxLayout, _ children: [Box] = [], paint: Paint? = nil) {
    self.layout = layout
    self.children = children
    self.paint = paint
  }

  /// A box around one other, which is to a stack what that one is.
  package convenience init(_ layout: any BoxLayout, around child: Box) {
    self.init(layout, [child])
    priority = child.priority
    edgeFonts = child.edgeFonts
  }

  package func size(for proposal: Proposal, in context: LayoutContext) -> BoxSize {
    enter(context)
    if let known = answers.last(where: { $0.proposal == proposal }) { return known.size }
    context.spend(1 + answers.count)
    if context.isExhausted, let last = answers.last {
      passDoubt = .guess(reason: "its layout takes too long to work out")
      return last.size
    }
    let wanted = layout.size(of: self, for: proposal, in: context)
    let size = BoxSize(width: max(wanted.width.bounded, 0), height: max(wanted.height.bounded, 0))
    answers.append((proposal, size))
    return size
  }

  /// Gives it the size that it wants for the proposal, aligned in the frame.
  package func place(
    in frame: ScreenRect, at alignment: BoxAlignment = .center, for proposal: Proposal, in context: LayoutContext
  ) {
    let size = size(for: proposal, in: context)
    fill(ScreenRect(corner: alignment.corner(of: size, in: frame), size: size), for: proposal, in: context)
  }

  package func place(at corner: ScreenPoint, for proposal: Proposal, in context: LayoutContext) {
    place(in: ScreenRect(corner: corner, size: .zero), at: .topLeading, for: proposal, in: context)
  }

  /// Gives it the frame, whatever it wants.
  package func fill(_ frame: ScreenRect, for proposal: Proposal? = nil, in context: LayoutContext) {
    enter(context)
    self.frame = ScreenRect(
      x: frame.x.bounded, y: frame.y.bounded, width: max(frame.width.bounded, 0), height: max(frame.height.bounded, 0))
    hasFrame = true
    layout.placeChildren(of: self, for: proposal ?? self.frame.size.proposal, in: context)
  }

  /// Whether the pass has given it a frame. A view that `ViewThatFits` passes over has none.
  package func isPlaced(in context: LayoutContext) -> Bool { hasFrame && self.context === context }

  /// The stronger of its own doubts and that of the boxes around it.
  func doubt(inside outer: LayoutDoubt?) -> LayoutDoubt? {
    guard doubt != nil || passDoubt != nil else { return outer }
    return [outer, doubt, passDoubt].compactMap { $0 }.max()
  }

  private func enter(_ context: LayoutContext) {
    guard self.context !== context else { return }
    context.meetBox()
    self.context = context
    hasFrame = false
    passDoubt = nil
    answers.removeAll(keepingCapacity: true)
  }
}
