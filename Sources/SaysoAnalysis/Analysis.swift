import SaysoAudit
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoSource
import SaysoViews

/// The screens of one snapshot, read with one set of settings.
package struct Analysis: Sendable {
  /// What is kept of each screen. A digest is far smaller than the trees, and can come from the cache.
  package struct Needs: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    package static let screens: Needs = Needs(rawValue: 1 << 0)
    /// Which lines have run, to go with the screens.
    package static let trace: Needs = Needs(rawValue: 1 << 4)
    package static let findings: Needs = Needs(rawValue: 1 << 1)
    /// What is heard in each state, to go with the findings in a diff.
    package static let speech: Needs = Needs(rawValue: 1 << 2)
    /// The states that previews add to the screens.
    package static let previews: Needs = Needs(rawValue: 1 << 3)
    /// What goes wrong at larger text sizes, to go with the screens. Findings always have it.
    package static let layoutFaults: Needs = Needs(rawValue: 1 << 5)
  }

  package typealias Progress = @Sendable (_ done: Int, _ total: Int) -> Void

  package let settings: AnalysisSettings
  /// The snapshot, and which of its files were read.
  package let texts: SnapshotReader
  package let targets: ProjectTargets
  /// The screens of source code are here only if they were needed.
  package internal(set) var reading: Reading
  package internal(set) var digests: [ScreenDigest] = []
  /// Before any selection, since a component is judged by how every screen uses it.
  private(set) var allDigests: [ScreenDigest] = []
  /// Of the functions that build views and that no state has run. They give findings, and are no screens.
  private(set) var builderDigests: [ScreenDigest] = []
  package internal(set) var selection: Selection = Selection()
  let scenes: SceneGraph
  private(set) var source: SourceProject?
  let suppressions: [Suppression]

  /// Call it through `Workers`, for a stack that is deep enough. `captured` holds screens that come from no file.
  package init(
    of snapshot: Snapshot, settings given: AnalysisSettings, needs: Needs, captured: Reading = Reading(),
    cache: CacheFolder? = nil, progress: @escaping Progress = { _, _ in }
  ) throws {
    var settings = given
    settings.layout.findsFaults = !needs.isDisjoint(with: [.findings, .layoutFaults])
    self.settings = settings
    texts = SnapshotReader(of: snapshot)
    let contents = try ProjectReader(settings: settings, texts: texts).read()
    reading = contents.reading
    targets = contents.targets
    scenes = contents.scenes
    source =
      try settings.preview.map { try PreviewStates.project(contents.source, startingFrom: $0) } ?? contents.source
    suppressions = contents.suppressions
    reading += captured
    if needs.contains(.trace) { source?.startTrace() }
    if let index = source?.index {
      source?.givens = try settings.givens.map { try Given($0.line, at: $0.origin, in: index) }
    }
    // A result from the cache would not say which givens it has used.
    let cache = settings.givens.isEmpty ? cache : nil

    let digest: @Sendable ([Screen]) -> ScreenDigest = {
      [speech = settings.speech, rules = settings.rules] in
      ScreenDigest(of: $0, options: speech, rules: rules, keepsSpeech: needs.contains(.speech))
    }
    if let source {
      // This reads every strings table, with or without a cache, so the notes on their encodings are the same.
      let key = cacheKey(of: source, resources: contents.resources).adding(needs.rawValue)
      let results = needs.contains(.screens) ? nil : cache.map { ResultCache(bytes: $0.bytes(for: key)) }
      var usage = Usage()
      if needs.contains(.screens) {
        usage = addScreens(of: source, progress: progress)
      } else if !needs.isEmpty {
        usage = addDigests(of: source, cache: results, progress: progress, digest: digest)
      }
      if needs.contains(.findings), settings.preview == nil { addBuilders(of: source, besides: usage, cache: results) }
      if let bytes = results?.changedBytes { cache?.save(bytes, for: key) }
    }
    if needs.contains(.findings), settings.preview == nil {
      digests += Workers.map(reading.screens.groupedByScreen, jobs: settings.jobs, digest)
    }
    if let source, needs.contains(.previews), settings.preview == nil {
      reading.screens = PreviewStates(project: source, jobs: settings.jobs).adding(to: reading.screens)
    }
    allDigests = digests
    if !needs.isEmpty, !settings.targets.isMainOnly { reading.problems += source?.givens.compactMap(\.complaint) ?? [] }
    reading += snapshot.leftOut
    reading.problems.sort { ($0.file, $0.line, $0.message) < ($1.file, $1.line, $1.message) }
    reading.skipped.sort { $0.file < $1.file }
    let skipped = Set(reading.skipped.map(\.file))
    reading.notes = (reading.notes + texts.encodingNotes.filter { !skipped.contains($0.key) }.values.sorted()).uniqued()
    if needs.contains(.screens) { orderScreensFromLaunch() }
  }

  package var isEmpty: Bool { reading.screens.isEmpty && digests.isEmpty }
  /// Whether VoiceOver would stop anywhere in what an audit or a diff has read, selected or not.
  package var hasStops: Bool { allDigests.contains { $0.tally.stops > 0 } }
  /// Whether it has source code or a storyboard, and not only dumps.
  package var hasSource: Bool { source != nil || !scenes.documents.isEmpty }
  /// Those in the Swift files that were read.
  package var mergeConflicts: [Problem] { source?.index.files.compactMap(\.mergeConflict) ?? [] }
  package var screenNames: [String] { (reading.screens.map(\.name) + digests.map(\.name)).uniqued() }

  private mutating func addScreens(of source: SourceProject, progress: @escaping Progress) -> Usage {
    let found = SourceReading(of: source.subjects, in: source, jobs: settings.jobs, cache: nil, progress: progress) {
      $0
    }
    reading += found.reading
    let screens = found.digests.flatMap { states, isComponent in
      states.map { state in
        var state = state
        state.isComponent = isComponent
        return state
      }
    }
    reading.screens = screens + reading.screens
    return found.usage
  }

  private mutating func addDigests(
    of source: SourceProject, cache: ResultCache?, progress: @escaping Progress,
    digest: @escaping @Sendable ([Screen]) -> ScreenDigest
  ) -> Usage {
    let found = SourceReading(
      of: source.subjects, in: source, jobs: settings.jobs, cache: cache, progress: progress, digest: digest)
    reading += found.reading
    digests = found.digests.map { digest, isComponent in
      var digest = digest
      digest.isComponent = isComponent
      return digest
    }
    return found.usage
  }

  private mutating func addBuilders(of whole: SourceProject, besides usage: Usage, cache: ResultCache?) {
    var source = whole
    source.layout.findsFaults = false
    source.layout.pictureSizes = []
    let rules = settings.rules.filter { Rule.selfContained.contains($0.id) }
    let found = SourceReading(
      of: source.builders(besides: usage), in: source, jobs: settings.jobs, cache: cache, progress: { _, _ in },
      digest: { [speech = settings.speech] in ScreenDigest(of: $0, options: speech, rules: rules) })
    builderDigests = found.digests.map(\.digest)
  }

  /// Covers all that a view's result rests on, but for the bodies in the Swift files that it ran.
  private func cacheKey(of source: SourceProject, resources: [ProjectFile]) -> Fingerprint {
    resources.reduce(settings.fingerprint.adding(source.fingerprint)) { key, file in
      key.adding(file.path).adding((try? texts.text(of: file))?.text ?? "")
    }
  }
}
