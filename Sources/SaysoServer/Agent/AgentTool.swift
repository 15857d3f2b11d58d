import SaysoKit

/// A tool for coding agents: a command of Sayso's, whose arguments come as JSON.
struct AgentTool: Sendable {
  /// One argument.
  struct Parameter: Sendable {
    enum Use: Sendable {
      /// A string, for the option.
      case option(String)
      /// A flag, with the words for when it is set and for when it is not.
      case flag(set: [String], unset: [String])
      /// A string that goes to standard input.
      case input
    }

    let name: String
    let use: Use
    let description: String

    var isFlag: Bool { if case .flag = use { true } else { false } }
  }

  private static let screen = Parameter(
    name: "screen", use: .option("--screen"), description: "Only the screen or view with this name.")
  private static let file = Parameter(
    name: "file", use: .option("--only"), description: "Only this file, by its path in the project.")
  private static let rule = Parameter(
    name: "rule", use: .option("--rule"), description: "Only the findings of the rule with this id.")
  private static let textSize = Parameter(
    name: "textSize", use: .option("--text-size"), description: "The user's text size, such as ax3 for 200%.")
  static let all: Parameter = Parameter(
    name: "all", use: .flag(set: [], unset: []), description: "Also the findings that are only for a person to review.")

  static let tools: [AgentTool] = [
    AgentTool(
      name: "audit",
      description: """
        Find what shuts VoiceOver and large-text users out of this iOS app, from its source. Start here, and call it again \
        after you change a view. An error is proven, and a warning is likely. Pass a finding's id to fix, then listen with read.
        """, parameters: [screen, file, rule, all], words: ["--no-edits"]),
    AgentTool(
      name: "read",
      description: """
        Hear a screen: what VoiceOver says at each stop, in swipe order, for each state. Use it to check a view that you have \
        written or fixed. Text between ‹ and › is not known from the source, and a stop that is not certain may differ on a device.
        """, parameters: [screen, file, textSize]),
    AgentTool(
      name: "run",
      description: """
        Walk through the app as a VoiceOver user, from launch. With no script, it walks the tasks that .sayso.json names. \
        A note says where Sayso lacked data, with a given line that supplies it.
        """,
      parameters: [
        Parameter(
          name: "script", use: .input,
          description: """
            One command to a line: focus "TEXT", activate, next, previous, type "TEXT", escape, read-all, expect "TEXT", or \
            given Type.member = VALUE.
            """), screen,
      ]),
    AgentTool(
      name: "diff",
      description:
        "How the work tree changes the speech, the findings and the tasks since a git ref. Call it before you finish a change.",
      parameters: [
        Parameter(name: "base", use: .option("--base"), description: "The git ref. The default is HEAD."), screen, all,
      ],
      words: ["--base=HEAD"]),
    AgentTool(
      name: "map",
      description: "The app's screens, and which leads to which. Use it to find the names that read takes.",
      parameters: [], words: ["--no-run"]),
    AgentTool(
      name: "fix",
      description: """
        Mend findings with edits that are proven by listening again. It only shows the patch unless write is true. By default \
        it makes the edits that need no words and keep the look. For a label, give one finding and its words: say what the \
        control does, without its role, and ask the user if you cannot tell. Then check with read.
        """,
      parameters: [
        Parameter(
          name: "write", use: .flag(set: [], unset: ["--dry-run"]),
          description: "Change the files. The default is false."),
        Parameter(
          name: "finding", use: .option("--finding"), description: "Only the finding with this id, from audit."),
        Parameter(name: "words", use: .option("--words"), description: "The label for that finding."),
        Parameter(name: "rule", use: rule.use, description: "Only this rule's findings, also where the look changes."),
        file,
      ]),
  ]

  let name: String
  let description: String
  let parameters: [Parameter]
  /// What the command is always given. A later option takes the place of one of these.
  var words: [String] = []

  /// As `tools/list` gives it.
  var listing: JSONValue {
    let properties = parameters.map {
      ($0.name, ["type": $0.isFlag ? "boolean" : "string", "description": .string($0.description)] as JSONValue)
    }
    let schema: JSONValue = [
      "type": "object", "properties": .object(Dictionary(uniqueKeysWithValues: properties)),
      "additionalProperties": false,
    ]
    let canWrite = parameters.contains { $0.name == "write" }
    return [
      "name": .string(name), "description": .string(description), "inputSchema": schema,
      "annotations": ["readOnlyHint": .bool(!canWrite), "openWorldHint": false],
    ]
  }

  /// The command for the current folder. A value is joined to its option, so that it cannot be taken for another.
  func command(with arguments: [String: JSONValue]) throws(MessageError) -> (words: [String], input: String?) {
    let names = parameters.map(\.name)
    if let wrong = arguments.keys.sorted().first(where: { !names.contains($0) }) {
      throw MessageError(
        .invalidParameters, "\(name) has no argument \(wrong). It takes: \(names.joined(separator: ", ")).")
    }
    var options = words
    var input: String?
    for parameter in parameters {
      switch (parameter.use, arguments[parameter.name] ?? .null) {
      case (.flag(let set, let unset), let value) where value == .null || value == true || value == false:
        options += value == true ? set : unset
      case (_, .null): break
      case (.input, .string(let text)): input = text
      case (.option(let option), .string(let text)) where !text.contains("\0"): options.append("\(option)=\(text)")
      default:
        throw MessageError(
          .invalidParameters, "\(parameter.name) takes \(parameter.isFlag ? "true or false" : "a string").")
      }
    }
    return ([name, "--format=json"] + options + ["--"] + (input == nil ? [] : ["-"]) + ["."], input)
  }
}
