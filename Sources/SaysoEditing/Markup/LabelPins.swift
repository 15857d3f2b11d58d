import SaysoAudit
import SaysoKit

/// The constraints that keep a label that grows inside the view that it is in.
struct LabelPins {
  private enum Side: String {
    case top, bottom, leading, trailing

    /// Constraints are written from the later edge to the earlier.
    var isStart: Bool { self == .top || self == .leading }
  }

  /// The label needs the room beside it that its design leaves empty.
  private static let widestMargin: Double = 16

  private let label: MarkupTag
  private let parent: MarkupTag
  private let labelID: String
  /// Those that tie the label to other views.
  private let ties: [MarkupTag]

  /// `nil` unless it is a label that constraints place.
  init?(for label: MarkupTag) {
    let views = label.ancestors.filter { $0.child("frame") != nil }
    guard label.name == "label", let id = label["id"], let parent = views.first, parent.name != "stackView" else {
      return nil
    }
    ties = views.flatMap { $0.child("constraints")?.content.children ?? [] }.filter {
      $0["firstItem"] == id || $0["secondItem"] == id
    }
    guard !ties.isEmpty else { return nil }
    self.label = label
    self.parent = parent
    labelID = id
  }

  /// Keeps it from running out at the sides.
  var sides: Edit.Change? { holds("width") ? nil : pinning(.leading, .trailing) }

  /// Makes a table's row grow with it, and keeps the gaps that the design has.
  var row: Edit.Change? { parent.name == "tableViewCellContentView" ? pinning(.top, .bottom) : nil }

  /// `nil` if the sides are held already.
  private func pinning(_ sides: Side...) -> Edit.Change? {
    let pins = sides.filter { !holds($0.rawValue) }.compactMap(pin)
    guard !pins.isEmpty, let last = parent.child("constraints")?.content.children.last else { return nil }
    let indentation = label.source.indentation(at: last.offsets.lowerBound)
    return label.source.insertion(of: pins.map { "\n" + indentation + $0 }.joined(), at: last.content.end)
  }

  private func holds(_ attribute: String) -> Bool {
    ties.contains { tie in
      ["first", "second"].contains { tie[$0 + "Item"] == labelID && tie[$0 + "Attribute"] == attribute }
    }
  }

  private func pin(_ side: Side) -> String? {
    guard let gap = gap(at: side), let parentID = parent["id"] else { return nil }
    let first = side.isStart ? "firstItem=\"\(labelID)\" " : ""
    let second = side.isStart ? parentID : labelID
    return "<constraint \(first)firstAttribute=\"\(side)\" relation=\"greaterThanOrEqual\" secondItem=\"\(second)\""
      + " secondAttribute=\"\(side)\" constant=\"\(gap.shortDescription)\" id=\"\(newID(for: side))\"/>"
  }

  /// `nil` for a label that the design puts outside its view.
  private func gap(at side: Side) -> Double? {
    func number(_ name: String, of view: MarkupTag) -> Double? { view.child("frame")?[name].flatMap(Double.init) }
    let isVertical = side == .top || side == .bottom
    let extent = isVertical ? "height" : "width"
    guard let start = number(isVertical ? "y" : "x", of: label), let length = number(extent, of: label),
      let whole = number(extent, of: parent), case let gap = side.isStart ? start : whole - start - length, gap >= 0
    else { return nil }
    return (isVertical ? gap : min(gap, Self.widestMargin)).rounded(.down)
  }

  /// In the form that Xcode gives ids, and the same in each run.
  private func newID(for side: Side) -> String {
    let letters = Array(("00000000" + Fingerprint(labelID).adding(side.rawValue).description).suffix(8))
    return [letters[..<3], letters[3..<5], letters[5...]].map { String($0) }.joined(separator: "-")
  }
}
