import Foundation
import SaysoKit

/// A text's colour and its background, as they are seen, measured as WCAG 2.2 does.
struct Contrast {
  private static let black = ColorComponents(red: 0, green: 0, blue: 0)
  private static let white = ColorComponents(red: 1, green: 1, blue: 1)
  private static let levels: Double = 255

  let text: ColorComponents
  let background: ColorComponents

  var ratio: Double {
    (max(text.luminance, background.luminance) + 0.05) / (min(text.luminance, background.luminance) + 0.05)
  }

  /// The most that a see-through colour reaches over any grey.
  static func best(for color: ColorComponents) -> Double {
    stride(from: 0.0, through: 1, by: 1.0 / 16).map { level in
      let grey = ColorComponents(red: level, green: level, blue: level)
      return Contrast(text: color.over(grey), background: grey).ratio
    }.max() ?? 1
  }

  /// White or black text on a colour is mended by changing that colour, and any other by changing the text.
  var isMendedInBackground: Bool { text.hex == Self.white.hex || text.hex == Self.black.hex }

  private var colors: (moving: ColorComponents, fixed: ColorComponents) {
    isMendedInBackground ? (background, text) : (text, background)
  }

  /// The least change to the colour that is to be changed.
  func nearestColor(reaching least: Double) -> ColorComponents {
    let (moving, fixed) = colors
    let ends = moving.luminance < fixed.luminance ? [Self.black, Self.white] : [Self.white, Self.black]
    let candidates = ends.lazy.flatMap { end in
      (1...Int(Self.levels)).lazy.map { moving.moved(toward: end, by: Double($0) / Self.levels) }
    }
    return candidates.first { Contrast(text: $0, background: fixed).ratio >= least } ?? ends[0]
  }

  func advice(toUse passing: ColorComponents) -> String {
    let (part, relation) = isMendedInBackground ? ("background", "under") : ("text", "on")
    return
      "Change the \(part) from \(colors.moving.hex) to \(passing.hex), which passes \(relation) \(colors.fixed.hex), or give the colour a High Contrast variant."
  }
}

extension Contrast {
  /// The layers go from the nearest to the first opaque one.
  init?(of text: ColorComponents?, over layers: [ColorComponents?]) {
    let known = layers.compactMap { $0 }
    guard let text, known.count == layers.count, let base = known.last, base.alpha > 0.99 else { return nil }
    let behind = known.dropLast().reversed().reduce(base) { $1.over($0) }
    self.init(text: text.over(behind), background: behind)
  }
}

extension ColorComponents {
  package var hex: String {
    "#" + [red, green, blue].map { String(format: "%02X", Int(Self.level(of: $0))) }.joined()
  }

  private static func level(of channel: Double) -> Double {
    channel.isNaN ? 0 : (min(max(channel, 0), 1) * 255).rounded()
  }

  /// It can be written in hexadecimal without loss.
  fileprivate func moved(toward end: ColorComponents, by share: Double) -> ColorComponents {
    func channel(_ path: KeyPath<ColorComponents, Double>) -> Double {
      Self.level(of: self[keyPath: path] + (end[keyPath: path] - self[keyPath: path]) * share) / 255
    }
    return ColorComponents(red: channel(\.red), green: channel(\.green), blue: channel(\.blue))
  }

  fileprivate func over(_ other: ColorComponents) -> ColorComponents {
    ColorComponents(
      red: red * alpha + other.red * (1 - alpha), green: green * alpha + other.green * (1 - alpha),
      blue: blue * alpha + other.blue * (1 - alpha))
  }

  fileprivate var luminance: Double {
    func linear(_ channel: Double) -> Double {
      channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }
}
