import SaysoEvaluator
import SaysoKit

/// Reads a SwiftUI or UIKit font from the calls that make it.
struct FontReader {
  typealias Found = (font: FontDescription, site: Span?)

  enum Call: String, CaseIterable {
    case system, systemFont, boldSystemFont, italicSystemFont, monospacedSystemFont, monospacedDigitSystemFont
    case preferredFont, preferredFontDescriptor, custom, scaledFont, bold, weight, withSize
    case font = "Font"
    case uiFont = "UIFont"
    case metrics = "UIFontMetrics"
  }

  private static let swiftUIStyles: [String: TextStyle] = ["title": .title1, "caption": .caption1]

  let styles: StyleReader
  private var depth: Int = 0

  init(styles: StyleReader) { self.styles = styles }

  func font(_ value: Value) -> Found? {
    guard depth < StyleReader.deepestWrapping, let links = styles.resolved(value, as: "Font", "UIFont").frameworkChain
    else { return nil }
    return font(links[...])
  }

  /// Whether all its characters have one width. A font in which only the digits do is for figures, and not for codes.
  static func isMonospaced(_ value: Value?) -> Bool {
    value?.call?.chain.contains {
      $0.name == "monospaced" || $0.name == Call.monospacedSystemFont.rawValue
        || $0.arguments?["design"]?.symbolName == "monospaced"
    } == true
  }

  private var inner: FontReader {
    var reader = self
    reader.depth += 1
    return reader
  }

  private func font(_ links: ArraySlice<ExternalCall>) -> Found? {
    var found: Found?
    for link in links {
      let first = link.arguments?.first?.value
      switch Call(rawValue: link.name) {
      case nil:
        if found == nil, let style = Self.textStyle(named: link.name) {
          found = (FontDescription(style: style), link.site)
        }
      case .bold?: found?.font.weight = .bold
      case .weight?: found?.font.weight = first?.symbolName.flatMap(FontWeight.init)
      case .withSize?:
        guard var resized = first.flatMap(size) else { return nil }
        resized.weight = found?.font.weight
        resized.name = found?.font.name
        found = (resized, link.site)
      case .metrics?: break
      case let call?:
        guard link.arguments != nil else { continue }
        guard let made = made(by: call, link) else { return nil }
        found = made
      }
    }
    return found
  }

  private func made(by call: Call, _ link: ExternalCall) -> Found? {
    let arguments = link.arguments ?? []
    let first = arguments.first?.value
    if call == .scaledFont {
      var scaled = first.flatMap(inner.font)?.font ?? FontDescription()
      scaled.size = scaled.size ?? scaled.style?.pointSize()
      scaled.style = Self.style(ofMetrics: link)
      scaled.maximumSize = arguments["maximumPointSize"]?.number
      return (scaled, link.site)
    }
    guard let given = arguments["size"] ?? arguments["ofSize"] ?? arguments["fixedSize"] else {
      if call == .font || call == .uiFont { return first.flatMap(inner.font) }
      let weight = arguments["weight"]?.symbolName.flatMap(FontWeight.init)
      return first.flatMap(Self.textStyle).map { (FontDescription(style: $0, weight: weight), link.site) }
    }
    // A size of zero keeps the descriptor's own.
    if let descriptor = arguments["descriptor"], given.number == 0 { return inner.font(descriptor) }
    guard var font = size(given) else { return nil }
    font.weight = call == .boldSystemFont ? .bold : arguments["weight"]?.symbolName.flatMap(FontWeight.init)
    if call == .custom || call == .uiFont { font.name = first?.string }
    if call == .custom, arguments["fixedSize"] == nil, font.style == nil {
      font.style = arguments["relativeTo"].flatMap(Self.textStyle) ?? .body
    }
    return (font, link.site)
  }

  /// A font with the size: a number, another font's `pointSize`, or a length that font metrics scale.
  private func size(_ value: Value) -> FontDescription? {
    // A size that can change may be one that the app scales itself.
    if value.unknown == nil, let points = value.number { return FontDescription(size: points) }
    guard depth < StyleReader.deepestWrapping, let links = value.frameworkChain, let last = links.last else {
      return nil
    }
    if last.name == "pointSize", let other = inner.font(links.dropLast())?.font {
      return FontDescription(style: other.style, size: other.size, maximumSize: other.maximumSize)
    }
    if last.name == LengthReader.scaledMetric, let points = last.arguments?["for"]?.number {
      return FontDescription(style: last.arguments?["relativeTo"].flatMap(Self.textStyle) ?? .body, size: points)
    }
    guard last.name == "scaledValue", let points = last.arguments?["for"]?.number else { return nil }
    return FontDescription(style: Self.style(ofMetrics: last), size: points)
  }

  private static func style(ofMetrics call: ExternalCall) -> TextStyle {
    call.root.arguments?["forTextStyle"].flatMap(textStyle) ?? .body
  }

  static func textStyle(_ value: Value) -> TextStyle? { value.symbolName.flatMap(textStyle(named:)) }

  private static func textStyle(named name: String) -> TextStyle? { swiftUIStyles[name] ?? TextStyle(rawValue: name) }
}
