/// What decides `#if` in one target's release build.
package struct CompilationConditions: Hashable, Sendable {
  package var platform: Platform
  package var flags: Set<String>
  /// Whether a flag that is not listed is known to be off.
  package var isComplete: Bool
  /// The oldest iOS that the target runs on, if a project file says.
  package var oldestSystem: SystemVersion?

  /// For a file that no project file speaks of.
  package static let unknown: CompilationConditions = CompilationConditions(
    platform: .iOS, flags: [], isComplete: false)

  package init(platform: Platform, flags: Set<String>, isComplete: Bool, oldestSystem: SystemVersion? = nil) {
    self.platform = platform
    self.flags = flags
    self.isComplete = isComplete
    self.oldestSystem = oldestSystem
  }
}
