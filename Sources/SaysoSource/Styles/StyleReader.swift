import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Fonts, colours, images and traits, as SwiftUI and UIKit spell them.
final class StyleReader {
  unowned let session: Session
  /// What names such as `.brand` have come to, since a screen asks for the same few again and again.
  private var constants: [Fingerprint: Value] = [:]

  init(session: Session) { self.session = session }

  private var interpreter: Interpreter { session.interpreter }
  private var project: SourceProject { session.project }

  /// Runs an implicit member such as `.brand` as a member of the first of the types that declares it.
  func resolved(_ value: Value, as types: String...) -> Value {
    var value = interpreter.settled(value)
    guard let term = value.term, term.root.kind == .implicit else { return value }
    let key = term.key.adding(types.first ?? "")
    let isConstant = !session.isLive && term.arguments == nil && term.root.arguments == nil
    if isConstant, let known = constants[key] { return known }
    defer { if isConstant { constants[key] = value } }
    for type in types where value.term?.root.kind == .implicit {
      value = (try? interpreter.coerce(value, to: ValueType(type))) ?? value
    }
    return value
  }

  /// The font, with the place that gives its size. `nil` if the source does not say.
  func font(_ original: Value, depth: Int = 0) -> (font: FontDescription, site: Span?)? {
    guard depth < 8, let term = resolved(original, as: "Font", "UIFont").term, term.presumed == nil, !term.isUnknown
    else { return nil }
    var result: (font: FontDescription, site: Span?)?
    var metrics: TextStyle? = .body
    for link in term.chain {
      let arguments = link.arguments ?? []
      let first = arguments.first?.value
      // A size that can change may be one that the app scales itself.
      let size = (arguments["size"] ?? arguments["ofSize"] ?? arguments["fixedSize"]).map {
        $0.term == nil ? $0.number : nil
      }
      if size == .some(nil) { return nil }
      let weight = arguments["weight"]?.symbolName.flatMap(FontWeight.init)
      switch link.name {
      case "system", "systemFont", "boldSystemFont", "italicSystemFont", "monospacedSystemFont",
        "monospacedDigitSystemFont", "preferredFont":
        let style = size == nil ? first.flatMap(Self.textStyle) : nil
        if size == nil, style == nil { return nil }
        result = (
          FontDescription(style: style, size: size ?? nil, weight: link.name == "boldSystemFont" ? .bold : weight),
          link.site
        )
      case "custom":
        let style = arguments["fixedSize"] == nil ? arguments["relativeTo"].flatMap(Self.textStyle) ?? .body : nil
        result = (FontDescription(style: style, size: size ?? nil, name: first?.string), link.site)
      case "UIFont" where arguments["name"] != nil:
        result = (FontDescription(size: size ?? nil, name: first?.string), link.site)
      case "Font", "UIFont": result = first.flatMap { font($0, depth: depth + 1) }
      case "UIFontMetrics": metrics = first.flatMap(Self.textStyle) ?? .body
      case "scaledFont":
        var scaled = first.flatMap { font($0, depth: depth + 1) }?.font ?? FontDescription()
        (scaled.size, scaled.style, scaled.maximumSize) = (
          scaled.size ?? scaled.style?.pointSize(), metrics, arguments["maximumPointSize"]?.number
        )
        result = (scaled, link.site)
      case "bold": result?.font.weight = .bold
      case "weight": result?.font.weight = first?.symbolName.flatMap(FontWeight.init)
      case "withSize", "pointSize", "fontDescriptor": return nil
      default:
        if let style = Self.textStyle(.symbol(link.name)), result == nil {
          result = (FontDescription(style: style), link.site)
        }
      }
    }
    return result
  }

  private static func textStyle(_ value: Value) -> TextStyle? {
    value.symbolName.flatMap { TextStyle(rawValue: ["title": "title1", "caption": "caption1"][$0] ?? $0) }
  }

  /// The colour. One that the source does not give has a name and no components.
  func color(_ original: Value, depth: Int = 0) -> AdaptiveColor {
    let value = resolved(original, as: "Color", "ShapeStyle", "UIColor")
    let unknown = AdaptiveColor(name: value.term?.name ?? "unknown")
    guard depth < 8, let term = value.term, term.presumed == nil, !term.isUnknown else { return unknown }
    let isUIKit = term.root.name == "UIColor" || depth > 0 || original.term?.type?.name == "UIColor"
    var result: AdaptiveColor?
    for link in term.chain where !link.isTypeName {
      let arguments = link.arguments ?? []
      let first = arguments.first?.value
      if link.name == "opacity" || link.name == "withAlphaComponent" {
        guard let alpha = first.flatMap({ interpreter.decided($0).number }), let known = result else { return unknown }
        result = known.mappingComponents { $0.alpha = link.name == "opacity" ? $0.alpha * alpha : alpha }
      } else if result != nil {
        if link.name != "cgColor" { return unknown }
      } else if link.arguments == nil {
        result =
          isUIKit ? SystemColors.color(named: link.name) : Self.swiftUIColors[link.name].flatMap(SystemColors.color)
        result =
          result ?? project.colors[link.name]
          ?? project.colors[link.name.prefix(1).uppercased() + link.name.dropFirst()]
        if result == nil { return unknown }
      } else if let name = first?.string {
        result = project.colors[name] ?? AdaptiveColor(name: name)
      } else {
        let channels = ["red", "green", "blue"].compactMap { (arguments[$0] ?? arguments["white"])?.number }
        let alpha = (arguments["opacity"] ?? arguments["alpha"]).map(\.number) ?? 1
        if channels.count == 3, let alpha, (channels + [alpha]).allSatisfy({ (0...1).contains($0) }) {
          result = AdaptiveColor(
            fixed: ColorComponents(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha))
        } else {
          guard arguments.count == 1, let first, first.term != nil else { return unknown }
          result = color(first, depth: depth + 1)
        }
      }
    }
    return result ?? unknown
  }

  private static let swiftUIColors: [String: String] = Dictionary(
    uniqueKeysWithValues: [
      "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
    ]
    .map { ($0, "system" + $0.prefix(1).uppercased() + $0.dropFirst()) }
      + [
        ("white", "white"), ("black", "black"), ("clear", "clear"), ("primary", "label"),
        ("secondary", "secondaryLabel"),
      ])

  /// The traits in a value, and whether that is all of them.
  func traits(_ original: Value) -> (traits: ElementTraits, isModal: Bool, isKnown: Bool) {
    var result = (traits: ElementTraits(), isModal: false, isKnown: true)
    let value = resolved(original, as: "AccessibilityTraits", "UIAccessibilityTraits").initial
    for item in value.array?.flatMap({ $0.array ?? [$0] }) ?? [value] where !item.isNull {
      var name = item.symbolName ?? item.term?.name ?? ""
      for prefix in ["UIAccessibilityTrait", "is"] where name.hasPrefix(prefix) { name.removeFirst(prefix.count) }
      if name == "Modal" {
        result.isModal = true
      } else if let trait = name == "Toggle" ? .toggleButton : ElementTraits(name: name), !item.isUnknown {
        result.traits.formUnion(trait)
      } else if item.term?.arguments?.isEmpty != true {
        result.isKnown = false
      }
    }
    return result
  }
}

extension AdaptiveColor {
  fileprivate func mappingComponents(_ change: (inout ColorComponents) -> Void) -> AdaptiveColor {
    var color = self
    for path in [\AdaptiveColor.light, \.dark, \.lightHighContrast, \.darkHighContrast] {
      guard var components = color[keyPath: path] else { continue }
      change(&components)
      color[keyPath: path] = components
    }
    return color
  }
}
