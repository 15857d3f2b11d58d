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
    /// Whether each text has room at the largest size, to go with the findings when edits are tried.
    static let rooms: Needs = Needs(rawValue: 1 << 6)
  }

  /// Some of a project's screens, for when the others are known from an analysis of the whole.
  struct Part: Sendable {
    /// The screens with these names, and all that the files declare.
    var names: Set<String> = []
    let files: Set<String>
    /// Which view code the whole has run.
    let usage: Usage
    /// Keeps its results apart from those of other parts.
    let key: Int

    func includes(_ subject: Subject) -> Bool { names.contains(subject.name) || files.contains(subject.origin.file) }
  }

  package typealias Progress = @Sendable (_ done: Int, _ total: Int) -> Void

  package private(set) var settings: AnalysisSettings
  /// The snapshot, and which of its files were read.
  package let texts: SnapshotReader
  let contents: ProjectContents
  /// The screens of source code are here only if they were needed.
  package internal(set) var reading: Reading
  package internal(set) var digests: [ScreenDigest] = []
  /// Before any selection, since a component is judged by how every screen uses it.
  private(set) var allDigests: [ScreenDigest] = []
  /// Of the functions that build views and that no state has run. They give findings, and are no screens.
  private(set) var builderDigests: [ScreenDigest] = []
  package internal(set) var selection: Selection = Selection()
  private(set) var usage: Usage = Usage()
  /// Of the screens that were not asked for. If there are any, `usage` says little.
  var unreadNames: [String] = []
  let cache: CacheFolder?
  /// What earlier runs have found that still holds.
  private(set) var results: ResultCache?
  private(set) var source: SourceProject?
  private let knownReferences = Locked<ProjectReferences?>(nil)
  private let knownNames = Locked<ScreenNames?>(nil)

  /// Call it through `Workers`, for a stack that is deep enough. `captured` holds screens that come from no file.
  package init(
    of snapshot: Snapshot, settings given: AnalysisSettings, needs: Needs, captured: Reading = Reading(),
    cache: CacheFolder? = nil, progress: @escaping Progress = { _, _ in }
  ) throws {
    try self.init(
      of: snapshot, settings: given, needs: needs, captured: captured, cache: cache, part: nil, progress: progress)
  }

  init(
    of snapshot: Snapshot, settings given: AnalysisSettings, needs: Needs, captured: Reading = Reading(),
    cache: CacheFolder?, part: Part?, known: ProjectContents? = nil, progress: @escaping Progress = { _, _ in }
  ) throws {
    self.cache = cache
    var settings = given
    settings.layout.findsFaults = !needs.isDisjoint(with: [.findings, .layoutFaults])
    settings.layout.findsRooms = needs.contains(.rooms)
    self.settings = settings
    texts = SnapshotReader(of: snapshot)
    contents = try known ?? ProjectReader(settings: settings, texts: texts).read()
    reading = contents.reading
    source =
      try settings.preview.map { try PreviewStates.project(contents.source, startingFrom: $0) } ?? contents.source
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
      if !needs.isEmpty, part == nil { _ = source.strings.fingerprint }
      if let cache, !needs.isEmpty, !needs.contains(.screens) {
        let inputs = InputDigests(of: source, jobs: settings.jobs, designText: contents.designText)
        let key = settings.fingerprint.adding(contents.resources).adding(needs.rawValue).adding(part?.key ?? 0)
        results = ResultCache(in: cache, key: key, for: inputs)
      }
      defer { results?.save() }
      if needs.contains(.screens) {
        usage = try addScreens(of: source, forAudit: !needs.isDisjoint(with: [.findings, .trace]), progress: progress)
      } else if !needs.isEmpty {
        usage = try addDigests(of: source, part: part, progress: progress, digest: digest)
      }
      if needs.contains(.findings), settings.preview == nil {
        try addBuilders(of: source, part: part, keepsSpeech: needs.contains(.speech))
      }
    }
    if needs.contains(.findings), settings.preview == nil {
      digests += Workers.map(reading.screens.groupedByScreen, jobs: settings.jobs, digest)
    }
    if let source, needs.contains(.previews), settings.preview == nil {
      reading.screens = PreviewStates(project: source, jobs: settings.jobs).adding(to: reading.screens)
    }
    allDigests = digests
    // What is later made from this one is not cancelled with it.
    self.settings.isCancelled = { false }
    if !needs.isEmpty, !settings.targets.isMainOnly { reading.problems += source?.givens.compactMap(\.complaint) ?? [] }
    reading += snapshot.leftOut
    reading.problems.sort { ($0.file, $0.line, $0.message) < ($1.file, $1.line, $1.message) }
    reading.skipped.sort { $0.file < $1.file }
    let skipped = Set(reading.skipped.map(\.file))
    reading.notes = (reading.notes + texts.encodingNotes.filter { !skipped.contains($0.key) }.values.sorted()).uniqued()
    if needs.contains(.screens) { orderScreensFromLaunch() }
  }

  package var targets: ProjectTargets { contents.targets }
  var scenes: SceneGraph { contents.scenes }
  var suppressions: [Suppression] { contents.suppressions }
  package var isEmpty: Bool { reading.screens.isEmpty && digests.isEmpty && unreadNames.isEmpty }
  /// Whether VoiceOver would stop anywhere in what an audit or a diff has read, selected or not.
  package var hasStops: Bool { allDigests.contains { $0.tally.stops > 0 } }
  /// Whether it has source code or a storyboard, and not only dumps.
  package var hasSource: Bool { source != nil || !scenes.documents.isEmpty }
  /// Those in the Swift files that were read.
  package var mergeConflicts: [Problem] { source?.index.files.compactMap(\.mergeConflict) ?? [] }
  package var screenNames: [String] { (reading.screens.map(\.name) + digests.map(\.name) + unreadNames).uniqued() }

  /// Worked out when first asked for, like `names`. `nil` for a project with no source code.
  var references: ProjectReferences? {
    knownReferences.update {
      $0 = $0 ?? ProjectReferences(of: self)
      return $0
    }
  }

  var names: ScreenNames? {
    knownNames.update {
      $0 = $0 ?? references.map(ScreenNames.init)
      return $0
    }
  }

  /// An audit judges a component by all its uses. Otherwise a screen that is asked for by name is read alone.
  private mutating func addScreens(of source: SourceProject, forAudit: Bool, progress: @escaping Progress) throws
    -> Usage
  {
    var subjects = source.subjects
    let names = Selection(screen: settings.screen).names(among: subjects.map(\.name) + screenNames)
    if !forAudit {
      unreadNames = subjects.map(\.name).filter { !names.contains($0) }
      subjects.removeAll { !names.contains($0.name) }
    }
    let found = try SourceReading(of: subjects, in: source, settings: settings, cache: nil, progress: progress) { $0 }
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
    of source: SourceProject, part: Part?, progress: @escaping Progress,
    digest: @escaping @Sendable ([Screen]) -> ScreenDigest
  ) throws -> Usage {
    let subjects = source.subjects.filter { part?.includes($0) ?? true }
    let found = try SourceReading(
      of: subjects, in: source, settings: settings, cache: results, progress: progress, digest: digest)
    reading += found.reading
    digests = zip(subjects, found.digests).map { subject, result in
      var digest = result.digest
      digest.isComponent = part?.usage.isComponent(subject) ?? result.isComponent
      return digest
    }
    return found.usage
  }

  private mutating func addBuilders(of whole: SourceProject, part: Part?, keepsSpeech: Bool) throws {
    var source = whole
    source.layout.findsFaults = false
    source.layout.pictureSizes = []
    let rules = settings.rules.filter { Rule.selfContained.contains($0.id) }
    let found = try SourceReading(
      of: source.builders(besides: part?.usage ?? usage, in: part?.files),
      in: source, settings: settings, cache: results, progress: { _, _ in },
      digest: { [speech = settings.speech] in
        ScreenDigest(of: $0, options: speech, rules: rules, keepsSpeech: keepsSpeech)
      })
    builderDigests = found.digests.map(\.digest)
  }
}
