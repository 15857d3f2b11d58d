import SaysoInput
import SaysoKit

/// The JSON that AccessibilitySnapshot's model encodes. It gives the stops and their order outright.
enum SnapshotDump {
  static func recognizes(_ json: JSONNode) -> Bool {
    json.has("traversalIndex") || (json.items + json.members.values).contains(where: recognizes)
  }

  static func screen(_ json: JSONNode, in file: TextFile) -> Screen {
    var root = ScreenElement(children: [])
    let list = json.isArray ? json.items : json.members.values.first(where: \.isArray)?.items ?? [json]
    root.elements = nodes(list, in: file).map(\.element)
    var screen = Screen(name: file.stem, root: root)
    screen.origin = file.origin(json.line)
    return screen
  }

  private static func nodes(_ list: [JSONNode], in file: TextFile) -> [(index: Double, element: ScreenElement)] {
    list.compactMap { json -> (index: Double, element: ScreenElement)? in
      if let leaf = json["element"], let fields = leaf["_0"] {
        return (leaf["traversalIndex"]?.number ?? .infinity, element(fields, in: file))
      }
      guard let branch = json["container"] else { return nil }
      let inside = nodes(branch["children"]?.items ?? [], in: file)
      var container = ScreenElement(frame: rect(branch["_0"]?["frame"]), children: [])
      if let (name, details) = branch["_0"]?["type"]?.members.first {
        container.containerType = ContainerType(rawValue: name)
        container.label = text(details["label"])
        container.identifier = details["identifier"]?.string
      }
      container.elements = inside.map(\.element)
      container.origin = file.origin(json.line)
      return (inside.first?.index ?? .infinity, container)
    }.sorted { $0.index < $1.index }
  }

  private static func element(_ json: JSONNode, in file: TextFile) -> ScreenElement {
    var element = ScreenElement(
      label: text(json["label"]), value: text(json["value"]),
      hint: SpokenText(json["hint"]?.string?.withoutDefaultHints ?? ""),
      traits: ElementTraits(knownAmong: json["traits"]?.items.compactMap(\.string) ?? []),
      frame: rect(json["shape"]?["frame"]))
    element.origin = file.origin(json.line)
    element.unknown = [.gestures]
    element.identifier = json["identifier"]?.string
    element.language = json["accessibilityLanguage"]?.string
    element.inputLabels = json["userInputLabels"]?.items.map(text) ?? []
    element.customActions = json["customActions"]?.items.map { text($0["name"] ?? $0) } ?? []
    element.customRotors =
      json["customRotors"]?.items.compactMap { $0["name"]?.string }.map { CustomRotor(name: $0) } ?? []
    element.customContent = (json["customContent"]?.items ?? []).map {
      CustomContent(label: text($0["label"]), value: text($0["value"]), isImportant: $0["isImportant"]?.bool ?? false)
    }
    if json["usesDefaultActivationPoint"]?.bool == false {
      element.activationPoint = points(json["activationPoint"]).first
    }
    element.path = points(json["shape"]?["pathElements"])
    let corners = element.path.map { ScreenRect(x: $0.x, y: $0.y, width: 0, height: 0) }
    if let first = corners.first { element.frame = corners.reduce(first) { $0.union($1) } }
    return element
  }

  private static func text(_ json: JSONNode?) -> SpokenText { SpokenText(json?.string ?? "") }

  private static func rect(_ json: JSONNode?) -> ScreenRect? {
    ScreenRect(numbers: json?.items.flatMap(\.items).map(\.number) ?? [])
  }

  /// Every `[x, y]` inside, however the path's elements wrap them. A curve counts as a line to its end.
  private static func points(_ json: JSONNode?) -> [ScreenPoint] {
    guard let json else { return [] }
    if json.items.count == 2, let x = json.items[0].number, let y = json.items[1].number {
      return [ScreenPoint(x: x, y: y)]
    }
    let ends = json.members.filter { !$0.key.hasPrefix("control") }.sorted { $0.key < $1.key }.map(\.value)
    return (json.items + ends).flatMap(points)
  }
}
