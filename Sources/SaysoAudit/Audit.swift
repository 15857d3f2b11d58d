import SaysoKit

/// Runs the rules over screens.
public enum Audit {
  private static let unusedState = "no screen that was read has the component in this state"
  private static let unrun = "its code was run by itself, since no screen that was read comes to it"

  /// The faults in the screens, blockers first. A fault that shows on several screens is one finding.
  public static func findings(in screens: [Screen], options: SpeechOptions = SpeechOptions()) -> [Finding] {
    findings(in: screens, options: options, rules: Rule.all.filter { !$0.isOptIn })
  }

  package static func findings(in screens: [Screen], options: SpeechOptions, rules: [Rule]) -> [Finding] {
    merge(screens.groupedByScreen.map { ScreenDigest(of: $0, options: options, rules: rules) }, rules: rules)
  }

  /// Joins the audits of single screens, which can be made side by side, and those of view code that none has run.
  package static func merge(_ digests: [ScreenDigest], builders: [ScreenDigest] = [], rules: [Rule]) -> [Finding] {
    let audits = digests.map(\.audit)
    var (findings, places) = ([Finding](), [Cause: Int]())
    func add(_ entry: AuditEntry) {
      if let index = places[entry.cause] { return findings[index].absorb(entry.finding) }
      places[entry.cause] = findings.count
      findings.append(entry.finding)
    }
    func union(of part: (ScreenAudit) -> Set<UInt64>, in audits: [ScreenAudit]) -> Set<UInt64> {
      audits.reduce(into: []) { $0.formUnion(part($1)) }
    }
    let screens = digests.filter { !$0.isComponent }.map(\.audit)
    let (used, usedOnScreens) = (union(of: \.borrowed, in: audits), union(of: \.borrowed, in: screens))
    let (exposed, exposedOnScreens) = (union(of: \.borrowedStops, in: audits), union(of: \.borrowedStops, in: screens))
    let withState = union(of: \.speakingState, in: audits)
    // A component's user may label it, hide it or group it, so what it is in use counts, and not what it is alone.
    for (audit, isComponent) in zip(audits, digests.map(\.isComponent)) {
      // What it has from components of its own says nothing of who uses it.
      let own = audit.firstStops.subtracting(audit.borrowed)
      let stops = own.isEmpty ? audit.firstStops : own
      let isSwallowed =
        !stops.isDisjoint(with: used) && stops.isDisjoint(with: exposed)
        || isComponent && !stops.isDisjoint(with: usedOnScreens) && stops.isDisjoint(with: exposedOnScreens)
      for entry in audit.entries where !isComponent || !entry.dependsOnUse {
        let isJudgedInUse = entry.element.map { element in
          if entry.isAboutChange { return withState.contains(element) || isSwallowed }
          guard isComponent, !entry.isAboutSight else { return false }
          // A later state may be one that no screen has been read in.
          return isSwallowed || used.contains(element) && (entry.isInFirstState || !exposed.contains(element))
        }
        guard isJudgedInUse != true else { continue }
        add(isComponent && !entry.isInFirstState && !entry.isAboutSight ? entry.unproven(by: Self.unusedState) : entry)
      }
    }
    for entry in builders.flatMap(\.audit.entries) where entry.element.map(used.contains) != true {
      // What a screen has shown of the same place stands as it is.
      if places[entry.cause] == nil { add(entry.unproven(by: Self.unrun)) }
    }
    for rule in rules {
      guard case .icons(let check) = rule.check else { continue }
      for (icon, fault) in check(audits.flatMap(\.icons)) {
        add(
          AuditEntry(
            fault, of: rule, on: Screen(name: icon.screen, elements: []),
            speech: icon.element.label.description + " Button", after: nil))
      }
    }
    let nowhere = SourceOrigin(file: "", line: 0)
    return findings.sorted { ($0.origin ?? nowhere, $0.rule) < ($1.origin ?? nowhere, $1.rule) }
      .sorted { $0.rank < $1.rank }
  }
}

extension Finding {
  fileprivate mutating func absorb(_ other: Finding) {
    let allScreens = screens + other.screens.filter { !screens.contains($0) }
    let allRelated = related + other.related.filter { !related.contains($0) }
    let isOneElement = declaration == other.declaration
    if other.severity > severity { self = other }
    screens = allScreens
    related = allRelated
    if !isOneElement { declaration = nil }
  }
}
