import SaysoInput
import SaysoKit

/// A `given` line, joined to the member of the project that it names.
package final class Given: @unchecked Sendable {
  package let origin: SourceOrigin
  let line: GivenLine
  let type: TypeInfo
  let member: Member
  /// It owns the code of the value.
  private let file: SourceFile
  private let wasUsed = Locked(false)

  package init(_ line: GivenLine, at origin: SourceOrigin, in index: SourceIndex) throws(Problem) {
    func mistake(_ message: String) -> Problem { Problem(file: origin.file, line: origin.line, message) }
    let declared = index.types.filter { $0.qualifiedName == line.typeName || $0.name == line.typeName }
    let types = declared + [index.extensions(of: line.typeName)].compactMap { $0 }
    guard !types.isEmpty else {
      let suggestion = line.typeName.suggestion(among: index.types.map(\.qualifiedName))
      throw mistake("the project has no type \(line.typeName).\(suggestion)")
    }
    let found = types.flatMap { type in type.members(named: line.memberName).filter(line.fits).map { (type, $0) } }
    guard let (type, member) = found.first else {
      let wanted = line.memberName + (line.labels.map { "(\($0.map { $0 + ":" }.joined()))" } ?? "")
      let members = types.flatMap(\.declared).filter { $0.kind == .property || $0.kind == .function }
      let namesakes = members.filter { $0.name == line.memberName }.map(\.fullName)
      let suggestion =
        namesakes.first.map { " Did you mean \($0)?" } ?? wanted.suggestion(among: members.map(\.fullName))
      throw mistake("\(line.typeName) has no \(wanted).\(suggestion)")
    }
    self.origin = origin
    self.line = line
    self.type = type
    self.member = member

    // The value keeps its line, so that what it makes points back at the script.
    let value = line.value.isEmpty ? "()" : line.value
    let declaration = member.kind == .function ? "func given() { \(value)\n}\n" : "let given = \(value)\n"
    let source = String(repeating: "\n", count: max(origin.line - 1, 0)) + declaration
    file = SourceFile(
      TextFile(path: origin.file, text: source + member.site.file.imports.map { "import \($0)\n" }.joined()))
    file.membership = member.site.file.membership
    _ = code?.routine(of: member, in: index)
    guard code != nil, file.problem == nil else { throw mistake("\(line.value) is no Swift expression") }
  }

  var code: Code? { file.firstCode }

  /// A problem, if no code has asked for it so far.
  package var complaint: Problem? {
    wasUsed.update { $0 } ? nil : Problem(file: origin.file, line: origin.line, "nothing used this given")
  }

  func noteUse() { wasUsed.update { $0 = true } }

  /// A given for a protocol holds for every type that conforms, and one for a type holds where only the protocol is known.
  func stands(for other: Member, of receiver: TypeInfo?) -> Bool {
    guard other.symbol == member.symbol, line.fits(other), let owner = other.owner else { return false }
    if owner.inherits(from: type) { return true }
    return type.inherits(from: owner) && (receiver?.inherits(from: type) != false || receiver?.kind == .protocol)
  }
}

extension GivenLine {
  fileprivate func fits(_ member: Member) -> Bool {
    guard let labels else { return member.kind == .property || member.kind == .function }
    return member.kind == .function && member.parameters.map { $0.label ?? "_" } == labels
  }
}

extension Member {
  /// As a given names it, such as `fetch(_:page:)`.
  var fullName: String {
    kind == .function ? "\(name)(\(parameters.map { ($0.label ?? "_") + ":" }.joined()))" : name
  }
}
