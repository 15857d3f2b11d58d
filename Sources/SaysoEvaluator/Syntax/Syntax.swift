/// The small form of Swift that the interpreter runs.
indirect enum Expression {
  case none
  case bool(Bool)
  case int(Int)
  case double(Double)
  case string([Segment], Site)
  case name(String, Site)
  /// With no base, an implicit member such as `.leading`.
  case member(Expression?, String, Site)
  case call(Expression, [CallArgument], Site)
  case index(Expression, [CallArgument], Site)
  case array([Expression])
  case dictionary([(key: Expression, value: Expression)])
  case tuple([CallArgument])
  case closure(ClosureCode)
  case prefix(String, Expression, Site)
  case binary(String, Expression, Expression, Site)
  case ternary(Expression, Expression, Expression, Site)
  case assignment(Expression, Expression, Site)
  case cast(Expression, TypeName, isConditional: Bool)
  case isType(Expression, TypeName, Site)
  /// `x!`, and `try? x`.
  case unwrapped(Expression)
  case attempt(Expression)
  case keyPath([String])
  case selector(String, labels: [String]?)
  /// An `if` or `switch` that gives a value.
  case statement(Statement)
  /// Anything else, by its source text.
  case unsupported(String, Site)
}

enum Segment {
  case words(String)
  case interpolation([CallArgument])
}

struct CallArgument {
  let label: String?
  let value: Expression
  /// Whether it is a trailing closure with no label.
  var isTrailing: Bool = false
}

struct ClosureCode {
  /// `nil` where the closure names none, and may use `$0`.
  var parameters: [(label: String?, name: String)]?
  /// How many of `$0`, `$1` and so on it uses.
  var shorthandCount: Int = 0
  var captures: [(name: String, value: Expression)] = []
  var body: [Statement]
  let site: Site
}

indirect enum Statement {
  case expression(Expression)
  case declaration(Pattern, TypeName?, Expression?, Site)
  case function(String, ClosureCode, defaults: [Expression?])
  case `if`([Condition], then: [Statement], else: [Statement])
  case `guard`([Condition], else: [Statement])
  case `switch`(Expression, [SwitchCase], Site)
  case `for`(Pattern, Expression, filter: Expression?, [Statement], Site)
  case `while`([Condition], [Statement], testsFirst: Bool)
  case `do`([Statement], catch: [Statement]?)
  case `defer`([Statement])
  case `return`(Expression?)
  case `throw`(Expression)
  case `break`, `continue`, `fallthrough`
}

enum Condition {
  case expression(Expression, Site)
  case binding(Pattern, Expression, Site)
  case match(Pattern, Expression, Site)
  case available(Bool)
}

struct SwitchCase {
  /// Empty for `default`.
  let items: [(pattern: Pattern, filter: Expression?)]
  let body: [Statement]
}

indirect enum Pattern {
  case wildcard
  case binding(String)
  case tuple([Pattern])
  case enumCase(String, [Pattern]?)
  case some(Pattern)
  case cast(Pattern, TypeName)
  case expression(Expression)
}
