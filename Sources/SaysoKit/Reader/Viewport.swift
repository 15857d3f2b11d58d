/// How far each scroll view has been scrolled, for apps whose tree holds all their rows at once.
struct Viewport {
  struct Page {
    var index: Int
    var count: Int
    var moved: Bool = false
    var firstVisible: Int?
  }

  private var offsets: [ElementID: ScreenPoint] = [:]

  /// Where the stop shows now, or `nil` if its frame is unknown.
  func visibleFrame(of stop: Stop) -> ScreenRect? {
    let shift = shift(of: stop)
    return stop.element.frame?.offsetBy(dx: -shift.x, dy: -shift.y)
  }

  /// The stop under a finger. Where several overlap, the smallest is taken to be on top.
  func stop(at point: ScreenPoint, among stops: [Stop]) -> Int? {
    let hits = stops.indices.filter { index in
      let (stop, shift) = (stops[index], shift(of: stops[index]))
      guard stop.scrollViews.first?.frame?.contains(point) ?? true else { return false }
      let unscrolled = ScreenPoint(x: point.x + shift.x, y: point.y + shift.y)
      return stop.element.path.count > 2
        ? unscrolled.isInside(stop.element.path) : stop.element.frame?.contains(unscrolled) ?? false
    }
    func area(_ index: Int) -> Double { stops[index].element.frame.map { $0.width * $0.height } ?? 0 }
    return hits.reversed().min { area($0) < area($1) }
  }

  /// Scrolls just far enough for the stop to show.
  mutating func reveal(_ stop: Stop) {
    guard let view = stop.scrollViews.last, let bounds = view.frame, let frame = stop.element.frame else { return }
    let offset = offsets[view.id] ?? ScreenPoint(x: 0, y: 0)
    offsets[view.id] = ScreenPoint(
      x: min(max(offset.x, frame.maxX - bounds.maxX), frame.x - bounds.x),
      y: min(max(offset.y, frame.maxY - bounds.maxY), frame.y - bounds.y))
  }

  func page(around stop: Stop, among stops: [Stop]) -> Page? {
    stop.scrollViews.last.flatMap { Track(view: $0, stops: stops, isVertical: true)?.page(at: offsets[$0.id]?.y ?? 0) }
  }

  /// Moves the innermost scroll view that has pages that way. From a bar, that is the screen's first scroll view.
  mutating func scroll(_ direction: PageDirection, around focus: Stop?, among stops: [Stop]) -> Page? {
    let isVertical = direction != .left && direction != .right
    let views = (focus?.scrollViews.reversed() ?? []) + (stops.first { !$0.scrollViews.isEmpty }?.scrollViews ?? [])
    let tracks = views.compactMap { Track(view: $0, stops: stops, isVertical: isVertical) }
    guard let track = tracks.first(where: { $0.range.upperBound > $0.range.lowerBound }) ?? tracks.first else {
      return nil
    }
    var offset = offsets[track.view.id] ?? ScreenPoint(x: 0, y: 0)
    let old = isVertical ? offset.y : offset.x
    let wanted = old + ([.down, .right, .next].contains(direction) ? track.length : -track.length)
    let new = min(max(wanted, track.range.lowerBound), track.range.upperBound)
    if isVertical { offset.y = new } else { offset.x = new }
    offsets[track.view.id] = offset
    var page = track.page(at: new)
    page.moved = new != old
    page.firstVisible = stops.firstIndex { stop in
      guard stop.isInside(track.view.id), let frame = visibleFrame(of: stop), let bounds = track.view.frame else {
        return false
      }
      return bounds.intersects(frame) && (isVertical ? frame.y >= bounds.y : frame.x >= bounds.x)
    }
    return page
  }

  private func shift(of stop: Stop) -> ScreenPoint {
    stop.scrollViews.compactMap { offsets[$0.id] }.reduce(ScreenPoint(x: 0, y: 0)) {
      ScreenPoint(x: $0.x + $1.x, y: $0.y + $1.y)
    }
  }
}

/// One axis of a scroll view.
private struct Track {
  let view: ScreenElement
  /// The size of a page.
  let length: Double
  /// The offsets that it can scroll to.
  let range: ClosedRange<Double>

  init?(view: ScreenElement, stops: [Stop], isVertical: Bool) {
    guard let bounds = view.frame else { return nil }
    let content = stops.filter { $0.isInside(view.id) }.compactMap(\.element.frame).reduce(bounds) { $0.union($1) }
    let (low, high) =
      isVertical
      ? (content.y - bounds.y, content.maxY - bounds.maxY) : (content.x - bounds.x, content.maxX - bounds.maxX)
    (self.view, length) = (view, isVertical ? bounds.height : bounds.width)
    guard length >= 1, low <= high, high - low < 1e12 else { return nil }
    range = low...high
  }

  func page(at offset: Double) -> Viewport.Page {
    func number(_ offset: Double) -> Int {
      Int(((min(max(offset, range.lowerBound), range.upperBound) - range.lowerBound) / length - 1e-9).rounded(.up)) + 1
    }
    return Viewport.Page(index: number(offset.isNaN ? 0 : offset), count: number(range.upperBound))
  }
}

extension Stop {
  /// From the outermost to the innermost.
  fileprivate var scrollViews: [ScreenElement] { enclosures.map(\.element).filter(\.isScrollable) }
}
