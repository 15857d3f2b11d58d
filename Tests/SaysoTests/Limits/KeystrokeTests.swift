import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoProject
import Testing

/// An editor's keystrokes go into the project that is in memory, which has to give what a fresh reading does.
struct KeystrokeTests {
  private static let files = [
    "Home.swift": """
    import SwiftUI
    struct Home: View {
      @State var title = "«»Shop"
      var body: some View {«»
        Row(name: "«»Tea")«»
        Text(title + Self.suffix(after: 1))«»
      }
      struct Row: View {
        @AppStorage("price") var price = 2
        let name: String
        var body: some View { Button(action: {}) { Image("ic_«»" + name) }«» }
      }
    }
    extension Home { static func suffix(after count: Int, mark: String = "«»!") -> String { «»mark } }«»
    #Preview("Shop") { «»Home() }
    """,
    "Other.swift": #"struct Other: View { var body: some View { Home.Row(name: Home.suffix(after: 2)) } }"#,
  ]
  private static let keys = ["", "é", " ", "\n", "\n\n", "Text(\"New\")\n", "\nstruct Added {}\n", "/* } */"]

  private func heard(in analysis: Analysis) -> [String] {
    let review = FileReview(of: "Home.swift", in: analysis)
    let stops = review.digests.flatMap(\.transcripts).flatMap(\.stops)
    return stops.map { "\($0.origin?.description ?? ""): \($0.text)" } + review.findings.map(\.description)
  }

  @Test(arguments: [1, 2] as [UInt64])
  func typingGivesWhatAFreshReadingDoes(seed: UInt64) throws {
    let parts = try #require(Self.files["Home.swift"]).components(separatedBy: "«»")
    try withFolder(Self.files.mapValues { $0.replacing("«»", with: "") }) { folder in
      let results = try Workers.run {
        var random = SeededGenerator(state: seed)
        var typed = parts.map { _ in "" }
        let snapshot = try Workspace(roots: [Workspace.Root(folder)]).snapshot()
        let whole = try Analysis(of: snapshot, settings: AnalysisSettings(), needs: [.findings, .speech])
        var draft = whole
        return try (0..<40).map { _ in
          typed[Int.random(in: 0..<parts.count - 1, using: &random)] = Self.keys.randomElement(using: &random) ?? ""
          // A line break would end a literal.
          let text = zip(parts, typed).map { $0 + ($0.last == "\"" || $0.last == "_" ? $1.filter(\.isLetter) : $1) }
            .joined()
          draft = try draft.reading("Home.swift", holding: text, after: whole)
          let fresh = try Analysis(
            of: snapshot.replacing(["Home.swift": Data(text.utf8)]), settings: AnalysisSettings(),
            needs: [.findings, .speech])
          return (text: text, typed: heard(in: draft), fresh: heard(in: fresh))
        }
      }
      for result in results { try #require(result.typed == result.fresh, "\(result.text)") }
      #expect(Set(results.map(\.fresh)).count > 10)
    }
  }
}
