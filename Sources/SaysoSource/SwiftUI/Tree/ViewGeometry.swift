import SaysoEvaluator
import SaysoKit

enum ViewAxis {
  case horizontal, vertical
}

/// A place in a rectangle, from 0 at the leading or top edge to 1 at the other.
struct ViewAlignment {
  static let center: ViewAlignment = ViewAlignment()
  static let leading: ViewAlignment = ViewAlignment(x: 0)
  static let top: ViewAlignment = ViewAlignment(y: 0)

  private static let named: [String: ViewAlignment] = [
    "leading": .leading, "trailing": ViewAlignment(x: 1), "top": .top, "bottom": ViewAlignment(y: 1),
    "topLeading": ViewAlignment(x: 0, y: 0), "topTrailing": ViewAlignment(x: 1, y: 0),
    "bottomLeading": ViewAlignment(x: 0, y: 1), "bottomTrailing": ViewAlignment(x: 1, y: 1),
    "firstTextBaseline": .top, "lastTextBaseline": ViewAlignment(y: 1),
  ]

  var x: Double = 0.5
  var y: Double = 0.5
}

extension ViewAlignment {
  /// The alignment that SwiftUI gives the name, or else the centre.
  init(_ value: Value?) { self = value?.symbolName.flatMap { Self.named[$0] } ?? .center }
}

/// What `frame` asks of a view's size.
struct FrameRule {
  /// The bounds on one side. With a maximum, the view takes what it is offered up to that.
  struct Extent {
    var minimum: Double?
    var maximum: Double?

    static func exactly(_ length: Double) -> Extent { Extent(minimum: length, maximum: length) }

    var exact: Double? { minimum == maximum ? minimum : nil }
    var takesOffer: Bool { maximum != nil && minimum ?? 0 == 0 }

    func clamping(_ length: Double) -> Double { max(min(length, maximum ?? .infinity), minimum ?? 0) }
  }

  var width: Extent?
  var height: Extent?
  var alignment: ViewAlignment = .center
  /// The height or greatest height that the author wrote as a constant, which no text size changes.
  var constantHeight: (points: Double, origin: SourceOrigin)?

  var fixesBothSides: Bool { width?.exact != nil && height?.exact != nil }
}
