import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoLayout

/// One run of a subject in one state: the screen that it gives, and what that took.
package struct Drawing {
  package let screen: Screen
  package let problems: [Problem]
  package let usage: Usage
  package let steps: Int
  package let hitBudget: Bool
  package let inputs: Inputs
  /// Whether its code may build other views at another text size.
  package let asksTextSize: Bool
  package let measuresViews: Bool
  private let runner: ScreenRunner

  /// It can be laid out again for as long as this drawing is kept. `nil` if evaluation stopped.
  package var box: Box? { runner.box }

  package init(of subject: Subject, in project: SourceProject, with choices: Choices) {
    choices.home = subject.home
    runner = ScreenRunner(subject: subject, project: project, choices: choices)
    let session = runner.session
    var root = runner.gap
    var isOverBudget = false
    do {
      root = try runner.settledRoot()
    } catch {
      if case Interpreter.Interruption.budget = error { isOverBudget = true }
    }
    hitBudget = isOverBudget || session.swiftUI.hitBudget
    screen = runner.screen(with: root)
    problems = session.interpreter.problems
    let builders = session.interpreter.called.values.filter { member in
      member.owner.flatMap { Builder(member, of: $0, in: project.index) } != nil
    }
    session.usage.members = Set(builders.map(\.identity))
    usage = session.usage
    measuresViews = session.measuresViews
    asksTextSize = session.asksTextSize
    steps = session.interpreter.steps
    inputs = runner.inputs
  }
}
