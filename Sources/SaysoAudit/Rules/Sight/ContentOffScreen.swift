import SaysoKit

extension Rule {
  static let contentOffScreen: Rule = Rule(
    id: "content-off-screen",
    summary: "Large text pushes content off the screen, and nothing scrolls to it.",
    explanation: """
      People who use large text can neither see nor touch it. It is an error where nothing of a control is left on the \
      screen at 200%, in a layout that rests on no estimate of a size, and otherwise a warning. What is off the screen \
      at the default size is taken to be meant. A component is judged on the screens that use it.
      """,
    wcag: ["1.4.4", "1.4.10"],
    harm: .blocksUse,
    bad: [.text("Continue", with: .offScreen, because: .noScrolling)],
    good: [.text("Continue")],
    check: .screen { $0.layoutFaults(of: [.offScreen]) })
}
