import Foundation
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
    (project.colors, project.textSize, project.components) = (colors, textSize, components)
    for file in objectiveC { project.objectiveC.add(file) }
    return project
  }

  /// Tells a person at a terminal how far a long run has come.
  func progress() -> (update: @Sendable (Int, Int) -> Void, finish: () -> Void) {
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
