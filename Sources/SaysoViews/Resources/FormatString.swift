import SaysoInput
import SaysoKit

/// Fills in a localized string, choosing its plural forms.
package enum FormatString {
  package typealias Argument = PrintfArgument

  /// Plural forms can name each other.
  private static let deepestPlural = 4
  /// The name of the plural that is the whole string.
  private static let wholeString = "*"

  static func replacingSpecifiers(in format: String, with slot: String) -> String {
    PrintfFormat(format).replacingSpecifiers { SpokenText(isMeant($0, hasArguments: false) ? slot : $0.source) }
      .description
  }

  package static func text(_ entry: StringCatalog.Entry, arguments: [Argument], language: String) -> SpokenText {
    var list = PrintfArgumentList(arguments)
    func fill(_ format: String, own: Int?, depth: Int) -> SpokenText {
      PrintfFormat(format).replacingSpecifiers { specifier in
        guard isMeant(specifier, hasArguments: !arguments.isEmpty) else { return SpokenText(specifier.source) }
        guard let name = specifier.plural, depth < deepestPlural else { return list.text(for: specifier, index: own) }
        let plural = entry.plurals[name]
        let isWhole = name == wholeString
        let inTurn = isWhole ? arguments.firstIndex { $0.number != nil } ?? 0 : list.index(at: specifier.position)
        let index = plural?.position.map { $0 - 1 } ?? inTurn
        let wanted = categories(of: arguments[safe: index]?.number, language: language)
        guard let form = wanted.lazy.compactMap({ plural?.forms[$0] }).first else { return .hole(name) }
        return fill(form, own: isWhole ? nil : index, depth: depth + 1)
      }
    }
    return fill(entry.format, own: nil, depth: 0)
  }

  /// Not every localized string is a format: "100% done" and "20%off" have no specifier.
  private static func isMeant(_ specifier: PrintfSpecifier, hasArguments: Bool) -> Bool {
    guard let conversion = specifier.conversion, !specifier.flags.contains(" ") else { return false }
    return hasArguments || "@difus".contains(conversion)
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
