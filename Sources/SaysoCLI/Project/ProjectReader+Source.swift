import Foundation
import SaysoAudit
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoSource
import SaysoViews

extension ProjectReader {
  /// The project's Swift with everything that it refers to, or `nil` if it has no code.
  func sourceProject(
    of files: [InputFile], swift: [SourceFile], objectiveC: [TextFile], colors: ColorCatalog, scenes: SceneGraph
  ) -> SourceProject? {
    guard !swift.isEmpty || !objectiveC.isEmpty else { return nil }
    let tables = Dictionary(files.filter { FileKind($0) == .strings }.map { ($0.path, $0) }) { first, _ in first }
    let strings = StringCatalog(paths: tables.keys.sorted(), locale: locale) { [console] path throws(Problem) in
      try tables[path].map { file throws(Problem) in try file.text(console: console, mayBeEmpty: true) }
        ?? TextFile(path: path, text: "")
    }
    var project = SourceProject(files: swift, strings: strings, scenes: scenes)
    (project.colors, project.textSize, project.components) = (
      colors, settings.textSize, settings.configuration.components
    )
    for file in objectiveC { project.objectiveC.add(file) }
    return project
  }

  /// What a screen's digest has to hold.
  enum Digest: String { case findings, findingsAndSpeech }

  /// Runs the source code. Returns a digest of every screen, if one is asked for.
  func evaluate(_ contents: Contents, into reading: inout Reading, keepsScreens: Bool, digesting wanted: Digest?)
    -> [ScreenDigest]
  {
    let progress = progress()
    defer { progress.finish() }
    let digest: @Sendable ([Screen]) -> ScreenDigest = {
      [speech = settings.speech, rules = settings.configuration.activeRules] in
      ScreenDigest(of: $0, options: speech, rules: rules, keepsSpeech: wanted == .findingsAndSpeech)
    }
    var digests: [ScreenDigest] = []
    if let source = contents.source, keepsScreens {
      let (all, found) = source.read(jobs: settings.jobs, cache: nil, progress: progress.update) { $0 }
      let others = reading.screens
      reading += found
      reading.screens =
        all.flatMap { screens, isComponent in screens.map { $0.marked(isComponent: isComponent) } } + others
    } else if let source = contents.source {
      // A new build of Sayso may read the same code differently.
      let program = FileStamp(ofFileAt: Bundle.main.executablePath ?? "")
      let cache = console.cacheFolder.flatMap { folder in
        let key = settings.fingerprint.adding(contents.resources).adding(program.size).adding(program.changed).adding(
          wanted?.rawValue ?? "")
        return settings.usesCache ? ResultCache(in: folder, key: key.adding(source.fingerprint)) : nil
      }
      let (all, found) = source.read(jobs: settings.jobs, cache: cache, progress: progress.update, digest: digest)
      reading += found
      digests = all.map(\.digest)
      for index in digests.indices { digests[index].isComponent = all[index].isComponent }
    }
    return wanted == nil
      ? [] : digests + Workers.map(reading.screens.groupedByScreen, jobs: settings.jobs, digest)
  }

  /// Tells a person at a terminal how far a long run has come.
  private func progress() -> (update: @Sendable (Int, Int) -> Void, finish: () -> Void) {
    guard console.isInteractive else { return ({ _, _ in }, {}) }
    let shown = Locked((at: Date(), any: false))
    let update: @Sendable (Int, Int) -> Void = { [console] done, total in
      shown.update { shown in
        guard Date().timeIntervalSince(shown.at) > 1 else { return }
        shown = (Date(), true)
        console.writeError("\rRead \(done) of \(total) views")
      }
    }
    return (update, { if shown.update({ $0.any }) { console.writeError("\r\u{1B}[K") } })
  }
}

extension Screen {
  fileprivate func marked(isComponent: Bool) -> Screen {
    var screen = self
    screen.isComponent = isComponent
    return screen
  }
}
