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

  /// The findings with their ids. Copies of one line are told apart by their order in the file.
  package func identified(_ findings: [Finding]) -> [Finding] {
    var result = findings
    var copies: [Fingerprint: Int] = [:]
    for position in findings.indices.sorted(by: { findings[$0].origin?.line ?? 0 < findings[$1].origin?.line ?? 0 }) {
      let digest = key(of: findings[position]).digest
      copies[digest, default: 0] += 1
      result[position].id = "\(digest)-\(copies[digest] ?? 1)"
    }
    return result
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
