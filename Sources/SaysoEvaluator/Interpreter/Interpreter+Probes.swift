import SaysoInput

/// Keeps evaluation out of an app's model layer.
///
/// Code that makes no text and no view is followed only while the source decides it. At its first unknown condition it
/// becomes one unknown under its own name, so a state reads "when canSend" and not as the inner workings of that.
extension Interpreter {
  private static let plainResults: Set<String> = [
    "Bool", "Int", "Int64", "UInt", "Double", "CGFloat", "Float", "TimeInterval", "CGSize", "CGRect", "CGPoint",
    "EdgeInsets",
    "UIEdgeInsets", "URL", "Date", "Data", "Set", "Dictionary", "Animation",
  ]

  func isProbed(_ member: Member, on receiver: Value?, with arguments: [Argument]) -> Bool {
    guard !isLive, member.kind != .initializer else { return false }
    guard let written = member.type else {
      return !isInterface(member.owner) && !member.modifiers.contains(.mutating)
        && !arguments.contains { framework?.isInterface($0.value) == true }
    }
    // What an enum says about itself has to agree with the case that it has.
    if written.name == "Bool", member.owner?.kind == .enum, !member.isStatic, member.body?.mentions(" self ") == true {
      return false
    }
    if Self.plainResults.contains(written.name) { return true }
    if written.name == "Array" {
      return member.owner?.isReference == true && !isInterface(member.owner)
        && written.arguments.first?.name != "String"
    }
    guard let info = index.type(named: written.name, in: member.owner, from: member.site.file) else { return false }
    return info.kind == .protocol || info.isReference && !isInterface(info)
  }

  func isInterface(_ type: TypeInfo?) -> Bool { type.map { framework?.isInterface(.type($0)) == true } ?? false }

  /// The result, and whether it rests on mutable state. `nil` if it rests on an unknown, or takes too long.
  func probe(_ body: () throws -> Value) throws -> (value: Value, varies: Bool)? {
    let (outer, asked) = (choices.probe, choices.questions)
    choices.probe = Choices.Probe(lastStep: min(steps + Limits.probeSteps, outer?.lastStep ?? .max))
    defer {
      choices.probe = outer
      choices.questions = asked
    }
    do {
      let value = try body()
      return choices.probe?.hasGivenUp == true ? nil : (value, choices.questions > asked)
    } catch Interruption.undecided {
      return nil
    }
  }
}
