import SaysoKit

/// A closure, or a function or method that is used as a value.
package final class Function {
  typealias Body = (_ arguments: [Argument], _ expected: ValueType?) throws -> Operand

  /// A closure's code with what it has captured, for working out what it could write.
  struct Source {
    let code: ClosureCode
    let frame: Frame
    /// Whether it is a closure as it is written, to which a result builder can still apply.
    let isLiteral: Bool
  }

  package let site: Span?
  /// The names of a closure's parameters, which name the stand-ins that it is called with.
  package let parameterNames: [String]
  let body: Body
  private(set) var source: Source?
  /// If it is a local function.
  var declaration: Member?
  /// The object and its method, if it is one.
  var method: (receiver: Value, member: Member)?
  private var called: (receiver: Value, member: Member)?

  init(site: Span?, parameterNames: [String], source: Source? = nil, body: @escaping Body) {
    self.site = site
    self.parameterNames = parameterNames
    self.source = source
    self.body = body
  }

  package convenience init(
    site: Span? = nil, parameterNames: [String] = [], run: @escaping ([Argument]) throws -> Value
  ) {
    self.init(site: site, parameterNames: parameterNames) { arguments, _ in Operand(try run(arguments)) }
  }

  /// A framework's way to call one of the app's methods.
  package convenience init(calling member: Member, on receiver: Value, run: @escaping ([Argument]) throws -> Value) {
    self.init(run: run)
    called = (receiver, member)
  }

  /// Whether it is written as a closure, and is no method or case that is used as one.
  package var isClosure: Bool { source != nil }

  package var isEmptyClosure: Bool { parameterNames.isEmpty && source?.code.statements.isEmpty == true }

  /// The names that a closure's code uses.
  package var uses: Uses? { source?.code.code.uses }

  /// The method that it stands for, or else the member in whose code it is written, with that code's `self`.
  package var home: (member: Member?, receiver: Value?) {
    if let method = method ?? called { return (method.member, method.receiver) }
    return (source?.frame.activation.member, source?.frame.activation.receiver?.value)
  }

  package func run(_ arguments: [Argument]) throws -> Value { try body(arguments, nil).value }

  @discardableResult
  package func callAsFunction(_ values: Value...) throws -> Value { try run(values.map { Argument(nil, $0) }) }
}

extension ResultShape {
  /// Of a closure. Looks inside the trailing closures of the wrappers.
  package init(of function: Function, wrappers: Set<String>) {
    self.init(of: function.source?.code.statements ?? [], wrappers: wrappers)
  }
}
