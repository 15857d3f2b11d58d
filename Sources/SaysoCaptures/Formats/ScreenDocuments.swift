import Foundation
import SaysoInput
import SaysoKit

/// Sayso's own format: one screen document, or several under `screens`.
enum ScreenDocuments {
  private struct Collection: Decodable {
    var screens: [Screen]
  }

  static func recognizes(_ json: JSONNode, in file: TextFile) -> Bool {
    if json["screens"]?.items.contains(where: { $0.has("root") }) == true { return true }
    if file.path.lowercased().hasSuffix(".sayso.json") { return true }
    guard let root = json["root"], case .object(let members) = root.content else { return false }
    return json.has("formatVersion") || members.keys.allSatisfy(ScreenElement.documentKeys.contains)
  }

  static func read(_ json: JSONNode, source: Substring, in file: TextFile) throws(Problem) -> Reading {
    let isCollection = !json.has("root") && json.has("screens")
    var reading = Reading()
    do {
      let data = Data(source.utf8)
      reading.screens =
        try isCollection
        ? JSONDecoder().decode(Collection.self, from: data).screens : [JSONDecoder().decode(Screen.self, from: data)]
    } catch {
      throw problem(error, json: json, in: file)
    }
    for (index, document) in zip(reading.screens.indices, isCollection ? json["screens"]?.items ?? [] : [json]) {
      if reading.screens[index].name.isEmpty { reading.screens[index].name = file.stem }
      reading.screens[index].origin = reading.screens[index].origin ?? file.origin(document.line)
      guard let root = document["root"] else { continue }
      locate(&reading.screens[index].root, json: root, in: file, problems: &reading.problems)
    }
    return reading
  }

  /// Points elements that name no origin at their own line, and reports keys that would be dropped without a word.
  private static func locate(
    _ element: inout ScreenElement, json: JSONNode, in file: TextFile, problems: inout [Problem]
  ) {
    if element.isElement { element.origin = element.origin ?? file.origin(json.line) }
    let keys = ScreenElement.documentKeys
    for (key, value) in json.members.filter({ !keys.contains($0.key) }).sorted(by: { $0.key < $1.key }) {
      problems.append(file.problem(line: value.line, "\"\(key)\" is no key of a node.\(key.suggestion(among: keys))"))
    }
    for (index, child) in zip(element.children.indices, json["children"]?.items ?? []) {
      locate(&element.children[index], json: child, in: file, problems: &problems)
    }
    guard var explicit = element.elements else { return }
    for (index, child) in zip(explicit.indices, json["elements"]?.items ?? []) {
      locate(&explicit[index], json: child, in: file, problems: &problems)
    }
    element.elements = explicit
  }

  private static func problem(_ error: any Error, json: JSONNode, in file: TextFile) -> Problem {
    let (path, cause): ([any CodingKey], String) =
      switch error as? DecodingError {
      case .keyNotFound(let key, let context): (context.codingPath, "\"\(key.stringValue)\" is missing")
      case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
        (context.codingPath, context.debugDescription)
      default: ([], error.localizedDescription)
      }
    let node = path.reduce(json) { node, key in
      key.intValue.flatMap { node.items[safe: $0] } ?? node[key.stringValue] ?? node
    }
    let place = path.last { $0.intValue == nil }.map { " at \"\($0.stringValue)\"" } ?? ""
    return file.problem(line: node.line, "the screen document is not valid\(place): \(cause)")
  }
}
