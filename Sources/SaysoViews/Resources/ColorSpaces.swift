import Foundation
import SaysoKit

extension ColorComponents {
  /// Converts components in the named colour space to sRGB. Colours outside sRGB are clipped to it.
  package init(red: Double, green: Double, blue: Double, alpha: Double, space: String) {
    let space = space.lowercased().filter { $0.isLetter || $0.isNumber }
    var values = [red, green, blue].map { min(max($0, 0), 1) }
    if space == "displayp3" {
      let matrix = [[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]]
      let linear = values.map(Self.linear)
      values = matrix.map { row in Self.encoded(zip(row, linear).map(*).reduce(0, +)) }
    } else if space.hasPrefix("calibrated") {
      // Apple's generic spaces have a gamma of 1.8. Their primaries are near enough to sRGB's to be left alone.
      values = values.map { Self.encoded(pow($0, 1.8)) }
    } else if space.contains("linear") {
      values = values.map(Self.encoded)
    }
    self.init(red: values[0], green: values[1], blue: values[2], alpha: min(max(alpha, 0), 1))
  }

  private static func linear(_ value: Double) -> Double {
    value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
  }

  private static func encoded(_ linear: Double) -> Double {
    let value = min(max(linear, 0), 1)
    return ((value <= 0.0031308 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055) * 10000).rounded() / 10000
  }
}
