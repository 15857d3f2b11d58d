import SaysoKit

/// Guesses which nodes are stops, for dumps that list every view that XCTest can query.
enum StopInference {
  /// The stops that the node amounts to, or `nil` if it only holds others.
  static func elements(for node: CapturedNode, as element: ScreenElement, inside: [ScreenElement]) -> [ScreenElement]? {
    var stop = element
    stop.isElement = true
    if node.isAccessible == nil {
      stop.assumed.insert(.isElement)
      stop.caveat = "the dump does not say which elements are stops"
    }
    let hasWords = ![element.label, element.value, element.placeholder].allSatisfy(\.isEmpty)
    if node.type == "StaticText", !hasWords { return nil }
    if ElementTypes.stops[node.type] != nil {
      if stop.traits.contains(.textEntry) {
        return [stop] + stops(in: inside).filter { $0.traits.containsAny(of: [.button, .link]) }
      }
      // A dump that was filtered by hand, and has no frames, can put a neighbour under a leaf.
      return [stop] + (node.frame == nil ? stops(in: inside).filter { !repeats($0, node.label) } : [])
    }
    if node.type == "Cell" { return cell(node, as: stop, inside: stops(in: inside)) }
    guard hasWords, !ElementTypes.containers.contains(node.type) else { return nil }
    // React Native gives each container its descendants' labels, so the innermost holder of a text is the stop.
    let held = stops(in: inside)
    guard let only = held.first else { return [stop] }
    let wrapsPlainText = held.count == 1 && only.label == stop.label && node.type.isEmpty && only.value.isEmpty
    return wrapsPlainText ? [stop] : nil
  }

  private static func stops(in elements: [ScreenElement]) -> [ScreenElement] {
    elements.flatMap(\.subtree).filter(\.isElement)
  }

  private static func repeats(_ element: ScreenElement, _ label: String) -> Bool {
    element.label.isEmpty || label.contains(element.label.description)
  }

  /// A labelled cell is one stop that takes in its texts and its switch. Other controls in it follow.
  private static func cell(_ node: CapturedNode, as stop: ScreenElement, inside: [ScreenElement]) -> [ScreenElement]? {
    var row = stop
    if node.isAccessible == nil, row.label.isEmpty, inside.count > 1, inside.allSatisfy({ $0.traits == .staticText }) {
      row.label = inside.map(\.label).joined(separator: ", ")
    }
    guard node.isAccessible != false, !row.label.isEmpty || node.isAccessible == true && inside.isEmpty else {
      return nil
    }
    var controls = inside.filter { $0.traits.containsAny(of: .controls) }
    if let index = controls.firstIndex(where: { $0.traits.containsAny(of: .switches) }), controls.count == 1 {
      row.value = controls.remove(at: index).value
      row.traits.insert(.switchButton)
    }
    if node.traits == nil {
      if node.contains(where: { $0.isAccessory && $0.label == "chevron" }) { row.traits.insert(.button) }
      if node.contains(where: { $0.isAccessory && $0.label == "checkmark" }) { row.traits.insert(.selected) }
    }
    controls.removeAll { $0.label == row.label && $0.traits.contains(.button) && row.traits.contains(.button) }
    guard !controls.isEmpty else { return [row] }
    var group = ScreenElement(frame: row.frame, children: [])
    group.elements = [row] + controls
    return [group]
  }
}
