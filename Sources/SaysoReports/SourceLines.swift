import SaysoAudit
import SaysoInput
import SaysoKit

/// The lines of a project's files, split when they are first asked for.
package final class SourceLines: Sendable {
  /// Where a file is.
  package struct Place: Sendable {
    let absolutePath: String
    /// From the top of the repository, which is where CI services start their paths.
    let relativePath: String

    package init(absolutePath: String, relativePath: String) {
      self.absolutePath = absolutePath
      self.relativePath = relativePath
    }
  }

  private let place: @Sendable (String) -> Place?
  private let text: @Sendable (String) -> String?
  private let files = Locked<[String: [Substring]]>([:])

  /// Takes each file's place and its text by the path that is shown for it.
  package init(
    place: @escaping @Sendable (String) -> Place? = { _ in nil },
    text: @escaping @Sendable (String) -> String? = { _ in nil }
  ) {
    self.place = place
    self.text = text
  }

  func absolutePath(of path: String) -> String { place(path)?.absolutePath ?? path }
  func relativePath(of path: String) -> String { place(path)?.relativePath ?? path }

  package func lines(of path: String) -> [Substring] {
    files.update { files in
      if let known = files[path] { return known }
      let lines =
        text(path)?.utf8.split(
          separator: 0x0A, omittingEmptySubsequences: false
        ).map(Substring.init) ?? []
      files[path] = lines
      return lines
    }
  }

  /// The findings with their ids. An id must not pass to a copy of its line when another copy is mended.
  package func identified(_ findings: [Finding]) -> [Finding] {
    var result = findings
    var uses: [String: Int] = [:]
    let files = Set(findings.compactMap(\.origin?.file)).filter { $0.hasSuffix(".swift") }
    let hashes = Dictionary(uniqueKeysWithValues: files.map { ($0, lines(of: $0).map(Self.hash)) })
    for position in findings.indices.sorted(by: { findings[$0].origin?.line ?? 0 < findings[$1].origin?.line ?? 0 }) {
      let line = findings[position].origin?.line ?? 0
      let all = hashes[findings[position].origin?.file ?? ""] ?? []
      let copies = all.indices.filter { all[$0] == all[safe: line - 1] }
      let rank = copies.count > 1 ? "\(copies.count { $0 < line })of\(copies.count)-" : ""
      let stem = "\(key(of: findings[position]).digest)-\(rank)"
      uses[stem, default: 0] += 1
      result[position].id = stem + String(uses[stem, default: 1])
    }
    return result
  }

  private static func hash(of line: Substring) -> Fingerprint {
    var bytes = line
    return bytes.withUTF8(Fingerprint.init(visibleIn:))
  }

  /// What tells the finding from others, and stays the same when lines move.
  package func key(of finding: Finding) -> FindingKey {
    let path = finding.origin?.file ?? ""
    let isSource = [".swift", ".storyboard", ".xib"].contains(where: path.lowercased().hasSuffix)
    let line = isSource ? finding.origin.flatMap { lines(of: path)[safe: $0.line - 1] }?.collapsingWhitespace : nil
    // Xcode rewrites an object's attributes freely, and keeps its id.
    let id = line.flatMap { line in
      line.hasPrefix("<")
        ? line.firstRange(of: " id=\"").map { "id " + line[$0.upperBound...].prefix { $0 != "\"" } } : nil
    }
    let source = id ?? line ?? "\(finding.screens.first ?? ""): \(finding.speech)"
    let following = id == nil && line != nil ? lines(of: path).dropFirst(finding.origin?.line ?? 0) : []
    return FindingKey(
      file: path, rule: finding.rule, source: line == nil ? source : String(source.prefix(FindingKey.mostCharacters)),
      rest: FindingKey.rest(of: source, in: following))
  }
}
