import SaysoAudit
import SaysoInput
import SaysoKit

/// The file in which a team records its tests on a device.
package enum DeviceResultsFile {
  private static let keys = ["label", "criterion", "task", "result", "date", "note"]
  private static let outcomes = ["passed": true, "failed": false]

  package static func results(in file: TextFile, tasks: [String]) throws(Problem) -> [DeviceResult] {
    let root = try JSONParser.parse(file.text[...], in: file).node
    if let version = root["formatVersion"], version.number != 1 {
      throw file.problem(line: version.line, "this format version needs a newer Sayso")
    }
    guard let list = root["results"], list.isArray else { throw file.problem("it needs a list under the key results") }
    return try list.items.map { node throws(Problem) in try result(of: node, in: file, tasks: tasks) }
  }

  private static func result(of node: JSONNode, in file: TextFile, tasks: [String]) throws(Problem) -> DeviceResult {
    func choice(_ key: String, among known: [String]) throws(Problem) -> String? {
      guard let value = node[key] else { return nil }
      let text = value.string ?? ""
      guard !known.contains(text) else { return text }
      throw file.problem(line: value.line, "there is no \(key) \(text).\(text.suggestion(among: known))")
    }
    if let key = node.members.keys.sorted().first(where: { !keys.contains($0) }) {
      throw file.problem(line: node.line, "there is no key \(key).\(key.suggestion(among: keys))")
    }
    let label = try choice("label", among: AppStoreLabel.allCases.map(\.rawValue))
    let criterion = try choice("criterion", among: Criterion.all.map(\.number))
    let task = try choice("task", among: tasks)
    guard let topic = label ?? criterion, criterion == nil || label == nil && task == nil else {
      throw file.problem(line: node.line, "a result takes either a label, with or without a task, or a criterion")
    }
    guard let hasPassed = node["result"]?.string.flatMap({ outcomes[$0] }) else {
      throw file.problem(line: node.line, "result takes passed or failed")
    }
    guard let date = node["date"]?.string,
      date.wholeMatch(of: /[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])/) != nil
    else {
      throw file.problem(line: node.line, "date takes a day such as 2026-03-31")
    }
    return DeviceResult(topic: topic, task: task, hasPassed: hasPassed, date: date, note: node["note"]?.string)
  }
}
