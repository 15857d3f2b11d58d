/// The small form of Swift that the interpreter runs.
indirect enum Expression {
  case none
  case bool(Bool)
  case int(Int)
  case double(Double)
  case string([Segment], Span)
  case name(String, Span)
  /// With no base, an implicit member such as `.leading`.
  case member(Expression?, String, Span)
  case call(Expression, [CallArgument], Span)
  case index(Expression, [CallArgument], Span)
  case array([Expression])
  case dictionary([(key: Expression, value: Expression)])
  case tuple([CallArgument])
  case closure(ClosureCode)
  case prefix(String, Expression, Span)
  case binary(String, Expression, Expression, Span)
  case ternary(Expression, Expression, Expression, Span)
  case assignment(Expression, Expression, Span)
  case cast(Expression, TypeName, isConditional: Bool)
  case isType(Expression, TypeName, Span)
  /// `x!`, and `try? x`.
  case unwrapped(Expression)
  case attempt(Expression)
  case keyPath([String])
  case selector(String, labels: [String]?)
  /// An `if` or `switch` that gives a value.
  case statement(Statement)
  /// Anything else, by its source text.
  case unsupported(String, Span)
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
  let site: Span
}

indirect enum Statement {
  case expression(Expression)
  case declaration(Pattern, TypeName?, Expression?, Span)
  case function(String, ClosureCode, defaults: [Expression?])
  case `if`([Condition], then: [Statement], else: [Statement])
  case `guard`([Condition], else: [Statement])
  case `switch`(Expression, [SwitchCase], Span)
  case `for`(Pattern, Expression, filter: Expression?, [Statement], Span)
  case `while`([Condition], [Statement], testsFirst: Bool)
  case `do`([Statement], catch: [Statement]?)
  case `defer`([Statement])
  case `return`(Expression?)
  case `throw`(Expression)
  case `break`, `continue`, `fallthrough`
}

enum Condition {
  case expression(Expression, Span)
  case binding(Pattern, Expression, Span)
  case match(Pattern, Expression, Span)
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
