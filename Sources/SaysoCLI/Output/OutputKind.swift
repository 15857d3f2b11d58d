import Foundation
import SaysoAudit
import SaysoInput
import SaysoReports

/// What a command writes to a file. Each kind is known again by how it starts or ends, in every release.
enum OutputKind: String {
  case report = "a report of Sayso's"
  case screenDocument = "a screen document"
  case comparison = "a saved comparison"
  case baseline = "a baseline"
  case picture = "a picture of Sayso's"
  case script = "a recorded script"
  case recording = "a WAV file"

  /// The keys of which a JSON result has one, beside its `formatVersion`.
  private static let resultKeys = ["findings", "changes", "coverage", "steps", "agreeing", "rules", "screens", "tasks"]
  /// How the reports start that do not end in a summary.
  private static let openings =
    [
      "start\n", "flowchart LR\n  accTitle: Sayso map\n", "# Accessibility evidence\n\nOnly a proven error",
      "# Rules\n\nThis page is the output of `sayso",
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"Sayso\"",
    ] + Rule.all.map { $0.id + ": " }
  private static let summaries = [
    #"Read \d+ screens?\b.* with \d+ stops?, \d+ of them uncertain\."#, #" in speech\. \d+ new findings?, \d+ fixed\."#,
    #"^\d+ of \d+ stops agree\."#, #"^Mapped \d+ screens?, \d+ of them with a route\."#,
    #"^\d+ of \d+ tasks? can be finished with VoiceOver\."#, #"^Distinct stops that are certain: \d+ of \d+"#,
  ]
  /// How the reports start that end in a summary: in Markdown, then audits, transcripts, diffs, coverage and maps.
  private static let firstLines = [
    #"## Sayso( audit|: what VoiceOver users will notice)\n"#,
    #"(.*: )?(error|warning|review|note): .* \[[a-z-]+\]\n"#, #"::(error|warning|notice) "#,
    #"\d+ errors?, \d+ warnings?, \d+ to review"#, #".+\n  (1\. |No stops\.)"#,
    #"(New|Fixed|New screen|Removed screen|Model|Task|\w+ task): "#, #".*, on .+\n  (was|now): "#,
    #".* read within the budget: "#, #"0 .*: launch\n"#, #"There is no launch"#, #"With no known route:"#,
  ]
  /// The lines that can follow a summary.
  private static let afterwords = ["Skipped ", "Commonest unknowns:", "  "]

  func describes(_ data: Data) -> Bool {
    guard let file = try? TextFile(path: "", data: data) else {
      return self == .recording && data.starts(with: "RIFF".utf8) && data.dropFirst(8).starts(with: "WAVE".utf8)
    }
    if file.text.hasPrefix("# Starts on the screen ") { return self == .script }
    if file.text.hasPrefix(PictureSheet.opening) { return self == .picture }
    // Writing a baseline afresh is how a merge conflict in it is settled, and then it is no JSON.
    if file.text.hasPrefix("{\n  \"baseline\" : [") { return self == .baseline }
    guard let json = try? JSONParser.parse(file.text[...], in: file).node, case .object = json.content else {
      return self == .report && Self.isReport(file.text)
    }
    return self == Self.kind(of: json)
  }

  private static func kind(of json: JSONNode) -> OutputKind? {
    if json["baseline"]?.isArray == true { return .baseline }
    if json["runs"]?.items.first?["tool"]?["driver"]?["name"]?.string == "Sayso" { return .report }
    guard json.has("formatVersion") else { return nil }
    if json.has("voiceOver") { return .comparison }
    if json.has("root") || json["screens"]?.items.first?.has("root") == true { return .screenDocument }
    return json.has("problems") && resultKeys.contains(where: json.has) ? .report : nil
  }

  private static func isReport(_ text: String) -> Bool {
    if openings.contains(where: text.hasPrefix) { return true }
    if text.hasPrefix("<!doctype html>") { return text.containsBytes(of: "<title>Sayso report</title>") }
    let lines = text.split(separator: "\n").filter { !afterwords.contains(where: $0.hasPrefix) }
    guard summaries.contains(where: { lines.last?.range(of: $0, options: .regularExpression) != nil }) else {
      return false
    }
    return lines.count == 1 || firstLines.contains { text.range(of: #"\A"# + $0, options: .regularExpression) != nil }
  }
}
