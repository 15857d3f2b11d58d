import SaysoKit

/// Decides whether a fault that was found by way of an assumption stands without it.
struct ErrorProof {
  let rule: Rule
  /// All states of the screen.
  let states: [AuditedScreen]

  /// An error holds in a start or possible state, or in every state that has the element. Any other is a warning.
  func weighing(_ fault: Fault, in state: AuditedScreen) -> Fault {
    if fault.part == .color, isPickedForBackground(fault.element) {
      return fault.unproven(as: .review, because: "the code picks black or white, which may go by the background")
    }
    guard fault.severity == .error, state.screen.basis == .assumed || fault.element.facts.assumption != nil else {
      return fault
    }
    let cause = Cause(fault, of: rule, on: state.screen)
    // A fault of layout is listed in the first state that has it, so the others prove nothing.
    let holdsEverywhere =
      fault.part != .height
      && states.allSatisfy { other in
        let twins = other.nodes.filter { $0.element.isDeclared(like: fault.element) }
        return twins.isEmpty
          || rule.faults(on: other, among: twins, changes: []).contains {
            $0.severity == .error && Cause($0, of: rule, on: other.screen) == cause
          }
      }
    guard !holdsEverywhere else { return fault }
    return fault.unproven(
      as: .warning, because: fault.element.facts.assumption ?? "it shows only in a state that is assumed")
  }

  /// Whether the text is black in one state and white in another.
  private func isPickedForBackground(_ text: ScreenElement) -> Bool {
    let opposites: Set<String?> = ["black", "white"]
    guard case let own = text.facts.foreground?.name, opposites.contains(own) else { return false }
    return states.lazy.flatMap(\.nodes).contains { other in
      let name = other.facts.foreground?.name
      return other.element.isDeclared(like: text) && name != own && opposites.contains(name)
    }
  }
}

extension ScreenElement {
  fileprivate func isDeclared(like other: ScreenElement) -> Bool {
    guard facts.technology != nil, origin != nil else { return id == other.id }
    return origin == other.origin && facts.kind == other.facts.kind
  }
}
