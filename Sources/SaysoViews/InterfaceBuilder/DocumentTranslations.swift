import SaysoInput
import SaysoKit

/// Picks and reads the table that translates a storyboard or XIB.
package enum DocumentTranslations {
  /// The texts by `id.property`, or `nil` if none of the document's tables is in the locale.
  package static func entries(among paths: [String], locale: LocaleTag, load: (String) throws(Problem) -> TextFile)
    throws(Problem) -> [String: String]?
  {
    let tables = paths.filter { $0.hasSuffix(".strings") }
    if let best = locale.bestMatch(among: tables.compactMap(LocaleTag.init(ofFileAt:))),
      let table = tables.first(where: { LocaleTag(ofFileAt: $0) == best })
    {
      return try StringsFile.entries(in: load(table))
    }
    guard let catalog = paths.first(where: { $0.hasSuffix(".xcstrings") }) else { return nil }
    return try entries(inCatalog: load(catalog), locale: locale)
  }

  private static func entries(inCatalog file: TextFile, locale: LocaleTag) throws(Problem) -> [String: String]? {
    let strings = try JSONParser.parse(file.text[...], in: file).node["strings"]?.members ?? [:]
    let languages = Set(strings.values.flatMap { $0["localizations"]?.members.keys.map { LocaleTag($0) } ?? [] })
    guard let best = locale.bestMatch(among: languages) else { return nil }
    return strings.compactMapValues { $0["localizations"]?[best.description]?["stringUnit"]?["value"]?.string }
  }
}
