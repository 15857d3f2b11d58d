import SaysoInput
import SaysoKit

/// Turns a dump into a screen: finds its stops, and marks what the format cannot carry as unknown.
struct CapturedTree {
  /// What the nodes above tell about a node.
  struct Surroundings {
    var isScrolled = false
    var isInSystemBar = false
    var isInNavigationBar = false
    var isInCell = false
    /// The frame of the row or header that the node is part of.
    var row: ScreenRect?
  }

  let root: CapturedNode
  let file: TextFile

  func read() -> Reading {
    guard root.children.contains(where: { $0.contains(where: Self.hasContent) }) || Self.isLoneElement(root) else {
      let message = "the hierarchy is empty: no app was in front, or accessibility was off on the simulator"
      return Reading(problems: [file.problem(line: root.line, message)])
    }
    var top = ScreenElement(frame: root.frame, children: elements(for: root, in: Surroundings()))
    var notes = [gaps].compactMap { $0 }
    if Overlays.silenceWhatIsCovered(in: &top) {
      notes.append("A sheet or alert seems to cover the screen, so what is behind it is left out.")
    }
    if root.contains(where: { $0.type == "StatusBar" || $0.isStatusBarItem }) {
      notes.append("The status bar is left out.")
    }
    let bounds = root.frame ?? root.children.lazy.compactMap(\.frame).first
    let isPad = bounds.map { min($0.width, $0.height) >= 700 } ?? false
    var screen = Screen(name: file.stem, idiom: isPad ? .pad : .phone, root: top)
    screen.origin = file.origin(root.line)
    screen.notes = notes
    return Reading(screens: [screen], problems: cuts)
  }

  private static func hasContent(_ node: CapturedNode) -> Bool {
    guard node.type != "Application" else { return false }
    return !node.label.isEmpty || !node.value.isEmpty || node.isAccessible == true || node.lacksContent
      || ElementTypes.stops[node.type] != nil
  }

  private static func isLoneElement(_ node: CapturedNode) -> Bool { !node.type.isEmpty && hasContent(node) }

  private var gaps: String? {
    let missing = [
      root.contains { $0.isAccessible != nil } ? nil : "which elements are stops",
      root.contains { !$0.type.isEmpty } ? nil : "roles", root.contains { $0.traits != nil } ? nil : "traits",
      root.contains { $0.hint != nil } ? nil : "hints",
      root.contains { $0.customActions != nil } ? nil : "custom actions",
    ].compactMap { $0 }
    return missing.isEmpty ? nil : "This dump does not give: \(missing.joined(separator: ", "))."
  }

  private var cuts: [Problem] {
    if root.lacksContent {
      return [file.problem(line: root.line, "the tool that made this dump says that it cut it short")]
    }
    // WebDriverAgent drops deeper nodes without a word, at 50 levels unless it was told otherwise.
    guard root.contains(where: { $0.isVisible != nil }), (50...53).contains(root.depth) else { return [] }
    return [
      file.problem(
        line: root.line, "the tree is as deep as snapshotMaxDepth's default, so deeper elements may be missing")
    ]
  }

  func elements(for node: CapturedNode, in outer: Surroundings) -> [ScreenElement] {
    guard node.type != "StatusBar", !node.isStatusBarItem, !(outer.isInCell && node.isAccessory) else { return [] }
    var element = ScreenElement(node, in: outer, origin: file.origin(node.line))
    if node.lacksContent, node.type == "Group" {
      var gap = ScreenElement.opaque(
        "\(node.label.isEmpty ? "group" : node.label): not captured", because: "the dump leaves this group empty",
        frame: node.frame)
      gap.origin = element.origin
      return [gap]
    }
    let inner = surroundings(inside: node, outer: outer)
    let mayHaveScrollBars = ElementTypes.scrolling.contains(node.type) || node.type.isEmpty
    let inside = node.children.filter { !(mayHaveScrollBars && $0.isScrollBar) }.flatMap {
      elements(for: $0, in: inner)
    }
    if node.isAccessible == nil || node.type == "Cell" {
      if let inferred = StopInference.elements(for: node, as: element, inside: inside) { return inferred }
    } else if node.isAccessible == true, !ElementTypes.scrolling.contains(node.type) {
      element.isElement = true
      return [element]
    }
    element.children = inside
    element.becomeContainer(ofType: node.type)
    return [element]
  }

  private func surroundings(inside node: CapturedNode, outer: Surroundings) -> Surroundings {
    var inner = outer
    inner.isScrolled = outer.isScrolled || ElementTypes.scrolling.contains(node.type)
    inner.isInSystemBar = outer.isInSystemBar || ElementTypes.bars.contains(node.type) || node.type == "Stepper"
    inner.isInNavigationBar = outer.isInNavigationBar || node.type == "NavigationBar"
    inner.isInCell = outer.isInCell || node.type == "Cell"
    if ElementTypes.scrolling.contains(node.type) {
      inner.row = nil
    } else if node.type == "Cell" {
      inner.row = node.frame
    }
    return inner
  }
}

extension CapturedNode {
  /// A cell's chevron or tick, which XCTest lists as a disabled button.
  var isAccessory: Bool { type == "Button" && flags.contains(.notEnabled) && ["chevron", "checkmark"].contains(label) }

  /// Told by shape, because the label is in the device's language.
  fileprivate var isScrollBar: Bool {
    guard ["Other", ""].contains(type), isAccessible != true, !label.isEmpty, value.hasSuffix("%") else { return false }
    return label.contains(where: \.isNumber) && frame.map { min($0.width, $0.height) <= 34 } ?? true
  }
}
