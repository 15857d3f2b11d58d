import Foundation
import SaysoInput
import SaysoKit

/// The strings tables of a project in one locale. A table is read when it is first asked for.
package final class StringCatalog: Sendable {
  /// A format, with the plural forms of each `%#@name@` in it.
  package struct Entry: Sendable {
    package var format: String
    package var plurals: [String: Plural] = [:]
    /// Whether it comes from the development language, because the locale lacks it.
    package var isFallback: Bool = false

    package init(format: String, plurals: [String: Plural] = [:]) {
      self.format = format
      self.plurals = plurals
    }
  }

  package struct Plural: Sendable {
    /// The argument that picks the form, from 1.
    package var position: Int?
    package var forms: [String: String]
  }

  /// Stands for each format specifier in a key, as it does for each interpolation in a literal.
  private static let slot = "\u{FFFC}"

  package let locale: LocaleTag
  /// The files of each table, those of the locale before those that it falls back to.
  private let tables: [String: [(path: String, isFallback: Bool)]]
  private let load: @Sendable (String) throws(Problem) -> TextFile
  private let loaded = Locked<[String: [String: Entry]]>([:])
  private let faults = Locked<[Problem]>([])

  package init(paths: [String], locale: LocaleTag, load: @escaping @Sendable (String) throws(Problem) -> TextFile) {
    self.locale = locale
    self.load = load
    tables = Dictionary(grouping: paths) {
      String($0.split(separator: "/").last?.split(separator: ".").dropLast().joined(separator: ".") ?? "")
    }
    .mapValues { paths in
      let tags = Set(paths.compactMap(LocaleTag.init(ofFileAt:)))
      let own = [locale.bestMatch(among: tags), LocaleTag(locale.language)].compactMap { $0 }
      let base = [LocaleTag("en").bestMatch(among: tags), LocaleTag("Base")].compactMap { $0 }
      let order =
        (own + base
        + (tags.isDisjoint(with: own + base) ? tags.sorted { $0.description < $1.description }.prefix(1) : []))
        .uniqued()
      let plural = paths.sorted { ($0.hasSuffix("dict") ? 0 : 1, $0) < ($1.hasSuffix("dict") ? 0 : 1, $1) }
      return plural.filter { LocaleTag(ofFileAt: $0).map { $0.description == "mul" } ?? true }.map { ($0, false) }
        + order.flatMap { tag in
          plural.filter { LocaleTag(ofFileAt: $0) == tag }.map { ($0, !own.contains(tag) && locale.language != "en") }
        }
    }
  }

  /// Changes with any table that the locale can use.
  package var fingerprint: Fingerprint {
    tables.values.joined().map(\.path).sorted().reduce(Fingerprint()) {
      $0.adding($1).adding((try? load($1))?.text ?? "")
    }
  }

  package var problems: [Problem] { faults.update { $0 } }
  /// What is wrong with one table, read now.
  package func problem(in path: String) -> Problem? {
    _ = entries(of: path)
    return problems.first { $0.file == path }
  }

  package func hasTable(_ name: String) -> Bool { tables[name] != nil }

  /// The entry in the table that is nearest to the file which asks.
  package func entry(for key: String, table: String, near file: String) -> Entry? {
    let holding = (tables[table] ?? []).filter { entries(of: $0.0)[key] != nil }
    guard let (path, isFallback) = holding.nearest(to: file, path: { $0.0 }), var entry = entries(of: path)[key] else {
      return nil
    }
    entry.isFallback = entry.isFallback || isFallback
    return entry
  }

  private func entries(of path: String) -> [String: Entry] {
    loaded.update { loaded in
      if let known = loaded[path] { return known }
      var entries: [String: Entry] = [:]
      do throws(Problem) {
        let file = try load(path)
        entries =
          try path.lowercased().hasSuffix(".xcstrings")
          ? catalog(file)
          : path.lowercased().hasSuffix("dict")
            ? plurals(file) : StringsFile.entries(in: file).mapValues { Entry(format: $0) }
      } catch {
        faults.update { $0.append(error) }
      }
      for (key, entry) in entries.filter({ $0.key.utf8.contains(UInt8(ascii: "%")) }).sorted(by: { $0.key < $1.key }) {
        entries[FormatString.replacingSpecifiers(in: key, with: Self.slot)] = entry
      }
      loaded[path] = entries
      return entries
    }
  }

  private func catalog(_ file: TextFile) throws(Problem) -> [String: Entry] {
    var languages = [locale.language, "en"]
    if let range = file.text.utf8.prefix(200).firstRange(of: "\"sourceLanguage\"".utf8) {
      languages.append(
        String(decoding: file.text.utf8[range.upperBound...].drop { $0 < 0x41 }.prefix { $0 >= 0x61 }, as: UTF8.self))
    }
    // Most of a catalog is other languages, which are passed over without being built.
    let root = try JSONParser.parse(file.text[...], in: file) { [languages] depth, key in
      depth != 3 || languages.contains(key.primaryLanguage)
    }.node
    let source = root["sourceLanguage"]?.string ?? "en"
    var result: [String: Entry] = [:]
    for (key, node) in root["strings"]?.members ?? [:] {
      let all = node["localizations"]?.members ?? [:]
      let own = locale.bestMatch(among: all.keys.map { LocaleTag($0) }).flatMap { all[$0.description] }
      var entry = (own ?? all[source]).flatMap(Self.entry) ?? Entry(format: key)
      entry.isFallback =
        own == nil && locale.language != source.primaryLanguage && node["shouldTranslate"]?.bool != false
      result[key] = entry
    }
    return result
  }

  private static func entry(_ node: JSONNode) -> Entry? {
    func forms(_ node: JSONNode) -> [String: String]? {
      node["variations"]?["plural"]?.members.compactMapValues {
        $0["stringUnit"]?["value"]?.string?.replacingOccurrences(of: "%arg", with: "%@")
      }
    }
    if let devices = node["variations"]?["device"] { return (devices["iphone"] ?? devices["other"]).flatMap(entry) }
    if let forms = forms(node) { return Entry(format: "%#@*@", plurals: ["*": Plural(forms: forms)]) }
    guard let format = node["stringUnit"]?["value"]?.string else { return nil }
    let plurals = node["substitutions"]?.members.mapValues {
      Plural(
        position: $0["argNum"]?.number.flatMap { (1...999).contains($0) ? Int(exactly: $0) : nil },
        forms: forms($0) ?? [:])
    }
    return Entry(format: format, plurals: plurals ?? [:])
  }

  private func plurals(_ file: TextFile) throws(Problem) -> [String: Entry] {
    func pairs(_ node: MarkupNode?) -> [String: MarkupNode] {
      let children = node?.children ?? []
      return Dictionary(zip(children, children.dropFirst()).filter { $0.0.name == "key" }.map { ($0.text, $1) }) {
        _, last in last
      }
    }
    return pairs(try MarkupNode.parse(file.text.drop(while: \.isWhitespace), in: file).child(named: "dict"))
      .compactMapValues { node in
        let fields = pairs(node)
        return fields["NSStringLocalizedFormatKey"].map { format in
          Entry(format: format.text, plurals: fields.mapValues { Plural(forms: pairs($0).mapValues(\.text)) })
        }
      }
  }
}
