import SaysoInput
import SaysoKit

/// The JSON of `idb ui describe-all` and `axe describe-ui`, which is already the assistive view of the screen.
enum AssistiveDump {
  static func tree(_ json: JSONNode) -> CapturedNode? {
    let isComplete = json.has("elements") && json.has("backend")
    let list = isComplete ? json["elements"] ?? json : json
    let roots = list.isArray ? list.items : [list]
    guard isComplete || roots.contains(where: { $0.has("AXLabel") || $0.has("AXFrame") }) else { return nil }
    // The other backend lists every view, as XCTest does, so a leaf is no longer a stop.
    let leavesAreStops = !(json["backend"]?.string ?? "").contains("bridge")
    var nodes = roots.map { node($0, leavesAreStops: leavesAreStops) }
    if !roots.contains(where: { $0.has("children") }) { nodes = withoutFilledGroups(nodes) }
    var root = CapturedNode(type: "Window", line: json.line, children: nodes)
    root.frame = nodes.first { $0.type == "Application" }?.frame
    root.lacksContent = json["truncated"]?.bool ?? false
    return root
  }

  /// In a flat list a group never has children, so it is only a gap if nothing else lies inside it.
  private static func withoutFilledGroups(_ nodes: [CapturedNode]) -> [CapturedNode] {
    let centers = nodes.filter { $0.isAccessible == true }.compactMap(\.frame?.center)
    return nodes.filter { node in !node.lacksContent || !centers.contains { node.frame?.contains($0) ?? true } }
  }

  private static func node(_ json: JSONNode, leavesAreStops: Bool) -> CapturedNode {
    let role = json["type"]?.string ?? json["role"]?.string.map { String($0.dropFirst(2)) } ?? "Other"
    let subroles = ["AXSecureTextField": "SecureTextField", "AXSearchField": "SearchField", "AXSwitch": "Switch"]
    var node = CapturedNode(type: json["subrole"]?.string.flatMap { subroles[$0] } ?? role, line: json.line)
    node.label = (json["AXLabel"] ?? json["label"])?.string ?? ""
    node.value = (json["AXValue"] ?? json["value"])?.string ?? ""
    node.identifier = (json["AXUniqueId"] ?? json["identifier"])?.string
    node.hint = json.has("help") ? json["help"]?.string ?? "" : nil
    node.placeholder = json.has("placeholder") ? json["placeholder"]?.string ?? "" : nil
    node.customActions = json["custom_actions"]?.items.compactMap(\.string)
    node.isExpanded = json["expanded"]?.bool == true ? true : nil
    // idb writes ["None"] for no traits. AXe never asks for them, and writes [].
    let traits = json["traits"]?.items.compactMap(\.string) ?? []
    node.traits = traits.isEmpty ? nil : ElementTraits(knownAmong: traits)
    node.isStatusBarItem = traits.contains("StatusBarElement")
    // sim-use adds what it finds by probing the screen, the status bar included.
    if json["synthesized"]?.bool == true, let top = json["frame"]?["y"]?.number, top < 40 {
      node.isStatusBarItem = true
    }
    if json["enabled"]?.bool == false { node.flags.insert(.notEnabled) }
    node.frame =
      ScreenRect(numbers: ["x", "y", "width", "height"].map { json["frame"]?[$0]?.number })
      ?? json["AXFrame"]?.string.flatMap(ScreenRect.init(describedBy:))
    node.children = json["children"]?.items.map { Self.node($0, leavesAreStops: leavesAreStops) } ?? []
    if leavesAreStops {
      let holdsOthers =
        ["Application", "Group"].contains(role) || !node.children.isEmpty && ElementTypes.stops[role] == nil
      node.isAccessible = !holdsOthers && json["hidden"]?.bool != true
      node.lacksContent = role == "Group" && node.children.isEmpty
    }
    return node
  }
}
