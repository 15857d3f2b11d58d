import SaysoEvaluator
import SaysoKit

/// Finds what a cell keeps of one row when it is used for the next.
struct ReuseTrial {
  private static let spoken: [UIKitProperty] = [.accessibilityLabel, .accessibilityValue, .accessibilityTraits]

  let code: AppCode
  let list: Instance

  /// The row's cell. Filling a cell a second time with the same row must not change its label, so a label that does
  /// change was made of what the cell held before.
  func cell(madeBy make: () throws -> Value?) throws -> Value? {
    let first = try make()
    guard code.interpreter.choices.isSearching, let cell = first?.object, cell.isCell, !resets(cell) else {
      return first
    }
    cell.record.reuse = .keepsUnset
    guard list.record.list.cells.isEmpty, cell.site(of: .accessibilityLabel)?.file === cell.type?.site.file,
      let label = label(of: cell), try isLabelChanged(from: label, whenRefilling: cell, by: make)
    else { return first }
    let fresh = try make()
    fresh?.object?.record.reuse = .lagsBehind
    return fresh
  }

  private func isLabelChanged(from old: SpokenText, whenRefilling cell: Instance, by make: () throws -> Value?) throws
    -> Bool
  {
    list.record.list.spareCell = cell
    defer { list.record.list.spareCell = nil }
    let subviews = cell.descendants.map { ($0, $0.record.subviews) }
    try code.send(.prepareForReuse, to: cell)
    let isSameCell = try make()?.object === cell
    // Views that the code adds each time must not be heard twice.
    for (view, inside) in subviews where view.record.subviews.count > inside.count { view.record.subviews = inside }
    return isSameCell && label(of: cell) != old
  }

  private func label(of cell: Instance) -> SpokenText? {
    cell[.accessibilityLabel].map { $0.isNull ? "" : code.interpreter.spoken($0) }
  }

  private func resets(_ cell: Instance) -> Bool {
    guard let method = cell.type?.members(named: Callback.prepareForReuse.rawValue).first else { return false }
    let names = ActionSurvey(of: method, on: cell, in: code.interpreter).names
    return Self.spoken.contains { names.contains($0.rawValue) }
  }
}
