import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Estimates the frames that neither code nor Interface Builder gives, from stack views and anchor constraints.
extension UIKitRuntime {
  func laidOut(_ root: Instance, width: Double, height: Double? = nil, top: Double = 0) throws -> UIKitView {
    var view = try model(of: .object(root), depth: 0) ?? content(of: root)
    let objects = Dictionary(
      (root.descendants
        + root.descendants.flatMap { $0.fields["accessibilityElements"]?.array?.compactMap(\.object) ?? [] }
        + root.descendants.flatMap { ($0.record.rows ?? []).compactMap(\.object).flatMap(\.descendants) }).map {
          (id(of: $0), $0)
        }
    ) { first, _ in first }
    let used = place(&view, width: width, top: view.frame == nil ? top : 0, objects: objects)
    view.frame = view.frame ?? ScreenRect(x: 0, y: 0, width: width, height: height ?? used)
    return view
  }

  /// Gives frames to the subviews, and returns the height that the view needs.
  private func place(_ view: inout UIKitView, width: Double, top: Double = 0, objects: [String: Instance]) -> Double {
    let object = objects[view.id]
    for index in view.subviews.indices {
      if let fields = objects[view.subviews[index].id]?.fields,
        let given = rectangle(fields["accessibilityFrameInContainerSpace"] ?? fields["frame"])
      {
        view.subviews[index].frame = given
      }
    }
    let isList = view.kind == .tableView || view.kind == .collectionView
    let isRearranged =
      (view.kind == .stackView || isList) && view.subviews.contains { $0.frame == nil || $0.isTemplate }
    let loose = view.subviews.indices.filter { isRearranged || view.subviews[$0].frame == nil }
    for index in view.subviews.indices where !loose.contains(index) {
      _ = place(&view.subviews[index], width: view.subviews[index].frame?.width ?? width, objects: objects)
    }
    let isAcross =
      view.kind == .stackView && object?.fields["axis"]?.symbolName != "vertical" && view.technology == .uiKit
      || [.segmentedControl, .toolbar].contains(view.kind)
    var y = top
    let lines =
      isAcross
      ? [loose] : view.kind == .stackView || isList ? loose.map { [$0] } : rows(loose, of: view, objects: objects)
    for row in lines {
      let shown = row.filter { !view.subviews[$0].isHidden }
      let share = width / Double(max(shown.count, 1))
      var (x, tallest) = (0.0, 0.0)
      for index in row {
        let size = objects[view.subviews[index].id]?.record.size
        let own = size?.width ?? share
        let needed = place(&view.subviews[index], width: own, objects: objects)
        let height = size?.height ?? view.subviews[index].frame?.height ?? needed
        view.subviews[index].frame = ScreenRect(x: x, y: y, width: own, height: height)
        if shown.contains(index) { (x, tallest) = (x + own, max(tallest, height)) }
      }
      y += tallest + (shown.isEmpty ? 0 : 8)
    }
    let hosted = view.hosted?.frame?.maxY ?? (view.hosted == nil ? 0 : 44)
    return max(y - 8, hosted, view.kind == .label ? 21 : view.kind == .view || view.kind == .stackView ? 10 : 44)
  }

  private func rectangle(_ value: Value?) -> ScreenRect? {
    guard let arguments = value?.term?.arguments else { return nil }
    return ScreenRect(numbers: ["x", "y", "width", "height"].map { arguments[$0]?.number }).flatMap {
      $0.width > 0 && $0.height > 0 ? $0 : nil
    }
  }

  /// The subviews in rows from the top, as their constraints say, and otherwise in the order in which they were added.
  private func rows(_ indices: [Int], of view: UIKitView, objects: [String: Instance]) -> [[Int]] {
    let members = indices.map { objects[view.subviews[$0].id] }
    let positions = Dictionary(
      members.enumerated().compactMap { position, member in member.map { (ObjectIdentifier($0), position) } }
    ) { first, _ in first }
    func siblings(_ neighbours: [Instance]?) -> [Int] {
      (neighbours ?? []).compactMap {
        sequence(first: $0, next: \.record.superview).lazy.compactMap { positions[ObjectIdentifier($0)] }.first
      }
    }
    func rank(_ position: Int) -> Int {
      let edges = members[position]?.record.pinnedEdges ?? []
      return edges.contains("topAnchor") ? 0 : edges.contains("bottomAnchor") ? 2 : 1
    }
    var rows: [[Int]] = []
    var rowOf: [Int: Int] = [:]
    var entered: Set<Int> = []
    func add(_ position: Int, depth: Int) {
      guard depth < 200, entered.insert(position).inserted else { return }
      let (above, before) = (siblings(members[position]?.record.above), siblings(members[position]?.record.before))
      for other in above + before { add(other, depth: depth + 1) }
      let lowest = above.compactMap { rowOf[$0] }.max() ?? -1
      let row = before.compactMap { rowOf[$0] }.first { $0 > lowest } ?? rows.count
      if row == rows.count { rows.append([]) }
      rows[row].append(indices[position])
      rowOf[position] = row
    }
    for position in members.indices.sorted(by: { (rank($0), $0) < (rank($1), $1) }) { add(position, depth: 0) }
    return rows
  }
}
