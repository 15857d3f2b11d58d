import Foundation

/// The cases in the Markdown files of `Corpus`. `docs/testing.md` gives their format.
enum Corpus {
  static let folder: URL = Paths.repository.appendingPathComponent("Tests/SaysoTests/Corpus")

  static let cases: [CorpusCase] = {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.filter { $0.hasSuffix(".md") }.sorted().flatMap { name in
      let text = try? String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
      return CorpusCase.all(in: text ?? "", named: name)
    }
  }()

  /// The cases whose file or title contains `SAYSO_CORPUS`, or all of them.
  static var selected: [CorpusCase] {
    guard let part = ProcessInfo.processInfo.environment["SAYSO_CORPUS"], !part.isEmpty else { return cases }
    return cases.filter { $0.document.contains(part) || $0.title.contains(part) }
  }

  /// Every identifier in the corpus's Swift, apart from comments and the text of strings.
  static let identifiers: Set<String> = Set(cases.flatMap(\.swiftFiles).flatMap { ParsedSwift($0.text).identifiers })
}
