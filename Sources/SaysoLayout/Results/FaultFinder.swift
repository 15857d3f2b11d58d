import SaysoKit

/// Looks through placed boxes for content that is cut off, overlaps, is off the screen or has a broken word.
struct FaultFinder {
  /// A fault, with the box that has it.
  struct Found {
    var fault: LayoutFault
    let box: Box
  }

  /// What the boxes around one mean for it.
  private struct Surroundings {
    /// What can be brought on to the screen.
    var reachable: ScreenRect
    /// From the outermost inwards.
    var limits: Sides<[(box: Box, cause: LayoutFault.Cause)]> = Sides(width: [], height: [])
    var scroller: Box?
    /// The nearest box that has a background.
    var ground: Box?
    var control: Box?
    /// The box at whose edge it is cut, or spills over a background.
    var clipper: Box?
    var isInRow: Bool = false
    var doubt: LayoutDoubt?
    var technology: ElementFacts.Technology?
    var origin: SourceOrigin?
  }

  private struct Ink {
    let frame: ScreenRect
    let found: Found
    let surroundings: Surroundings
    /// Its place from back to front.
    let depth: Int
  }

  /// Less than this many points is within what padding and rounding account for.
  private static let tolerance: Double = 8
  /// The share of a line's height that has no ink, above and below together.
  private static let blankShare: Double = 0.35
  /// A scroll view of which less shows is of no use.
  private static let leastViewport: Double = 20
  /// A word that breaks in a column wider than this share of the screen would break anywhere.
  private static let widestColumn: Double = 0.62
  private static let mostNeighbours = 32

  private let context: LayoutContext
  private(set) var found: [Found] = []
  private var inks: [Ink] = []
  /// What is painted, each with the number of texts that come before it.
  private var paints: [(frame: ScreenRect, after: Int)] = []

  init(in arrangement: Arrangement) {
    context = arrangement.context
    visit(arrangement.root, in: Surroundings(reachable: context.device.frame))
    findOverlaps()
    // Any view whose size is made up may be what pushes a control out.
    guard found.contains(where: \.fault.isProvenOutOfReach), hasDoubt(arrangement.root) else { return }
    for index in found.indices { found[index].fault.isProvenOutOfReach = false }
  }

  private func hasDoubt(_ box: Box) -> Bool {
    box.isPlaced(in: context) && (box.doubt(inside: nil) != nil || box.children.contains(where: hasDoubt))
  }

  private mutating func visit(_ box: Box, in outer: Surroundings) {
    guard box.isPlaced(in: context), !box.isHidden else { return }
    var inner = outer
    inner.doubt = box.doubt(inside: outer.doubt)
    guard inner.doubt?.isGuess != true else { return }
    inner.technology = box.technology ?? outer.technology
    inner.origin = box.origin ?? outer.origin
    for axis in LayoutAxis.allCases {
      if let cause = box.limits[axis], cause.outranks(outer.limits[axis].last?.cause) {
        inner.limits[axis].append((box, cause))
      }
    }
    if box.paint != nil { paints.append((box.frame, inks.count)) }
    if box.clip != nil { inner.clipper = box }
    if box.paint != nil || (box.layout as? DecorationLayout)?.backgrounds(of: box).isEmpty == false {
      inner.ground = box
    }
    switch box.role {
    case .bar: return
    case .listRow: inner.isInRow = true
    case .scrolls(let axes): enter(scroller: box, along: axes, &inner)
    case .control:
      inner.control = outer.control ?? box
      if outer.control == nil { checkReach(of: box.frame, box: box, in: inner) }
    case nil: break
    }
    if let text = box.text, !text.words.isEmpty {
      checkUnchosenLimit(of: text, box: box, in: inner)
      if !text.style.isExempt { check(text, of: box, in: inner) }
    }
    for child in box.children { visit(child, in: inner) }
  }

  private func enter(scroller: Box, along axes: Set<LayoutAxis>, _ inner: inout Surroundings) {
    let shown = inner.reachable.intersection(scroller.frame)
    inner.scroller = scroller
    inner.reachable = shown
    for axis in axes where min(shown.width, shown.height) >= Self.leastViewport {
      inner.limits[axis] = []
      if axis == .horizontal {
        inner.reachable.x = ScreenRect.everywhere.x
      } else {
        inner.reachable.y = ScreenRect.everywhere.y
      }
      if axis == .horizontal {
        inner.reachable.width = ScreenRect.everywhere.width
      } else {
        inner.reachable.height = ScreenRect.everywhere.height
      }
    }
  }

  /// Data of any length can come into a label that nobody has allowed a second line.
  private mutating func checkUnchosenLimit(of text: TextLayout, box: Box, in surroundings: Surroundings) {
    let grows = context.textSize.isAccessibilitySize && text.style.font.style != nil && text.style.leastScale == 1
    guard text.style.hasUnchosenLimit, grows, !text.isKnown else { return }
    let cause = LayoutFault.Cause(.lineLimit, amount: 1, at: surroundings.origin)
    var made = fault(
      .cutOff, of: LayoutFault.Part(text.words, at: surroundings.origin), cause: cause, box: box, in: surroundings)
    made.fault.doubt = .data
    found.append(made)
  }

  private mutating func check(_ text: TextLayout, of box: Box, in surroundings: Surroundings) {
    let block = text.placedBlock(in: context)
    let lines = text.lines(of: block, in: box.frame, context: context).map(\.frame)
    guard let first = lines.first, box.frame.width > 0 || box.frame.height > 0 else { return }
    // What is only for review takes in the whole line, as accents and tall scripts do.
    let isStrict = !context.isLenient && context.textSize == .accessibility5
    let blank = block.face.lineHeight * (isStrict ? 0 : Self.blankShare)
    let ink = lines.reduce(first) { $0.union($1) }.inset(by: Edges(horizontal: 0, vertical: blank / 2))
    let part = LayoutFault.Part(text.words, at: surroundings.origin)
    func add(_ kind: LayoutFault.Kind, because cause: LayoutFault.Cause?, other: LayoutFault.Part? = nil) {
      guard let cause else { return }
      var made = fault(kind, of: part, cause: cause, box: box, in: surroundings)
      made.fault.other = other
      found.append(made)
    }
    let height = surroundings.limits.height.last
    if block.truncation == .lineLimit, text.isKnown {
      let origin = text.style.lineLimitOrigin ?? surroundings.origin
      add(.cutOff, because: LayoutFault.Cause(.lineLimit, amount: Double(text.style.lineLimit), at: origin))
    } else if block.truncation == .height && text.isKnown || ink.height > box.frame.height + 1 {
      add(.cutOff, because: height?.cause)
    } else if let height, height.cause.isLocal, ink.y < height.box.frame.y - 1 || ink.maxY > height.box.frame.maxY + 1 {
      let edge = surroundings.clipper?.frame ?? .everywhere
      add(ink.y < edge.y - 1 || ink.maxY > edge.maxY + 1 ? .cutOff : .spills, because: height.cause)
    }
    if text.isKnown, box.frame.width < context.device.size.width * Self.widestColumn,
      let word = block.lines.lazy.compactMap(\.brokenWord).first
    {
      let broken = LayoutFault.Part(SpokenText(text.paragraphs(in: context).text(in: word)), at: nil)
      add(
        .brokenWord, because: surroundings.limits.width.last?.cause ?? LayoutFault.Cause(.row, at: part.origin),
        other: broken)
    }
    if surroundings.control == nil || ink.width > surroundings.control?.frame.width ?? 0 {
      checkReach(of: ink, box: box, in: surroundings)
    }
    let overlap = fault(
      .overlaps, of: part, cause: LayoutFault.Cause(.unrelated, at: part.origin), box: box, in: surroundings)
    inks.append(Ink(frame: ink, found: overlap, surroundings: surroundings, depth: inks.count))
  }

  private mutating func checkReach(of frame: ScreenRect, box: Box, in surroundings: Surroundings) {
    let shown = frame.intersection(surroundings.reachable)
    let isControl = box.text == nil
    for axis in LayoutAxis.allCases {
      let isOutside =
        frame.start(axis) < surroundings.reachable.start(axis) - Self.tolerance
        || frame.end(axis) > surroundings.reachable.end(axis) + Self.tolerance
      // A control may lose some of its padding.
      guard isOutside, !isControl || shown.size[axis] < frame.size[axis] * 0.75 else { continue }
      // A frame that holds the content is not what pushes it out.
      let limit = surroundings.limits[axis].last {
        ![.height, .rowHeight, .width].contains($0.cause.kind) || frame.size[axis] > $0.box.frame.size[axis]
      }
      let cause = limit?.cause ?? LayoutFault.Cause(.unrelated, at: surroundings.origin)
      let part = LayoutFault.Part(words(in: box), at: surroundings.origin)
      var made = fault(.offScreen, of: part, cause: cause, box: box, in: surroundings)
      let isClear = !frame.intersects(context.device.frame.inset(by: Edges(all: -Self.tolerance)))
      made.fault.isProvenOutOfReach = isControl && isClear && surroundings.scroller == nil
      return found.append(made)
    }
  }

  private func words(in box: Box) -> SpokenText {
    box.text?.words ?? box.children.lazy.map(words).first { !$0.isEmpty } ?? ""
  }

  private func fault(
    _ kind: LayoutFault.Kind, of part: LayoutFault.Part, cause: LayoutFault.Cause, box: Box,
    in surroundings: Surroundings
  ) -> Found {
    var fault = LayoutFault(kind, of: part, cause: cause)
    fault.isInListRow = surroundings.isInRow
    fault.technology = surroundings.technology
    return Found(fault: fault, box: box)
  }

  /// Texts on different backgrounds, or in different scroll views, are meant to pass over each other.
  private mutating func findOverlaps() {
    let sorted = inks.sorted { ($0.frame.y, $0.depth) < ($1.frame.y, $1.depth) }
    for (position, upper) in sorted.enumerated() {
      for lower in sorted[(position + 1)...].prefix(Self.mostNeighbours).prefix(while: { $0.frame.y < upper.frame.maxY }
      ) {
        let shared = upper.frame.intersection(lower.frame)
        guard min(shared.width, shared.height) > Self.tolerance,
          upper.surroundings.scroller === lower.surroundings.scroller,
          upper.surroundings.ground === lower.surroundings.ground,
          upper.found.fault.part.words != lower.found.fault.part.words
        else { continue }
        let between = (min(upper.depth, lower.depth) + 1)...max(upper.depth, lower.depth)
        guard !paints.contains(where: { between.contains($0.after) && $0.frame.contains(shared.center) }) else {
          continue
        }
        let isInOrder =
          (upper.found.fault.part.origin?.line ?? 0, upper.found.fault.part.words.description) <= (
            lower.found.fault.part.origin?.line ?? 0, lower.found.fault.part.words.description
          )
        var made = isInOrder ? upper.found : lower.found
        made.fault.other = (isInOrder ? lower : upper).found.fault.part
        found.append(made)
      }
    }
  }
}

extension LayoutFault.Cause {
  /// Whether it is about one box, and not about the screen as a whole.
  var isLocal: Bool { kind == .height || kind == .rowHeight }

  /// The nearest limit counts, unless it is only a row or a page, and the one around it is closer to the cause.
  fileprivate func outranks(_ outer: LayoutFault.Cause?) -> Bool {
    (kind != .row || outer?.kind != .idealWidth) && (kind != .noScrolling || outer?.kind ?? kind == kind)
  }
}
