/// A lowered body. Each of its variables, and of those of the closures in it, has a numbered slot.
package final class Routine: @unchecked Sendable {
  package let statements: [Statement]
  /// By slot. The parameters come first.
  package let variableNames: [Name]
  /// Holds the types that the body declares, and keeps them alive.
  let block: TypeInfo?

  init(statements: [Statement], variableNames: [Name], block: TypeInfo?) {
    self.statements = statements
    self.variableNames = variableNames
    self.block = block
  }
}

/// A variable of a routine.
package struct Local {
  package let slot: Int
  package let name: String
  /// Whether it can be assigned to after its declaration.
  package let isMutable: Bool

  package init(slot: Int, name: String, isMutable: Bool) {
    self.slot = slot
    self.name = name
    self.isMutable = isMutable
  }
}

/// A closure, or the body of a local function.
package final class ClosureCode: @unchecked Sendable {
  package struct Parameter {
    package let local: Local
    package let type: ValueType?
    /// For `$item`, the variable that stands for the binding's value.
    package let wrapped: Local?
  }

  package let parameters: [Parameter]
  package let result: ValueType?
  package let captures: [(local: Local, value: Expression)]
  package let statements: [Statement]
  package let code: Code

  init(
    parameters: [Parameter], result: ValueType?, captures: [(local: Local, value: Expression)], statements: [Statement],
    code: Code
  ) {
    self.parameters = parameters
    self.result = result
    self.captures = captures
    self.statements = statements
    self.code = code
  }

  package var site: Span { code.span }
}
