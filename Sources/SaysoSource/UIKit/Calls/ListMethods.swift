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
  /// The types of a snapshot's or a diffable data source's sections and items.
  var identifierTypes: [ValueType] = []
  /// The kinds of supplementary view that have a class or a XIB.
  var supplementaryKinds: [String] = []
  /// The cells that are on the screen, each with its index path.
  var cells: [(path: Value, cell: Instance)] = []
  /// Whether the rows are all that the list has, so that none means that it is empty.
  var hasAllRows: Bool = false
  var selection: Value?
  /// The index paths that code has selected.
  var chosenByCode: [Value] = []
  /// The rows that were last described, whose ids go to those that take their place.
  var described: [Value] = []
  /// The cell that the next request for one gets.
  var spareCell: Instance?
  /// What runs when a row is chosen, apart from the delegate.
  var onSelection: [(_ path: Value, _ item: Value) throws -> Void] = []

  /// Only a person selects a row.
  func property(_ name: String, in interpreter: Interpreter) -> Value? {
    guard !interpreter.choices.isSearching else { return nil }
    switch name {
    case "indexPathForSelectedRow": return selection ?? .null
    case "indexPathsForSelectedItems", "indexPathsForSelectedRows": return selection.map { .array([$0]) } ?? .null
    default: return nil
    }
  }
}

/// What the methods of tables, collections and diffable data sources do.
struct ListMethods {
  enum Method: String, CaseIterable {
    case register, dequeueReusableCell, dequeueReusableHeaderFooterView, dequeueReusableSupplementaryView
    case reloadData, reloadRows, reloadSections, reloadItems, performBatchUpdates
    case insertRows, deleteRows, insertItems, deleteItems
    case insertSections, deleteSections, moveRow, moveItem, reconfigureRows, reconfigureItems
    case dequeueConfiguredReusableCell, dequeueConfiguredReusableSupplementary
    case cellForRow, cellForItem, indexPath, selectRow, selectItem, deselectRow, deselectItem
    case apply, applySnapshotUsingReloadData, sectionIdentifier, itemIdentifier, snapshot
  }

  /// The name of the call that stands for a cell whose class only a cast will give.
  static let cellOfUnknownClass: String = "dequeued cell"

  private static let classes: [String] = [
    "UITableView", "UICollectionView", "UITableViewDiffableDataSource", "UICollectionViewDiffableDataSource",
  ]

  let archives: ArchiveLoader

  private var interpreter: Interpreter { archives.factory.code.interpreter }

  static func isList(_ instance: Instance) -> Bool { classes.contains(where: instance.isKind) }

  func perform(_ method: Method, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    let record = instance.record
    let first = arguments.first?.value ?? .void
    switch method {
    case .register:
      if let identifier = arguments.last?.value.string { record.list.registered[identifier] = first }
      if let kind = arguments["forSupplementaryViewOfKind"]?.string { record.list.supplementaryKinds.append(kind) }
    case .dequeueConfiguredReusableCell, .dequeueConfiguredReusableSupplementary:
      guard let registration = first.object?.attachment as? Registration else { return nil }
      return try registration.view(at: arguments["for"] ?? .void, item: arguments["item"], from: archives)
    case .dequeueReusableCell, .dequeueReusableHeaderFooterView, .dequeueReusableSupplementaryView:
      let identifier = arguments["withIdentifier"] ?? arguments["withReuseIdentifier"]
      if method == .dequeueReusableCell, let spare = record.list.spareCell { return .object(spare) }
      return try dequeue(identifier?.string, from: instance, at: site)
        ?? .call(ExternalCall(Self.cellOfUnknownClass, arguments: [], site: site))
    case .reloadData, .reloadRows, .reloadSections, .reloadItems, .insertRows, .deleteRows, .insertItems, .deleteItems,
      .insertSections, .deleteSections, .moveRow, .moveItem, .reconfigureRows, .reconfigureItems:
      record.list.rows = nil
    case .performBatchUpdates:
      for closure in arguments.compactMap(\.value.function) { try closure(.bool(true)) }
    case .cellForRow, .cellForItem:
      return record.list.cells.first { interpreter.equals($0.path, first) == true }.map { .object($0.cell) }
    case .indexPath:
      return record.list.cells.first { $0.cell === first.object }?.path
        ?? record.list.snapshot?.path(of: first, by: interpreter)
    case .selectRow, .selectItem, .deselectRow, .deselectItem:
      select(first, if: method == .selectRow || method == .selectItem, in: instance)
    case .apply, .applySnapshotUsingReloadData:
      let given = first.object?.record.list.snapshot
      if let section = arguments["to"] {
        record.list.snapshot = (record.list.snapshot ?? ListSnapshot()).replacing(section, with: given, by: interpreter)
      } else {
        record.list.snapshot = given ?? .unknown
      }
      if record.list.identifierTypes.isEmpty {
        record.list.identifierTypes = first.object?.record.list.identifierTypes ?? []
      }
      instance[.view]?.object?.record.list.rows = nil
      try arguments.last?.value.function?()
    case .sectionIdentifier: return first.int.flatMap { record.list.snapshot?.sections?[safe: $0]?.id }
    case .itemIdentifier: return record.list.snapshot?.item(at: first)
    case .snapshot:
      let copy = archives.factory.new(ListSnapshot.className, at: site)
      copy.record.list.snapshot = arguments.isEmpty ? record.list.snapshot ?? ListSnapshot() : .unknown
      copy.record.list.identifierTypes = record.list.identifierTypes
      return .object(copy)
    }
    return .void
  }

  private func select(_ path: Value, if isSelected: Bool, in list: Instance) {
    let record = list.record
    let keepsOthers = !isSelected || list.fields["allowsMultipleSelection"]?.bool == true
    let earlier = record.list.chosenByCode
    record.list.selection = isSelected ? path : nil
    record.list.chosenByCode.removeAll { !keepsOthers || interpreter.equals($0, path) == true }
    if isSelected { record.list.chosenByCode.append(path) }
    for (place, cell) in record.list.cells {
      let isMeant: (Value) -> Bool = { interpreter.equals($0, place) == true }
      let isChosen = record.list.chosenByCode.contains(where: isMeant)
      if isChosen || earlier.contains(where: isMeant) { cell[.isSelected] = .bool(isChosen) }
    }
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

extension Value {
  static func indexPath(row: Value, section: Value) -> Value {
    .tuple([Argument("section", section), Argument("row", row), Argument("item", row)])
  }
}
