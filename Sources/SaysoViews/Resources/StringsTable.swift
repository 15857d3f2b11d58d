import Foundation
import SaysoInput
import SaysoKit

/// The entries of one `.strings`, `.stringsdict` or `.xcstrings` file.
struct StringsTable: Sendable {
  typealias Entry = StringCatalog.Entry

  /// Stands for each format specifier in a key, as it does for each interpolation in a literal.
  private static let slot = "\u{FFFC}"

  /// The language that a catalog's keys are written in.
  private(set) var sourceLanguage: String?
  private var entries: [String: Entry]
  /// The keys that are formats, by the literal that they stand for. `Delete %@` and `Delete %lld` share one.
  private var keysByLiteral: [String: [String]] = [:]

  init(_ entries: [String: Entry] = [:]) {
    self.entries = entries
    for key in entries.keys.filter({ $0.utf8.contains(UInt8(ascii: "%")) }).sorted() {
      keysByLiteral[FormatString.replacingSpecifiers(in: key, with: Self.slot), default: []].append(key)
    }
  }

  init(_ file: TextFile, locale: LocaleTag) throws(Problem) {
    let path = file.path.lowercased()
    if path.hasSuffix(".xcstrings") {
      let catalog = try CatalogFile.contents(of: file, locale: locale)
      self.init(catalog.entries)
      sourceLanguage = catalog.language
    } else if path.hasSuffix(".stringsdict") {
      self.init(try PluralsFile.entries(in: file))
    } else {
      self.init(try StringsFile.entries(in: file).mapValues { Entry(format: $0) })
    }
  }

  /// The keys for which Xcode generates a symbol, by that symbol.
  var symbols: [GeneratedSymbol: [String]] {
    Dictionary(grouping: entries.filter(\.value.hasSymbol).keys) {
      GeneratedSymbol([FormatString.replacingSpecifiers(in: $0, with: "")])
    }
  }

  /// A hash of each entry, under each key that finds it.
  var digests: [(key: String, digest: Fingerprint)] {
    func digest(of key: String) -> Fingerprint { entries[key]?.fingerprint.adding(key) ?? Fingerprint() }
    return entries.keys.map { ($0, digest(of: $0)) }
      + keysByLiteral.flatMap { literal, keys in keys.map { (literal, digest(of: $0)) } }
  }

  /// The entry of the key or, for a literal, of the key whose specifiers fit its interpolations best.
  func entry(for key: String, interpolating kinds: [FormatString.Kind?]) -> Entry? {
    if let entry = entries[key] { return entry }
    let fitting = (keysByLiteral[key] ?? []).compactMap { key -> (key: String, misfits: Int)? in
      let pairs = Array(zip(kinds, FormatString.kinds(in: key)))
      // A number may have been made a text by a format of its own, but words never become a number.
      guard !pairs.contains(where: { $0 == .object && $1 != .object }) else { return nil }
      return (key, pairs.count { $0 != nil && $0 != $1 })
    }
    return fitting.min { $0.misfits < $1.misfits }.flatMap { entries[$0.key] }
  }
}

extension StringCatalog.Entry {
  fileprivate var fingerprint: Fingerprint {
    plurals.sorted { $0.key < $1.key }.reduce(Fingerprint(format).adding(isFallback ? 1 : 0)) { hash, plural in
      let forms = plural.value.forms.sorted { $0.key < $1.key }
      return forms.reduce(hash.adding(plural.key).adding(plural.value.position ?? 0)) {
        $0.adding($1.key).adding($1.value)
      }
    }
  }
}
