import SaysoAudit
import SaysoInput
import SaysoKit
import SaysoSource

/// Runs a task's script once, and notes the gestures, the controls and the screens on its way.
@MainActor
struct TaskWalker {
  private let task: TaskScript
  private let reader: ScreenReader
  private var walk: TaskWalk
  private var focus: (position: Int, stop: Stop)?
  private var revision: Int?
  /// The last place at which Sayso has stopped.
  private var obstacle: Remark?

  static func walk(_ task: TaskScript, with reader: ScreenReader) throws -> TaskWalk {
    var walker = TaskWalker(task: task, reader: reader, walk: TaskWalk(at: reader.app.device.settings.textSize))
    let outcome: ReaderScript.Outcome
    do {
      outcome = try task.script.run(on: reader) { try walker.note($0, $1, $2) }
    } catch let mistake as ReaderScript.Failure {
      throw Problem(file: task.path, line: mistake.line, mistake.message)
    }
    if walker.walk.ending == .finished, let failure = outcome.failure {
      walker.walk.ending = walker.ending(by: failure)
    }
    return walker.walk
  }

  private mutating func note(_ line: Int, _ command: ScriptCommand?, _ step: ReaderScript.Step) throws {
    let position = reader.stops.firstIndex { $0.id == reader.focus?.id }
    switch command {
    case nil, .wait, .expect: break
    case .focus: walk.addSwipes(abs((position ?? 0) - (focus?.position ?? 0)), onLine: line)
    case .type where step.feedback.sounds.contains(.notFound) && walk.ending == .finished:
      walk.ending = .undecided(
        "\(task.path):\(line): nothing was typed, because the focus is on no field that takes text.")
    default: walk.gestures += 1
    }
    if let stop = focus?.stop, command?.operates(stop) == true { use(stop, onLine: line) }
    if revision != reader.screen.revision || walk.screens.last?.name != reader.screen.name {
      walk.screens.append(try (reader.app as? SourceApp)?.examinedScreen() ?? reader.screen)
      revision = reader.screen.revision
    }
    walk.steps.append(TaskWalk.Step(step, on: walk.screens.count - 1))
    focus = position.map { ($0, reader.stops[$0]) }
    obstacle = step.feedback.remarks.first(where: \.isObstacle) ?? obstacle
  }

  /// VoiceOver comes to a control that has run off the screen, and someone who looks for it does not.
  private mutating func use(_ stop: Stop, onLine line: Int) {
    var control = stop.element
    control.traits = stop.traits
    walk.controls.append(control)
    let parts = Set(control.subtree.map(\.origin))
    let fault = walk.screens.last?.root.facts.layoutFaults?.first {
      $0.kind == .offScreen && $0.doubt == nil && $0.clearSize <= walk.textSize && parts.contains($0.part.origin)
    }
    guard walk.ending == .finished, walk.textSize > .large, let fault else { return }
    let sentence = "\(task.path):\(line): \(fault.summary)."
    walk.ending =
      fault.isProvenOutOfReach ? .blocked(sentence) : .undecided(sentence + " A part of it may still be in reach.")
  }

  /// A failure is the app's only if nothing on the way was guessed, or if what is missed is there for sighted people.
  private func ending(by failure: ReaderScript.Failure) -> TaskWalk.Ending {
    let sentence = "\(task.path):\(failure.line): \(failure.message)."
    if case .focus(let words)? = task.script.command(onLine: failure.line),
      let shown = reader.screen.root.shownElement(saying: words)
    {
      return .blocked(sentence + " It is on the screen\(shown.origin.map { ", from \($0)" } ?? "").")
    }
    if let obstacle { return .undecided("\(sentence) \(obstacle.text)") }
    let isCertain = Transcript(of: reader.screen).entries.allSatisfy(\.utterance.isCertain)
    guard isCertain, (reader.app as? SourceApp)?.hasGuessed == false else {
      return .undecided(
        sentence + " That may rest on data which Sayso does not have: run the script with --all for its guesses.")
    }
    return .blocked(sentence)
  }
}

extension ScriptCommand {
  fileprivate func operates(_ stop: Stop) -> Bool {
    switch self {
    case .plain(.activate), .type: true
    case .plain(.up), .plain(.down): stop.traits.contains(.adjustable)
    default: false
    }
  }
}

extension ScreenElement {
  /// What shows the words to those who see, and is not behind a sheet or an alert.
  fileprivate func shownElement(saying words: String) -> ScreenElement? {
    var pending = [subtree.last { $0.isModal && !$0.isHidden } ?? self]
    while let next = pending.popLast() {
      guard !next.isHidden, next.facts.veil == nil, next.facts.assumption == nil else { continue }
      if next.facts.visibleText?.known?.containsWords(words) == true { return next }
      pending += next.children.reversed()
    }
    return nil
  }
}
