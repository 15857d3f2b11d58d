/// An expression in the small form of Swift that the evaluator runs. Its names are resolved.
package indirect enum Expression {
  case nilLiteral
  case bool(Bool)
  case int(Int)
  /// An integer literal that is too large for `Int`.
  case largeInt(UInt64)
  case double(Double)
  case string([Segment], Span)
  case regex(String, Span)
  case array([Expression])
  case dictionary([(key: Expression, value: Expression)])
  case tuple([CallArgument])
  case closure(ClosureCode)
  case keyPath([String])
  case selector(String, labels: [String]?, Span)

  case local(Local)
  /// `$name` of a local variable.
  case projection(Local)
  case selfValue
  case superValue
  case discard
  case type(ValueType, Span)
  case globals([Member], Span)
  /// A name that the project does not declare.
  case external(Name, Span)
  /// The same, where `self` may have a member of that name from elsewhere.
  case ambient(Name, selfIsOpen: Bool, Span)
  /// An operator that is used as a function.
  case operatorName(Operator, Span)
  /// A function that is named with its labels, such as `Row.init(title:)`.
  case labelled(Expression, [String?], Span)

  case member(Expression, Name, Span)
  /// Such as `.leading`.
  case implicitMember(Name, Span)
  case call(Expression, [CallArgument], Span)
  case index(Expression, [CallArgument], Span)

  case prefix(Operator, Expression, Span)
  case postfix(Operator, Expression, Span)
  case binary(Operation)
  case ternary(Expression, Expression, Expression, Span)
  case assignment(Expression, Expression, Span)
  /// Such as `a += b`.
  case compoundAssignment(Operation)
  case lent(Expression, Span)
  case cast(Expression, ValueType, Cast, Span)

  /// `x?`, which ends the chain around it if `x` is nil.
  case chained(Expression)
  /// A whole optional chain.
  case chain(Expression)
  case unwrapped(Expression, Span)
  /// `try x`
  case tried(Expression)
  /// `try? x`
  case attempt(Expression)
  /// `try! x`
  case forced(Expression)
  case awaited(Expression, Span)
  /// An `if` or `switch` that gives a value.
  case statement(Statement)
  /// Anything else, by the start of its text.
  case unsupported(String, Code)
}

/// An infix operator with its operands.
package struct Operation {
  package let symbol: Operator
  package let left: Expression
  package let right: Expression
  package let site: Span
}

/// A way to cast.
package enum Cast { case plain, conditional, forced, test }

/// A part of a string literal.
package enum Segment {
  case words(String)
  case interpolation([CallArgument])
}

/// An argument as it is written.
package struct CallArgument {
  package let label: String?
  package let value: Expression
  /// Whether it is a trailing closure with no label.
  package let isTrailing: Bool

  package init(label: String?, value: Expression, isTrailing: Bool = false) {
    self.label = label
    self.value = value
    self.isTrailing = isTrailing
  }
}

/// What an expression of literals alone looks like. It takes its type from what is around it.
package enum LiteralShape: Comparable {
  /// `nil`, an implicit member, or a collection literal.
  case other
  case integer
  /// Whole numbers with a division, which mean something else as a `Double`.
  case quotient
  case floating
}

extension Expression {
  /// `nil` if the expression has a type of its own.
  package var literalShape: LiteralShape? {
    switch self {
    case .int, .largeInt: return .integer
    case .double: return .floating
    case .nilLiteral, .implicitMember, .array, .dictionary: return .other
    case .prefix(let symbol, let operand, _): return symbol.kind == .minus ? operand.literalShape : nil
    case .ternary(_, let then, let otherwise, _):
      return then.literalShape.flatMap { first in otherwise.literalShape.map { max(first, $0) } }
    case .binary(let operation) where operation.symbol.isArithmetic:
      guard let right = operation.right.literalShape, let left = operation.left.literalShape else { return nil }
      return max(left, right, operation.symbol.kind == .divide ? .quotient : .other)
    default: return nil
    }
  }
}
