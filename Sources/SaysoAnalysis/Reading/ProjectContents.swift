import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoSource
import SaysoViews

/// A project's files, read. Its source code has yet to be run.
struct ProjectContents: Sendable {
  let reading: Reading
  let targets: ProjectTargets
  let scenes: SceneGraph
  var source: SourceProject?
  var suppressions: [Suppression]
  /// Covers the files that bear on every screen, such as colours, and which target each resource is in.
  let resources: Fingerprint
  /// Gives the text of a storyboard or a XIB by its path.
  let designText: @Sendable (String) -> String

  /// With a new text for one Swift file, or `nil` if all has to be read again. These contents are used up by it.
  func takingEdit(to text: TextFile) -> ProjectContents? {
    var edited = self
    let file = SourceFile(text, conditions: targets.membership(ofFileAt: text.path).conditions)
    guard edited.source?.takeEdit(to: file) == true else { return nil }
    edited.suppressions = suppressions.filter { $0.origin.file != text.path } + Suppression.all(in: text)
    return edited
  }
}
