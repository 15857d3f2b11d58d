/// An operator, with the meaning that Swift's own have.
package struct Operator: Sendable {
  package enum Kind: String, Sendable {
    case plus = "+"
    case minus = "-"
    case times = "*"
    case divide = "/"
    case remainder = "%"
    case wrappingPlus = "&+"
    case wrappingMinus = "&-"
    case wrappingTimes = "&*"
    case bitAnd = "&"
    case bitOr = "|"
    case bitXor = "^"
    case bitNot = "~"
    case shiftLeft = "<<"
    case shiftRight = ">>"
    case equal = "=="
    case unequal = "!="
    case identical = "==="
    case distinct = "!=="
    case less = "<"
    case atMost = "<="
    case greater = ">"
    case atLeast = ">="
    case matches = "~="
    case and = "&&"
    case or = "||"
    case not = "!"
    case coalesce = "??"
    case closedRange = "..."
    case openRange = "..<"
  }

  package let name: Name
  /// `nil` for an operator that is not Swift's own.
  package let kind: Kind?

  package init(_ symbol: String) {
    name = Name(symbol)
    kind = Kind(rawValue: symbol)
  }

  package init(_ kind: Kind) {
    name = Name(kind.rawValue)
    self.kind = kind
  }

  /// Whether its operands and its result all have one type, where they are numbers.
  package var isArithmetic: Bool {
    switch kind {
    case .plus, .minus, .times, .divide, .remainder, .wrappingPlus, .wrappingMinus, .wrappingTimes, .bitAnd, .bitOr,
      .bitXor:
      true
    default: false
    }
  }

  package var isShift: Bool { kind == .shiftLeft || kind == .shiftRight }
  package var isOrdering: Bool { kind == .less || kind == .atMost || kind == .greater || kind == .atLeast }
}
