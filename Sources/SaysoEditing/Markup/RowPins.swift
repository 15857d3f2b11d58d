import SaysoAudit
import SaysoKit

/// The constraints that make a table's row grow with one of its labels. They keep the gaps that the design has.
struct RowPins {
  private enum Side: String, CaseIterable {
    case top, bottom
  }

  private let label: MarkupTag
  private let content: MarkupTag
  private let labelID: String

  /// `nil` unless the label lies directly in a cell's content view.
  init?(for label: MarkupTag) {
    guard let id = label["id"], let content = label.lastOpened("tableViewCellContentView"),
      content.child("subviews")?.content.children.contains(where: { $0.offsets == label.offsets }) == true
    else { return nil }
    self.label = label
    self.content = content
    labelID = id
  }

  /// `nil` if both sides are held already, or the label has no constraints at all.
  var change: Edit.Change? {
    guard let list = content.child("constraints"), case let all = list.content.children, let last = all.last,
      all.contains(where: { $0["firstItem"] == labelID || $0["secondItem"] == labelID })
    else { return nil }
    let pins = Side.allCases.filter { side in !all.contains { holds(side, $0) } }.compactMap(pin)
    let indentation = label.source.indentation(at: last.offsets.lowerBound)
    return pins.isEmpty
      ? nil : label.source.insertion(of: pins.map { "\n" + indentation + $0 }.joined(), at: last.content.end)
  }

  private func holds(_ side: Side, _ constraint: MarkupTag) -> Bool {
    ["first", "second"].contains { constraint[$0 + "Item"] == labelID && constraint[$0 + "Attribute"] == side.rawValue }
  }

  private func pin(_ side: Side) -> String? {
    func number(_ name: String, of view: MarkupTag) -> Double? { view.child("frame")?[name].flatMap(Double.init) }
    guard let top = number("y", of: label), let height = number("height", of: label),
      let rowHeight = number("height", of: content), let contentID = content["id"]
    else { return nil }
    let gap = max(side == .top ? top : rowHeight - top - height, 0).rounded(.down)
    let first = side == .top ? "firstItem=\"\(labelID)\" " : ""
    let second = side == .top ? contentID : labelID
    return "<constraint \(first)firstAttribute=\"\(side)\" relation=\"greaterThanOrEqual\" secondItem=\"\(second)\""
      + " secondAttribute=\"\(side)\" constant=\"\(gap.shortDescription)\" id=\"\(newID(for: side))\"/>"
  }

  /// In the form that Xcode gives ids, and the same in each run.
  private func newID(for side: Side) -> String {
    let letters = Array(("00000000" + Fingerprint(labelID).adding(side.rawValue).description).suffix(8))
    return [letters[..<3], letters[3..<5], letters[5...]].map { String($0) }.joined(separator: "-")
  }
}
