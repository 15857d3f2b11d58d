import SaysoKit

/// Where a file stands among the targets that are read. It decides which names, strings and assets the file can reach.
package struct Membership: Sendable {
  /// A target's number, among those of one snapshot.
  package typealias TargetID = Int

  /// The name of its module, or for a file in no target the folder that stands for one.
  package let module: String
  /// The targets that have the file, from the one that it is read for. Empty if no project file speaks of it.
  package let targets: [TargetID]
  /// The frameworks and packages that the first of them links, directly or not.
  package let linked: Set<TargetID>
  /// The apps and extensions that it runs in, whose bundle is the main one.
  package let hosts: [TargetID]
  package let isInPackage: Bool
  package let conditions: CompilationConditions

  package init(
    module: String, targets: [TargetID], linked: Set<TargetID>, hosts: [TargetID], isInPackage: Bool,
    conditions: CompilationConditions
  ) {
    self.module = module
    self.targets = targets
    self.linked = linked
    self.hosts = hosts
    self.isInPackage = isInPackage
    self.conditions = conditions
  }

  /// For a file that no project file speaks of.
  package init(guessedFrom path: String) {
    self.init(
      module: TargetGuesses.module(ofFileAt: path), targets: [], linked: [], hosts: [], isInPackage: false,
      conditions: .unknown)
  }

  /// Its conditions are left out, since they show in what is read of a file.
  package var fingerprint: Fingerprint {
    [targets, linked.sorted(), hosts].reduce(Fingerprint(module).adding(isInPackage ? 1 : 0)) { hash, ids in
      ids.reduce(hash.adding(ids.count)) { $0.adding($1) }
    }
  }

  package var isGuessed: Bool { targets.isEmpty }
  /// Whether an app or an extension has the file itself.
  package var isInHost: Bool { targets.contains(where: hosts.contains) }

  /// Whether the other file is built into this file's module.
  package func sharesModule(with other: Membership) -> Bool {
    targets.first.map(other.targets.contains) ?? (other.isGuessed && module == other.module)
  }

  /// Whether this file may name what the other declares.
  package func reaches(_ other: Membership) -> Bool {
    isGuessed || other.isGuessed || sharesModule(with: other) || other.targets.contains(where: linked.contains)
  }

  /// Whether `import` of the name gives this file's module.
  package func isInModule(named name: String) -> Bool {
    isGuessed ? module.split(separator: "/").contains(name[...]) : module == name
  }
}
