import SaysoAudit
import SaysoInput
import SaysoKit
import SaysoReferences
import SaysoSource
import SaysoViews

/// What refers to what in an analysed project. Nothing is run to find it.
struct ProjectReferences: Sendable {
  let declarations: Declarations
  let liveness: Liveness
  let source: SourceProject
  private let mainStoryboard: String?

  /// `nil` for a project with no source code.
  init?(of analysis: Analysis) {
    guard let source = analysis.source else { return nil }
    self.source = source
    declarations = Declarations(index: source.index, scenes: source.scenes)
    let hasTargets = analysis.targets.main != nil
    var entries = EntryPoints()
    entries.classes = analysis.targets.chosen.flatMap(\.namedClasses)
    entries.storyboards = hasTargets ? analysis.targets.chosen.compactMap(\.mainStoryboard) : ["Main", "MainInterface"]
    entries.foreignWords = source.objectiveC.words
    liveness = Liveness(of: declarations, from: entries)
    mainStoryboard = hasTargets ? analysis.targets.main?.mainStoryboard : "Main"
  }

  func routes(among subjects: [Subject]) -> Routes {
    Routes(
      in: declarations, liveness: liveness, mainStoryboard: mainStoryboard,
      others: subjects.map { $0.place(in: source) })
  }

  /// The scene and the types whose code is at the place.
  func owners(at origin: SourceOrigin) -> [Place] {
    if let scene = declarations.scene(at: origin) {
      return [Place(type: nil, scene: scene), Place(type: declarations.swiftClass(of: scene))].filter {
        $0.type != nil || $0.scene != nil
      }
    }
    return declarations.members(at: origin).compactMap(\.owner).map { Place(type: $0) }
  }

  /// The findings, with those in code that nothing refers to left for review.
  func graded(_ findings: [Finding]) -> [Finding] {
    guard liveness.hasEntryPoint else { return findings }
    let subjects = source.subjects
    let unused = Set(subjects.map(\.name)).subtracting(subjects.filter { liveness.isUsed($0.source) }.map(\.name))
    return findings.map { finding in
      let members = finding.origin.map(declarations.members) ?? []
      let isUnused = !members.isEmpty && !members.contains(where: liveness.isUsed)
      guard isUnused || unused.isSuperset(of: finding.screens) else { return finding }
      let subject = isUnused ? "this code" : "\(finding.screens.first ?? "its screen"), on which it shows"
      var lowered = finding.noting("Nothing in the app refers to \(subject), so it does not seem to ship.")
      lowered.severity = .review
      return lowered
    }
  }
}

extension Analysis {
  /// Whether all the code that could refer to something was read. Single files, or exclusions, leave some out.
  var isWhole: Bool {
    !texts.snapshot.files.contains { $0.isNamed && $0.kind == .swift }
      && !reading.skipped.contains { $0.reason == Skipped.excluded && $0.mayHoldCode }
  }

  /// The lines that build views or set accessibility. Empty unless the analysis was made with `.trace`.
  package var viewLines: [ViewLine] {
    guard let references else { return [] }
    let liveness = isWhole ? references.liveness : Liveness()
    let lines = ViewLines(of: references.source, declarations: references.declarations, liveness: liveness)?.all ?? []
    return lines.filter { selection.includes($0.origin) }
  }
}

extension Skipped {
  fileprivate var mayHoldCode: Bool {
    let name = file.split(separator: "/").last ?? ""
    return !name.contains(".") || [".swift", ".m", ".mm", ".storyboard", ".xib"].contains(where: name.hasSuffix)
  }
}
