import Foundation
import SaysoInput
import SaysoKit

/// The output of `maestro hierarchy`, and the trees in the commands log of a failed run.
enum MaestroDump {
  /// The trees in the JSON, or `nil` if it is not Maestro's.
  static func roots(in json: JSONNode) -> [JSONNode]? {
    if json.has("attributes"), hasBounds(json) { return [json] }
    if let root = json["hierarchyRoot"] { return [root] }
    guard json.items.contains(where: { $0.has("command") && $0.has("metadata") }) else { return nil }
    // A command that fails inside a subflow is logged again for each flow around it.
    return json.items.compactMap { $0["metadata"]?["error"]?["hierarchyRoot"] }.uniqued(by: fingerprint)
  }

  static func isAndroid(_ json: JSONNode) -> Bool {
    json["attributes"]?["class"]?.string?.hasPrefix("android.") == true || children(of: json).contains(where: isAndroid)
  }

  static func tree(_ json: JSONNode) -> CapturedNode { withoutMadeUpRoot(node(json)) }

  /// The tree in `maestro hierarchy --compact`, which is CSV.
  static func compactTree(in file: TextFile) -> CapturedNode? {
    let header = "element_num,depth,attributes,parent_num"
    guard file.mentions(header) else { return nil }
    var rows: [(depth: Int, node: CapturedNode)] = []
    var record = ""
    let lines = file.text.split(separator: "\n", omittingEmptySubsequences: false).enumerated()
    for (offset, line) in lines.drop(while: { !$0.element.contains(header) }).dropFirst() {
      record += line
      guard record.utf8.count(where: { $0 == UInt8(ascii: "\"") }).isMultiple(of: 2) else {
        record += "\n"
        continue
      }
      defer { record = "" }
      let cells = record.split(separator: ",", maxSplits: 2)
      guard cells.count == 3, let depth = Int(cells[1]), let end = cells[2].lastIndex(of: "\"") else { continue }
      let pairs = cells[2][..<end].dropFirst().replacingOccurrences(of: "\"\"", with: "\"").components(
        separatedBy: "; ")
      let fields = pairs.map { $0.split(separator: "=", maxSplits: 1) }.filter { $0.count == 2 }
      let attributes = Dictionary(fields.map { (String($0[0]), String($0[1])) }) { first, _ in first }
      var node = node(attributes: attributes, line: offset + 1)
      node.isAndroid = attributes["class"]?.hasPrefix("android.") ?? false
      rows.append((depth, node))
    }
    var root = CapturedNode(type: "", line: 1, children: CapturedNode.nest(rows))
    root.isAndroid = rows.contains(where: \.node.isAndroid)
    return withoutMadeUpRoot(root)
  }

  private static func children(of json: JSONNode) -> [JSONNode] { json["children"]?.items ?? [] }

  private static func hasBounds(_ json: JSONNode) -> Bool {
    json["attributes"]?["bounds"]?.string?.hasPrefix("[") == true || children(of: json).contains(where: hasBounds)
  }

  private static func fingerprint(_ json: JSONNode) -> String {
    (json["attributes"]?.members ?? [:]).map { "\($0.key)=\($0.value.string ?? "")" }.sorted().joined()
      + children(of: json).map(fingerprint).joined()
  }

  private static func node(_ json: JSONNode) -> CapturedNode {
    var attributes = (json["attributes"]?.members ?? [:]).compactMapValues(\.string)
    for key in ["enabled", "selected", "checked"] { attributes[key] = attributes[key] ?? json[key]?.string }
    var node = node(attributes: attributes, line: json.line)
    node.children = children(of: json).map(Self.node)
    return node
  }

  private static func node(attributes: [String: String], line: Int) -> CapturedNode {
    func flag(_ name: String) -> Bool? { attributes[name].flatMap(Bool.init(loosely:)) }
    var node = CapturedNode(type: "", line: line)
    // Dumps from 2022 have the label under "text". Since then that key holds the title or the value.
    let isOld = ["accessibilityText", "value", "title", "hintText"].allSatisfy { attributes[$0] == nil }
    node.label = attributes[isOld ? "text" : "accessibilityText"] ?? ""
    node.value = attributes["value"] ?? ""
    node.placeholder = attributes["hintText"]
    if node.value == node.placeholder { node.value = "" }
    node.identifier = attributes["resource-id"]
    node.frame = attributes["bounds"].flatMap(ScreenRect.init(describedBy:)).map {
      ScreenRect(x: $0.x, y: $0.y, width: $0.width - $0.x, height: $0.height - $0.y)
    }
    if flag("enabled") == false { node.flags.insert(.notEnabled) }
    if flag("selected") == true { node.flags.insert(.selected) }
    if flag("checked") == true { node.flags.formUnion([.button, .switchButton]) }
    return node
  }

  /// Maestro wraps the app and the status bar in a root of its own, which has no size.
  private static func withoutMadeUpRoot(_ node: CapturedNode) -> CapturedNode {
    var root = node
    while root.frame?.width ?? 0 == 0, root.children.count == 1 { root = root.children[0] }
    guard root.frame?.width ?? 0 == 0 else { return asApplication(root) }
    for index in root.children.indices {
      let reachesBelowStatusBar = root.children[index].contains { $0.frame?.maxY ?? 0 > 70 }
      root.children[index].isStatusBarItem = index > 0 && !reachesBelowStatusBar
    }
    if let app = root.children.first {
      root.children[0] = asApplication(app)
      root.frame = app.frame
    }
    return root
  }

  private static func asApplication(_ node: CapturedNode) -> CapturedNode {
    var app = node
    if !app.children.isEmpty { app.label = "" }
    return app
  }
}

extension CapturedNode {
  /// Builds trees from nodes in document order, each under the nearest one before it that is less deep.
  static func nest(_ rows: [(depth: Int, node: CapturedNode)]) -> [CapturedNode] {
    var roots: [CapturedNode] = []
    var open: [(depth: Int, node: CapturedNode)] = []
    func close() {
      guard let done = open.popLast()?.node else { return }
      if open.isEmpty { roots.append(done) } else { open[open.count - 1].node.children.append(done) }
    }
    for row in rows {
      while let last = open.last, last.depth >= row.depth || open.count >= Limits.nesting { close() }
      open.append(row)
    }
    while !open.isEmpty { close() }
    return roots
  }
}
