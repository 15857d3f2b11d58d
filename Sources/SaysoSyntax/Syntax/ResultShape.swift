/// The calls that a closure can give as its result, seen without running it.
package struct ResultShape {
  /// The names of the types or functions that are called.
  package private(set) var names: [String] = []
  /// Whether that is all: nothing else is given, and no result has closures of its own.
  package private(set) var isPlain: Bool = true

  /// Looks inside the trailing closures of the wrappers.
  package init(of statements: [Statement], wrappers: Set<String>) {
    isPlain = !statements.isEmpty
    var pending = statements
    while let statement = pending.popLast() {
      switch statement {
      case .expression(let expression), .return(let expression?): pending += add(expression, wrappers: wrappers)
      case .if(_, let then, let otherwise, _): pending += then + (otherwise ?? [])
      case .switch(_, let cases, _): pending += cases.flatMap(\.body)
      default: break
      }
    }
  }

  private mutating func add(_ expression: Expression, wrappers: Set<String>) -> [Statement] {
    var link = expression
    while case .call(let callee, let arguments, _) = link {
      var inner: [Statement]?
      if let last = arguments.last, last.isTrailing, case .closure(let code) = last.value { inner = code.statements }
      if let name = Self.name(of: callee) {
        if wrappers.contains(name) { return inner ?? [] }
        names.append(name)
        return []
      }
      guard case .member(let base, _, _) = callee else { break }
      if inner != nil { isPlain = false }
      link = base
    }
    isPlain = false
    return []
  }

  private static func name(of callee: Expression) -> String? {
    switch callee {
    case .type(let type, _): type.name
    case .external(let name, _), .ambient(let name, _, _), .member(.selfValue, let name, _): name.text
    case .globals(let members, _): members.first?.name
    default: nil
    }
  }
}
