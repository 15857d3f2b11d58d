/// A point on the screen, in points from its top left corner.
public struct ScreenPoint: Hashable, Sendable {
  /// The distance from the left edge.
  public var x: Double
  /// The distance from the top edge.
  public var y: Double

  /// Creates a point.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// Whether the point lies inside the closed outline, by the even-odd rule.
  func isInside(_ outline: [ScreenPoint]) -> Bool {
    var isInside = false
    for (a, b) in zip(outline, outline.suffix(1) + outline) where (a.y > y) != (b.y > y) {
      if x < (b.x - a.x) * (y - a.y) / (b.y - a.y) + a.x { isInside.toggle() }
    }
    return isInside
  }
}

/// A rectangle on the screen, in points.
public struct ScreenRect: Hashable, Sendable {
  /// The left edge.
  public var x: Double
  /// The top edge.
  public var y: Double
  /// The horizontal size.
  public var width: Double
  /// The vertical size.
  public var height: Double

  /// The screen of a current iPhone in portrait.
  public static let phone: ScreenRect = ScreenRect(x: 0, y: 0, width: 402, height: 874)

  /// Creates a rectangle.
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// Creates a rectangle from x, y, width and height, unless one is missing or is no plausible coordinate.
  package init?(numbers: [Double?]) {
    let values = numbers.compactMap { $0 }
    guard numbers.count == 4, values.count == 4, values.allSatisfy({ abs($0) < 1e9 }) else { return nil }
    self.init(x: values[0], y: values[1], width: values[2], height: values[3])
  }

  /// The right edge.
  public var maxX: Double { x + width }
  /// The bottom edge.
  public var maxY: Double { y + height }
  /// The middle of the rectangle.
  public var center: ScreenPoint { ScreenPoint(x: x + width / 2, y: y + height / 2) }

  /// Whether the point lies inside. The right and bottom edges are outside.
  public func contains(_ point: ScreenPoint) -> Bool {
    point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
  }

  /// The same rectangle, moved.
  public func offsetBy(dx: Double, dy: Double) -> ScreenRect {
    ScreenRect(x: x + dx, y: y + dy, width: width, height: height)
  }

  /// The smallest rectangle that holds both.
  public func union(_ other: ScreenRect) -> ScreenRect {
    let (left, top) = (min(x, other.x), min(y, other.y))
    return ScreenRect(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }

  package func intersects(_ other: ScreenRect) -> Bool {
    x < other.maxX && other.x < maxX && y < other.maxY && other.y < maxY
  }

  /// The distance from the point to the nearest part of the rectangle.
  package func distance(to point: ScreenPoint) -> Double {
    let (dx, dy) = (max(x - point.x, 0, point.x - maxX), max(y - point.y, 0, point.y - maxY))
    return (dx * dx + dy * dy).squareRoot()
  }
}

extension ScreenPoint: Codable {
  /// Reads `[x, y]`.
  public init(from decoder: any Decoder) throws {
    let numbers = try [Double](from: decoder)
    guard numbers.count == 2 else { throw decoder.corruption("a point is two numbers: x and y") }
    self.init(x: numbers[0], y: numbers[1])
  }

  /// Writes `[x, y]`.
  public func encode(to encoder: any Encoder) throws { try [x, y].encode(to: encoder) }
}

extension ScreenRect: Codable {
  /// Reads `[x, y, width, height]`.
  public init(from decoder: any Decoder) throws {
    guard let rect = ScreenRect(numbers: try [Double](from: decoder)) else {
      throw decoder.corruption("a frame is four numbers under a billion: x, y, width and height")
    }
    self = rect
  }

  /// Writes `[x, y, width, height]`.
  public func encode(to encoder: any Encoder) throws { try [x, y, width, height].encode(to: encoder) }
}
