import SaysoKit

/// What makes two faults the same one.
struct Cause: Hashable, Codable {
  let rule: String
  let origin: SourceOrigin?
  /// A line of source declares one thing, but a whole dump can stand on one line.
  let element: [String]
}

/// The faults in the states of one screen, and what has to be known about it to judge other screens.
/// Elements go by a hash of where they are declared.
struct ScreenAudit: Codable, Sendable {
  struct Entry: Codable {
    let finding: Finding
    let cause: Cause
    let element: UInt64?
    /// Whether it holds whatever VoiceOver makes of the element.
    var isAboutSight: Bool = false
    var isAboutChange: Bool = false
  }

  private(set) var entries: [Entry] = []
  private(set) var icons: [NamedIcon] = []
  /// The elements that this screen has from its components.
  private(set) var borrowed: Set<UInt64> = []
  /// Those of them that are stops here, under the name that their component gives them.
  private(set) var borrowedStops: Set<UInt64> = []
  private(set) var firstStops: Set<UInt64> = []
  /// The elements that speak a state somewhere here.
  private(set) var speakingState: Set<UInt64> = []
  init(of states: [AuditedScreen], rules: [Rule]) {
    var earlier: [String: AuditedScreen] = [:]
    var (checked, causes) = (Set<ElementKey>(), [Cause: Severity]())
    for screen in states {
      let state = screen.screen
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
    if screen.screen.state.isEmpty { firstStops = Set(screen.stops.compactMap(\.element.origin?.key)) }
    for node in screen.nodes {
      guard let origin = node.element.origin else { continue }
      if node.element.facts.usedAt != nil {
        borrowed.insert(origin.key)
        // A view from a storyboard is named in its own class's file, unless the screen's code does it.
        let isOwnName = node.element.facts[placeOf: .label].map {
          $0.file == origin.file
            || node.element.facts.technology == .interfaceBuilder && !$0.file.hasSuffix(screen.screen.name + ".swift")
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
      element: element.origin?.key)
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

extension SourceOrigin {
  fileprivate var key: UInt64 { Fingerprint(file).adding(line).value }
}
