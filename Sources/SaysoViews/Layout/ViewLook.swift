import SaysoKit
import SaysoLayout

/// What sizes and draws a UIKit view, beyond its text, font and colours.
package struct ViewLook: Sendable {
  /// The height that a table gives a row or a header, whatever is in it.
  package struct RowHeight: Sendable {
    let length: Length
    let origin: SourceOrigin?

    package init(_ length: Length, at origin: SourceOrigin?) {
      self.length = length
      self.origin = origin
    }
  }

  /// Where the lines of a text stand, by the names of `NSTextAlignment`.
  package static let alignments: [String: Double] = ["center": 0.5, "right": 1]

  package var textAlignment: Double = 0
  /// Where code sets its number of lines.
  package var lineLimitOrigin: SourceOrigin?
  package var leastScale: Double = 1
  package var cornerRadius: Double = 0
  package var borderColor: AdaptiveColor?
  package var clips: Bool = false
  /// Around a button's title or a text view's text.
  package var insets: Edges<Length>?
  package var imageSize: BoxSize?
  /// What its class gives as `intrinsicContentSize`.
  package var intrinsicSize: Sides<Length?> = Sides(width: nil, height: nil)
  /// The name of a button's configuration, such as `filled`.
  package var configuration: String?
  package var hasBorder: Bool = false
  package var scrolls: Bool = true
  package var isLarge: Bool = false
  package var isInset: Bool = false
  /// Whether UIKit places it, as it does the labels of a cell's built-in styles.
  package var isStock: Bool = false
  /// Whether it is a navigation bar's title.
  package var isTitle: Bool = false
  /// Whether code sizes it to its content.
  package var isFitted: Bool = false
  /// On a table, for all its rows.
  package var rowHeight: RowHeight?
  /// Whether code gives its row a height that is worked out from data.
  package var hasUnknownRowHeight: Bool = false
}

extension UIKitView {
  /// Says in its facts which of its sides its own constraints fix.
  package mutating func noteFixedSides() {
    let own = rules.constraints.filter { $0.terms.first?.anchor.view == rules.key && $0.relation == .equal }
    let sides = own.compactMap(\.fixedSide)
    facts.fixedHeight = sides.last { $0.axis == .vertical }?.points
    if technology == .uiKit, facts.fixedHeight != nil, sides.contains(where: { $0.axis == .horizontal }) {
      facts.hasFixedSize = true
    }
  }
}
