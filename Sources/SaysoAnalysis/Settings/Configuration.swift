import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit
import SaysoProject
import SaysoSource
import SaysoViews

/// A project's `.sayso.json`. Everything in it is optional.
package struct Configuration: Sendable {
  private static let keys = ["exclude", "include", "locales", "rules", "components", "tasks", "deviceResults"]

  /// In the order of the file, each with the path of its script.
  package private(set) var tasks: [(name: String, path: String)] = []
  /// The path of the file that holds the results of tests on a device.
  package private(set) var deviceResults: String?
  package private(set) var excluded: [String] = []
  package private(set) var included: [String] = []
  /// `off`, `on` or a severity, by rule.
  private var rules: [String: String] = [:]
  package private(set) var locales: [String] = []
  private(set) var components: [String: ComponentDescription] = [:]
  package private(set) var fingerprint: Fingerprint = Fingerprint()

  package init() {}

  package init(_ file: TextFile) throws(Problem) {
    fingerprint = Fingerprint(file.text)
    let root = try JSONParser.parse(file.text[...], in: file).node
    guard case .object = root.content else { throw file.problem("the configuration has to be a JSON object") }
    func strings(_ node: JSONNode, _ key: String) throws(Problem) -> [String] {
      guard node.isArray, node.items.allSatisfy({ $0.string != nil }) else {
        throw file.problem(line: node.line, "\(key) takes a list of strings")
      }
      return node.items.compactMap(\.string)
    }
    func pairs(_ node: JSONNode, _ key: String) throws(Problem) -> [(key: String, value: JSONNode)] {
      guard case .object(let members) = node.content else {
        throw file.problem(line: node.line, "\(key) takes an object")
      }
      return members.sorted { $0.key < $1.key }
    }
    func path(_ node: JSONNode, _ key: String) throws(Problem) -> String {
      guard case .string(let path) = node.content, !path.isEmpty else {
        throw file.problem(line: node.line, "\(key) takes the path of a file, from the folder that this one is in")
      }
      let folder = NSString(string: file.path).deletingLastPathComponent
      return path.hasPrefix("/") || folder == "." ? path : NSString(string: folder).appendingPathComponent(path)
    }
    for (key, node) in try pairs(root, "") {
      switch key {
      case "exclude": excluded = try strings(node, key)
      case "include": included = try strings(node, key)
      case "locales":
        locales = try strings(node, key)
        if let wrong = locales.first(where: { !LocaleTag.isValid($0) }) {
          throw file.problem(line: node.line, "locales takes language tags such as de or pt-BR, not \(wrong)")
        }
      case "rules":
        for (id, setting) in try pairs(node, key) {
          let settings = ["off", "on"] + Severity.allCases.map(\.rawValue)
          guard Rule.all.contains(where: { $0.id == id }) else {
            throw file.problem(line: setting.line, Rule.complaint(aboutID: id))
          }
          guard let word = setting.string, settings.contains(word) else {
            throw file.problem(line: setting.line, "\(id) takes one of: \(settings.joined(separator: ", "))")
          }
          rules[id] = word
        }
      case "components":
        for (name, text) in try pairs(node, key) {
          guard let description = text.string.flatMap(ComponentDescription.init) else {
            throw file.problem(
              line: text.line,
              "\(name) takes traits, hidden, and label:, value: or hint: with an argument's label, such as \"button, label: title\""
            )
          }
          components[name] = description
        }
      case "tasks":
        for (name, script) in try pairs(node, key).sorted(by: { $0.value.line < $1.value.line }) {
          tasks.append((name, try path(script, name)))
        }
      case "deviceResults": deviceResults = try path(node, key)
      case "formatVersion" where node.number == 1, "$schema": break
      case "formatVersion": throw file.problem(line: node.line, "this format version needs a newer Sayso")
      default:
        throw file.problem(
          line: node.line,
          "there is no key \(key).\(key.suggestion(among: Self.keys))")
      }
    }
  }

  /// Whether the file is one that the configuration names, and so is no part of the app.
  func names(_ file: ProjectFile) -> Bool {
    guard file.kind == .candidate || file.kind == .unrelated, let url = file.url else { return false }
    return (tasks.map(\.path) + [deviceResults].compactMap { $0 }).contains {
      $0.hasSuffix(url.lastPathComponent) && $0.realPath == url.path.realPath
    }
  }

  var activeRules: [Rule] { Rule.all.filter { rule in rules[rule.id].map { $0 != "off" } ?? !rule.isOptIn } }

  /// The finding with the severity that the project gives its rule. What is only for review is never raised.
  func graded(_ finding: Finding) -> Finding {
    var finding = finding
    if finding.severity > .review, let severity = rules[finding.rule].flatMap(Severity.init) {
      finding.severity = severity
    }
    return finding
  }
}
