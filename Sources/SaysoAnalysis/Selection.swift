import SaysoAudit
import SaysoInput
import SaysoKit

/// The part of a project that is reported on. An audit still reads all of it.
package struct Selection: Sendable {
  /// The screen with this name, or else those whose names contain it.
  package var screen: String?
  /// The shown paths of the files.
  package var paths: Set<String>?

  package init(screen: String? = nil, paths: Set<String>? = nil) {
    self.screen = screen
    self.paths = paths
  }

  /// The names that `screen` picks.
  package func names(among all: [String]) -> Set<String> {
    guard let screen else { return Set(all) }
    return Set(all.contains(screen) ? [screen] : all.filter { $0.lowercased().contains(screen.lowercased()) })
  }

  func includes(_ origin: SourceOrigin?) -> Bool { paths?.contains(origin?.file ?? "") ?? true }
}

extension Analysis {
  /// Leaves only the screens that are selected.
  package mutating func narrow(to selection: Selection) {
    self.selection = selection
    let names = selection.names(among: screenNames)
    unreadNames = []
    reading.screens.removeAll { !names.contains($0.name) }
    digests.removeAll { !names.contains($0.name) }
    guard let paths = selection.paths else { return }
    reading.screens = reading.screens.groupedByScreen.filter { $0.contains { !$0.files.isDisjoint(with: paths) } }
      .flatMap { $0 }
    digests.removeAll { !paths.contains(where: $0.isDeclared) }
    for path in paths.subtracting(reading.screens.flatMap(\.files)).sorted()
    where !digests.contains(where: { $0.isDeclared(in: path) }) {
      reading.skipped.append(
        Skipped(file: path, reason: "named by --only, but no screen that was read is declared in it"))
    }
  }
}

extension Screen {
  /// The files in which the screen and its elements are declared.
  package var files: Set<String> { Set(([origin] + root.subtree.map(\.origin)).compactMap { $0?.file }) }
}
