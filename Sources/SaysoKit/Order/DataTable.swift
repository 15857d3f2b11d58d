/// Works out which headers each cell of a data table speaks.
enum DataTable {
  static func describeCells(_ stops: inout [Stop]) {
    let cells = stops.compactMap { stop in stop.element.cell.map { (place: $0, element: stop.element) } }
    let rowHeaders = Dictionary(grouping: cells.filter(\.place.isRowHeader), by: \.place.row)
    let columnHeaders = Dictionary(grouping: cells.filter(\.place.isColumnHeader), by: \.place.column)
    let firstColumns = Dictionary(cells.map { ($0.place.row, $0.place.column ?? .max) }, uniquingKeysWith: min)

    for index in stops.indices where stops[index].table == nil {
      guard let place = stops[index].element.cell else { continue }
      let startsRow = place.row != nil && place.column == firstColumns[place.row]
      var headers = startsRow ? rowHeaders[place.row] ?? [] : []
      if place.column != nil {
        // The header directly above a row's first cell has only just been heard.
        headers += (columnHeaders[place.column] ?? []).filter { header in
          !(startsRow && header.place.row.map { $0 &+ 1 } == place.row)
        }
      }
      let spoken = headers.filter { $0.element.id != stops[index].id }.flatMap { [$0.element.label, $0.element.value] }
      stops[index].table = Stop.TableContext(headers: spoken, startsRow: startsRow)
    }
  }
}
