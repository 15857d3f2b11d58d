import SaysoInput
import SaysoKit

/// A language with an optional script or region, as people type it and as `.lproj` folders are named.
package struct LocaleTag: Hashable, Sendable, CustomStringConvertible {
  package let description: String

  package init(_ text: some StringProtocol) { description = String(text.map { $0 == "_" ? "-" : $0 }) }

  /// The locale of the `.lproj` folder that the file is in.
  package init?(ofFileAt path: String) {
    guard path.containsBytes(of: ".lproj/"), let folder = path.split(separator: "/").dropLast().last,
      folder.hasSuffix(".lproj")
    else { return nil }
    let name = folder.dropLast(".lproj".count)
    self.init(["English": "en", "French": "fr", "German": "de", "Japanese": "ja", "Spanish": "es"][name] ?? name)
  }

  package static func isValid(_ text: String) -> Bool {
    TextPattern("^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$").matches(text)
  }

  package var language: String { description.primaryLanguage }

  package var isRightToLeft: Bool { ["ar", "he", "fa", "ur", "ps", "yi", "ckb", "ug", "dv"].contains(language) }

  /// The candidate that a device in this locale would use: the same tag, a shorter form, or the same language.
  package func bestMatch(among candidates: some Collection<LocaleTag>) -> LocaleTag? {
    let wanted = description.lowercased()
    let sorted = candidates.filter { $0.language == language }.sorted { $0.description < $1.description }
    return sorted.last { (wanted + "-").hasPrefix($0.description.lowercased() + "-") } ?? sorted.first
  }
}
