import Foundation
import SaysoInput
import SaysoKit

/// Finds the translations of a storyboard or XIB, which lie in the `.lproj` folders beside its own.
package enum DocumentTranslations {
  /// The texts by `id.property`, or `nil` if the document has none in the locale.
  package static func load(forDocumentAt url: URL, shownAs path: String, locale: LocaleTag) throws(Problem) -> [String:
    String]?
  {
    guard LocaleTag(ofFileAt: url.path) != nil else { return nil }
    let home = url.deletingLastPathComponent().deletingLastPathComponent()
    let name = url.deletingPathExtension().lastPathComponent
    func file(_ relativePath: String) throws(Problem) -> TextFile {
      let shown = path.split(separator: "/", omittingEmptySubsequences: false).dropLast(2) + [relativePath[...]]
      return try TextFile(path: shown.joined(separator: "/"), contentsOf: home.appendingPathComponent(relativePath))
    }
    func exists(_ relativePath: String) -> Bool {
      FileManager.default.fileExists(atPath: home.appendingPathComponent(relativePath).path)
    }

    let folders = (try? FileManager.default.contentsOfDirectory(atPath: home.path)) ?? []
    let tables = folders.filter { LocaleTag(ofFileAt: $0 + "/" + name)?.language == locale.language }.sorted().map {
      "\($0)/\(name).strings"
    }.filter(exists)
    if let best = locale.bestMatch(among: tables.compactMap(LocaleTag.init(ofFileAt:))),
      let table = tables.first(where: { LocaleTag(ofFileAt: $0) == best })
    {
      return try StringsFile.entries(in: file(table))
    }
    let catalog = "mul.lproj/\(name).xcstrings"
    return exists(catalog) ? try entries(inCatalog: file(catalog), locale: locale) : nil
  }

  private static func entries(inCatalog file: TextFile, locale: LocaleTag) throws(Problem) -> [String: String]? {
    let strings = try JSONParser.parse(file.text[...], in: file).node["strings"]?.members ?? [:]
    let languages = Set(strings.values.flatMap { $0["localizations"]?.members.keys.map { LocaleTag($0) } ?? [] })
    guard let best = locale.bestMatch(among: languages) else { return nil }
    return strings.compactMapValues { $0["localizations"]?[best.description]?["stringUnit"]?["value"]?.string }
  }
}
