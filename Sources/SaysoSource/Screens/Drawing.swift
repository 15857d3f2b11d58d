import SaysoEvaluator
import SaysoInput
import SaysoKit

/// One run of a subject in one state: the screen that it gives, and what that took.
package struct Drawing {
  package let screen: Screen
  package let problems: [Problem]
  package let usage: Usage
  package let steps: Int
  package let hitBudget: Bool
  package let inputs: Inputs

  package init(of subject: Subject, in project: SourceProject, with choices: Choices) {
    choices.home = subject.type?.site.file
    let session = Session(project: project, choices: choices, isLive: false)
    var root: ScreenElement
    var hitBudget = false
    do {
      root = try session.start(subject)()
    } catch {
      var gap = ScreenElement.opaque(subject.name, because: "evaluation stopped before it was drawn")
      gap.origin = subject.origin
      root = ScreenElement(frame: .phone, children: [gap])
      if case Interpreter.Interruption.budget = error { hitBudget = true }
    }
    self.hitBudget = hitBudget || session.swiftUI.hitBudget
    screen = session.screen(of: subject, root: root)
    problems = session.interpreter.problems
    usage = session.usage
    steps = session.interpreter.steps
    inputs = Inputs(files: session.interpreter.files, usesChanges: session.usesChanges)
  }
}

extension Subject {
  package var category: Evaluated.Kind {
    switch kind {
    case .app, .swiftUI: .swiftUIView
    case .uiKit, .scene: type?.conformances.contains("UIView") == true ? .uiKitView : .controller
    }
  }

  /// Whether it is a class, whose views may also be made by code that runs later.
  package var isClass: Bool { type?.isReference == true }
}

extension Session {
  func screen(of subject: Subject, root: ScreenElement) -> Screen {
    var root = root
    let isMirrored = project.strings.locale.isRightToLeft && subject.design == nil
    if !hiddenViews.isEmpty {
      notes.append("Hidden at first: \(hiddenViews.uniqued().joined(separator: ", ")).")
    }
    if isMirrored, let width = root.frame?.width {
      root.updateSubtree { element in if let frame = element.frame { element.frame?.x = width - frame.maxX } }
    }
    var screen = Screen(name: subject.name, direction: isMirrored ? .rightToLeft : .leftToRight, root: root)
    if let document = subject.design.map({ project.scenes.documents[$0.content.document] }) {
      (screen.direction, screen.idiom) = (document.direction, document.idiom)
    }
    screen.origin = subject.origin
    screen.notes = notes.uniqued()
    if subject.design != nil { screen.codeFile = subject.type?.site.file.path }
    return screen
  }
}
