import SaysoKit

/// Estimates a view's frame from stacks, frames and padding: well enough for order and a wireframe, and no better.
final class LayoutEstimate {
  private struct Size {
    var width: Double = 0
    var height: Double = 0
  }

  private struct Offer {
    var width: Double
    var height: Double?
  }

  private enum Arrangement {
    case fixed(Size)
    case text(length: Double, lineHeight: Double, lineLimit: Double)
    case spacer
    case filling
    case stack(ViewNode.Stack)
    case layers(ViewAlignment, sizedByFirst: Bool)
    case scroll(ViewAxis)
  }

  private enum Guess {
    static let bodyPoints: Double = 17
    static let characterWidthPerPoint: Double = 0.5
    static let lineHeightPerPoint: Double = 1.25
    static let charactersInHole: Int = 10
    static let narrowestLine: Double = 40
    static let narrowestColumn: Double = 20
    static let spacer: Double = 8
    static let shapeHeight: Double = 10
    static let tallestScrollView: Double = 600
    static let opaqueSide: Double = 44
  }

  /// One for each child of the view.
  let children: [LayoutEstimate]
  /// The view's own frame, without the padding and frames around it, from the corner of its parent's.
  private(set) var frame: ScreenRect = ScreenRect(x: 0, y: 0, width: 0, height: 0)
  private var arrangement: Arrangement
  private var steps: [NodeModifier.Size] = []
  private var idealWidth: Double = 0
  /// Whether it takes more width if there is more.
  private var isFlexible: Bool = false

  /// Lays the view out in the room that it is offered.
  convenience init(_ node: ViewNode, width: Double, height: Double?) {
    self.init(node, isUnseen: false)
    _ = place(in: Offer(width: width, height: height))
  }

  private init(_ node: ViewNode, isUnseen outerIsUnseen: Bool) {
    var isUnseen = outerIsUnseen
    arrangement = Self.arrangement(of: node)
    for modifier in node.modifiers {
      switch modifier {
      case .size(.resizable): arrangement = .filling
      case .size(let step): steps.append(step)
      case .appearance(.unseen): isUnseen = true
      default: break
      }
    }
    if isUnseen, node.children.isEmpty { arrangement = .fixed(Size(height: Guess.narrowestColumn)) }
    children = node.children.map { LayoutEstimate($0, isUnseen: isUnseen) }
    measure()
  }

  private static func arrangement(of node: ViewNode) -> Arrangement {
    switch node.kind {
    case .text(let words, let appearance): return text(words, appearance)
    case .image(let image): return .fixed(Size(width: image.side, height: image.side))
    case .shape, .unread: return .filling
    case .spacer, .rotorEntry: return .spacer
    case .divider: return .fixed(Size(width: 1, height: 1))
    case .stack(let stack): return .stack(stack)
    case .section: return .stack(ViewNode.Stack(axis: .vertical, alignment: .leading))
    case .label: return .stack(ViewNode.Stack(axis: .horizontal))
    case .layers(let alignment): return .layers(alignment, sizedByFirst: false)
    case .decoration(let alignment): return .layers(alignment, sizedByFirst: true)
    case .group, .representation: return .layers(.center, sizedByFirst: true)
    case .scroll(let axis): return .scroll(axis)
    case .opaque: return .fixed(Size(width: Guess.opaqueSide, height: Guess.opaqueSide))
    case .hosted(let element, _):
      return .fixed(
        Size(width: element.frame?.width ?? Guess.opaqueSide, height: element.frame?.height ?? Guess.opaqueSide))
    case .control(let control):
      switch control.size {
      case .ofContent: return .stack(ViewNode.Stack(axis: .horizontal))
      case .fixed(let width, let height): return .fixed(Size(width: width, height: height))
      case .field: return .filling
      }
    }
  }

  private static func text(_ words: SpokenText, _ appearance: TextAppearance) -> Arrangement {
    let points = appearance.font?.pointSize() ?? Guess.bodyPoints
    let count = words.runs.reduce(0) { count, run in
      if case .words(let known, _) = run { count + known.utf16.count } else { count + Guess.charactersInHole }
    }
    return .text(
      length: Double(count) * points * Guess.characterWidthPerPoint,
      lineHeight: (points * Guess.lineHeightPerPoint).rounded(),
      lineLimit: appearance.lineLimit.flatMap { $0 > 0 ? Double($0) : nil } ?? .infinity)
  }

  private var isSpacer: Bool { if case .spacer = arrangement { true } else { false } }

  /// Works out the width that the view would like.
  private func measure() {
    idealWidth = children.reduce(0) { max($0, $1.idealWidth) }
    isFlexible = children.contains { $0.isFlexible }
    switch arrangement {
    case .fixed(let size): idealWidth = size.width
    case .text(let length, _, _): idealWidth = length
    case .spacer, .filling, .scroll:
      idealWidth = Guess.spacer
      isFlexible = true
    case .stack(let stack) where stack.axis == .horizontal:
      idealWidth = children.reduce(-stack.spacing) { $0 + $1.idealWidth + stack.spacing }
    case .stack: isFlexible = children.contains { $0.isFlexible && !$0.isSpacer }
    case .layers(_, sizedByFirst: true):
      idealWidth = children.first?.idealWidth ?? 0
      isFlexible = children.first?.isFlexible ?? false
    case .layers: break
    }
    for step in steps {
      if case .padding(let horizontal, _) = step { idealWidth += horizontal }
      guard case .frame(let rule) = step, let width = rule.width else { continue }
      idealWidth = width.clamping(idealWidth)
      isFlexible = width.maximum == .infinity && width.takesOffer || isFlexible && width.exact == nil
    }
    idealWidth = max(idealWidth, 0)
  }

  /// Returns the size with the padding and frames around the view.
  private func place(in offer: Offer) -> Size { place(in: offer, through: steps[...]) }

  private func place(in offer: Offer, through steps: ArraySlice<NodeModifier.Size>) -> Size {
    switch steps.last {
    case .padding(let horizontal, let vertical):
      let inner = Offer(width: max(offer.width - horizontal, 0), height: offer.height.map { max($0 - vertical, 0) })
      let size = place(in: inner, through: steps.dropLast())
      return align(size, in: Size(width: max(size.width + horizontal, 0), height: max(size.height + vertical, 0)))
    case .frame(let rule):
      let inner = Offer(
        width: rule.width?.clamping(offer.width) ?? offer.width, height: rule.height?.exact ?? offer.height)
      let size = place(in: inner, through: steps.dropLast())
      var outer = size
      if let width = rule.width { outer.width = width.clamping(width.takesOffer ? offer.width : size.width) }
      if let height = rule.height {
        outer.height = height.clamping(height.takesOffer ? max(offer.height ?? 0, size.height) : size.height)
      }
      return align(size, in: outer, at: rule.alignment)
    case .resizable, nil:
      let size = placeContent(in: offer)
      frame = ScreenRect(x: 0, y: 0, width: size.width, height: size.height)
      return size
    }
  }

  @discardableResult
  private func align(_ size: Size, in outer: Size, at alignment: ViewAlignment = .center) -> Size {
    move(x: (outer.width - size.width) * alignment.x, y: (outer.height - size.height) * alignment.y)
    return outer
  }

  private func move(x: Double, y: Double) { frame = frame.offsetBy(dx: x, dy: y) }

  private func placeContent(in offer: Offer) -> Size {
    switch arrangement {
    case .fixed(let size): return size
    case .spacer: return Size(width: Guess.spacer, height: Guess.spacer)
    case .filling: return Size(width: offer.width, height: offer.height ?? Guess.shapeHeight)
    case .text(let length, let lineHeight, let lineLimit):
      let lines = (length / max(offer.width, Guess.narrowestLine)).rounded(.up)
      return Size(width: min(length, offer.width), height: lineHeight * min(max(lines, 1), lineLimit))
    case .stack(let stack):
      return stack.axis == .horizontal ? placeRow(stack, in: offer) : placeColumn(stack, in: offer)
    case .scroll(.horizontal):
      let heights = children.map { $0.place(in: Offer(width: max($0.idealWidth, offer.width))).height }
      return Size(width: offer.width, height: heights.max() ?? 0)
    case .scroll(.vertical):
      let heights = children.map { $0.place(in: Offer(width: offer.width)).height }
      return Size(width: offer.width, height: offer.height ?? min(heights.max() ?? 0, Guess.tallestScrollView))
    case .layers(let alignment, let sizedByFirst):
      guard let first = children.first?.place(in: offer) else { return Size() }
      let rest = sizedByFirst ? Offer(width: first.width, height: first.height) : offer
      let sizes = [first] + children.dropFirst().map { $0.place(in: rest) }
      let all = sizes.reduce(first) { Size(width: max($0.width, $1.width), height: max($0.height, $1.height)) }
      for (child, size) in zip(children, sizes) { child.align(size, in: sizedByFirst ? first : all, at: alignment) }
      return sizedByFirst ? first : all
    }
  }

  private func placeColumn(_ stack: ViewNode.Stack, in offer: Offer) -> Size {
    let sizes = children.map { $0.place(in: Offer(width: offer.width)) }
    let used = max(sizes.reduce(-stack.spacing) { $0 + $1.height + stack.spacing }, 0)
    let spare = max((offer.height ?? 0) - used, 0) / Double(max(children.count(where: \.isSpacer), 1))
    let widest = sizes.reduce(0) { max($0, $1.width) }
    var y = 0.0
    for (child, size) in zip(children, sizes) {
      child.move(x: (widest - size.width) * stack.alignment.x, y: y)
      y += size.height + stack.spacing + (child.isSpacer ? spare : 0)
    }
    return Size(width: widest, height: max(y - stack.spacing, 0))
  }

  /// The narrowest children get what they ask for, and the others share the rest.
  private func placeRow(_ stack: ViewNode.Stack, in offer: Offer) -> Size {
    var sizes = children.map { _ in Size() }
    var room = offer.width - stack.spacing * Double(max(children.count - 1, 0))
    let sharers = children.indices.filter { !children[$0].isSpacer }.sorted { left, right in
      let first = children[left]
      let second = children[right]
      return first.isFlexible == second.isFlexible ? first.idealWidth < second.idealWidth : second.isFlexible
    }
    for (placed, position) in sharers.enumerated() {
      let share = max(room / Double(sharers.count - placed), Guess.narrowestColumn)
      sizes[position] = children[position].place(in: Offer(width: share))
      room -= sizes[position].width
    }
    let spacerWidth = max(room / Double(max(children.count - sharers.count, 1)), 0)
    let tallest = sizes.reduce(0) { max($0, $1.height) }
    var x = 0.0
    for (child, size) in zip(children, sizes) {
      child.move(x: x, y: (tallest - size.height) * stack.alignment.y)
      x += (child.isSpacer ? spacerWidth : size.width) + stack.spacing
    }
    return Size(width: max(x - stack.spacing, 0), height: tallest)
  }
}
