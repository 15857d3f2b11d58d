import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// Hashes of all that results can rest on, as a project now is. They tell whether a result from an earlier run stands.
package struct InputDigests: Sendable {
  /// What a dependency is about. It stands in the lowest bits of the hash.
  private enum Kind: UInt64 {
    case present, unwritten, noString, changes, bundledFiles

    private static let mask: UInt64 = 0b111

    init?(of dependency: UInt64) { self.init(rawValue: dependency & Self.mask) }
    func tag(_ hash: Fingerprint) -> UInt64 { tag(hash.value) }
    func tag(_ hash: UInt64) -> UInt64 { hash & ~Self.mask | rawValue }
  }

  /// Covers what bears on every result.
  package let shared: Fingerprint
  private let project: SourceProject
  private let files: [ObjectIdentifier: Fingerprint]
  private let designs: [Fingerprint]
  private let strings: [Fingerprint: Fingerprint]
  private let allStrings: Fingerprint
  /// The dependencies that hold by being here.
  private let present: Set<UInt64>
  /// Those that are broken by being here.
  private let refuted: Set<UInt64>

  /// `designText` gives the text of a storyboard or a XIB by its path.
  package init(of project: SourceProject, jobs: Int, designText: (String) -> String) {
    let index = project.index
    let names = NameDigests(of: index)
    let fileDigests = Workers.map(index.files, jobs: jobs) { names.digest(of: $0) }
    let documents = project.scenes.documents
    let own = documents.map { document in
      let text = designText(document.path)
      return names.digest(ofWordsIn: Array(text.utf8)).adding(document.path).adding(text)
    }
    // Segues, tabs and bars lead from one storyboard into another, so they count as one.
    let isXIB = documents.map { $0.path.lowercased().hasSuffix(".xib") }
    let storyboards = zip(own, isXIB).filter { !$1 }.reduce(Fingerprint()) { $0.adding($1.0) }
    let tables = project.strings.digests()
    self.project = project
    files = Dictionary(uniqueKeysWithValues: zip(index.files.map(ObjectIdentifier.init), fileDigests))
    designs = zip(own, isXIB).map { $1 ? $0 : storyboards }
    strings = tables.byKey
    allStrings = project.strings.fingerprint
    shared = project.outline.adding(names.shared).adding(tables.shared).adding(project.images.fingerprint)
    present = Set((fileDigests + designs + strings.values + index.writtenNames + [allStrings]).map(Kind.present.tag))
    refuted = Set(index.writtenNames.map(Kind.unwritten.tag) + strings.keys.map(Kind.noString.tag))
  }

  /// The hashes that have to be current for a result to stand, or `nil` if it must not be kept.
  package func dependencies(of inputs: Inputs) -> [UInt64]? {
    // A fault in a file shows only when the file is parsed, so what rests on such a file is read afresh each time.
    guard inputs.files.values.allSatisfy({ $0.problem == nil }) else { return nil }
    var all = inputs.files.map { files[$0].map(Kind.present.tag) ?? Kind.bundledFiles.tag($1.content) }
    all += inputs.writtenNames.map { ($1 ? Kind.present : .unwritten).tag($0) }
    all += inputs.stringKeys.map { strings[$0].map(Kind.present.tag) ?? Kind.noString.tag($0) }
    all += inputs.designs.map { Kind.present.tag(designs[$0]) }
    if inputs.usesAllStrings { all.append(Kind.present.tag(allStrings)) }
    if inputs.usesChanges { all.append(Kind.changes.tag(project.changes.fingerprint)) }
    return all
  }

  package func isCurrent(_ dependency: UInt64) -> Bool {
    switch Kind(of: dependency) {
    case .present: present.contains(dependency)
    case .unwritten, .noString: !refuted.contains(dependency)
    case .changes: dependency == Kind.changes.tag(project.changes.fingerprint)
    case .bundledFiles: dependency == Kind.bundledFiles.tag(project.bundledFiles.marker.content)
    case nil: false
    }
  }
}

extension SourceProject {
  /// Covers what any run may look for without naming it: the imports, the app's delegates, and which class has which design.
  fileprivate var outline: Fingerprint {
    let delegates = index.types.filter { $0.isAppDelegate || $0.isSceneDelegate || $0.conformances.contains("App") }
    var hash = imports.sorted().reduce(Fingerprint(mainStoryboard ?? "")) { $0.adding($1) }
    hash = hash.adding(scenes.entrance?.content.document ?? -1)
    for document in scenes.documents {
      for controller in document.controllers {
        hash = hash.adding(document.path).adding(controller.id).adding(controller.isLooseView ? 1 : 0)
        hash = hash.adding(controller.customClass ?? "").adding(controller.storyboardIdentifier ?? "")
      }
    }
    for (name, cell) in prototypes.sorted(by: { $0.key < $1.key }) {
      hash = hash.adding(name).adding(cell.placement.content.document)
    }
    return delegates.reduce(hash) { $0.adding($1.qualifiedName).adding($1.site.file.path) }
  }
}
