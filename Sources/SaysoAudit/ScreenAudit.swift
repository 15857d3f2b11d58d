import SaysoKit

/// What makes two faults the same one.
struct Cause: Hashable, Codable {
  let rule: String
  let origin: SourceOrigin?
  /// A line of source declares one thing, but a whole dump can stand on one line.
  let element: [String]

  init(_ fault: Fault, of rule: Rule, on screen: Screen) {
    self.rule = rule.id
    origin = fault.part.flatMap { fault.element.facts[placeOf: $0] } ?? fault.element.origin ?? screen.origin
    element = fault.element.facts.technology == nil ? [screen.name, fault.element.id.rawValue] : []
  }
}

/// The faults in the states of one screen, and what has to be known about it to judge other screens.
/// Elements go by a hash of where they are declared.
struct ScreenAudit: Codable, Sendable {
  private(set) var entries: [AuditEntry] = []
  private(set) var icons: [NamedIcon] = []
  /// The elements that this screen has from its components.
  private(set) var borrowed: Set<UInt64> = []
  /// Those of them that are stops here, under the name that their component gives them.
  private(set) var borrowedStops: Set<UInt64> = []
  private(set) var firstStops: Set<UInt64> = []
  /// The elements that speak a state somewhere here.
  private(set) var speakingState: Set<UInt64> = []

  init(of states: [AuditedScreen], rules: [Rule]) {
    let tree = StateTree(states)
    var checked: Set<ElementKey> = []
    var causes: [Cause: Severity] = [:]
    // An element is checked once, so that has to be in the state with the most evidence.
    for screen in states.sorted(by: { $0.screen.basis < $1.screen.basis }) {
      // Most of a state is as it was in the last one.
      let fresh = screen.nodes.filter { $0.isCheckedAlone && checked.insert(ElementKey($0)).inserted }
      let changes = tree.changes(into: screen)
      for rule in rules {
        for found in rule.faults(on: screen, among: fresh, changes: changes) {
          let cause = Cause(found, of: rule, on: screen.screen)
          guard causes[cause].map({ $0 < found.severity }) ?? true else { continue }
          let fault = ErrorProof(rule: rule, states: states).weighing(found, in: screen)
          guard causes[cause].map({ $0 < fault.severity }) ?? true else { continue }
          causes[cause] = fault.severity
          entries.append(
            AuditEntry(
              fault, of: rule, on: screen.screen, speech: screen.speech(of: fault.element),
              after: screen.landmark(before: fault.element)))
        }
      }
      note(screen, fresh: fresh)
    }
  }

  private mutating func note(_ screen: AuditedScreen, fresh: [Node]) {
    if screen.screen.isFirstState { firstStops = Set(screen.stops.compactMap(\.element.origin?.key)) }
    let codeFile = screen.screen.codeFile ?? screen.screen.origin?.file
    for node in screen.nodes {
      guard let origin = node.element.origin else { continue }
      if node.element.facts.usedAt != nil {
        borrowed.insert(origin.key)
        // A view from a storyboard is named in its own class's file, unless the screen's code does it.
        let isOwnName = node.element.facts[placeOf: .label].map {
          $0.file == origin.file
            || node.element.facts.technology == .interfaceBuilder && $0.file != codeFile
        }
        if node.isStop, isOwnName ?? true {
          borrowedStops.insert(origin.key)
        }
        if node.element.traits.containsAny(of: [.selected, .toggleButton])
          || node.isControl && !node.element.value.isEmpty
        {
          speakingState.insert(origin.key)
        }
      }
    }
    for node in fresh
    where node.isStop && node.isControl && node.element.facts.labelSource == .explicit
      && node.element.facts.imageName != nil
    {
      var icon = ScreenElement(label: node.element.label, traits: .button)
      (icon.origin, icon.facts.imageName, icon.facts.technology) = (
        node.element.origin, node.element.facts.imageName, node.element.facts.technology
      )
      if !icons.contains(where: { $0.element == icon }) {
        icons.append(NamedIcon(element: icon, screen: screen.screen.name))
      }
    }
  }
}

/// What the rules about single elements look at.
private struct ElementKey: Hashable {
  let id: ElementID
  let texts: [SpokenText]
  let traits: ElementTraits
  let font: FontDescription?
  let isStop: Bool
  let isAssumed: Bool
  let shown: SpokenText?
  let inside: Int

  init(_ node: Node) {
    shown = node.element.facts.visibleText
    inside = node.children.isEmpty ? 0 : node.shown.count
    isAssumed = node.element.facts.assumption != nil
    (id, traits, font, isStop) = (node.element.id, node.element.traits, node.element.facts.font, node.isStop)
    texts = [
      node.element.label, node.element.value, node.element.hint, SpokenText(node.element.facts.foreground?.name ?? ""),
    ]
  }
}

extension Rule {
  /// The rules about single elements look only at the nodes that are given.
  func faults(on screen: AuditedScreen, among nodes: [Node], changes: [StateChange]) -> [Fault] {
    check.faults(on: screen, among: nodes, changes: changes)
  }
}

extension Rule.Check {
  fileprivate func faults(on screen: AuditedScreen, among nodes: [Node], changes: [StateChange]) -> [Fault] {
    switch self {
    case .stop(let check): nodes.filter(\.isStop).compactMap(check)
    case .text(let check): nodes.filter(\.drawsText).compactMap(check)
    case .screen(let check): check(screen)
    case .change(let check): changes.flatMap(check).map { fault in fault.with { $0.isAboutChange = true } }
    case .icons: []
    case .several(let checks): checks.flatMap { $0.faults(on: screen, among: nodes, changes: changes) }
    }
  }
}

extension SourceOrigin {
  var key: UInt64 { Fingerprint(file).adding(line).value }
}
