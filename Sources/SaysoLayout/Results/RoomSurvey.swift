import SaysoKit

/// Looks through placed boxes for whether each text that grows has room, taking the worst where that is not known.
struct RoomSurvey {
  /// What the boxes around one mean for it.
  private struct Surroundings {
    /// The height that all of them take in.
    var span: ClosedRange<Double> = -Double.infinity...Double.infinity
    /// The least height that one of them is held to.
    var height: Double?
    /// Whether they are in a view that is read by itself, and that has not grown with its content.
    var isRigidAlone: Bool = false
    var doubt: LayoutDoubt?
    var origin: SourceOrigin?
  }

  /// A line's box is taller than its letters by more than this many points at the sizes that matter.
  private static let tolerance: Double = 4

  private let context: LayoutContext
  private(set) var rooms: [TextRoom] = []

  init(of arrangement: Arrangement) {
    context = arrangement.context
    visit(arrangement.root, in: Surroundings())
  }

  private mutating func visit(_ box: Box, in outer: Surroundings) {
    guard box.isPlaced(in: context), !box.isHidden else { return }
    var inner = outer
    inner.doubt = box.doubt(inside: outer.doubt)
    inner.origin = box.origin ?? outer.origin
    if inner.doubt?.isGuess != true {
      inner.span = (box.frame.y...max(box.frame.y, box.frame.maxY)).clamped(to: outer.span)
    }
    var held = box.limits.height.flatMap { $0.isLocal ? $0.amount ?? box.frame.height : nil }
    switch box.heightGiver {
    case .list(let designed): held = held ?? designed ?? box.frame.height
    case .user(let designed): inner.isRigidAlone = box.frame.height <= designed
    case nil: break
    }
    inner.height = [outer.height, held].compactMap { $0 }.min()
    if case .scrolls(let axes) = box.role, axes.contains(.vertical) {
      inner.span = Surroundings().span
      inner.height = nil
    }
    if let text = box.text, !text.words.isEmpty, text.style.font.style != nil, let origin = inner.origin,
      let isEnough = hasRoom(text, in: box, inner)
    {
      rooms.append(TextRoom(at: origin, isEnough: isEnough))
    }
    for child in box.children { visit(child, in: inner) }
  }

  /// `nil` if only the view's user could tell.
  private func hasRoom(_ text: TextLayout, in box: Box, _ surroundings: Surroundings) -> Bool? {
    let block = text.placedBlock(in: context)
    let needed = max(block.size.height, block.face.lineHeight) - Self.tolerance
    // Data can take any number of lines, also at the default size.
    let isOpenEnded = !text.isKnown && text.style.lineLimit == 0
    if let height = surroundings.height, isOpenEnded || needed > height { return false }
    guard surroundings.doubt?.isGuess != true else { return true }
    let middle = box.frame.center.y
    let isInside = surroundings.span.contains(middle - needed / 2) && surroundings.span.contains(middle + needed / 2)
    guard isInside, block.truncation != .height else { return false }
    return isOpenEnded && surroundings.isRigidAlone ? nil : true
  }
}
