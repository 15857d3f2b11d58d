import Foundation
import SaysoKit

/// Fills in `printf`-style formats, where arguments may be unknown.
package enum FormatString {
  package struct Argument {
    package let text: SpokenText
    package let number: Double?

    package init(text: SpokenText, number: Double?) {
      self.text = text
      self.number = number
    }
  }

  private struct Specifier {
    var position: Int?
    var plural: String?
    var width: Int = 0
    var precision: Int?
    var conversion: Character = "@"
  }

  static func replacingSpecifiers(in format: String, with slot: String) -> String {
    fill(format) { _ in SpokenText(slot) }.description
  }

  package static func text(_ entry: StringCatalog.Entry, arguments: [Argument], language: String) -> SpokenText {
    var next = 0
    func render(_ specifier: Specifier, own: Int?, depth: Int) -> SpokenText {
      if let name = specifier.plural, depth < 4 {
        let plural = entry.plurals[name]
        let isWhole = name == "*"
        let position =
          plural?.position.map { $0 - 1 } ?? specifier.position.map { $0 - 1 }
          ?? (isWhole ? arguments.firstIndex { $0.number != nil } ?? 0 : next)
        if !isWhole, specifier.position == nil { next += 1 }
        let wanted = categories(of: arguments[safe: position]?.number, language: language)
        guard let form = wanted.lazy.compactMap({ plural?.forms[$0] }).first else { return .hole(name) }
        return fill(form) { render($0, own: isWhole ? nil : position, depth: depth + 1) }
      }
      let position = specifier.position.map { $0 - 1 } ?? own ?? next
      if specifier.position == nil, own == nil { next += 1 }
      guard let argument = arguments[safe: position] else { return .hole("argument") }
      guard let number = argument.number, specifier.conversion != "@" else { return argument.text }
      let digits = String(format: "%.\(specifier.conversion == "f" ? specifier.precision ?? 6 : 0)f", number)
      return SpokenText(String(repeating: "0", count: max(specifier.width - digits.count, 0)) + digits)
    }
    return fill(entry.format) { render($0, own: nil, depth: 0) }
  }

  private static func fill(_ format: String, with replacement: (Specifier) -> SpokenText) -> SpokenText {
    var (result, rest) = (SpokenText(), format[...])
    while let percent = rest.firstIndex(of: "%") {
      result = result + SpokenText(String(rest[..<percent]))
      rest = rest[percent...].dropFirst()
      var ahead = rest
      if let specifier = specifier(&ahead) {
        (result, rest) = (result + replacement(specifier), ahead)
      } else {
        result = result + "%"
        if rest.first == "%" { rest = rest.dropFirst() }
      }
    }
    return result + SpokenText(String(rest))
  }

  private static func specifier(_ rest: inout Substring) -> Specifier? {
    func digits() -> Substring {
      let found = rest.prefix(3).prefix { $0.isASCII && $0.isNumber }
      rest = rest.dropFirst(found.count)
      return found
    }
    var specifier = Specifier()
    var width = digits()
    if rest.first == "$" {
      (specifier.position, rest) = (Int(width), rest.dropFirst())
      width = digits()
    }
    if rest.hasPrefix("#@") {
      let name = rest.dropFirst(2).prefix { $0 != "@" }
      (specifier.plural, rest) = (String(name), rest.dropFirst(name.count + 3))
      return specifier
    }
    if width.first == "0" { specifier.width = Int(width) ?? 0 }
    if rest.first == "." {
      rest = rest.dropFirst()
      specifier.precision = min(Int(digits()) ?? 0, 20)
    }
    rest = rest.drop { "lhzq".contains($0) }
    guard let conversion = rest.popFirst(), "@difus".contains(conversion) else { return nil }
    specifier.conversion = conversion == "s" ? "@" : conversion
    return specifier
  }

  /// The plural forms that fit the number, best first, after CLDR's rules for whole numbers.
  private static func categories(of number: Double?, language: String) -> [String] {
    guard let count = number.flatMap({ Int(exactly: abs($0)) }) else { return ["other", "many"] }
    let (ones, tens) = (count % 10, count % 100)
    let isFew = (2...4).contains(ones) && !(12...14).contains(tens)
    let category =
      switch language {
      case "ja", "zh", "ko", "id", "th", "vi", "ms": "other"
      case "fr", "pt", "hi", "fa": count <= 1 ? "one" : "other"
      case "ru", "uk", "be", "hr", "sr": ones == 1 && tens != 11 ? "one" : isFew ? "few" : "many"
      case "pl": count == 1 ? "one" : isFew ? "few" : "many"
      case "cs", "sk": count == 1 ? "one" : (2...4).contains(count) ? "few" : "other"
      case "ar":
        count == 1 ? "one" : count == 2 ? "two" : (3...10).contains(tens) ? "few" : tens > 10 ? "many" : "other"
      default: count == 1 ? "one" : "other"
      }
    return (count == 0 ? ["zero"] : []) + [category, "other"]
  }
}
