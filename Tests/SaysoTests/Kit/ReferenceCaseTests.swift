import Foundation
import SaysoInput
import SaysoKit
import Testing

/// Checks the model against what recordings, a peer and documentation say.
@Suite(.enabled(if: Paths.hasReference, "the reference cases are not beside the checkout"))
struct ReferenceCaseTests {
  private struct SpeechCase: Decodable {
    var element: ScreenElement
  }

  private struct OrderCase: Decodable {
    var expect: [String?]
  }

  private func cases(_ name: String) throws -> [(json: JSONNode, data: Data)] {
    let file = try TextFile(path: name, contentsOf: Paths.reference.appendingPathComponent("cases/\(name)"))
    return try file.text.split(separator: "\n").map { (try JSONParser.parse($0, in: file).node, Data($0.utf8)) }.filter
    { !$0.0.has("disputed") }
  }

  @Test func speechMatches() throws {
    let cases = try cases("speech.jsonl")
    #expect(cases.count > 100)
    for (json, data) in cases {
      var element = try JSONDecoder().decode(SpeechCase.self, from: data).element.with {
        ($0.isElement, $0.id) = (true, "subject")
      }
      element.traits.formUnion(json["element"]?["role"]?.string.flatMap(ElementTraits.init(name:)) ?? [])
      let speech = try speech(of: element, in: json["context"])
      let expect = try #require(json["expect"])
      if let exact = expect["utterance"]?.string, json["match"]?.string != "words" {
        let isPrefix = json.has("truncatedAt") || json["match"]?.string == "prefix"
        #expect(isPrefix ? speech.hasPrefix(exact) : speech == exact, "\(json["id"]?.string ?? ""): \(speech)")
      } else {
        let expected = ["utterance", "description", "hint", "notice"].compactMap { expect[$0]?.string }
        #expect(words(speech) == words(expected.joined(separator: " ")), "\(json["id"]?.string ?? ""): \(speech)")
      }
    }
  }

  @Test func orderMatches() throws {
    for (json, data) in try cases("order.jsonl") {
      let transcript = Transcript(of: try JSONDecoder().decode(Screen.self, from: data))
      let expected = try JSONDecoder().decode(OrderCase.self, from: data).expect
      #expect(
        transcript.entries.map(\.stop.element.label.description) == expected.map { $0 ?? "" },
        "\(json["id"]?.string ?? "")")
      if let utterances = json["utterances"] {
        #expect(transcript.entries.map(\.utterance.speech) == utterances.items.map(\.string))
      }
    }
  }

  @MainActor @Test func everySampleIsReadOrExplained() throws {
    let folder = Paths.reference.appendingPathComponent("samples").path
    let json = try Run(["read", folder, "--format", "json"]).json()
    let accounted = Set(
      ["screens", "skipped", "problems"].flatMap { json[$0]?.items.compactMap { $0["file"]?.string } ?? [] })
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { path in
      [".xib", ".storyboard", ".xml", ".txt", ".json"].contains(where: path.hasSuffix) && !path.contains(".xcassets")
    }
    #expect(files.count > 50)
    #expect(files.filter { !accounted.contains($0) } == [])
    #expect(json["problems"]?.items.map { $0["file"]?.string } == ["captures/wda-xml/shirates-empty.xml"])
  }

  private func words(_ text: String) -> [Substring] {
    text.lowercased().split { !$0.isLetter && !$0.isNumber && !"•%".contains($0) }
  }

  /// Builds the surroundings that a case describes, and speaks the element in them.
  private func speech(of element: ScreenElement, in context: JSONNode?) throws -> String {
    func number(_ key: String) -> Int? { context?[key]?.number.map { Int($0) } }
    let other = ScreenElement(label: "other")
    let kind = context?["kind"]?.string ?? ""
    var container = ScreenElement(label: SpokenText(context?["label"]?.string ?? ""), children: [element])
    switch kind {
    case "groupEnter": container.containerType = .semanticGroup
    case "tab", "series":
      container.containerType = kind == "tab" ? .tabBar : .segmentedControl
      container.children = (1...(number("count") ?? 1)).map { $0 == number("index") ? element : other }
    case "listStart", "listEnd", "landmarkStart", "landmarkEnd":
      container.containerType = kind.hasPrefix("list") ? .list : .landmark
      container.children = kind.hasSuffix("Start") ? [element, other] : [other, element]
    case "tableCell":
      container.containerType = .dataTable
      let cell = TableCell(
        row: number("row"), column: number("column"), rowSpan: number("rowSpan") ?? 1,
        columnSpan: number("columnSpan") ?? 1)
      func headers(_ key: String, at place: TableCell) -> [ScreenElement] {
        (context?[key]?.items ?? []).map { json in
          ScreenElement(label: SpokenText(json["label"]?.string ?? ""), value: SpokenText(json["value"]?.string ?? ""))
            .with { $0.cell = place }
        }
      }
      container.children =
        [element.with { $0.cell = cell }]
        + headers("rowHeaders", at: TableCell(row: cell.row, column: 9, isRowHeader: true))
        + headers("columnHeaders", at: TableCell(row: 9, column: cell.column, isColumnHeader: true))
      if context?["isFirstInRow"]?.bool == false {
        container.children.append(other.with { $0.cell = TableCell(row: cell.row, column: 0) })
      }
    default: break
    }
    let stops = Screen(elements: [container]).stops()
    let stop = try #require(stops.first { $0.id == element.id })
    // The peer never says "Tab Bar", so its tabs are what is heard on coming from another tab.
    let previous = kind == "tab" && context?["entersContainer"] == nil ? stops.first { $0.id != element.id } : nil
    return stop.utterance(after: previous, appName: context?["appName"]?.string).speech
  }
}
