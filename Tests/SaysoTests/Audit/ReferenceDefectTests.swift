import Foundation
import SaysoInput
import Testing

/// The shapes of real bugs, each as a file before its fix and one after.
@MainActor
struct ReferenceDefectTests {
  /// The rules that speak of each kind of defect.
  private static let rules: [Substring: Set<String?>] = [
    "unlabeled-control": ["control-without-label", "file-name-as-label"], "missing-role": ["tappable-without-role"],
    "state-not-exposed": ["state-not-spoken"], "not-grouped": ["ungrouped-fragments"],
    "missing-heading": ["title-not-heading"], "modal-leak": ["overlay-leaks-focus"],
    "focus-announcement": ["silent-change", "silent-toast"], "fixed-font": ["fixed-font"],
    "truncation": ["clipped-text"], "number-read-badly": ["number-read-badly"],
    "unreachable": ["nested-control", "unreachable-content"], "wrong-label": ["label-hides-text"],
    "decorative-spoken": ["decoration-spoken"], "order": ["captions-apart"],
  ]

  private let folder = Paths.reference.appendingPathComponent("cases/defects").path

  @Test(.enabled(if: Paths.hasReference))
  func eachReferenceDefectIsFoundAndItsFixIsQuiet() throws {
    let rows = try String(contentsOfFile: folder + "/index.tsv", encoding: .utf8).split(separator: "\n").map {
      $0.split(separator: "\t", omittingEmptySubsequences: false)
    }
    try #require(rows.count > 1)
    for row in rows.dropFirst() {
      let field = Dictionary(uniqueKeysWithValues: zip(rows[0], row))
      let name = try #require(field["case"])
      let rules = try #require(field["kind"].flatMap { Self.rules[$0] })
      let first = try #require(field["first_line"].flatMap { Double($0) })
      let last = try #require(field["last_line"].flatMap { Double($0) })

      let isFound = try findings(in: "\(name)/before.swift").contains { finding in
        let lines = ([finding] + (finding["related"]?.items ?? [])).compactMap { $0["line"]?.number }
        return rules.contains(finding["rule"]?.string) && lines.contains(where: (first...last).contains)
      }
      let left = try findings(in: "\(name)/after.swift").filter {
        $0["severity"]?.string != "review" || rules.contains($0["rule"]?.string)
      }
      #expect(isFound, "\(name): no rule for its kind points at its lines")
      #expect(left.map { $0["rule"]?.string } == [], "\(name)")
    }
  }

  private func findings(in file: String) throws -> [JSONNode] {
    try #require(Run(["audit", "\(folder)/\(file)", "--format", "json"]).json()["findings"]).items
  }
}
