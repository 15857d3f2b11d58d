import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Reads a SwiftUI or UIKit colour from the calls that make it.
struct ColorReader {
  /// The types that have the system's colours as members, and for which Xcode generates those of assets.
  private static let owners: Set<String> = ["Color", "UIColor", "ColorResource", "ShapeStyle"]
  private static let hues: [String] = [
    "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
  ]
  /// UIKit's name for each of SwiftUI's colours.
  private static let swiftUIColors: [String: String] = hues.reduce(into: [
    "white": "white", "black": "black", "clear": "clear", "primary": "label", "secondary": "secondaryLabel",
  ]) { $0[$1] = "system" + $1.capitalizedFirst }

  let styles: StyleReader

  private func assets(in scope: ResourceScope) -> ColorCatalog { styles.session.project.colors.seen(from: scope) }

  /// The colour. One that the source does not give has a name and no components.
  func color(_ original: Value, isUIKit: Bool, depth: Int = 0) -> AdaptiveColor {
    let value = styles.resolved(original, as: "Color", "ShapeStyle", "UIColor")
    let unknown = AdaptiveColor(name: value.call?.name ?? value.unknown?.name ?? "unknown")
    guard depth < StyleReader.deepestWrapping, let links = value.frameworkChain?.drop(while: \.isTypeName),
      let first = links.first, !links.contains(where: { $0.doubt != nil })
    else { return unknown }
    let isUIKit = isUIKit || first.root.name == "UIColor" || original.call?.type?.name == "UIColor"
    let symbol = value.symbolLinks(of: Self.owners) ?? []
    let isNamespaced = symbol.count > 1
    var color =
      isNamespaced
      ? asset(for: symbol) : first.arguments == nil ? member(first, isUIKit: isUIKit) : made(by: first, depth: depth)
    let modifiers = isNamespaced ? links.suffix(from: symbol.endIndex) : links.dropFirst()
    for link in modifiers { color = color.flatMap { modified($0, by: link) } }
    return color ?? unknown
  }

  private func member(_ link: ExternalCall, isUIKit: Bool) -> AdaptiveColor? {
    guard link.isImplicit || Self.owners.contains(link.base?.call?.name ?? "") else { return nil }
    let systemName = isUIKit ? link.name : Self.swiftUIColors[link.name]
    return systemName.flatMap(SystemColors.color) ?? asset(for: [link])
  }

  private func asset(for symbol: ArraySlice<ExternalCall>) -> AdaptiveColor? {
    assets(in: ResourceScope(.unknown, at: symbol.last?.site))[GeneratedSymbol(symbol.map(\.name))]
  }

  private func made(by link: ExternalCall, depth: Int) -> AdaptiveColor? {
    guard link.isImplicit || Self.owners.contains(link.root.name), let arguments = link.arguments,
      let first = arguments.first?.value
    else { return nil }
    if let name = first.string {
      let scope = ResourceScope(bundle: arguments["bundle"] ?? arguments["in"], at: link.site)
      return assets(in: scope)[name] ?? AdaptiveColor(name: name)
    }
    if arguments.count == 1, first.call != nil { return color(first, isUIKit: true, depth: depth + 1) }
    func channel(_ label: String) -> Double? {
      (arguments[label] ?? arguments["white"])?.number.flatMap { (0...1).contains($0) ? $0 : nil }
    }
    guard let red = channel("red"), let green = channel("green"), let blue = channel("blue"),
      let alpha = (arguments["opacity"] ?? arguments["alpha"] ?? .int(1)).number, (0...1).contains(alpha)
    else { return nil }
    return AdaptiveColor(fixed: ColorComponents(red: red, green: green, blue: blue, alpha: alpha))
  }

  private func modified(_ color: AdaptiveColor, by link: ExternalCall) -> AdaptiveColor? {
    if link.name == "cgColor" { return color }
    guard let alpha = link.arguments?.first.flatMap({ styles.session.interpreter.decided($0.value).number }) else {
      return nil
    }
    switch link.name {
    case "opacity": return color.mappingAlpha { $0 * alpha }
    case "withAlphaComponent": return color.mappingAlpha { _ in alpha }
    default: return nil
    }
  }
}

extension AdaptiveColor {
  func mappingAlpha(_ change: (Double) -> Double) -> AdaptiveColor {
    var color = self
    for path in [\AdaptiveColor.light, \.dark, \.lightHighContrast, \.darkHighContrast] {
      guard let alpha = color[keyPath: path]?.alpha else { continue }
      color[keyPath: path]?.alpha = change(alpha)
    }
    return color
  }
}
