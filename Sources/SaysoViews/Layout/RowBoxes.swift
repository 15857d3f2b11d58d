import SaysoKit
import SaysoLayout

/// The boxes of tables and collections, and of their cells, headers and footers.
struct RowBoxes {
  private static let leastHeight: Double = StockBoxes.targetSide
  private static let cellMargin: Length = 11
  private static let headerFont = FontDescription(style: .subheadline)

  let views: ViewBoxes

  private var sideMargin: Length { .points(views.device.margin) }

  /// A collection's layout is not read, so its cells are rows too.
  func list(_ list: UIKitView) -> Box {
    let rows = list.subviews.map { row(for: $0, in: list) }
    let column = Box(stack: StackLayout(.vertical, spacing: 0), rows)
    let inset = list.look.isInset ? sideMargin : 0
    let box = Box(
      scrolling: StockBoxes.stretched(column).padded(Edges(horizontal: inset, vertical: 0)), along: [.vertical])
    if list.look.isInset { box.paint = .shape(ShapeLook(fill: StockBoxes.Ink.systemGroupedBackground.color)) }
    if list.kind == .collectionView { box.doubt = .estimate }
    return box
  }

  /// It is as tall as its constraints need.
  func cell(_ cell: UIKitView) -> Box {
    var root = cell
    let margins = Edges(
      horizontal: cell.kind == .tableCell ? sideMargin : 8, vertical: cell.kind == .tableCell ? Self.cellMargin : 8)
    root.rules.margins = root.rules.margins ?? margins
    let isStock = cell.subviews.flatMap { [$0] + $0.subviews }.contains(where: \.look.isStock)
    let box = isStock ? stockCell(cell) : ConstraintLayout.box(for: views.constrained(root, subviews: parts(of: root)))
    box.role = .listRow
    return box
  }

  private func row(for view: UIKitView, in list: UIKitView) -> Box {
    guard view.kind != .label || view.frame != nil else { return title(view) }
    let isCell =
      view.kind == .tableCell || view.kind == .collectionCell || view.subviews.contains(where: \.look.isStock)
    let content = isCell ? cell(view) : ConstraintLayout.box(for: views.constrained(view))
    let given = view.look.rowHeight ?? (view.kind == .tableCell ? list.look.rowHeight : nil)
    let framed =
      isCell || view.look.isFitted || list.kind == .collectionView
      ? nil : view.frame.map { ViewLook.RowHeight(.points($0.height), at: view.origin) }
    let box = Box(
      RowLayout(height: (given ?? framed)?.length, fallback: view.frame?.height ?? (isCell ? Self.leastHeight : 0)),
      [content])
    if let height = given ?? framed {
      box.limits.height = LayoutFault.Cause(
        isCell ? .rowHeight : .height, amount: height.length.constant, at: height.origin)
    }
    if list.kind == .collectionView || view.look.hasUnknownRowHeight {
      box.heightGiver = .list(designed: view.frame?.height)
    }
    guard view.kind == .tableCell else { return box }
    box.clip = 0
    if list.look.isInset { box.paint = .shape(ShapeLook(fill: StockBoxes.Ink.secondarySystemGroupedBackground.color)) }
    let line = StockBoxes.divider(across: nil).padded(Edges(top: 0, leading: sideMargin, bottom: 0, trailing: 0))
    return DecorationLayout.box(box, with: [line], isOver: true, at: BoxAlignment(y: 1))
  }

  private func title(_ label: UIKitView) -> Box {
    var shown = label
    shown.font = nil
    shown.lineLimit = 0
    let text = ControlBoxes(view: shown).text(font: Self.headerFont, color: StockBoxes.Ink.secondaryLabel.color)
    let padded = text.padded(Edges(top: 18, leading: sideMargin, bottom: 6, trailing: sideMargin))
    return views.describe(label, in: Box(FrameLayout(width: .endless, alignment: .leading), around: padded))
  }

  /// The content view from Interface Builder fills the cell, but for the room of the accessory.
  private func parts(of cell: UIKitView) -> [ConstrainedView] {
    cell.subviews.enumerated().map { position, subview in
      var part = subview
      guard position == 0, cell.technology == .interfaceBuilder, subview.kind == .view else {
        return views.constrained(part)
      }
      part.rules.autoresizing = nil
      part.rules.margins = part.rules.margins ?? cell.rules.margins
      part.rules.constraints += [ViewAnchor.Attribute.top, .bottom, .leading, .trailing].map { edge in
        let room: Length = edge == .trailing && cell.accessory != nil ? -28 : 0
        return ViewConstraint(
          ViewAnchor(edge, of: part.rules.key), to: ViewAnchor(edge, of: cell.rules.key), constant: room)
      }
      return views.constrained(part)
    }
  }

  private func stockCell(_ cell: UIKitView) -> Box {
    let parts = cell.subviews.flatMap { $0.subviews.contains(where: \.look.isStock) ? $0.subviews : [$0] }
    let labels = parts.filter(\.look.isStock).map { views.describe($0, in: ControlBoxes(view: $0).text()) }
    let others = parts.filter { !$0.look.isStock }.map {
      Box(IdealSizeLayout(Sides(width: true, height: true)), around: views.fitting($0))
    }
    let column = Box(stack: StackLayout(.vertical, spacing: 0, alignment: .leading), labels)
    let accessory = cell.accessory.map { [StockBoxes.chevron($0 == .checkmark ? "checkmark" : "chevron.right")] } ?? []
    let row = Box(stack: StackLayout(.horizontal), [column, .spacer(along: .horizontal)] + others + accessory)
    let padded = Box(StockCellLayout(), around: row.padded(Edges(horizontal: sideMargin, vertical: 0)))
    return views.describe(cell, in: padded)
  }
}

/// A built-in cell has margins above and below where it sizes itself, and uses all the room of a fixed row.
private struct StockCellLayout: BoxLayout {
  private static let margins: Double = 22

  func size(of box: Box, for proposal: Proposal, in context: LayoutContext) -> BoxSize {
    let size = box.children[0].size(for: proposal, in: context)
    return BoxSize(width: size.width, height: proposal.height ?? max(size.height + Self.margins, StockBoxes.targetSide))
  }

  func placeChildren(of box: Box, for proposal: Proposal, in context: LayoutContext) {
    box.children[0].place(in: box.frame, for: box.frame.size.proposal, in: context)
  }
}

/// A row as wide as its list. One whose constraints give it no height has that of its design.
private struct RowLayout: BoxLayout {
  let height: Length?
  let fallback: Double

  func size(of box: Box, for proposal: Proposal, in context: LayoutContext) -> BoxSize {
    let width = proposal.width ?? context.device.size.width
    let given = height?.points(in: context)
    let needed = given ?? box.children[0].size(for: Proposal(width: width, height: nil), in: context).height
    return BoxSize(width: width, height: given == nil && needed < 1 ? fallback : needed)
  }

  func placeChildren(of box: Box, for proposal: Proposal, in context: LayoutContext) {
    box.children[0].fill(box.frame, in: context)
  }
}
