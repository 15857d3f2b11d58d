import SaysoKit

/// Runs the rules over screens.
public enum Audit {
  /// The faults in the screens, blockers first. A fault that shows on several screens is one finding.
  public static func findings(in screens: [Screen], options: SpeechOptions = SpeechOptions()) -> [Finding] {
    findings(in: screens, options: options, rules: Rule.all.filter { !$0.isOptIn })
  }

  package static func findings(in screens: [Screen], options: SpeechOptions, rules: [Rule]) -> [Finding] {
    merge(screens.groupedByScreen.map { ScreenAudit(of: $0, options: options, rules: rules) }, rules: rules)
  }

  /// Joins the audits of single screens, which can be made side by side.
  package static func merge(_ audits: [ScreenAudit], rules: [Rule]) -> [Finding] {
    var (findings, places) = ([Finding](), [Cause: Int]())
    func add(_ entry: ScreenAudit.Entry) {
      if let index = places[entry.cause] { return findings[index].absorb(entry.finding) }
      places[entry.cause] = findings.count
      findings.append(entry.finding)
    }
    let used = audits.reduce(into: Set<SourceOrigin>()) { $0.formUnion($1.borrowed) }
    let exposed = audits.reduce(into: Set<SourceOrigin>()) { $0.formUnion($1.borrowedStops) }
    let withState = audits.reduce(into: Set<SourceOrigin>()) { $0.formUnion($1.speakingState) }
    // A component's user may label it, hide it or group it, so what it is in use counts, and not what it is alone.
    for audit in audits {
      let isSwallowed = !audit.firstStops.isDisjoint(with: used) && audit.firstStops.isDisjoint(with: exposed)
      for entry in audit.entries {
        let isJudgedInUse = entry.element.map { element in
          if entry.isAboutChange { return withState.contains(element) || isSwallowed }
          guard audit.isComponent, !entry.isAboutSight else { return false }
          // A later state may be one that no screen has been read in.
          return isSwallowed || used.contains(element) && (entry.finding.state.isEmpty || !exposed.contains(element))
        }
        if isJudgedInUse != true { add(entry) }
      }
    }
    for rule in rules {
      guard case .icons(let check) = rule.check else { continue }
      for (icon, fault) in check(audits.flatMap(\.icons)) {
        add(
          ScreenAudit.Entry(
            fault, of: rule, on: Screen(name: icon.screen, elements: []),
            speech: icon.element.label.description + " Button"))
      }
    }
    let nowhere = SourceOrigin(file: "", line: 0)
    return findings.sorted {
      ($1.severity, $0.origin ?? nowhere, $0.rule) < ($0.severity, $1.origin ?? nowhere, $1.rule)
    }
  }
}

/// What makes two faults the same one.
struct Cause: Hashable {
  let rule: String
  let origin: SourceOrigin?
  /// A line of source declares one thing, but a whole dump can stand on one line.
  let element: [String]
}

/// The faults in the states of one screen, and what has to be known about it to judge other screens.
package struct ScreenAudit: Sendable {
  struct Entry {
    let finding: Finding
    let cause: Cause
    let element: SourceOrigin?
    /// Whether it holds whatever VoiceOver makes of the element.
    var isAboutSight: Bool = false
    var isAboutChange: Bool = false
  }

  private(set) var entries: [Entry] = []
  private(set) var icons: [NamedIcon] = []
  /// The elements that this screen has from its components.
  private(set) var borrowed: Set<SourceOrigin> = []
  /// Those of them that are stops here, under the name that their component gives them.
  private(set) var borrowedStops: Set<SourceOrigin> = []
  private(set) var firstStops: Set<SourceOrigin> = []
  /// The elements that speak a state somewhere here.
  private(set) var speakingState: Set<SourceOrigin> = []
  let isComponent: Bool

  package init(of states: [Screen], options: SpeechOptions, rules: [Rule]) {
    isComponent = states.first?.isComponent == true
    var earlier: [String: AuditedScreen] = [:]
    var (checked, causes) = (Set<ElementKey>(), [Cause: Severity]())
    for state in states {
      let screen = AuditedScreen(state, options: options)
      // Most of a state is as it was in the last one.
      let fresh = screen.nodes.filter {
        ($0.isStop || $0.element.facts.visibleText != nil) && checked.insert(ElementKey($0)).inserted
      }
      let before =
        state.state.isEmpty ? nil : earlier[state.state.split(separator: " and ").dropLast().joined(separator: " and ")]
      for rule in rules {
        for fault in rule.faults(on: screen, fresh: fresh, before: before) {
          var entry = Entry(fault, of: rule, on: state, speech: "")
          guard causes[entry.cause].map({ $0 < fault.severity }) ?? true else { continue }
          causes[entry.cause] = fault.severity
          entry = Entry(fault, of: rule, on: state, speech: screen.speech(of: fault.element))
          entry.isAboutSight =
            fault.part == .font && fault.element.facts[placeOf: .font] != nil || fault.part == .height
          if case .change = rule.check { entry.isAboutChange = true }
          entries.append(entry)
        }
      }
      note(screen, fresh: fresh)
      earlier[state.state] = screen
    }
  }

  private mutating func note(_ screen: AuditedScreen, fresh: [Node]) {
    if screen.screen.state.isEmpty { firstStops = Set(screen.stops.compactMap(\.element.origin)) }
    for node in screen.nodes {
      guard let origin = node.element.origin else { continue }
      if node.element.facts.usedAt != nil {
        borrowed.insert(origin)
        if node.isStop, node.element.facts[placeOf: .label].map({ $0.file == origin.file }) ?? true {
          borrowedStops.insert(origin)
        }
        if node.element.traits.containsAny(of: [.selected, .toggleButton])
          || node.isControl && !node.element.value.isEmpty
        {
          speakingState.insert(origin)
        }
      }
    }
    for node in fresh
    where node.isStop && node.isControl && node.element.facts.labelSource == .explicit
      && node.element.facts.imageName != nil
    {
      icons.append(NamedIcon(element: node.element, screen: screen.screen.name))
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

  init(_ node: Node) {
    (id, traits, font, isStop) = (node.element.id, node.element.traits, node.element.facts.font, node.isStop)
    texts = [
      node.element.label, node.element.value, node.element.hint, SpokenText(node.element.facts.foreground?.name ?? ""),
    ]
  }
}

extension Rule {
  fileprivate func faults(on screen: AuditedScreen, fresh: [Node], before: AuditedScreen?) -> [Fault] {
    switch check {
    case .stop(let check): fresh.compactMap { $0.isStop ? check($0) : nil }
    case .text(let check):
      fresh.compactMap {
        $0.element.facts.visibleText != nil && $0.element.facts.font != nil
          && !$0.children.contains { $0.shown.contains { $0.element.facts.visibleText != nil } } ? check($0) : nil
      }
    case .screen(let check): check(screen)
    case .change(let check): before.map { check($0, screen) } ?? []
    case .icons: []
    }
  }
}

extension ScreenAudit.Entry {
  init(_ fault: Fault, of rule: Rule, on screen: Screen, speech: String) {
    let element = fault.element
    let place = fault.part.flatMap { element.facts[placeOf: $0] }
    let origin = place ?? element.origin ?? screen.origin
    let related = (fault.related + [element.origin].compactMap { $0 } + (element.facts.usedAt ?? []).prefix(1)).filter {
      $0 != origin
    }
    // What Swift has set is mended in Swift, even on a view from a storyboard.
    let technology =
      element.facts.technology == .interfaceBuilder && origin?.file.hasSuffix(".swift") == true
      ? .uiKit : element.facts.technology
    self.init(
      finding: Finding(
        rule: rule.id, severity: fault.severity, message: fault.message + element.whereabouts,
        fix: fault.fix.text(for: technology),
        speech: speech, origin: origin, screens: [screen.name], state: screen.state, wcag: rule.wcag,
        related: related.uniqued()),
      cause: Cause(
        rule: rule.id, origin: origin,
        element: element.facts.technology == nil ? [screen.name, element.id.rawValue] : []),
      element: element.origin)
  }
}

extension ScreenElement {
  /// A dump's line says little, and a whole dump can stand on one. The element's place on the screen says more.
  fileprivate var whereabouts: String {
    guard facts.technology == nil else { return "" }
    let clues = [
      identifier.map { "has the identifier \($0)" },
      frame.map { "is at \($0.x.rounded().shortDescription), \($0.y.rounded().shortDescription)" },
    ].compactMap { $0 }
    return clues.isEmpty ? "" : " It \(clues.joined(separator: " and "))."
  }
}

extension Finding {
  fileprivate mutating func absorb(_ other: Finding) {
    let allScreens = screens + other.screens.filter { !screens.contains($0) }
    let allRelated = related + other.related.filter { !related.contains($0) }
    if other.severity > severity { self = other }
    (screens, related) = (allScreens, allRelated)
  }
}

extension [Screen] {
  /// The states of each screen, which follow one another.
  package var groupedByScreen: [[Screen]] {
    reduce(into: []) { groups, screen in
      if !screen.state.isEmpty, let first = groups.last?.first, first.name == screen.name, first.origin == screen.origin
      {
        groups[groups.count - 1].append(screen)
      } else {
        groups.append([screen])
      }
    }
  }
}
