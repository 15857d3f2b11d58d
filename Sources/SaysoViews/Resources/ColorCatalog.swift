import SaysoInput
import SaysoKit

/// The colour sets of a project's asset catalogs.
package struct ColorCatalog: Sendable {
  /// `nil` stands for a name that two catalogs give different colours.
  private var colors: [String: AdaptiveColor?] = [:]
  /// The name of each colour set, by the symbol that Xcode generates for it.
  private var symbols: [String: String] = [:]

  package init() {}

  /// The colour for a generated symbol: `paleGrey` for `Pale Grey`, `pale-grey` or `PaleGreyColor`.
  package subscript(symbol symbol: String) -> AdaptiveColor? { symbols[symbol].flatMap { self[$0] } }

  /// The colour, whether or not its name has a folder in front.
  package subscript(name: String) -> AdaptiveColor? {
    colors[name.split(separator: "/").last.map(String.init) ?? name] ?? nil
  }

  /// Adds the `Contents.json` of a `.colorset` folder.
  package mutating func add(_ file: TextFile) throws(Problem) {
    guard let folder = file.path.split(separator: "/").dropLast().last else { return }
    let name = String(folder.dropLast(".colorset".count))
    let entries = (try JSONParser.parse(file.text[...], in: file).node["colors"]?.items ?? []).filter {
      ["universal", "iphone"].contains($0["idiom"]?.string ?? "universal")
    }
    func variant(_ choices: [String]...) -> ColorComponents? {
      let isDark = choices[0].contains("dark")
      return choices.lazy.compactMap { wanted in
        entries.first { Set($0["appearances"]?.items.compactMap { $0["value"]?.string } ?? []) == Set(wanted) }?[
          "color"]
      }.first.flatMap { Self.components($0, isDark: isDark) }
    }
    var color = AdaptiveColor(name: name)
    color.light = variant(["light"], [])
    color.dark = variant(["dark"], [])
    color.lightHighContrast = variant(["light", "high"], ["high"], ["light"], [])
    color.darkHighContrast = variant(["dark", "high"], ["dark"], ["high"], [])
    colors[name] = .some(colors[name].map { $0 == color ? color : nil } ?? color)
    symbols[Self.symbol(for: name)] = name
  }

  private static func symbol(for name: String) -> String {
    let words = name.split { !$0.isLetter && !$0.isNumber }
    var joined = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let suffix = "Color"
    if joined.hasSuffix(suffix), joined != suffix { joined.removeLast(suffix.count) }
    return joined.prefix(1).lowercased() + joined.dropFirst()
  }

  private static func components(_ json: JSONNode, isDark: Bool) -> ColorComponents? {
    if let system = json["reference"]?.string.flatMap(SystemColors.color(named:)) {
      return isDark ? system.dark : system.light
    }
    // "1" is one 255th, "1.000" is all of it, and "0xFF" is too.
    func channel(_ name: String) -> Double? {
      guard let node = json["components"]?[name] ?? json["components"]?["white"] else { return nil }
      guard case .string(let text) = node.content, !text.contains(".") else { return node.number }
      return Double(text).map { $0 / 255 }
    }
    guard let red = channel("red"), let green = channel("green"), let blue = channel("blue"),
      (red + green + blue).isFinite
    else { return nil }
    let alpha = json["components"]?["alpha"]?.number.flatMap { $0.isFinite ? $0 : nil } ?? 1
    return ColorComponents(
      red: red, green: green, blue: blue, alpha: alpha, space: json["color-space"]?.string ?? "srgb")
  }
}
