import SaysoEvaluator

/// The snapshots of diffable data sources, so that a list whose items are in the source has all its rows.
extension UIKitRuntime {
  static let snapshotClass: String = "NSDiffableDataSourceSnapshot"

  /// Records a change to a snapshot. Any other method leaves its items unknown.
  func change(snapshot: Instance, by name: String, with arguments: [Argument]) -> Value? {
    var (sections, items) = (snapshot.fields["#sections"]?.array ?? [], snapshot.fields["#items"]?.array ?? [])
    guard let given = arguments.first?.value else { return nil }
    let position =
      arguments["toSection"].map { wanted in sections.firstIndex { interpreter.equals($0, wanted) == true } }
      ?? sections.indices.last
    switch (name, given, position) {
    case ("appendSections", .array(let more), _):
      (sections, items) = (sections + more, items + more.map { _ in .array([]) })
    case ("appendItems", .array(let more), let position?):
      items[position] = .array((items[position].array ?? []) + more)
    default:
      if ["append", "insert", "delete", "move"].contains(where: name.hasPrefix) { snapshot.record.doubt = name }
      return nil
    }
    (snapshot.fields["#sections"], snapshot.fields["#items"]) = (.array(sections), .array(items))
    return .void
  }

  /// The sections of the snapshot that the data source was last given, if it is known and has items.
  func sections(of source: Instance) -> [(id: Value, items: [Value])]? {
    guard let snapshot = source.fields["#snapshot"]?.object, snapshot.record.doubt == nil else { return nil }
    let all = zip(snapshot.fields["#sections"]?.array ?? [], snapshot.fields["#items"]?.array ?? []).map {
      ($0, $1.array ?? [])
    }
    return all.contains { !$0.1.isEmpty } ? all : nil
  }
}
