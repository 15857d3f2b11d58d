import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoViews
import Testing

struct WorkspaceTests {
  private static let app = [
    "Home.swift": #"struct Home: View { var body: some View { Text("greeting") } }"#,
    "en.lproj/Localizable.strings": #""greeting" = "Hello";"#,
    "fr.lproj/Localizable.strings": #""greeting" = "Salut";"#,
  ]

  private func analysis(of snapshot: Snapshot, locale: String = "en") throws -> Analysis {
    try Workers.run {
      var settings = AnalysisSettings()
      settings.locale = LocaleTag(locale)
      return try Analysis(of: snapshot, settings: settings, needs: .screens)
    }
  }

  private func heard(in snapshot: Snapshot, locale: String = "en") throws -> [String] {
    try analysis(of: snapshot, locale: locale).reading.screens.flatMap { Transcript(of: $0).lines }
  }

  @Test func anUnsavedEditShowsInLaterSnapshotsOnly() throws {
    try withFolder(Self.app) { folder in
      var workspace = Workspace(roots: [Workspace.Root(folder)])
      let before = try workspace.snapshot()
      workspace.setUnsavedText(#""greeting" = "Good day";"#, ofFileAt: folder + "/en.lproj/Localizable.strings")
      workspace.setUnsavedText(
        #"struct New: View { var body: some View { Text("New") } }"#, ofFileAt: folder + "/New.swift")
      #expect(try heard(in: workspace.snapshot()) == ["Good day", "New"])
      #expect(try heard(in: before) == ["Hello"])
      workspace.setUnsavedText(nil, ofFileAt: folder + "/New.swift")
      #expect(try heard(in: workspace.snapshot()) == ["Good day"])
    }
  }

  @Test func aSnapshotNeverGivesALaterVersionOfAFile() throws {
    try withFolder(Self.app) { folder in
      let snapshot = try Workspace(roots: [Workspace.Root(folder)]).snapshot()
      #expect(try heard(in: snapshot) == ["Hello"])
      for path in Self.app.keys {
        try Data(#""greeting" = "Something else";"#.utf8).write(to: URL(fileURLWithPath: "\(folder)/\(path)"))
      }
      #expect(try heard(in: snapshot) == ["Hello"])
      let problems = try analysis(of: snapshot, locale: "fr").reading.problems.map(\.description)
      #expect(problems == ["fr.lproj/Localizable.strings:1: the file changed while Sayso was running"])
    }
  }

  @Test func anEditAffectsOnlyAnAnalysisThatReadTheFile() throws {
    try withFolder(Self.app) { folder in
      var workspace = Workspace(roots: [Workspace.Root(folder)])
      let english = try analysis(of: workspace.snapshot()).texts
      let french = try analysis(of: workspace.snapshot(), locale: "fr").texts
      #expect(english.filesRead.map(\.path) == ["Home.swift", "en.lproj/Localizable.strings"])
      workspace.setUnsavedText(#""greeting" = "Bonjour";"#, ofFileAt: folder + "/fr.lproj/Localizable.strings")
      let later = try workspace.snapshot()
      #expect(english.isUnaffected(by: later) && !french.isUnaffected(by: later))
    }
  }

  @Test func aStoryboardsTranslationComesThroughTheSnapshot() throws {
    let files = [
      "Base.lproj/Card.xib": xib(#"<label text="Fares" id="a"/>"#), "de.lproj/Card.strings": #""a.text" = "Preise";"#,
    ]
    try withFolder(files) { folder in
      var workspace = Workspace(roots: [Workspace.Root(folder + "/Base.lproj/Card.xib")])
      let saved = try workspace.snapshot()
      #expect(try heard(in: saved, locale: "de") == ["Preise"])
      workspace.setUnsavedText(#""a.text" = "Tarife";"#, ofFileAt: folder + "/de.lproj/Card.strings")
      #expect(try heard(in: workspace.snapshot(), locale: "de") == ["Tarife"])
    }
  }

  @Test(arguments: ["SaysoAnalysis", "SaysoSource", "SaysoViews", "SaysoAudit"])
  func analysisTouchesNoFiles(module: String) throws {
    let folder = "Sources/\(module)/"
    let paths = try FileManager.default.subpathsOfDirectory(
      atPath: Paths.repository.appendingPathComponent(folder).path)
    for path in paths where path.hasSuffix(".swift") {
      let names = Set(ParsedSwift(try Paths.text(folder + path)).identifiers)
      #expect(
        names.isDisjoint(with: ["FileManager", "FileHandle", "FileStamp", "contentsOfFile", "fileURLWithPath"]),
        "\(path)")
    }
  }
}
