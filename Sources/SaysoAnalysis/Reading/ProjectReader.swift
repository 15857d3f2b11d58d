import Foundation
import SaysoCaptures
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoSource
import SaysoViews

/// Sends each file to the reader for its kind. One bad file in a folder does not stop the rest.
struct ProjectReader: Sendable {
  private struct Outcome: Sendable {
    var reading = Reading()
    var document: InterfaceDocument?
    var swift: SourceFile?
    var objectiveC: ObjectiveCScan?
    var suppressions: [Suppression] = []
    var failure: Problem?
  }

  private static let scannedReason = "Objective-C, which is only scanned for the texts of outlets"

  let settings: AnalysisSettings
  let texts: SnapshotReader

  private var locale: LocaleTag { settings.locale }

  func read() throws(Problem) -> ProjectContents {
    let (targets, scanned) = scanSwift()
    let files = texts.snapshot.files.filter { targets.reasonToSkip($0) == nil && !settings.configuration.names($0) }
    var reading = reading(of: targets)
    let assets = Assets(among: files, in: targets, texts: texts)
    reading.problems += assets.problems
    let described = Set(texts.filesRead.filter { $0.kind == .targetDescription || targets.isManifest($0) }.map(\.path))
    let outcomes = Workers.map(files.filter { !described.contains($0.path) }, jobs: settings.jobs) { file in
      scanned[file.path] ?? read(file, in: targets, colors: assets.colors)
    }
    if let failure = outcomes.lazy.compactMap(\.failure).first { throw failure }
    let documents = outcomes.compactMap(\.document)
    var scenes = SceneGraph(documents: inLocale(documents, skipped: &reading.skipped))
    scenes.layout = settings.layout
    let source = sourceProject(of: outcomes, among: files, in: targets, assets: assets, scenes: scenes)
    reading += scenes.read(drawing: source == nil)
    for outcome in outcomes { reading += outcome.reading }
    let paths = Set(documents.map(\.path))
    let designs = Dictionary(files.filter { paths.contains($0.path) }.map { ($0.path, $0) }) { first, _ in first }
    return ProjectContents(
      reading: reading, targets: targets, scenes: scenes, source: source,
      suppressions: outcomes.flatMap(\.suppressions), resources: fingerprint(ofResourcesAmong: files, in: targets),
      designText: { [texts] path in designs[path].flatMap { try? texts.text(of: $0).text } ?? "" })
  }

  /// The only strings that have been read by now are those that translate storyboards.
  private func fingerprint(ofResourcesAmong files: [ProjectFile], in targets: ProjectTargets) -> Fingerprint {
    let read = texts.filesRead.filter { [.colorSet, .assetFolder, .strings, .objectiveC].contains($0.kind) }
    let contents = read.reduce(Fingerprint()) { $0.adding($1.path).adding((try? texts.text(of: $1))?.text ?? "") }
    let bundled = files.filter {
      [.colorSet, .imageSet, .strings, .interfaceBuilder].contains($0.kind) || $0.path.hasSuffix(".json")
    }
    return bundled.reduce(contents) { $0.adding($1.path).adding(targets.membership(ofFileAt: $1.path).fingerprint) }
  }

  /// Scans the Swift of the chosen targets, and then that of the modules which it imports. The outcomes are by path.
  private func scanSwift() -> (ProjectTargets, [String: Outcome]) {
    var targets = ProjectTargets(of: texts, choice: settings.targets, manifest: ManifestScanner.manifest)
    let swift = texts.snapshot.files.filter { $0.kind == .swift && !targets.isManifest($0) }
    var scanned: [String: Outcome] = [:]
    repeat {
      let fresh = swift.filter { scanned[$0.path] == nil && targets.reasonToSkip($0) == nil }
      let outcomes = Workers.map(fresh, jobs: settings.jobs) { [targets] in
        read($0, in: targets, colors: ColorCatalog())
      }
      for (file, outcome) in zip(fresh, outcomes) { scanned[file.path] = outcome }
    } while targets.link(imports: scanned.compactMapValues(\.swift?.imports))
    return (targets, scanned)
  }

  /// Which targets are read, and the files that are left out for that.
  private func reading(of targets: ProjectTargets) -> Reading {
    let skipped = texts.snapshot.files.filter { !targets.isManifest($0) && !settings.configuration.names($0) }
      .compactMap { file in
        targets.reasonToSkip(file).map { Skipped(file: file.path, reason: $0) }
      }
    var reading = Reading(problems: targets.problems, skipped: skipped)
    reading.chosenTargets = targets.chosen.map(\.name).uniqued()
    reading.leftOutTargets = targets.leftOut.map(\.name).uniqued()
    return reading
  }

  /// The project's Swift with everything that it refers to, or `nil` if it has no code.
  private func sourceProject(
    of outcomes: [Outcome], among files: [ProjectFile], in targets: ProjectTargets, assets: Assets, scenes: SceneGraph
  ) -> SourceProject? {
    let swift = outcomes.compactMap(\.swift)
    let objectiveC = outcomes.compactMap(\.objectiveC)
    guard !swift.isEmpty || !objectiveC.isEmpty else { return nil }
    for file in swift { file.membership = targets.membership(ofFileAt: file.path) }
    let tables = files.filter { $0.kind == .strings }.uniqued(by: \.path).sorted { $0.path < $1.path }
    let strings = StringCatalog(tables.map(targets.resource), locale: locale, load: loader(of: tables))
    var project = SourceProject(files: swift, strings: strings, scenes: scenes)
    project.colors = assets.colors
    project.images = assets.images
    let json = files.filter { $0.kind == .candidate && $0.path.hasSuffix(".json") }
    project.bundledFiles = BundledFiles(json.map(targets.resource)) { [load = loader(of: json)] in try? load($0).text }
    project.mainStoryboard = targets.main?.mainStoryboard
    project.layout = settings.layout
    project.components = settings.configuration.components
    for scan in objectiveC { project.objectiveC.formUnion(scan) }
    return project
  }

  /// Gives the text of one of the files by its path, when it is first needed.
  private func loader(of tables: [ProjectFile]) -> @Sendable (String) throws(Problem) -> TextFile {
    let byPath = Dictionary(tables.map { ($0.path, $0) }) { first, _ in first }
    return { [texts] path throws(Problem) in
      guard let file = byPath[path] else { throw Problem(file: path, "no such file or folder") }
      return try texts.text(of: file, mayBeEmpty: true)
    }
  }

  private func read(_ file: ProjectFile, in targets: ProjectTargets, colors: ColorCatalog) -> Outcome {
    func skip(_ reason: String) -> Outcome {
      Outcome(reading: Reading(skipped: [Skipped(file: file.path, reason: reason)]))
    }
    let kind = file.kind
    switch kind {
    case .strings where file.isNamed:
      let table = StringCatalog([targets.resource(file)], locale: locale, load: loader(of: [file]))
      return Outcome(failure: table.problem(in: file.path))
    case .colorSet, .imageSet, .assetFolder, .resource, .strings: return Outcome()
    case .unrelated, .targetDescription: return skip(TargetGuesses.unrelatedReason)
    case .interfaceBuilder, .candidate, .swift, .objectiveC: break
    }
    let isExpected = file.isNamed || kind != .candidate || file.path.hasSuffix(".sayso.json")
    let candidate = isExpected ? nil : try? texts.text(of: file)
    if !isExpected, candidate == nil { return skip(TargetGuesses.unrelatedReason) }
    do throws(Problem) {
      let text =
        if let candidate { candidate } else {
          try texts.text(of: file, mayBeEmpty: kind == .swift || kind == .objectiveC)
        }
      if kind == .objectiveC {
        let scan = ObjectiveCScan(text)
        var outcome = skip(scan.buildsViews ? Skipped.objectiveCViews : Self.scannedReason)
        outcome.objectiveC = scan
        return outcome
      }
      let importsUI = ["SwiftUI", "UIKit"].contains {
        text.text.hasPrefix("import " + $0) || text.mentions("\nimport " + $0)
      }
      if kind == .swift || file.isNamed && importsUI {
        let swift = SourceFile(text, conditions: targets.membership(ofFileAt: file.path).conditions)
        if file.isNamed, let conflict = swift.mergeConflict { throw conflict }
        let isWanted = file.isNamed || file.isIncluded || targets.isInXcodeTarget(file)
        let reason = TargetGuesses.reasonToSkip(fileImporting: swift.imports, isTestable: swift.hasTestableImport)
        if let reason, !isWanted { return skip(reason) }
        return Outcome(swift: swift, suppressions: Suppression.all(in: text))
      }
      if !InterfaceDocument.recognizes(text) || !text.mentions("<document"), let reading = try CaptureReader.read(text)
      {
        return Outcome(reading: reading)
      }
      if InterfaceDocument.recognizes(text) {
        let scope = ResourceScope(.unknown, from: file.path, in: targets.membership(ofFileAt: file.path))
        return try document(text, tables: file.translations, colors: colors.seen(from: scope))
      }
      guard file.isNamed else { return skip(TargetGuesses.unrelatedReason) }
      if text.text.drop(while: \.isWhitespace).hasPrefix("{") { _ = try JSONParser.parse(text.text[...], in: text) }
      throw text.problem("this is no Swift, storyboard, XIB, hierarchy dump or screen document")
    } catch {
      return file.isNamed ? Outcome(failure: error) : Outcome(reading: Reading(problems: [error]))
    }
  }

  private func document(_ file: TextFile, tables: [ProjectFile], colors: ColorCatalog) throws(Problem) -> Outcome {
    var outcome = Outcome(suppressions: Suppression.all(in: file))
    var translations: [String: String]?
    do {
      translations = try DocumentTranslations.entries(
        among: tables.map(\.path), locale: locale, load: loader(of: tables))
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
      let best = locale.folder(among: copies)
      if tag != best {
        skipped.append(Skipped(file: document.path, reason: "a copy for another language, which --locale selects"))
      }
      return tag == best
    }
  }
}
