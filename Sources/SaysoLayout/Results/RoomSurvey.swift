import SaysoKit

/// Looks through placed boxes for whether each text that grows has room, taking the worst where that is not known.
struct RoomSurvey {
  /// What the boxes around one mean for it.
  private struct Surroundings {
    /// What all of them take in.
    var bounds: ScreenRect = .everywhere
    /// The least height that one of them is held to.
    var height: Double?
    /// Whether they are in a view that is read by itself, and that has not grown with its content.
    var isRigidAlone: Bool = false
    /// The nearest that scrolls or has a background. What lies on different ones is meant to pass over each other.
    var layer: Box?
    var doubt: LayoutDoubt?
    var origin: SourceOrigin?

    /// Text with no room is a common cause of a conflict, so the frames that come of one are taken at their word.
    var isPlaceKnown: Bool { doubt?.isGuess != true || doubt == .conflict }
  }

  /// Something that is drawn, at a place that is known.
  private struct Mark {
    let box: Box
    let frame: ScreenRect
    let layer: Box?
  }

  /// A line's box is larger than its letters by more than this many points at the sizes that matter.
  private static let tolerance: Double = 4

  private let context: LayoutContext
  private var marks: [Mark] = []
  /// Each with whether the boxes around it leave it room.
  private var texts: [(room: TextRoom, mark: Mark?)] = []

  init(of arrangement: Arrangement) {
    context = arrangement.context
    visit(arrangement.root, in: Surroundings())
  }

  var rooms: [TextRoom] {
    texts.map { room, mark in
      TextRoom(at: room.origin, isEnough: room.isEnough && mark.map(runsIntoNeighbour) != true)
    }
  }

  private mutating func visit(_ box: Box, in outer: Surroundings) {
    guard box.isPlaced(in: context), !box.isHidden else { return }
    let inner = surroundings(inside: box, in: outer)
    let isPlaceKnown = inner.isPlaceKnown
    if let text = box.text, !text.words.isEmpty {
      let block = text.placedBlock(in: context)
      let lines = text.lines(of: block, in: box.frame, context: context).map(\.frame)
      let ink = lines.reduce(lines.first ?? box.frame) { $0.union($1) }.inset(by: Edges(all: Self.tolerance / 2))
      let mark = isPlaceKnown ? Mark(box: box, frame: ink, layer: outer.layer) : nil
      marks += [mark].compactMap { $0 }
      // Data can take any number of lines, also at the default size.
      let isOpenEnded = !text.isKnown && text.style.lineLimit == 0
      let isHeld = inner.height.map { isOpenEnded || ink.height > $0 } ?? false
      let isCut = block.truncation == .height || block.truncation != nil && text.isKnown
      let sticksOut = isPlaceKnown && (isCut || !Self.lies(ink, in: outer.bounds))
      // Only the view's user could tell.
      let isUndecided = isOpenEnded && inner.isRigidAlone
      if text.style.font.style != nil, let origin = inner.origin, isHeld || sticksOut || !isUndecided {
        texts.append((TextRoom(at: origin, isEnough: !isHeld && !sticksOut), mark))
      }
    } else if isPlaceKnown, box.paint != nil, box.children.isEmpty {
      marks.append(Mark(box: box, frame: box.frame, layer: outer.layer))
    }
    for child in box.children { visit(child, in: inner) }
  }

  private func surroundings(inside box: Box, in outer: Surroundings) -> Surroundings {
    var inner = outer
    inner.doubt = box.doubt(inside: outer.doubt)
    inner.origin = box.origin ?? outer.origin
    if inner.isPlaceKnown { inner.bounds = outer.bounds.intersection(box.frame) }
    if box.paint != nil, box.children.count > 1 { inner.layer = box }
    var held = box.limits.height.flatMap { $0.isLocal ? $0.amount ?? box.frame.height : nil }
    switch box.heightGiver {
    case .list(let designed): held = held ?? designed ?? box.frame.height
    case .user(let designed): inner.isRigidAlone = box.frame.height <= designed
    case nil: break
    }
    inner.height = [outer.height, held].compactMap { $0 }.min()
    guard case .scrolls(let axes) = box.role else { return inner }
    inner.layer = box
    inner.bounds = .everywhere
    if axes.contains(.vertical) { inner.height = nil }
    return inner
  }

  private static func lies(_ ink: ScreenRect, in bounds: ScreenRect) -> Bool {
    LayoutAxis.allCases.allSatisfy { bounds.start($0) <= ink.start($0) && ink.end($0) <= bounds.end($0) }
  }

  /// A picture or a fill that takes in all of a text is its background.
  private func runsIntoNeighbour(_ text: Mark) -> Bool {
    marks.contains { other in
      other.box !== text.box && other.layer === text.layer && other.frame.intersects(text.frame)
        && (other.box.text != nil || !Self.lies(text.frame, in: other.frame))
    }
  }
}
