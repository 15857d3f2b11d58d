/// The function that is running.
final class Frame {
  var selfValue: Value?
  /// The type in which the code is written.
  let type: TypeInfo?
  let file: SourceFile
  var isInitializer: Bool = false

  init(selfValue: Value?, type: TypeInfo?, file: SourceFile) {
    self.selfValue = selfValue
    self.type = type
    self.file = file
  }
}

/// The variables of one block.
final class Scope {
  struct Variable {
    let name: String
    var value: Value
    var type: TypeName?
    /// Whether the value is a reference that stands in for the variable.
    var isAlias: Bool = false
  }

  let frame: Frame
  let parent: Scope?
  var variables: [Variable] = []

  init(_ frame: Frame) {
    self.frame = frame
    parent = nil
  }

  init(in parent: Scope) {
    frame = parent.frame
    self.parent = parent
  }

  func declare(_ name: String, _ value: Value, type: TypeName? = nil) {
    guard name != "_", name != "self" else { return }
    var value = value
    if let term = value.term, term.isAnonymous, name.utf8.first != UInt8(ascii: "$") {
      value = .term(term.copy(name: name, type: term.type))
    }
    variables.append(Variable(name: name, value: value, type: type))
  }

  func find(_ name: String) -> (scope: Scope, index: Int)? {
    var next: Scope? = self
    while let scope = next {
      if let index = scope.variables.lastIndex(where: { $0.name == name }) { return (scope, index) }
      next = scope.parent
    }
    return nil
  }
}
