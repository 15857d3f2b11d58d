import SaysoInput
import SaysoKit

/// Runs a project's Swift with unknowns, under a budget. One interpreter is one run, on one thread at a time.
package final class Interpreter {
  /// What stops evaluation.
  package enum Interruption: Error {
    case thrown
    /// The code would crash here, so this way through it does not happen.
    case trap
    case budget
    /// A probe has met an unknown.
    case undecided
  }

  package let index: SourceIndex
  package let choices: Choices
  /// It owns the interpreter.
  package unowned(unsafe) var framework: (any Framework)?
  /// Whether the app is being driven. Mutable state then has the value that it has, and does not vary.
  package let isLive: Bool
  package private(set) var problems: [Problem] = []
  package private(set) var steps: Int = 0
  /// Set by a call that sleeps. The block that it is in then stops, and this is given the rest to run later.
  package var pause: ((Function) -> Void)?
  var globals: [ObjectIdentifier: Value] = [:]
  /// What has been assigned to unknown storage.
  var overwritten: [Fingerprint: Value] = [:]
  var calls: [Member] = []
  var earlierCalls: [Fingerprint: EarlierCall] = [:]
  /// Counts the writes that other code can see.
  var writeCount: Int = 0
  /// The functions that have run.
  package internal(set) var called: Set<ObjectIdentifier> = []
  var depth: Int = 0
  /// The files that the run rests on, beyond the names and types of their declarations.
  package private(set) var files: [ObjectIdentifier: SourceFile] = [:]
  private var lastFile: SourceFile?
  private var madeTypes: Set<ObjectIdentifier> = []
  var closureCalls: [Span] = []
  /// How many loops of unknown length are running.
  var vagueLoops: Int = 0
  var lastSite: Span?
  private var instances: [Instance] = []
  var capturedScopes: [Scope] = []

  package init(index: SourceIndex, choices: Choices, isLive: Bool) {
    self.index = index
    self.choices = choices
    self.isLive = isLive
    choices.isSearching = !isLive
  }

  deinit {
    // Objects and closures refer to each other in circles.
    for instance in instances { (instance.fields, instance.attachment) = ([:], nil) }
    for scope in capturedScopes { (scope.variables, scope.frame.selfValue) = ([], nil) }
  }

  package func depend(on file: SourceFile) {
    if file !== lastFile { (files[ObjectIdentifier(file)], lastFile) = (file, file) }
  }

  func statements(of code: Code) -> [Statement] {
    depend(on: code.file)
    return code.statements
  }

  package var isExhausted: Bool { steps > Limits.evaluationSteps }

  /// Starts the budget afresh, for the next event of a running app.
  package func renewBudget() { steps = 0 }

  package func spend(_ count: Int = 1) throws {
    steps += count
    if let probe = choices.probe, probe.hasGivenUp || steps > probe.lastStep { throw Interruption.undecided }
    guard isExhausted else { return }
    if steps - count <= Limits.evaluationSteps { report("evaluation stopped after \(Limits.evaluationSteps) steps") }
    throw Interruption.budget
  }

  package func report(_ message: String, at site: Span? = nil) {
    guard let origin = (site ?? lastSite)?.origin else { return }
    let problem = Problem(file: origin.file, line: origin.line, message)
    if !problems.contains(problem) { problems.append(problem) }
  }

  package func makeInstance(of type: TypeInfo?, external: String? = nil, isReference: Bool? = nil, at site: Span?)
    -> Instance
  {
    let instance = Instance(
      type: type, externalClass: external ?? type?.externalSuperclass,
      isReference: isReference ?? type?.isReference ?? true, site: site)
    instances.append(instance)
    if let type, madeTypes.insert(ObjectIdentifier(type)).inserted {
      for owner in type.classChain {
        depend(on: owner.site.file)
        for member in owner.declared { depend(on: member.site.file) }
      }
    }
    return instance
  }

  /// Runs a piece of code at the top level of its file, or as a static member of a type would.
  package func run(_ code: Code, in type: TypeInfo? = nil) throws -> Value {
    try run(
      statements(of: code), in: Scope(Frame(selfValue: type.map(Value.type), type: type, file: code.file)),
      collects: true)
  }

  /// The arguments of an attribute: `\.dismiss` for `@Environment(\.dismiss)`.
  package func firstArgument(of attribute: Attribute) throws -> Value? {
    guard let code = attribute.arguments, !code.mentions(":"), !code.mentions(",") else { return nil }
    return try run(code)
  }

  /// The arguments with which a preview in the type's file creates it, and where.
  package func previewArguments(for type: TypeInfo) -> (arguments: [Argument], site: Span)? {
    let file = type.site.file
    for range in file.outline.previews {
      guard let start = file.bytes.offset(of: type.name + "(", in: range), !file.bytes[start - 1].isWordPart else {
        continue
      }
      var lexer = Lexer(file.bytes, at: start + type.name.utf8.count)
      lexer.skipBrackets()
      guard
        case .expression(.call(_, let arguments, let site))? = Code(file: file, range: start..<lexer.position)
          .statements.first,
        let values = try? evaluate(arguments, in: Scope(Frame(selfValue: nil, type: nil, file: file)))
      else { continue }
      return (values, site)
    }
    return nil
  }
}
