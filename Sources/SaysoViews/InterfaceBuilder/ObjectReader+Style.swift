import SaysoInput
import SaysoKit

extension ObjectReader {
  /// Reads fonts, colours and line limits, which rules need and VoiceOver does not.
  func readStyle(of node: MarkupNode, into view: inout UIKitView) {
    view.backgroundColor = node.keyed("backgroundColor").flatMap(color)
    guard [.label, .button, .textField, .textView].contains(view.kind) else { return }
    let configuration = node.keyed("configuration")
    let attributes = node.keyed("attributedText")?.children.first?.child(named: "attributes")
    let fontNode =
      configuration?.keyed("titleFontDescription") ?? node.keyed("fontDescription") ?? attributes?.keyed("NSFont")
    // A configured button follows the body style by itself. Any other keeps a fixed size.
    view.font =
      fontNode.map(font)
      ?? (configuration != nil ? FontDescription(style: .body) : FontDescription(size: view.kind == .button ? 15 : 17))
    // A button's inspector has no box for it, so apps set it on the title's label by a runtime attribute.
    let followsSize = "adjustsFontForContentSizeCategory"
    let attribute = node.items(of: "userDefinedRuntimeAttributes").last {
      [followsSize, "titleLabel." + followsSize].contains($0["keyPath"])
    }
    view.font?.updatesLive = configuration != nil || attribute?.flag("value") ?? node.flag(followsSize) ?? false
    let colorNode =
      configuration?.keyed("baseForegroundColor") ?? node.keyed("normal")?.keyed("titleColor") ?? node.keyed(
        "textColor") ?? attributes?.keyed("NSColor")
    view.textColor = colorNode.flatMap(color) ?? (view.kind == .button ? nil : SystemColors.color(named: "label"))
    if view.kind == .label { view.lineLimit = node["numberOfLines"].flatMap { Int($0) } ?? 1 }
  }

  private func font(_ node: MarkupNode) -> FontDescription {
    if let name = node["style"]?.dropFirst("UICTFontTextStyle".count) {
      let renamed: [Substring: TextStyle] = ["Title0": .largeTitle, "Subhead": .subheadline]
      return FontDescription(style: renamed[name] ?? TextStyle(rawValue: name.lowercased()) ?? .body)
    }
    let isBold = node["type"] == "boldSystem" || node["metaFont"] == "systemBold"
    return FontDescription(
      size: node.number("pointSize") ?? node.number("size") ?? (node["size"] == "button" ? 18 : 17),
      weight: node["weight"].flatMap(FontWeight.init) ?? (isBold ? .bold : nil), name: node["name"])
  }

  private func color(_ node: MarkupNode) -> AdaptiveColor? {
    guard node.name == "color" else { return nil }
    if let name = node["systemColor"] ?? node["cocoaTouchSystemColor"] ?? node["xcode11CocoaTouchSystemColor"] {
      return SystemColors.color(named: name) ?? AdaptiveColor(name: name)
    }
    guard let name = node["name"] else { return components(node).map { AdaptiveColor(fixed: $0) } }
    if let color = colors[name] { return color }
    // The document caches only the light appearance.
    var color = AdaptiveColor(name: name)
    color.light = cachedColors[name].flatMap(components)
    return color
  }

  private func components(_ node: MarkupNode) -> ColorComponents? {
    let white = node.number("white")
    guard let red = node.number("red") ?? white, let green = node.number("green") ?? white,
      let blue = node.number("blue") ?? white
    else { return nil }
    let space = node["customColorSpace"] ?? node["colorSpace"] ?? "sRGB"
    return ColorComponents(red: red, green: green, blue: blue, alpha: node.number("alpha") ?? 1, space: space)
  }
}
