import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Asks a list's data source for its rows: all of them where their number is known, and otherwise one stand-in.
extension UIKitRuntime {
  private static let mostRows = 40

  func rows(of list: Instance) throws -> [Value] {
    let record = list.record
    let (header, footer) = (
      [list.fields["tableHeaderView"]].compactMap { $0 }, [list.fields["tableFooterView"]].compactMap { $0 }
    )
    let isStatic = record.subviews.contains { $0.object?.isKind(of: "UITableViewCell") == true }
    if record.rows == nil, !isStatic {
      record.rows = []
      var cells = try list.fields["dataSource"]?.object.map { try self.cells(of: list, from: $0) } ?? []
      if !cells.contains(where: { $0.object?.isKind(of: "UILabel") == false }) {
        cells = try record.prototypes.map { prototype in
          let cell = try instantiate(prototype, placement: record.placement)
          for part in cell.descendants { part.record.doubt = "code fills in this prototype cell" }
          return .object(cell)
        }
      }
      record.rows = cells
    }
    return header + record.subviews + (record.rows ?? []) + footer
  }

  private func cells(of list: Instance, from source: Instance) throws -> [Value] {
    let isTable = list.isKind(of: "UITableView")
    let (method, own) = (isTable ? "tableView" : "collectionView", Argument(nil, .object(list)))
    func indices(_ count: Value?, named name: String) -> [Value] {
      // A count that is zero only at first still has rows to be heard.
      guard let known = count?.int, known <= Self.mostRows, known > 0 || session.isLive || count?.term == nil else {
        return [.unknown(name, type: ValueType("Int"))]
      }
      return (0..<max(known, 0)).map(Value.int)
    }
    let snapshot = sections(of: source)
    let sectionCount =
      try snapshot.map { .int($0.count) } ?? send("numberOfSections", to: source, Argument("in", .object(list)))
    return try indices(sectionCount ?? .int(1), named: "section")
      .flatMap { section in
        let items = section.int.flatMap { snapshot?[safe: $0]?.items }
        let count =
          try items.map { .int($0.count) }
          ?? send(
            method, to: source, own, Argument(isTable ? "numberOfRowsInSection" : "numberOfItemsInSection", section))
        let rows = try indices(count, named: "row").compactMap { row -> Value? in
          let path = Self.indexPath(row: row, section: section)
          let provided = try source.record.actions.first.flatMap { provider in
            try session.attempt {
              try provider(.object(list), path, row.int.flatMap { items?[safe: $0] } ?? .unknown("item"))
            }
          }
          guard
            let cell = try
              (provided ?? send(method, to: source, own, Argument(isTable ? "cellForRowAt" : "cellForItemAt", path)))?
              .object
          else { return nil }
          if let delegate = list.fields["delegate"]?.object {
            try send(
              method, to: delegate, own, Argument("willDisplay", .object(cell)),
              Argument(isTable ? "forRowAt" : "forItemAt", path))
            cell.record.actions.append(
              Function { [unowned self] _ in
                try send(method, to: delegate, own, Argument(isTable ? "didSelectRowAt" : "didSelectItemAt", path))
                  ?? .void
              })
          }
          return .object(cell)
        }
        func title(_ label: String, trait: String) throws -> [Value] {
          guard let text = try send(method, to: source, own, Argument(label, section)), !text.isNull else { return [] }
          let fields = [
            "text": text, "accessibilityTraits": .symbol(trait), "font": .unknown("font"), "numberOfLines": .int(0),
          ]
          return [
            .object(
              new(
                "UILabel", at: source.type?.members(named: method).first { $0.parameters.last?.label == label }?.site,
                fields))
          ]
        }
        return try title("titleForHeaderInSection", trait: "header") + rows
          + title("titleForFooterInSection", trait: "staticText")
      }
  }
}
