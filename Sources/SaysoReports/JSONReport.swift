import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit

/// The JSON that programs read. Its keys are a contract: they are added to, and never renamed.
package enum JSONReport {
  package static func transcripts(_ report: Report) throws -> String {
    try envelope(
      "screens",
      zip(report.reading.screens, report.transcripts).map { ScreenRecord($0, $1, textSize: report.textSize) },
      of: report)
  }

  package static func coverage(_ coverage: Coverage, of report: Report) throws -> String {
    try envelope("coverage", coverage, of: report)
  }

  package static func steps(_ outcome: ReaderScript.Outcome, in report: Report) throws -> String {
    struct Failure: Encodable {
      let line: Int
      let message: String
    }
    struct Body: Encodable {
      let steps: [StepRecord]
      let failure: Failure?
    }
    let steps = outcome.steps.map(StepRecord.init)
    let body = Body(steps: steps, failure: outcome.failure.map { Failure(line: $0.line, message: $0.message) })
    return try text(Envelope(body: body, report: report, notes: report.notes))
  }

  package static func findings(_ findings: [Finding], in report: Report) throws -> String {
    try envelope("findings", findings.map(FindingRecord.init), of: report)
  }

  /// One screen as a screen document, or several under `screens`.
  package static func documents(_ report: Report) throws -> String {
    let screens = report.reading.screens
    return try screens.count == 1
      ? text(Envelope(body: screens[0], report: report)) : envelope("screens", screens, of: report)
  }

  static func envelope(_ key: String, _ body: some Encodable, of report: Report) throws -> String {
    try text(Envelope(body: [key: body], report: report, notes: report.notes))
  }

  static func envelope(_ body: some Encodable, of report: Report) throws -> String {
    try text(Envelope(body: body, report: report, notes: report.notes))
  }

  package static func text(_ value: some Encodable) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(value), as: UTF8.self) + "\n"
  }
}

private struct Envelope<Body: Encodable>: Encodable {
  enum CodingKeys: CodingKey { case formatVersion, problems, skipped, notes }

  let body: Body
  let report: Report
  var notes: [String]?

  func encode(to encoder: any Encoder) throws {
    try body.encode(to: encoder)
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(1, forKey: .formatVersion)
    try container.encode(report.reading.problems, forKey: .problems)
    try container.encode(report.reading.skipped, forKey: .skipped)
    try container.encodeIfPresent(notes, forKey: .notes)
  }
}

// The initialiser has to be spelled out, for the memberwise initialisers of the types that use the wrapper.
// swift-format-ignore: UseSynthesizedInitializer
/// Writes `null` for nil, where the synthesized encoding would leave the key out.
@propertyWrapper
struct Nullable<Value: Encodable>: Encodable {
  var wrappedValue: Value?

  init(wrappedValue: Value?) { self.wrappedValue = wrappedValue }

  func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }
}

struct StepRecord: Encodable {
  let command: String
  let speech: [String]
  let sounds: [String]
  let certain: Bool
  let notes: [String]

  init(_ step: ReaderScript.Step) {
    command = step.command
    speech = step.feedback.utterances.map(\.speech)
    sounds = step.feedback.sounds.map(\.rawValue)
    certain = step.feedback.utterances.allSatisfy(\.isCertain)
    notes = step.feedback.remarks.map(\.text)
  }
}

private struct ScreenRecord: Encodable {
  let name: String
  let state: String
  let basis: StateBasis
  let component: Bool
  @Nullable var file: String?
  @Nullable var line: Int?
  let notes: [String]
  let stops: [StopRecord]

  init(_ screen: Screen, _ transcript: Transcript, textSize: TextSize) {
    (name, state, notes, component) = (screen.name, screen.state, screen.notes, screen.isComponent)
    basis = screen.basis
    stops = transcript.entries.map { StopRecord($0, fallback: screen.origin, textSize: textSize) }
    (file, line) = (screen.origin?.file, screen.origin?.line)
  }
}

private struct StopRecord: Encodable {
  let id: ElementID
  let speech: String
  @Nullable var label: String?
  @Nullable var value: String?
  @Nullable var hint: String?
  let identifier: String?
  let traits: ElementTraits
  let certain: Bool
  let unknown: [ElementProperty]
  let assumed: [ElementProperty]
  let caveat: String?
  let frame: ScreenRect?
  let lines: [String]?
  let truncated: Bool?
  let pronounced: String
  let fontSize: Double?
  @Nullable var file: String?
  @Nullable var line: Int?

  init(_ entry: Transcript.Entry, fallback: SourceOrigin?, textSize: TextSize) {
    let element = entry.stop.element
    (pronounced, fontSize) = (entry.utterance.pronounced().speech, element.facts.font?.pointSize(at: textSize))
    (id, speech, identifier, traits) = (element.id, entry.utterance.speech, element.identifier, entry.stop.traits)
    (certain, unknown, assumed) = (entry.utterance.isCertain, element.sortedUnknown, element.sortedAssumed)
    (caveat, frame) = (certain ? nil : element.reasonForDoubt, element.frame)
    lines = element.facts.lines
    truncated = element.facts.isTruncated
    func text(_ text: SpokenText) -> String? { text.isEmpty ? nil : text.description }
    (label, value, hint) = (text(element.label), text(element.value), text(element.hint))
    (file, line) = ((element.origin ?? fallback)?.file, (element.origin ?? fallback)?.line)
  }
}

struct FindingRecord: Encodable {
  let id: String?
  let rule: String
  let severity: Severity
  let message: String
  let fix: String
  let speech: String
  let screens: [String]
  let state: String
  let basis: StateBasis?
  let wcag: [String]
  let related: [SourceOrigin]
  let cause: String?
  let locksOut: [String]?
  let column: Int?
  let endLine: Int?
  let endColumn: Int?
  let edits: [EditRecord]?
  @Nullable var file: String?
  @Nullable var line: Int?

  init(_ finding: Finding) {
    (rule, severity, message, fix, speech) = (
      finding.rule, finding.severity, finding.message, finding.fix, finding.speech
    )
    (state, screens, wcag, related) = (finding.state, finding.screens, finding.wcag, finding.related)
    id = finding.id
    column = finding.range?.start.column
    endLine = finding.range?.end.line
    endColumn = finding.range?.end.column
    edits = finding.edits?.map(EditRecord.init)
    basis = finding.basis
    cause = finding.sharedCause
    locksOut = finding.locksOut
    (file, line) = (finding.origin?.file, finding.origin?.line)
  }
}
