import Foundation
import SaysoKit
import SaysoProject

/// Notices when a project's files, or its configuration, are saved.
struct Watcher {
  /// In seconds.
  private static let interval: Double = 1

  private let arguments: Arguments
  private let console: Console
  private var known: Fingerprint?

  init(of arguments: Arguments, console: Console) {
    self.arguments = arguments
    self.console = console
    known = version
  }

  mutating func waitForChange() {
    var now = version
    while now == known {
      Thread.sleep(forTimeInterval: Self.interval)
      now = version
    }
    known = now
  }

  /// The report may be saved inside the project, and is no part of it.
  private var version: Fingerprint? {
    let paths = arguments.operands.map(\.orFolderOfProject)
    guard let options = try? ProjectOptions(arguments, paths: paths),
      let snapshot = try? options.workspace(of: paths.map { ($0, $0) }, console: console).snapshot()
    else { return nil }
    let output = arguments[.output].flatMap(snapshot.file)?.path
    let files = snapshot.files.filter { $0.kind != .unrelated && $0.path != output }
    return SnapshotReader(of: snapshot).version(of: files).adding(options.settings.configuration.fingerprint)
  }
}
