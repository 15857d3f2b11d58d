import SaysoAudit
import SaysoProject
import SaysoReports

extension Command {
  static let rules: Command = Command(
    name: "rules", operands: "[ID]", summary: "List the audit's rules, or explain one.",
    examples: ["sayso rules", "sayso rules control-without-label"],
    options: [.format("text", "json", "markdown"), .output]
  ) { arguments, console in
    let named = try arguments.operands.map { id in
      guard let rule = Rule.all.first(where: { $0.id == id }) else {
        throw Failure(Rule.complaint(aboutID: id) + " See sayso rules.")
      }
      return rule
    }
    let rules = named.isEmpty ? Rule.all : named
    let result =
      switch arguments.format {
      case "json": try RulesReport.json(rules)
      case "markdown": RulesReport.markdown(rules)
      default: named.isEmpty ? RulesReport.list(rules) : named.map(RulesReport.explanation).joined(separator: "\n")
      }
    try console.deliver(result, for: arguments)
    return .success
  }
}
