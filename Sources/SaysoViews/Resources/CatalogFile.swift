import Foundation
import SaysoInput
import SaysoKit

/// Reads `.xcstrings` files.
enum CatalogFile {
  private typealias Entry = StringCatalog.Entry

  /// `%(count)lld`. The name is only for the generated symbol, and Xcode compiles it away.
  private static let namedSpecifier = #"%(\d+\$)?\(\w+\)"#
  private static let languageDepth = 3
  private static let mostArguments = 999.0

  static func contents(of file: TextFile, locale: LocaleTag) throws(Problem) -> (
    language: String, entries: [String: StringCatalog.Entry]
  ) {
    var languages = [locale.language, "en"]
    if let range = file.text.utf8.prefix(200).firstRange(of: "\"sourceLanguage\"".utf8) {
      languages.append(
        String(decoding: file.text.utf8[range.upperBound...].drop { $0 < 0x41 }.prefix { $0 >= 0x61 }, as: UTF8.self))
    }
    // Most of a catalog is other languages, which are passed over without being built.
    let root = try JSONParser.parse(file.text[...], in: file) { [languages] depth, key in
      depth != languageDepth || languages.contains(key.primaryLanguage)
    }.node
    let source = root["sourceLanguage"]?.string ?? "en"
    var result: [String: Entry] = [:]
    for (key, node) in root["strings"]?.members ?? [:] {
      let all = node["localizations"]?.members ?? [:]
      let own = locale.bestMatch(among: all.keys.map { LocaleTag($0) }).flatMap { all[$0.description] }
      var entry = (own ?? all[source]).flatMap(entry) ?? Entry(format: key)
      entry.isFallback =
        own == nil && locale.language != source.primaryLanguage && node["shouldTranslate"]?.bool != false
      entry.hasSymbol = node["generatesSymbol"]?.bool ?? (node["extractionState"]?.string == "manual")
      result[key] = entry
    }
    return (source.primaryLanguage, result)
  }

  private static func entry(_ node: JSONNode) -> Entry? {
    var found: Entry?
    if let devices = node["variations"]?["device"] {
      found = (devices["iphone"] ?? devices["other"]).flatMap(entry)
    } else if let forms = forms(node) {
      found = Entry(wholePlural: forms)
    } else {
      found = text(node).map { Entry(format: $0) }
    }
    for (name, substitution) in node["substitutions"]?.members ?? [:] {
      let position = substitution["argNum"]?.number.flatMap {
        (1...mostArguments).contains($0) ? Int(exactly: $0) : nil
      }
      found?.plurals[name] = StringCatalog.Plural(position: position, forms: forms(substitution) ?? [:])
    }
    return found
  }

  private static func forms(_ node: JSONNode) -> [String: String]? {
    node["variations"]?["plural"]?.members.compactMapValues { text($0)?.replacingOccurrences(of: "%arg", with: "%@") }
  }

  private static func text(_ node: JSONNode) -> String? {
    guard let text = node["stringUnit"]?["value"]?.string else { return nil }
    guard text.containsBytes(of: "%(") || text.containsBytes(of: "$(") else { return text }
    return TextPattern.cached(namedSpecifier).replacing(in: text) { "%" + $0[1] }
  }
}
