import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit

/// One page that needs no network. The data goes in as JSON, and the script draws only the part that is open.
package enum HTMLReport {
  private struct ScreenRecord: Encodable {
    let name: String
    let origin: String?
    let isComponent: Bool
    let states: [ScreenGallery.State]
  }

  private struct Language: Encodable {
    let tag: String
    let screens: [ScreenRecord]
  }

  private struct Page: Encodable {
    let sizes: [String] = TextSize.allCases.map(\.rawValue)
    let size: String
    let lead: String?
    let reading: String
    /// The problems, and what was skipped.
    let gaps: [String]
    let hasFindings: Bool
    let diff: DiffReport.Record?
    let screenshot: String?
    let map: MapRecord?
    var languages: [Language] = []
    var findings: [FindingCard] = []
    /// The findings of each job of the work plan, by their indices.
    var jobs: [[Int]] = []
    var verdicts: [VerdictRow] = []
    var tasks: [TaskStrip] = []
    var stops: [ScreenGallery.StopRecord] = []
    /// Points at each text size.
    var fonts: [[Double?]] = []
    var drawings: [String] = []

    init(_ report: Report, findings: [Finding]?, diff: DiffReport?) {
      size = report.textSize.rawValue
      let baselined = report.baselined == 0 ? "" : " The baseline holds \(report.baselined) more."
      lead = diff?.summary(report) ?? findings.map { TextReport.counts(of: $0) + "." + baselined }
      reading = TextReport.readingSummary(report)
      gaps = report.reading.problems.map(\.description) + report.notes + TextReport.skippedLines(report)
      hasFindings = findings != nil
      self.diff = diff?.record
      screenshot = report.screenshot.flatMap(dataAddress)
      map = report.map.map { MapRecord($0, screens: report.reading.screens.groupedByScreen.map { $0[0] }) }
      addScreens(of: report)
      add(findings ?? [], of: report)
    }

    private mutating func addScreens(of report: Report) {
      var gallery = ScreenGallery()
      languages = ([report] + report.translations).map { version in
        let screens = version.reading.screens.groupedByScreen.map { states in
          ScreenRecord(
            name: states[0].name, origin: states[0].origin?.description, isComponent: states[0].isComponent,
            states: states.map { gallery.state(of: $0, options: version.options) })
        }
        return Language(tag: version.options.language, screens: screens)
      }
      tasks = report.evidence?.tasks.map { TaskStrip($0, options: report.options, gallery: &gallery) } ?? []
      stops = gallery.stops.values
      fonts = gallery.fonts.values.map { TextSize.allCases.map($0.pointSize) }
      drawings = gallery.drawings.values
    }

    private mutating func add(_ reported: [Finding], of report: Report) {
      var cards: [FindingCard] = []
      var positions: [[String?]: Int] = [:]
      func card(_ finding: Finding, isSilenced: Bool) -> Int {
        let key = [finding.rule, finding.origin?.description, finding.message]
        if let known = positions[key] { return known }
        positions[key] = cards.count
        cards.append(FindingCard(finding, isSilenced: isSilenced, sources: report.sources))
        return cards.count - 1
      }
      for finding in reported { _ = card(finding, isSilenced: false) }
      jobs = WorkPlan(reported, listingAll: false).jobs.map { job in
        ([job.lead] + job.sameCause + job.sameRule).map { card($0, isSilenced: false) }
      }
      verdicts = report.evidence?.verdicts.map { VerdictRow(task: $0, labels: $1) { card($0, isSilenced: true) } } ?? []
      findings = cards
    }
  }

  package static func page(_ report: Report, findings: [Finding]?, diff: DiffReport? = nil) throws -> String {
    let page = Page(report, findings: findings, diff: diff)
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    // With no "<" in it, nothing in the data can end its script element.
    let data = try encoder.encode(page).split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false).joined(
      separator: Data("\\u003c".utf8))
    let script = PackageResources.parts_js + PackageResources.screens_js + PackageResources.report_js
    let parts = ["/*style*/": PackageResources.report_css, "/*script*/": script]
    let shell = parts.reduce(String(decoding: PackageResources.report_html, as: UTF8.self)) {
      $0.replacing($1.key, with: String(decoding: $1.value, as: UTF8.self))
    }
    return shell.components(separatedBy: "\"data goes here\"").joined(
      separator: String(decoding: Array(data), as: UTF8.self))
  }

  private static func dataAddress(_ image: Data) -> String? {
    imageType(of: image).map { "data:\($0);base64," + image.base64EncodedString() }
  }

  package static func imageType(of image: Data) -> String? {
    image.starts(with: [0x89, 0x50, 0x4E, 0x47]) ? "image/png" : image.starts(with: [0xFF, 0xD8]) ? "image/jpeg" : nil
  }
}
