import SaysoKit

/// What a diff compares of one screen: what is heard in each state, and what goes wrong with larger text.
struct HeardScreen: Codable {
  /// One stop.
  struct Line: Codable {
    let id: ElementID
    var text: String
    /// The text without the names of its holes, which a refactoring may change.
    let key: String
    let origin: SourceOrigin?
    /// Where its words come from, as digests. Stops that one edit rewords share one.
    let sources: [UInt64]

    func adding(_ remark: String) -> Line {
      var line = self
      line.text += " (\(remark))"
      return line
    }
  }

  struct State: Codable {
    let name: String
    let basis: StateBasis
    /// Stands for all the decisions that lead to it, of which its name gives only the first few.
    let key: UInt64
    let lines: [Line]
  }

  /// A text that does not fit from some size on.
  struct Misfit: Codable {
    let key: String
    let text: String
    let origin: SourceOrigin?
  }

  let states: [State]
  let misfits: [Misfit]
  /// The lines that declare each kind of element, by the element's mark.
  let marks: [UInt64: Set<Int>]

  init(_ screens: [AuditedScreen], _ options: SpeechOptions) {
    let tree = StateTree(screens)
    states = screens.map { screen in
      let nodes = Dictionary(screen.stops.map { ($0.element.id, $0) }) { first, _ in first }
      let lines = screen.order.map { Line($0, node: nodes[$0.id], options: options) }
      let key = tree.path(to: screen).reduce(Fingerprint()) { $0.adding($1.words) }
      return State(name: screen.screen.state, basis: screen.screen.basis, key: key.value, lines: lines)
    }
    let faults = screens.flatMap { $0.root.facts.layoutFaults ?? [] }.filter {
      $0.doubt == nil && !$0.part.words.hasHoles
    }
    misfits = faults.map(Misfit.init).uniqued(by: \.key)
    marks = screens.flatMap(\.nodes).filter(\.isCheckedAlone).reduce(into: [:]) {
      $0[$1.element.mark, default: []].insert($1.origin?.line ?? 0)
    }
  }
}

extension HeardScreen.Line {
  fileprivate init(_ stop: Stop, node: Node?, options: SpeechOptions) {
    // Each stop is heard by itself, so that a change does not spill over into its neighbour's words.
    let utterance = stop.utterance(after: stop, options: options)
    let actions = stop.element.customActions
    let text =
      (utterance.parts.isEmpty ? "(silent)" : utterance.description)
      + (actions.isEmpty ? "" : " (actions: \(actions.joined(separator: ", ")))")
    let parts = (node?.shown ?? []).filter { $0.isElement }.flatMap { [$0.origin, $0.facts[placeOf: .label]] }
    self.init(
      id: stop.id, text: text,
      key: text.utf8.contains(0xE2) ? TextPattern.cached("‹[^›]*›").replacing(in: text) { _ in "‹›" } : text,
      origin: stop.element.origin, sources: parts.compactMap { $0?.key }.uniqued())
  }
}

extension HeardScreen.Misfit {
  fileprivate init(_ fault: LayoutFault) {
    self.init(
      key: "\(fault.kind.rawValue) \(fault.part.words) \(fault.part.origin?.file ?? "")",
      text: "\(fault.summary) from the text size \(fault.firstSize.rawValue) on", origin: fault.part.origin)
  }
}
