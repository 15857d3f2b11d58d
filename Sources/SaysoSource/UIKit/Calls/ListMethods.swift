import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What a table, a collection or a data source keeps.
struct ListRecord {
  var prototypes: [UIKitView] = []
  /// Classes and XIBs, by their reuse identifiers.
  var registered: [String: Value] = [:]
  /// The rows, until the list is reloaded.
  var rows: [Value]?
  /// A snapshot's items, or those that a diffable data source was last given.
  var snapshot: ListSnapshot?
}

/// What the methods of tables, collections and diffable data sources do.
struct ListMethods {
  enum Method: String, CaseIterable {
    case register, dequeueReusableCell, dequeueReusableHeaderFooterView, dequeueReusableSupplementaryView
    case reloadData, reloadRows, reloadSections, reloadItems, performBatchUpdates
    case insertRows, deleteRows, insertItems, deleteItems
    case apply, applySnapshotUsingReloadData, sectionIdentifier
  }

  /// The name of the call that stands for a cell whose class only a cast will give.
  static let cellOfUnknownClass: String = "dequeued cell"

  private static let classes: [String] = [
    "UITableView", "UICollectionView", "UITableViewDiffableDataSource", "UICollectionViewDiffableDataSource",
  ]

  let archives: ArchiveLoader

  static func isList(_ instance: Instance) -> Bool { classes.contains(where: instance.isKind) }

  func perform(_ method: Method, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    let record = instance.record
    let first = arguments.first?.value ?? .void
    switch method {
    case .register:
      if let identifier = arguments.last?.value.string { record.list.registered[identifier] = first }
    case .dequeueReusableCell, .dequeueReusableHeaderFooterView, .dequeueReusableSupplementaryView:
      let identifier = arguments["withIdentifier"] ?? arguments["withReuseIdentifier"]
      return try dequeue(identifier?.string, from: instance, at: site)
        ?? .call(ExternalCall(Self.cellOfUnknownClass, arguments: [], site: site))
    case .reloadData, .reloadRows, .reloadSections, .reloadItems, .insertRows, .deleteRows, .insertItems, .deleteItems:
      record.list.rows = nil
    case .performBatchUpdates:
      for closure in arguments.compactMap(\.value.function) { try closure(.bool(true)) }
    case .apply, .applySnapshotUsingReloadData:
      record.list.snapshot = first.object?.record.list.snapshot
      instance[.view]?.object?.record.list.rows = nil
    case .sectionIdentifier: return first.int.flatMap { record.list.snapshot?.knownSections?[safe: $0]?.id }
    }
    return .void
  }

  private func dequeue(_ identifier: String?, from list: Instance, at site: Span) throws -> Value? {
    let prototypes = list.record.list.prototypes
    let only = identifier == nil && prototypes.count == 1 ? prototypes.first : nil
    if let prototype = prototypes.first(where: { $0.connections.reuseIdentifier == identifier }) ?? only {
      return .object(try archives.instantiate(prototype, placement: list.record.placement))
    }
    guard let registered = identifier.flatMap({ list.record.list.registered[$0] }) else { return nil }
    if case .type(let type) = registered, let info = type.info { return .object(try archives.make(info)) }
    guard let call = registered.call else { return nil }
    if call.isTypeName { return .object(archives.factory.new(call.name, at: site)) }
    return try archives.loadNib(named: call.root.arguments?["nibName"]?.string, owner: nil)?.first
  }
}

/// The snapshot of a diffable data source, so that a list whose items are in the source has all its rows.
struct ListSnapshot {
  struct Section {
    let id: Value
    var items: [Value] = []
  }

  static let className: String = "NSDiffableDataSourceSnapshot"

  /// The methods that leave its items as they are.
  private static let queries: Set<String> = [
    "reloadItems", "reloadSections", "reconfigureItems", "numberOfItems", "itemIdentifiers", "indexOfItem",
    "indexOfSection", "sectionIdentifier",
  ]

  /// `nil` after a change that was not followed.
  private var sections: [Section]? = []

  /// The sections, if they are known and there is an item to be heard.
  var knownSections: [Section]? { sections?.contains { !$0.items.isEmpty } == true ? sections : nil }

  /// Runs one of its methods. `nil` leaves the result unknown.
  mutating func change(by method: String, with arguments: [Argument], in interpreter: Interpreter) -> Value? {
    guard !Self.queries.contains(method) else { return nil }
    // A list that is empty only at first still has rows to be heard.
    let given = arguments.first.flatMap { $0.value.unknown == nil ? $0.value.array : nil }
    var position = sections?.indices.last
    if let wanted = arguments["toSection"] {
      position = sections?.firstIndex { interpreter.equals($0.id, wanted) == true }
    }
    if method == "appendSections", let given {
      sections?.append(contentsOf: given.map { Section(id: $0) })
    } else if method == "appendItems", let given, let position {
      sections?[position].items += given
    } else {
      sections = nil
    }
    return .void
  }
}

extension Value {
  static func indexPath(row: Value, section: Value) -> Value {
    .tuple([Argument("section", section), Argument("row", row), Argument("item", row)])
  }
}
