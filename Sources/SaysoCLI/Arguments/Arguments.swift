import SaysoAudit
import SaysoKit
import SaysoProject

/// The arguments of one command, checked against its options.
struct Arguments: Sendable {
  /// The command's name.
  let command: String
  /// As they were typed.
  let words: [String]
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ words: some Collection<String>, for command: Command) throws(Failure) {
    self.command = command.name
    self.words = Array(words)
    let options = command.options + [.help]
    var words = Array(words)[...]
    while let word = words.popFirst() {
      if word == "--" {
        operands += words
        return
      }
      // No option has a dot in its name, so a hook can be handed a file such as -Draft.swift.
      guard word.hasPrefix("-"), word != "-", word.hasPrefix("--") || !word.contains(".") else {
        operands.append(word)
        continue
      }
      let parts = (word == "-h" ? "--help" : word).split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        .map(String.init)
      guard let option = options.first(where: { $0.name == parts[0] }) else {
        let suggestion = parts[0].suggestion(among: options.map(\.name))
        throw Failure("\(command.name) has no option \(parts[0]).\(suggestion) See sayso \(command.name) --help.")
      }
      values[option.name, default: []].append(try Self.value(of: option, attached: parts[safe: 1], from: &words))
    }
  }

  private static func value(of option: Option, attached: String?, from words: inout ArraySlice<String>) throws(Failure)
    -> String
  {
    guard let valueName = option.valueName else {
      if attached != nil { throw Failure("\(option.name) takes no value.") }
      return ""
    }
    guard let value = attached ?? (words.first?.hasPrefix("--") == true ? nil : words.popFirst()), !value.isEmpty else {
      throw Failure("\(option.name) needs a value: \(option.name) \(valueName).")
    }
    guard option.choices.isEmpty || option.choices.contains(value) else {
      let choices = option.choices.joined(separator: ", ")
      throw Failure(
        "\(option.name) cannot be \(value).\(value.suggestion(among: option.choices)) It takes: \(choices).")
    }
    return value
  }

  subscript(option: Option) -> String? { values[option.name]?.last }

  func has(_ option: Option) -> Bool { values[option.name] != nil }

  func all(_ option: Option) -> [String] { values[option.name] ?? [] }

  var format: String? { values["--format"]?.last }

  /// The ids that `--rule` names.
  func chosenRules() throws(Failure) -> Set<String> {
    let known = Rule.all.map(\.id)
    if let wrong = all(.rule).first(where: { !known.contains($0) }) { throw Failure(Rule.complaint(aboutID: wrong)) }
    return Set(all(.rule))
  }

  /// `nil` for `--fail-on never`.
  var failingSeverity: Severity? { self[.failOn].map(Severity.init(rawValue:)) ?? .error }
}
