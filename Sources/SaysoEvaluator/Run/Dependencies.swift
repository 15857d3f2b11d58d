import SaysoKit

/// What a run rests on, beyond the names and types of the project's declarations.
package final class Dependencies {
  package private(set) var files: [ObjectIdentifier: SourceFile] = [:]
  /// The names of which the run asked whether any code writes them, with the answers.
  package private(set) var writtenNames: [Fingerprint: Bool] = [:]
  private unowned(unsafe) var lastFile: SourceFile?
  private var types: Set<ObjectIdentifier> = []

  @inline(__always) func add(_ file: SourceFile) {
    guard file !== lastFile else { return }
    files[ObjectIdentifier(file)] = file
    lastFile = file
  }

  /// An instance rests on every file that declares a part of its type.
  func add(_ type: TypeInfo) {
    guard types.insert(ObjectIdentifier(type)).inserted else { return }
    for file in type.files { add(file) }
  }

  func isWritten(_ name: Name, in index: SourceIndex) -> Bool {
    let answer = index.writtenNames.contains(name.key)
    writtenNames[name.key] = answer
    return answer
  }

  /// The result, and the files that it alone rests on.
  func recording<Result>(_ body: () throws -> Result) rethrows -> (result: Result, files: [SourceFile]) {
    var outerFiles: [ObjectIdentifier: SourceFile] = [:]
    var outerTypes: Set<ObjectIdentifier> = []
    swap(&files, &outerFiles)
    swap(&types, &outerTypes)
    lastFile = nil
    defer {
      swap(&files, &outerFiles)
      swap(&types, &outerTypes)
      files.merge(outerFiles) { own, _ in own }
    }
    return (try body(), Array(files.values))
  }
}
