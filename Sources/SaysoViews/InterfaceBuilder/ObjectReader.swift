import SaysoInput
import SaysoKit

/// Reads the objects of one Interface Builder document. Its extensions read controllers, views and styles.
struct ObjectReader {
  let file: TextFile
  let translations: [String: String]
  let colors: ColorCatalog
  /// The colours that the document caches, for when their catalog is not at hand.
  private(set) var cachedColors: [String: MarkupNode] = [:]
  /// The property by which code knows each object.
  private(set) var outlets: [String: String] = [:]
  private(set) var recognizers: [String: MarkupNode] = [:]
  private(set) var layout: LayoutReader

  /// Outlets that UIKit itself declares, which give the app's code no name for the object.
  private static let wiring: Set<String> = [
    "view", "delegate", "dataSource", "gestureRecognizers", "prefetchDataSource",
  ]

  init(root: MarkupNode, file: TextFile, translations: [String: String], colors: ColorCatalog) {
    self.file = file
    self.translations = translations
    self.colors = colors
    layout = LayoutReader(file: file)
    for node in root.subtree {
      layout.note(node)
      if node.name == "outlet" || node.name == "outletCollection", let property = node["property"],
        let destination = node["destination"], !Self.wiring.contains(property)
      {
        outlets[destination] = outlets[destination] ?? property
      } else if node.name.hasSuffix("GestureRecognizer"), let id = node["id"] {
        recognizers[id] = node
      } else if node.name == "namedColor", let name = node["name"] {
        cachedColors[name] = node.child(named: "color")
      }
    }
  }

  /// A text property, translated. It can be an attribute, a string of several lines or an attributed string.
  func text(_ property: String, of node: MarkupNode, translatedAs key: String? = nil, owner: MarkupNode? = nil)
    -> SpokenText?
  {
    if let id = (owner ?? node)["id"], let text = translations["\(id).\(key ?? property)"] { return SpokenText(text) }
    if let text = node[property] ?? node.keyed(property).flatMap({ $0.name == "nil" ? nil : $0.text }) {
      return SpokenText(text)
    }
    return node.keyed("attributed" + property.prefix(1).uppercased() + property.dropFirst()).map { string in
      SpokenText(string.children.map { $0["content"] ?? $0.keyed("content")?.text ?? "" }.joined())
    }
  }

  /// The ways in which code may change the object.
  func doubts(about node: MarkupNode) -> [ViewDoubt] {
    let hasOutlet = node["id"].flatMap { outlets[$0] } != nil
    let hasTag = node["tag"] != nil && node.name != "tableViewCell" && node["customClass"] == nil
    return [hasOutlet ? .outlet : nil, node["customClass"].map(ViewDoubt.customClass), hasTag ? .tag : nil]
      .compactMap { $0 }
  }

  func connections(of node: MarkupNode) -> Connections {
    var result = Connections(reuseIdentifier: node["reuseIdentifier"], tag: node["tag"].flatMap { Int($0) })
    for connection in node.items(of: "connections") {
      guard let destination = connection["destination"] else { continue }
      if let selector = connection["selector"] {
        result.actions.append((selector, destination, connection["eventType"]))
      }
      guard let property = connection["property"] else { continue }
      if let recognizer = recognizers[destination], property == "gestureRecognizers", recognizer.name.hasPrefix("tap") {
        result.actions += recognizer.items(of: "connections").compactMap { action in
          action["selector"].map { ($0, action["destination"] ?? "", nil) }
        }
      } else {
        result.outlets.append((property, destination, connection.name == "outletCollection"))
      }
    }
    return result
  }

  func segues(of node: MarkupNode) -> [Segue] {
    node.items(of: "connections").compactMap { connection in
      guard connection.name == "segue", let destination = connection["destination"] else { return nil }
      let kinds: [String?: Segue.Kind] = [
        "showDetail": .showDetail, "replace": .showDetail, "show": .show, "push": .show, "embed": .embed,
        "unwind": .unwind,
      ]
      guard connection["kind"] != "relationship" else { return nil }
      return Segue(
        kind: kinds[connection["kind"]] ?? .present, destination: destination, identifier: connection["identifier"],
        action: connection["unwindAction"])
    }
  }
}

extension MarkupNode {
  /// The child that holds the named property.
  func keyed(_ key: String) -> MarkupNode? { children.first { $0["key"] == key } }

  func flag(_ attribute: String) -> Bool? { self[attribute].map { $0 == "YES" } }

  /// The node as an iPhone in portrait gets it, with its size-class variations applied.
  var inPortrait: MarkupNode {
    let fitting = ["default", "heightClass=regular", "widthClass=compact", "heightClass=regular-widthClass=compact"]
    let variations = fitting.compactMap { key in children.first { $0.name == "variation" && $0["key"] == key } }
    guard !variations.isEmpty else { return self }
    var node = self
    var excluded: Set<String?> = []
    for variation in variations {
      node.attributes.merge(variation.attributes.filter { $0.key != "key" }) { _, new in new }
      node.children.insert(contentsOf: variation.children.filter { $0.name != "mask" }, at: 0)
      for entry in variation.children.filter({ $0.name == "mask" }).flatMap(\.children) {
        if entry.name == "exclude" { excluded.insert(entry["reference"]) } else { excluded.remove(entry["reference"]) }
      }
    }
    for index in node.children.indices where ["subviews", "constraints"].contains(node.children[index].name) {
      node.children[index].children.removeAll { excluded.contains($0["id"]) }
    }
    return node
  }
}
