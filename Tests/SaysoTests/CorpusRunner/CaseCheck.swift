import Testing

/// Compares what a case gives with its markers, and then with its replays.
@MainActor
struct CaseCheck {
  private typealias Stop = CaseFolder.Stop
  private typealias Found = CaseFolder.Found

  private let example: CorpusCase
  private var states: [[Stop]] = []
  private var findings: [Found] = []
  /// Empty if the case holds.
  private(set) var differences: [String]

  init(_ example: CorpusCase) {
    self.example = example
    differences = example.mistakes
    if example.files.isEmpty { differences.append("it has no file") }
    do {
      try CaseFolder.holding(example) { folder in
        let audit = folder.audit()
        states = try folder.states()
        findings = try folder.findings(in: audit)
        checkFirstState()
        checkOtherStates()
        checkFindings()
        for script in example.scripts { try check(script, in: folder) }
        for name in ["cold", "warm"] where folder.audit(usingCache: true).output != audit.output {
          differences.append("the audit is different through a \(name) cache")
        }
        for file in example.fix.files {
          let text = try folder.fixed(file.path)
          if text != file.text { differences.append("after the fix, \(file.path) holds\n\(text)") }
        }
      }
      try replayWithComments()
      if example.isRenamed { try replayRenamed() }
    } catch {
      differences.append("\(error)")
    }
  }

  private mutating func checkFirstState() {
    let markers = example.markers.filter { $0.kind == .says || $0.kind == .maybe }
    guard !markers.isEmpty else { return }
    var ordered = markers.filter { $0.place == nil }
    for (place, marker) in markers.compactMap({ marker in marker.place.map { ($0, marker) } }).sorted(by: {
      $0.0 < $1.0
    }) {
      ordered.insert(marker, at: min(max(place - 1, 0), ordered.count))
    }
    let first = states.first ?? []
    guard !ordered.elementsEqual(first, by: { $0.text.describes($1.speech) && $1.isCertain == ($0.kind == .says) })
    else { return }
    let expected = ordered.map { Stop(speech: $0.text, isCertain: $0.kind == .says) }
    differences.append("the first state should be\(list(expected))\n  but is\(list(first))")
  }

  private mutating func checkOtherStates() {
    let later = Array(states.dropFirst().joined())
    for marker in example.markers {
      switch marker.kind {
      case .later, .maybeLater:
        let isHeard = later.contains { marker.text.describes($0.speech) && $0.isCertain == (marker.kind == .later) }
        guard !isHeard else { continue }
        let heard = list(Set(later).map(\.description).sorted())
        differences.append("\"\(marker.kind.rawValue): \(marker.text)\" is not among the stops of other states\(heard)")
      case .never where states.joined().contains(where: { marker.text.describes($0.speech) }):
        differences.append("a state has \"\(marker.text)\", which none should")
      default: break
      }
    }
  }

  private mutating func checkFindings() {
    let expected = example.markers.filter(\.kind.isFinding).map {
      Found(severity: $0.kind.rawValue, rule: $0.text, file: $0.file, line: $0.line)
    }
    let missing = expected.filter { !findings.contains($0) }
    let unlisted = findings.filter {
      ($0.severity != Marker.Kind.review.rawValue || $0.rule == example.mendedRule) && !expected.contains($0)
    }
    if !missing.isEmpty { differences.append("not found\(list(missing))\n  among\(list(findings))") }
    if !unlisted.isEmpty { differences.append("found, but not listed\(list(unlisted))") }
  }

  private mutating func check(_ script: [CorpusCase.Step], in folder: CaseFolder) throws {
    let landing = script.first.flatMap { $0.command == "start" ? $0 : nil }
    let commands = script.dropFirst(landing == nil ? 0 : 1)
    let heard = try folder.drive(commands.map(\.command))
    // An `expect` has no step of its own in the output.
    let steps =
      [landing ?? CorpusCase.Step(command: "start", heard: nil)] + commands.filter { !$0.command.hasPrefix("expect ") }
    guard zip(steps, heard).contains(where: { $0.heard?.describes($1) == false }) else { return }
    let lines = zip(steps, heard).map { step, speech in
      "\(step.command) => \(speech)" + (step.heard?.describes(speech) == false ? "   (not: \(step.heard ?? ""))" : "")
    }
    differences.append("the script gave\(list(lines))")
  }

  private mutating func replayWithComments() throws {
    guard !example.swiftFiles.isEmpty else { return }
    var copy = example
    for index in copy.files.indices where copy.files[index].isSwift {
      copy.files[index].text = ParsedSwift(copy.files[index].text).addingMisleadingComments()
    }
    let (otherStates, otherFindings) = try Self.outcome(of: copy)
    compare(Set(states.joined()), Set(otherStates.joined()), "comments change the stops")
    compare(Set(findings), Set(otherFindings), "comments change the findings")
    if states.first != otherStates.first { differences.append("comments change the first state") }
  }

  private mutating func replayRenamed() throws {
    let renaming = Renaming(of: example)
    guard !renaming.names.isEmpty else { return }
    let (otherStates, otherFindings) = try Self.outcome(of: renaming.result)
    func certain(_ states: [[Stop]]) -> Set<Stop> { Set(states.joined().filter(\.isCertain)) }
    func errors(_ findings: [Found]) -> Set<Found> {
      Set(findings.filter { $0.severity == Marker.Kind.error.rawValue })
    }
    let count = differences.count
    compare(certain(states), certain(otherStates), "renaming changes the certain stops")
    compare(errors(findings), errors(otherFindings), "renaming changes the errors")
    if differences.count > count {
      differences.append("the renamed source is\n" + renaming.result.swiftFiles.map(\.text).joined())
    }
  }

  private static func outcome(of example: CorpusCase) throws -> ([[Stop]], [Found]) {
    try CaseFolder.holding(example) { (try $0.states(), try $0.findings(in: $0.audit())) }
  }

  private mutating func compare<Item: CustomStringConvertible>(_ old: Set<Item>, _ new: Set<Item>, _ heading: String) {
    guard old != new else { return }
    let lines = old.subtracting(new).map { "- \($0)" } + new.subtracting(old).map { "+ \($0)" }
    differences.append(heading + list(lines.sorted()))
  }

  private func list(_ items: [some CustomStringConvertible]) -> String {
    items.isEmpty ? ": nothing" : ":" + items.map { "\n    \($0)" }.joined()
  }
}

extension CorpusCase {
  /// Runs the case and its replays, and records one issue if anything differs.
  @MainActor
  func check(sourceLocation: SourceLocation = #_sourceLocation) {
    let differences = CaseCheck(self).differences
    guard !differences.isEmpty else { return }
    Issue.record("\(testDescription)\n  \(differences.joined(separator: "\n  "))", sourceLocation: sourceLocation)
  }
}
