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
    /// Whether Xcode generates a symbol for it.
    var hasSymbol: Bool = false

    package init(format: String, plurals: [String: Plural] = [:]) {
      self.format = format
      self.plurals = plurals
    }

    init(wholePlural forms: [String: String]) {
      let name = FormatString.wholeString
      self.init(format: "%#@\(name)@", plurals: [name: Plural(forms: forms)])
    }
  }

  package struct Plural: Sendable {
    /// The argument that picks the form, from 1.
    package var position: Int?
    package var forms: [String: String]
  }

  private typealias File = (resource: Resource, isFallback: Bool)

  package let locale: LocaleTag
  /// The files of each table, those of the locale before those that it falls back to.
  private let tables: [String: [File]]
  private let load: @Sendable (String) throws(Problem) -> TextFile
  private let loaded = Locked<[String: Result<StringsTable, Problem>]>([:])
  private let symbols = Locked<[String: [GeneratedSymbol: [String]]]>([:])
  private let faults = Locked<[Problem]>([])

  package init(_ files: [Resource], locale: LocaleTag, load: @escaping @Sendable (String) throws(Problem) -> TextFile) {
    self.locale = locale
    self.load = load
    tables = Dictionary(grouping: files) {
      String($0.path.split(separator: "/").last?.split(separator: ".").dropLast().joined(separator: ".") ?? "")
    }
    .mapValues { files in
      // Each bundle has languages of its own.
      let bundles = Dictionary(grouping: files) { $0.membership.targets.first ?? -1 }.sorted { $0.key < $1.key }
      return bundles.flatMap { Self.ordered($0.value, for: locale) }
    }
  }

  private static func ordered(_ files: [Resource], for locale: LocaleTag) -> [File] {
    let pluralsFirst = files.filter { $0.path.hasSuffix("dict") } + files.filter { !$0.path.hasSuffix("dict") }
    let tagged = pluralsFirst.map { (resource: $0, tag: LocaleTag(ofFileAt: $0.path)) }
    let tags = Set(tagged.compactMap(\.tag))
    let own = [locale.bestMatch(among: tags), LocaleTag(locale.language)].compactMap { $0 }
    let base = [LocaleTag("en").bestMatch(among: tags), LocaleTag("Base")].compactMap { $0 }
    let other = tags.isDisjoint(with: own + base) ? tags.min { $0.description < $1.description } : nil
    let catalogs: [File] = tagged.filter { $0.tag == nil || $0.tag == LocaleTag("mul") }.map { ($0.resource, false) }
    let order: [LocaleTag] = (own + base + [other].compactMap { $0 }).uniqued()
    return catalogs
      + order.flatMap { tag -> [File] in
        tagged.filter { $0.tag == tag }.map { ($0.resource, !own.contains(tag) && locale.language != "en") }
      }
  }

  /// Of the tables that the locale can use.
  private var paths: [String] { tables.values.joined().map(\.resource.path).sorted() }

  /// Changes with the text of any of them.
  package var fingerprint: Fingerprint {
    paths.reduce(Fingerprint()) { $0.adding($1).adding((try? load($1))?.text ?? "") }
  }

  /// A hash of what the tables hold for each key, and one of all else about them. A fault in a table is not yet a problem.
  package func digests() -> (byKey: [Fingerprint: Fingerprint], shared: Fingerprint) {
    var byKey: [Fingerprint: Fingerprint] = [:]
    var shared = Fingerprint()
    for path in paths {
      let table = try? parsed(path).get()
      shared = shared.adding(path).adding(table.map { $0.sourceLanguage ?? "" } ?? path)
      for (key, digest) in (table?.digests ?? []).sorted(by: { $0.digest.value < $1.digest.value }) {
        byKey[Fingerprint(key), default: Fingerprint(key)] = byKey[Fingerprint(key), default: Fingerprint(key)].adding(
          path
        ).adding(digest)
      }
    }
    return (byKey, shared)
  }

  package var problems: [Problem] { faults.update { $0 } }
  /// What is wrong with one table, read now.
  package func problem(in path: String) -> Problem? {
    _ = table(at: path)
    return problems.first { $0.file == path }
  }

  package func hasTable(_ name: String) -> Bool { tables[name] != nil }

  /// Whether the table is read in another language than the one that the app is written in.
  package func isTranslation(_ name: String) -> Bool {
    tables[name]?.contains { file in
      file.isFallback || table(at: file.resource.path).sourceLanguage.map { $0 != locale.language } == true
    } == true
  }

  /// The entry in the table that the scope reaches. `kinds` are those of a literal's interpolations, where known.
  package func entry(
    for key: String, interpolating kinds: [FormatString.Kind?] = [], table name: String, in scope: ResourceScope
  ) -> Entry? {
    func entry(in file: File) -> Entry? { table(at: file.resource.path).entry(for: key, interpolating: kinds) }
    let best = scope.best(of: tables[name] ?? [], resource: \.resource) { entry(in: $0) != nil }
    guard let file = best.first, var found = entry(in: file) else { return nil }
    found.isFallback = found.isFallback || file.isFallback
    return found
  }

  /// The key and the table for which Xcode generates the symbol. `namespace` is the table's name, as code spells it.
  package func key(for symbol: String, namespace: String, in scope: ResourceScope) -> (key: String, table: String)? {
    let wanted = GeneratedSymbol([namespace])
    guard let name = tables.keys.filter({ GeneratedSymbol([$0]) == wanted }).min() else { return nil }
    func keys(in file: File) -> [String] {
      let table = table(at: file.resource.path)
      return symbols.update { known in
        if known[file.resource.path] == nil { known[file.resource.path] = table.symbols }
        return known[file.resource.path]?[GeneratedSymbol([symbol])] ?? []
      }
    }
    let found = scope.best(of: tables[name] ?? [], resource: \.resource) { !keys(in: $0).isEmpty }.prefix(1).flatMap(
      keys)
    return found.count == 1 ? (found[0], name) : nil
  }

  private func table(at path: String) -> StringsTable {
    do { return try parsed(path).get() } catch {
      faults.update { if !$0.contains(error) { $0.append(error) } }
      return StringsTable()
    }
  }

  private func parsed(_ path: String) -> Result<StringsTable, Problem> {
    loaded.update { loaded in
      let result = loaded[path] ?? Result { () throws(Problem) in try StringsTable(load(path), locale: locale) }
      loaded[path] = result
      return result
    }
  }
}
