/// Makes a small Swift program that is well typed and never traps, by filling in the holes of ``Grammar``'s templates.
struct ProgramGenerator {
  private struct Variable {
    let name: String
    let type: String
    let isMutable: Bool
  }

  /// What a hole can use.
  private struct Scope {
    var variables: [Variable] = []
    /// The bodies of the program's own types do not use those types, so nothing calls itself.
    var knowsOwnTypes = false
    var expressionDepth = 2
    var blockDepth = 2

    mutating func declare(_ variable: Variable) {
      variables.removeAll { $0.name == variable.name }
      variables.append(variable)
    }
  }

  private static let variableCount = 5...8
  private static let statementCount = 5...9
  private static let blockLength = 1...2

  private var random: SeededGenerator
  private var namesMade = 0

  private init(seed: UInt64) { random = SeededGenerator(state: seed) }

  /// A function `case_SEED`, and the types that it uses. It needs ``Grammar/prelude``.
  static func program(seed: UInt64) -> String {
    var generator = ProgramGenerator(seed: seed)
    return generator.program().replacing("§", with: String(seed))
  }

  private mutating func program() -> String {
    let declarations = fill(Grammar.declarations, in: Scope())
    var scope = Scope(variables: [Variable(name: "log", type: "Log", isMutable: false)], knowsOwnTypes: true)
    var lines = ["let log = Log()"]
    for _ in 0..<Int.random(in: Self.variableCount, using: &random) { lines.append(declaration(in: &scope)) }
    for _ in 0..<Int.random(in: Self.statementCount, using: &random) { lines.append(statement(in: &scope)) }
    lines += scope.variables.compactMap { variable in
      Grammar.shown(variable.name, of: variable.type).map { "log.add(\"\(variable.name)=\" + \($0))" }
    }
    return "\(declarations)\nfunc case_§() -> String {\n  \(lines.joined(separator: "\n  "))\n  return log.text\n}\n"
  }

  private mutating func declaration(in scope: inout Scope) -> String {
    let type = pick(Grammar.types)
    namesMade += 1
    let name = "v\(namesMade)"
    defer { scope.declare(Variable(name: name, type: type, isMutable: true)) }
    guard Bool.random(using: &random), !type.hasPrefix("any"), !type.hasPrefix("Node") else {
      return "var \(name): \(type) = \(expression(of: type, hasContext: true, in: scope))"
    }
    let value = expression(of: type, hasContext: false, in: scope)
    // Left to itself, the compiler can take literals beside a wrapping operator for an `Int128`.
    return value.contains("&") ? "var \(name): \(type) = \(value)" : "var \(name) = \(value)"
  }

  private mutating func statement(in scope: inout Scope) -> String {
    if Int.random(in: 0..<8, using: &random) == 0 { return declaration(in: &scope) }
    let templates = usable(Grammar.statements, in: scope)
    // Few variables have any one type, so those templates that need one would otherwise be rare.
    let changes = templates.filter { $0.contains("«!") }
    return fill(pick(changes.isEmpty || Bool.random(using: &random) ? templates : changes), in: scope)
  }

  private mutating func block(in outer: Scope) -> String {
    var scope = outer
    scope.blockDepth -= 1
    return (0..<Int.random(in: Self.blockLength, using: &random)).map { _ in statement(in: &scope) }.joined(
      separator: "; ")
  }

  private mutating func expression(of type: String, hasContext: Bool, in outer: Scope) -> String {
    guard let forms = Grammar.forms[type] else { return variables(of: type, in: outer).first?.name ?? type }
    var scope = outer
    scope.expressionDepth -= 1
    let names = variables(of: type, in: scope).map(\.name)
    let roll = Int.random(in: 0..<10, using: &random)
    if hasContext, roll < 3, let template = usable(forms.inContext, in: scope).randomElement(using: &random) {
      return fill(template, in: scope)
    }
    if outer.expressionDepth > 0, roll < 8 { return fill(pick(usable(forms.compound, in: scope)), in: scope) }
    return names.isEmpty || roll == 9 ? fill(pick(forms.simple), in: scope) : pick(names)
  }

  private mutating func fill(_ template: String, in scope: Scope) -> String {
    let pieces = template.split(omittingEmptySubsequences: false) { $0 == "«" || $0 == "»" }
    // Each use of a variable that one template changes is the same variable.
    var targets: [String: String] = [:]
    var text = ""
    for (position, piece) in pieces.enumerated() {
      text += position.isMultiple(of: 2) ? String(piece) : fill(hole: piece, in: scope, targets: &targets)
    }
    return text
  }

  private mutating func fill(hole: Substring, in outer: Scope, targets: inout [String: String]) -> String {
    let parts = hole.split(separator: "|").map(String.init)
    var scope = outer
    for binding in parts.dropFirst() {
      let name = binding.prefix { $0 != ":" }
      scope.declare(Variable(name: String(name), type: String(binding.dropFirst(name.count + 1)), isMutable: false))
    }
    let rest = String(parts[0].dropFirst())
    switch parts[0].first {
    case "{": return block(in: scope)
    case "#": return pick(rest.split(separator: " ").map(String.init))
    case "~": return expression(of: rest, hasContext: true, in: scope)
    case "=":
      // The compiler refuses to assign a variable to itself.
      let value = expression(of: rest, hasContext: true, in: scope)
      return scope.variables.contains { $0.name == value } ? "[\(value)][0]" : value
    case "!":
      let name = targets[rest] ?? pick(variables(of: rest, in: scope).filter(\.isMutable)).name
      targets[rest] = name
      return name
    default: return expression(of: parts[0], hasContext: false, in: scope)
    }
  }

  private func usable(_ templates: [String], in scope: Scope) -> [String] {
    templates.filter { template in
      guard scope.knowsOwnTypes || !template.contains("§") && !template.contains("log.") else { return false }
      guard scope.blockDepth > 0 || !template.contains("«{") else { return false }
      return template.split(separator: "«!", omittingEmptySubsequences: false).dropFirst().allSatisfy { hole in
        variables(of: String(hole.prefix { $0 != "»" }), in: scope).contains(where: \.isMutable)
      }
    }
  }

  private func variables(of type: String, in scope: Scope) -> [Variable] { scope.variables.filter { $0.type == type } }

  private mutating func pick<Choice>(_ choices: [Choice]) -> Choice {
    choices[Int.random(in: choices.indices, using: &random)]
  }
}
