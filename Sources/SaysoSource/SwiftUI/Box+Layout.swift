import SaysoKit

/// Estimates frames from stacks, frames and padding: well enough for order and a wireframe, and no better.
extension Box {
  private var textSize: (width: Double, line: Double) {
    let points = element.facts.font?.pointSize() ?? 17
    let count = element.facts.visibleText?.runs.reduce(0) {
      if case .words(let words, _) = $1 { $0 + words.utf16.count } else { $0 + 10 }
    }
    return (Double(count ?? 10) * points * 0.5, (points * 1.25).rounded())
  }

  /// The width that it would like, and whether it takes more if there is more.
  private var idealWidth: (width: Double, isFlexible: Bool) {
    if let ideal { return ideal }
    let inner = children.map(\.idealWidth)
    var result = (width: inner.map(\.width).max() ?? 0, isFlexible: inner.contains { $0.isFlexible })
    switch layout {
    case .fixed(let width, _): result = (width, false)
    case .text: result = (textSize.width, false)
    case .spacer, .filling, .scroll: result = (8, true)
    case .stack(.horizontal, let spacing, _): result.width = inner.reduce(-spacing) { $0 + $1.width + spacing }
    case .stack: result.isFlexible = children.contains { $0.idealWidth.isFlexible && !$0.isSpacer }
    case .decorated: result = inner.first ?? result
    case .layers: break
    }
    for step in steps {
      switch step {
      case .padding(let horizontal, _): result.width += horizontal
      case .frame(let range?, _, _):
        result = (
          result.width.clamped(to: range),
          range.upperBound == .infinity && (result.isFlexible || range.lowerBound == 0)
            || result.isFlexible && range.lowerBound < range.upperBound
        )
      case .frame: break
      }
    }
    result.width = max(result.width, 0)
    ideal = result
    return result
  }

  private var isSpacer: Bool { if case .spacer = layout { true } else { false } }

  /// Lays the box out in the room that it is offered, and returns its size.
  @discardableResult
  func place(width: Double, height: Double? = nil) -> (width: Double, height: Double) {
    var offers = [(width: width, height: height)]
    for step in steps.reversed() {
      var offer = offers[offers.count - 1]
      switch step {
      case .padding(let horizontal, let vertical):
        offer = (max(offer.width - horizontal, 0), offer.height.map { max($0 - vertical, 0) })
      case .frame(let across, let down, _):
        offer.width = across.map { offer.width.clamped(to: $0) } ?? offer.width
        if let down, down.lowerBound == down.upperBound { offer.height = down.lowerBound }
      }
      offers.append(offer)
    }
    let inner = offers.removeLast()
    var size = placeContent(width: inner.width, height: inner.height)
    content = ScreenRect(x: 0, y: 0, width: size.width, height: size.height)
    for (step, offer) in zip(steps, offers.reversed()) {
      var (outer, alignment) = (size, Alignment())
      switch step {
      case .padding(let horizontal, let vertical):
        outer = (max(size.width + horizontal, 0), max(size.height + vertical, 0))
      case .frame(let across, let down, let given):
        if let across { outer.width = (across.lowerBound == 0 ? offer.width : size.width).clamped(to: across) }
        if let down {
          outer.height = (down.lowerBound == 0 ? max(offer.height ?? 0, size.height) : size.height).clamped(to: down)
        }
        alignment = given
      }
      content = content.offsetBy(
        dx: (outer.width - size.width) * alignment.x, dy: (outer.height - size.height) * alignment.y)
      size = outer
    }
    return size
  }

  private func placeContent(width: Double, height: Double?) -> (width: Double, height: Double) {
    switch layout {
    case .fixed(let width, let height): return (width, height)
    case .spacer: return (8, 8)
    case .filling: return (width, height ?? 10)
    case .text:
      let (length, line) = textSize
      let limit = element.facts.lineLimit.flatMap { $0 > 0 ? Double($0) : nil } ?? .infinity
      return (min(length, width), line * min(max((length / max(width, 40)).rounded(.up), 1), limit))
    case .stack(.horizontal, let spacing, let alignment): return placeRow(width: width, spacing: spacing, alignment)
    case .stack(.vertical, let spacing, let alignment):
      let sizes = children.map { $0.place(width: width) }
      let used = max(sizes.reduce(-spacing) { $0 + $1.height + spacing }, 0)
      let spare = max((height ?? 0) - used, 0) / Double(max(children.count(where: \.isSpacer), 1))
      let widest = sizes.map(\.width).max() ?? 0
      var y = 0.0
      for (child, size) in zip(children, sizes) {
        child.offset = ScreenPoint(x: (widest - size.width) * alignment.x, y: y)
        y += size.height + spacing + (child.isSpacer ? spare : 0)
      }
      return (widest, max(y - spacing, 0))
    case .scroll(let axis):
      let inner =
        children.map { $0.place(width: axis == .horizontal ? max($0.idealWidth.width, width) : width).height }.max()
        ?? 0
      return (width, axis == .horizontal ? inner : height ?? min(inner, 600))
    case .layers(let alignment), .decorated(let alignment):
      var sizes = children.prefix(1).map { $0.place(width: width, height: height) }
      var size = sizes.first ?? (0, 0)
      if case .decorated = layout {
        sizes += children.dropFirst().map { $0.place(width: size.width, height: size.height) }
      } else {
        sizes += children.dropFirst().map { $0.place(width: width, height: height) }
        size = sizes.reduce(size) { (max($0.width, $1.width), max($0.height, $1.height)) }
      }
      for (child, own) in zip(children, sizes) {
        child.offset = ScreenPoint(
          x: (size.width - own.width) * alignment.x, y: (size.height - own.height) * alignment.y)
      }
      return size
    }
  }

  /// The narrowest children get what they ask for, and the others share the rest.
  private func placeRow(width: Double, spacing: Double, _ alignment: Alignment) -> (width: Double, height: Double) {
    var sizes = children.map { _ in (width: 0.0, height: 0.0) }
    var room = width - spacing * Double(max(children.count - 1, 0))
    let order = children.indices.sorted {
      (children[$0].idealWidth.isFlexible ? 1 : 0, children[$0].idealWidth.width, $0) < (
        children[$1].idealWidth.isFlexible ? 1 : 0, children[$1].idealWidth.width, $1
      )
    }
    var sharers = children.count { !$0.isSpacer }
    for position in order where !children[position].isSpacer {
      sizes[position] = children[position].place(width: max(room / Double(sharers), 20))
      (room, sharers) = (room - sizes[position].width, sharers - 1)
    }
    let spacers = children.indices.filter { children[$0].isSpacer }
    for position in spacers { sizes[position].width = max(room / Double(spacers.count), 0) }
    let tallest = sizes.map(\.height).max() ?? 0
    var x = 0.0
    for (child, size) in zip(children, sizes) {
      child.offset = ScreenPoint(x: x, y: (tallest - size.height) * alignment.y)
      x += size.width + spacing
    }
    // VoiceOver goes by where things are, but an estimate of a few points must not reorder a row of single stops.
    if children.count > 1, !element.isElement,
      children.allSatisfy({ $0.stops.count <= 1 && $0.element.sortPriority == 0 }), tallest <= 100
    {
      isOrdered = true
    }
    return (max(x - spacing, 0), tallest)
  }
}

extension Double {
  fileprivate func clamped(to range: ClosedRange<Double>) -> Double {
    min(max(self, range.lowerBound), range.upperBound)
  }
}
