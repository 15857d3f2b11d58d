import SaysoEvaluator
import SaysoKit

/// What a result rests on, beyond the project's declarations and resources.
package struct Inputs: Sendable {
  var files: [ObjectIdentifier: SourceFile] = [:]
  var usesChanges: Bool = false

  package static let nothing: Inputs = Inputs()

  package mutating func formUnion(_ other: Inputs) {
    files.merge(other.files) { first, _ in first }
    usesChanges = usesChanges || other.usesChanges
  }

  /// The hashes that have to be current for the result to stand, or `nil` if it must not be kept.
  package func dependencies(in project: SourceProject) -> [UInt64]? {
    // A fault in a file shows only when the file is parsed, so what rests on such a file is read afresh each time.
    guard files.values.allSatisfy({ $0.problem == nil }) else { return nil }
    return files.values.map(\.content.value) + (usesChanges ? [project.changes.fingerprint.value] : [])
  }

  /// Tells whether a dependency from an earlier run still holds in the project.
  package static func currency(in project: SourceProject) -> @Sendable (UInt64) -> Bool {
    let present = Set(project.index.files.map(\.content.value))
    return { present.contains($0) || $0 == project.changes.fingerprint.value }
  }
}

extension SourceProject {
  /// Changes with any declaration that other files can see, and with the strings tables.
  package var fingerprint: Fingerprint { index.files.reduce(strings.fingerprint) { $0.adding($1.declarations) } }
}
