import SaysoKit

/// Writes `given` lines for a member, with as little made up as can be.
struct GivenSamples {
  private static let deepestType = 4
  private static let mostCases = 4

  private let member: Member
  private let subject: String
  /// Its result, or what it hands to its completion.
  private let types: [ValueType]

  init?(for member: Member, in index: SourceIndex) {
    // A wrapper stands for many properties, and no one value fits them all.
    guard let owner = member.owner, !owner.attributes.contains("propertyWrapper") else { return nil }
    let signature = index.signature(of: member)
    self.member = member
    subject = "\(GivenLine.keyword) \(owner.qualifiedName).\(member.fullName)"
    types = signature.result.map { [$0] } ?? Array((signature.parameters.last?.arguments ?? []).dropLast())
  }

  /// The line for each outcome that its types can express.
  var answers: [Remark.Outcome: String] {
    let success = line(for: .succeeds)
    var answers = [Remark.Outcome.succeeds: success]
    for outcome in [Remark.Outcome.fails, .isEmpty] where !answers.values.contains(line(for: outcome)) {
      answers[outcome] = line(for: outcome)
    }
    if member.modifiers.contains(.throwing) { answers[.fails] = "\(subject) throws \(Self.error)" }
    return answers
  }

  /// Lines that give a property something other than the value, if that may be what keeps a view away.
  func alternatives(to value: Value) -> [String] {
    if let flag = value.bool { return ["\(subject) = \(!flag)"] }
    let type = types.first ?? value.staticType
    if let cases = type?.info?.cases, !cases.isEmpty, let current = value.symbolName {
      return cases.filter { $0.name != current }.prefix(Self.mostCases).map { "\(subject) = \(Self.sample(of: $0))" }
    }
    guard let type, type.info.map({ $0.kind != .protocol }) ?? [.bool, .int, .string, .array].contains(type.kind) else {
      return []
    }
    guard value.isNull || value.array?.isEmpty == true || value.isUnknown && type.kind == .bool else { return [] }
    return ["\(subject) = \(Self.sample(of: type, for: .succeeds))"]
  }

  private static let error = "URLError(.notConnectedToInternet)"

  private func line(for outcome: Remark.Outcome) -> String {
    let values = types.map { Self.sample(of: $0, for: outcome) }
    return "\(subject) = \(values.count == 1 ? values[0] : "(\(values.joined(separator: ", ")))")"
  }

  private static func sample(of type: ValueType, for outcome: Remark.Outcome, depth: Int = 0) -> String {
    func argument(_ position: Int) -> String? {
      guard depth < deepestType else { return nil }
      return type.arguments[safe: position].map { sample(of: $0, for: outcome, depth: depth + 1) }
    }
    if type.name == "Error" || type.info?.inherits(from: "Error") == true {
      guard outcome == .fails || !type.isOptional else { return "nil" }
      return type.info == nil ? error : instance(of: type)
    }
    if type.isOptional, outcome == .fails || outcome == .isEmpty && type.kind != .array { return "nil" }
    switch type.kind {
    case .bool: return outcome == .fails ? "false" : "true"
    case .int, .double: return outcome == .isEmpty ? "0" : "1"
    case .string: return outcome == .isEmpty ? "\"\"" : "\"Text\""
    case .array, .set: return outcome == .isEmpty ? "[]" : "[\(argument(0) ?? "")]"
    case .dictionary: return "[:]"
    case .void: return "()"
    default: break
    }
    if type.name == "Result" {
      return outcome == .fails ? ".failure(\(argument(1) ?? error))" : ".success(\(argument(0) ?? "()"))"
    }
    // An app's own kind of result has a case for each.
    if let cases = type.info?.cases, cases.count == 2, cases.allSatisfy({ !$0.parameters.isEmpty }), outcome == .fails {
      return sample(of: cases[1])
    }
    return instance(of: type)
  }

  private static func instance(of type: ValueType) -> String {
    type.info?.cases.first.map(sample) ?? "\(type.info?.qualifiedName ?? type.name)()"
  }

  /// Its payload is left out, and so stays unknown.
  private static func sample(of enumCase: Member) -> String {
    "." + enumCase.name + (enumCase.parameters.isEmpty ? "" : "()")
  }
}
