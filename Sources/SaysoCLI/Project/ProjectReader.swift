import Foundation
import SaysoCaptures
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoSource
import SaysoViews

/// Sends each file to the reader for its kind. One bad file in a folder does not stop the rest.
struct ProjectReader: Sendable {
  private struct Outcome: Sendable {
    var reading = Reading()
    var document: InterfaceDocument?
    var swift: SourceFile?
    var objectiveC: TextFile?
    var suppressions: [Suppression] = []
    /// Of a file that decides what source code gives.
    var resource: Fingerprint?
    var failure: Problem?
  }

  /// A project's files, read. Its source code has yet to be run.
  struct Contents {
    let reading: Reading
    let scenes: SceneGraph
    let source: SourceProject?
    let suppressions: [Suppression]
    let resources: Fingerprint
  }

  let settings: ReadingSettings
  let console: Console

  var locale: LocaleTag { settings.locale }

  func read(_ files: [InputFile]) throws(Problem) -> Contents {
    var (reading, resources) = (Reading(), Fingerprint())
    var catalog = ColorCatalog()
    for file in files where FileKind(file) == .colorSet {
      do {
        let text = try file.text(console: console)
        resources = resources.adding(text.path).adding(text.text)
        try catalog.add(text)
      } catch { reading.problems.append(error) }
    }
    let outcomes = Workers.map(files, jobs: settings.jobs) { [catalog] file in read(file, colors: catalog) }
    if let failure = outcomes.lazy.compactMap(\.failure).first { throw failure }
    let scenes = SceneGraph(documents: inLocale(outcomes.compactMap(\.document), skipped: &reading.skipped))
    let source = sourceProject(
      of: files, swift: outcomes.compactMap(\.swift), objectiveC: outcomes.compactMap(\.objectiveC), colors: catalog,
      scenes: scenes)
    reading += scenes.read(drawing: source == nil)
    for outcome in outcomes { reading += outcome.reading }
    return Contents(
      reading: reading, scenes: scenes, source: source, suppressions: outcomes.flatMap(\.suppressions),
      resources: outcomes.compactMap(\.resource).reduce(resources) { $0.adding($1) })
  }

  private func read(_ file: InputFile, colors: ColorCatalog) -> Outcome {
    func skip(_ reason: String) -> Outcome {
      Outcome(reading: Reading(skipped: [Skipped(file: file.path, reason: reason)]))
    }
    let kind = FileKind(file)
    switch kind {
    case .strings where file.isNamed:
      let table = StringCatalog(paths: [file.path], locale: locale) { _ throws(Problem) in
        try file.text(console: console, mayBeEmpty: true)
      }
      return Outcome(failure: table.problem(in: file.path))
    case .colorSet, .resource, .strings: return Outcome()
    case .unrelated: return skip(FileKind.unrelatedReason)
    case .interfaceBuilder, .candidate, .swift, .objectiveC: break
    }
    let isExpected = file.isNamed || kind != .candidate || file.path.hasSuffix(".sayso.json")
    let candidate = isExpected ? nil : try? file.text(console: console)
    if !isExpected, candidate == nil { return skip(FileKind.unrelatedReason) }
    do throws(Problem) {
      let text =
        if let candidate { candidate } else {
          try file.text(console: console, mayBeEmpty: kind == .swift || kind == .objectiveC)
        }
      if kind == .objectiveC {
        return Outcome(
          reading: Reading(skipped: [
            Skipped(file: file.path, reason: "Objective-C, which is only scanned for the texts of outlets")
          ]), objectiveC: text, resource: Fingerprint(text.text))
      }
      let importsUI = ["SwiftUI", "UIKit"].contains {
        text.text.hasPrefix("import " + $0) || text.mentions("\nimport " + $0)
      }
      if kind == .swift || file.isNamed && importsUI {
        let swift = SourceFile(text)
        return swift.reasonToSkip.map(skip) ?? Outcome(swift: swift, suppressions: Suppression.all(in: text))
      }
      if !InterfaceDocument.recognizes(text) || !text.mentions("<document"), let reading = try CaptureReader.read(text)
      {
        return Outcome(reading: reading)
      }
      if InterfaceDocument.recognizes(text) { return try document(text, at: file.url, colors: colors) }
      guard file.isNamed else { return skip(FileKind.unrelatedReason) }
      if text.text.drop(while: \.isWhitespace).hasPrefix("{") { _ = try JSONParser.parse(text.text[...], in: text) }
      throw text.problem("this is no Swift, storyboard, XIB, hierarchy dump or screen document")
    } catch {
      return file.isNamed ? Outcome(failure: error) : Outcome(reading: Reading(problems: [error]))
    }
  }

  private func document(_ file: TextFile, at url: URL?, colors: ColorCatalog) throws(Problem) -> Outcome {
    var outcome = Outcome(suppressions: Suppression.all(in: file), resource: Fingerprint(file.path).adding(file.text))
    var translations: [String: String]?
    do {
      if let url {
        translations = try DocumentTranslations.load(forDocumentAt: url, shownAs: file.path, locale: locale)
      }
    } catch {
      outcome.reading.problems.append(error)
    }
    switch try InterfaceDocument.read(file, translations: translations ?? [:], colors: colors) {
    case .skipped(let reason):
      return Outcome(reading: Reading(skipped: [Skipped(file: file.path, reason: reason)]))
    case .document(var document):
      let isTranslated = translations != nil || LocaleTag(ofFileAt: file.path)?.language == locale.language
      if isTranslated, locale.isRightToLeft { document.direction = .rightToLeft }
      if !isTranslated, locale.language != "en" { document.notes.append("This file has no translation for \(locale).") }
      outcome.document = document
      return outcome
    }
  }

  /// Of the copies of a document in several `.lproj` folders, keeps the one that a device in the locale would load.
  private func inLocale(_ documents: [InterfaceDocument], skipped: inout [Skipped]) -> [InterfaceDocument] {
    func family(_ document: InterfaceDocument) -> String {
      document.path.replacingOccurrences(of: #"[^/]+\.lproj/([^/]+)$"#, with: "/$1", options: .regularExpression)
    }
    let families = Dictionary(grouping: documents, by: family).mapValues {
      $0.compactMap { LocaleTag(ofFileAt: $0.path) }
    }
    return documents.filter { document in
      guard let tag = LocaleTag(ofFileAt: document.path), let copies = families[family(document)] else { return true }
      let best =
        [locale, LocaleTag("Base"), LocaleTag("en")].lazy.compactMap { $0.bestMatch(among: copies) }.first
        ?? copies.first
      if tag != best {
        skipped.append(Skipped(file: document.path, reason: "a copy for another language, which --locale selects"))
      }
      return tag == best
    }
  }
}

extension SourceFile {
  fileprivate var reasonToSkip: String? {
    let modules = Set(imports)
    if !modules.isDisjoint(with: ["XCTest", "Testing"]) { return "tests" }
    if modules.contains("PackageDescription") { return FileKind.unrelatedReason }
    let isElsewhere =
      !modules.isDisjoint(with: ["AppKit", "Cocoa", "WatchKit"])
      || path.split(separator: "/").contains { ["Mac", "macOS", "OSX", "tvOS", "watchOS"].contains($0) }
    return !isElsewhere || modules.contains("UIKit")
      ? nil : "made for another platform than iOS"
  }
}
