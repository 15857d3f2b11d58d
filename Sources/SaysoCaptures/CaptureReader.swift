import Foundation
import SaysoInput
import SaysoKit

/// Tells hierarchy dumps and screen documents apart by their content, and reads them.
package enum CaptureReader {
  /// The screens in the file, or `nil` if it is no dump of any kind.
  package static func read(_ file: TextFile) throws(Problem) -> Reading? {
    guard var reading = try read(LogText.unwrapped(file), unwrapping: 3) else { return nil }
    if reading.screens.count > 1, Set(reading.screens.map(\.name)) == [file.stem],
      reading.screens.allSatisfy(\.state.isEmpty)
    {
      for index in reading.screens.indices { reading.screens[index].name += " \(index + 1)" }
    }
    return reading
  }

  private static func read(_ file: TextFile, unwrapping budget: Int) throws(Problem) -> Reading? {
    guard let start = LogText.structureStart(in: file.text) else { return try text(file) }
    if start.text.hasPrefix("<") {
      if let reading = try markup(start.text, firstLine: start.line, in: file) { return reading }
      return try text(file)
    }
    let parsed: (node: JSONNode, rest: Substring)
    do {
      parsed = try JSONParser.parse(start.text, in: file, firstLine: start.line)
    } catch {
      if let reading = try text(file) { return reading }
      if file.path.hasSuffix(".sayso.json") || jsonMarkers.contains(where: file.mentions) { throw error }
      return nil
    }
    let source = start.text[..<parsed.rest.startIndex]
    if let reading = try json(parsed.node, source: source, in: file, unwrapping: budget) { return reading }
    return try text(file)
  }

  /// Keys that show that broken JSON was meant to be a dump.
  private static let jsonMarkers = [
    "\"AXFrame\"", "\"AXLabel\"", "\"rawIdentifier\"", "\"isEnabled\"", "\"accessibilityText\"", "\"traversalIndex\"",
    "\"isElement\"", "\"hierarchyRoot\"",
  ]

  private static func text(_ file: TextFile) throws(Problem) -> Reading? {
    let trees = MaestroDump.compactTree(in: file).map { [$0] } ?? DebugDescription.trees(in: file)
    guard !trees.isEmpty else { return nil }
    var reading = try screens(of: trees, in: file)
    if file.mentions("Attributes: "), file.mentions("Element subtree:"), !file.mentions("Path to element:") {
      let line = file.text.utf8.dropLast().count { $0 == 0x0A } + 1
      reading.problems.append(
        file.problem(line: line, "the description may be cut off: \"Path to element:\" should follow the subtree"))
    }
    return reading
  }

  private static func markup(_ text: Substring, firstLine: Int, in file: TextFile) throws(Problem) -> Reading? {
    guard file.mentions("<XCUIElementType") || file.mentions("<AppiumAUT") else {
      if file.mentions("<hierarchy"), file.mentions("android.") { return Refusal.android.reading(of: file) }
      return file.mentions("<ViewHierarchy>") ? Refusal.detox.reading(of: file) : nil
    }
    if file.mentions("<UIAApplication") { return Refusal.uiAutomation.reading(of: file) }
    let root = try MarkupNode.parse(text, in: file, firstLine: firstLine)
    return try screens(of: [WebDriverSource.node(root)], in: file)
  }

  private static func json(
    _ node: JSONNode, source: Substring, in file: TextFile, unwrapping budget: Int
  ) throws(Problem) -> Reading? {
    if ScreenDocuments.recognizes(node, in: file) { return try ScreenDocuments.read(node, source: source, in: file) }
    if WebDriverSource.recognizes(node) { return try screens(of: [WebDriverSource.node(node)], in: file) }
    if let tree = AssistiveDump.tree(node) { return try screens(of: [tree], in: file) }
    if SnapshotDump.recognizes(node) { return Reading(screens: [SnapshotDump.screen(node, in: file)]) }
    if let roots = MaestroDump.roots(in: node) {
      if roots.isEmpty { return Refusal.maestroLogWithoutTree.reading(of: file) }
      if roots.contains(where: MaestroDump.isAndroid) { return Refusal.android.reading(of: file) }
      return try screens(of: roots.map(MaestroDump.tree), in: file)
    }
    guard budget > 0, let inner = node["value"] ?? node["tree"] ?? node["data"]?["raw"] else { return nil }
    if let error = inner["error"]?.string
      ?? node["status"]?.number.flatMap({ $0 == 0 ? nil : "status \($0.shortDescription)" })
    {
      let detail = (inner["message"] ?? inner).string.map { ": \($0.collapsingWhitespace.prefix(200))" } ?? ""
      throw file.problem(line: inner.line, "this is a saved error reply, not a hierarchy (\(error)\(detail))")
    }
    guard case .string(let text) = inner.content else {
      return try json(inner, source: "", in: file, unwrapping: budget - 1)
    }
    return try read(embedded: text, onLine: inner.line, of: file, unwrapping: budget - 1)
  }

  /// Reads a dump that is a string inside a reply. All of it stands on one line of the file.
  private static func read(
    embedded text: String, onLine line: Int, of file: TextFile, unwrapping budget: Int
  ) throws(Problem) -> Reading? {
    do {
      var reading = try read(TextFile(path: file.path, text: text), unwrapping: budget)
      for index in (reading?.screens ?? []).indices {
        reading?.screens[index].origin?.line = line
        reading?.screens[index].root.updateSubtree { $0.origin?.line = line }
      }
      return reading
    } catch {
      throw file.problem(line: line, error.message)
    }
  }

  private static func screens(of trees: [CapturedNode], in file: TextFile) throws(Problem) -> Reading {
    var reading = Reading()
    for tree in trees {
      if tree.isAndroid { return Refusal.android.reading(of: file) }
      reading += CapturedTree(root: tree, file: file).read()
    }
    if reading.screens.isEmpty, let problem = reading.problems.first { throw problem }
    return reading
  }
}

/// Dumps that are recognised, but cannot be read as VoiceOver's tree.
private enum Refusal: String {
  case android = "an Android hierarchy; Sayso reads iOS only"
  case detox = "a Detox view hierarchy, which holds views and not what VoiceOver gets from them"
  case uiAutomation = "a dump from the retired UIAutomation driver"
  case maestroLogWithoutTree = "a Maestro commands log with no hierarchy; Maestro saves one only for a failed command"

  func reading(of file: TextFile) -> Reading { Reading(skipped: [Skipped(file: file.path, reason: rawValue)]) }
}
