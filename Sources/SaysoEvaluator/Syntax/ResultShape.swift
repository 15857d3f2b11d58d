/// The calls that a closure can give as its result, seen without running it.
package struct ResultShape {
  /// The names of the types or functions that are called.
  package private(set) var names: [String] = []
  /// Whether that is all: nothing else is given, and no result has closures of its own.
  package private(set) var isPlain: Bool = true

  /// Looks inside the trailing closures of the wrappers.
  package init(of function: Function, wrappers: Set<String>) {
    isPlain = !function.body.isEmpty
    var pending = function.body
    while let statement = pending.popLast() {
      switch statement {
      case .expression(let expression), .return(let expression?): pending += add(expression, wrappers: wrappers)
      case .if(_, let then, let otherwise): pending += then + otherwise
      case .switch(_, let cases, _): pending += cases.flatMap(\.body)
      default: break
      }
    }
  }

  private mutating func add(_ expression: Expression, wrappers: Set<String>) -> [Statement] {
    var link = expression
    while case .call(let callee, let arguments, _) = link {
      var inner: [Statement]?
      if let last = arguments.last, last.isTrailing, case .closure(let code) = last.value { inner = code.body }
      if case .name(let name, _) = callee {
        if wrappers.contains(name) { return inner ?? [] }
        names.append(name)
        return []
      }
      guard case .member(let base?, _, _) = callee else { break }
      if inner != nil { isPlain = false }
      link = base
    }
    isPlain = false
    return []
  }
}
