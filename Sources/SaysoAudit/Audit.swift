import SaysoKit

/// Runs the rules over screens.
public enum Audit {
  /// The faults in the screens, blockers first. A fault that shows on several screens is one finding.
  public static func findings(in screens: [Screen], options: SpeechOptions = SpeechOptions()) -> [Finding] {
    findings(in: screens, options: options, rules: Rule.all)
  }

  package static func findings(in screens: [Screen], options: SpeechOptions, rules: [Rule]) -> [Finding] {
    var findings: [Finding] = []
    var places: [Cause: Int] = [:]
    for screen in screens {
      let audited = AuditedScreen(screen, options: options)
      let speech = Dictionary(audited.transcript.entries.map { ($0.stop.id, $0.utterance.speech) }) { first, _ in first
      }
      for rule in rules {
        for fault in rule.check(audited) {
          let finding = Finding(fault, of: rule, on: screen, speech: speech[fault.element.id] ?? "")
          let cause = Cause(finding, element: fault.element, screen: screen)
          if let index = places[cause] {
            findings[index].absorb(finding)
          } else {
            places[cause] = findings.count
            findings.append(finding)
          }
        }
      }
    }
    let nowhere = SourceOrigin(file: "", line: 0)
    return findings.sorted {
      ($1.severity, $0.origin ?? nowhere, $0.rule) < ($0.severity, $1.origin ?? nowhere, $1.rule)
    }
  }
}

/// What makes two faults the same one.
private struct Cause: Hashable {
  let rule: String
  let origin: SourceOrigin?
  /// A line of source declares one thing, but a whole dump can stand on one line.
  let element: [String]

  init(_ finding: Finding, element: ScreenElement, screen: Screen) {
    (rule, origin) = (finding.rule, finding.origin)
    self.element = element.facts.technology == nil ? [screen.name, element.id.rawValue] : []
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
  fileprivate init(_ fault: Fault, of rule: Rule, on screen: Screen, speech: String) {
    self.init(
      rule: rule.id, severity: fault.severity, message: fault.message + fault.element.whereabouts,
      fix: fault.fix.text(for: fault.element.facts.technology),
      speech: speech, origin: fault.element.origin ?? screen.origin, screens: [screen.name], wcag: rule.wcag,
      related: fault.related)
  }

  fileprivate mutating func absorb(_ other: Finding) {
    let (screens, related) = ((screens + other.screens).uniqued(), (related + other.related).uniqued())
    if other.severity > severity { self = other }
    (self.screens, self.related) = (screens, related)
  }
}
