import SaysoEvaluator
import SaysoKit

/// What one result rests on, beyond what bears on every result.
package struct Inputs: Sendable {
  var files: [ObjectIdentifier: SourceFile] = [:]
  /// The names of which it was asked whether any code writes them, with the answers.
  var writtenNames: [Fingerprint: Bool] = [:]
  /// Whether it has asked what other code changes.
  var usesChanges: Bool = false
  var stringKeys: Set<Fingerprint> = []
  /// Whether it has looked for a string by something other than its key.
  var usesAllStrings: Bool = false
  /// The storyboards and XIBs that it has loaded from, by their places in the scene graph.
  var designs: Set<Int> = []

  package static let nothing: Inputs = Inputs()

  package mutating func formUnion(_ other: Inputs) {
    files.merge(other.files) { first, _ in first }
    writtenNames.merge(other.writtenNames) { first, _ in first }
    usesChanges = usesChanges || other.usesChanges
    stringKeys.formUnion(other.stringKeys)
    usesAllStrings = usesAllStrings || other.usesAllStrings
    designs.formUnion(other.designs)
  }
}
