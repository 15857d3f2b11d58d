import SaysoInput

/// A statement in the small form of Swift that the evaluator runs.
package indirect enum Statement {
  case expression(Expression)
  case declaration(Pattern, ValueType?, Expression?, Span)
  /// A local variable with a getter.
  case computed(Local, ClosureCode)
  case function(Local, Member, ClosureCode)
  case `if`([Condition], then: [Statement], else: [Statement]?, Region)
  case `guard`([Condition], else: [Statement], Region)
  case `switch`(Expression, [SwitchCase], Region)
  case `for`(ForLoop)
  case `while`([Condition], [Statement], testsFirst: Bool, Region)
  case `do`([Statement], catches: [SwitchCase], Region)
  case `defer`([Statement])
  case `return`(Expression?)
  case `throw`(Expression, Span)
  case `break`(label: String?)
  case `continue`(label: String?)
  case `fallthrough`
}

/// The code whose running a statement decides on.
package struct Region {
  /// The statement itself and, if it can leave its function or loop, all that follows it.
  package let code: Code
  /// The statement alone.
  package let statement: Code
  package let mayLeave: Bool
  package let label: String?
  /// The slots of the variables that the statement declares.
  package let slots: Range<Int>

  package var site: Span { code.span }
}

/// A `for` statement.
package struct ForLoop {
  package let pattern: Pattern
  package let sequence: Expression
  package let filter: Expression?
  package let body: [Statement]
  package let region: Region
}

/// One condition of an `if`, `guard` or `while`.
package enum Condition {
  case expression(Expression, Span)
  case binding(Pattern, Expression, Span)
  case match(Pattern, Expression, Span)
  /// `#available` or `#unavailable`, with the version of iOS if the app also runs on older ones.
  case available(Bool, since: SystemVersion?, Span)
}

/// A case of a `switch`, or a `catch` clause.
package struct SwitchCase {
  /// Empty for `default`.
  package let items: [(pattern: Pattern, filter: Expression?)]
  package let body: [Statement]
}

/// A pattern, with the variables that it binds.
package indirect enum Pattern {
  case wildcard
  case binding(Local)
  case tuple([Pattern])
  /// A case with its payload, or any other static member. The type is the one that is written before the dot.
  case enumCase(ValueType?, Name, [Pattern]?)
  case some(Pattern)
  case cast(Pattern, ValueType)
  case expression(Expression)
}
