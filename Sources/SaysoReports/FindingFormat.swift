import SaysoAudit

/// A way to write findings: a name and a function.
package struct FindingFormat: Sendable {
  package let name: String
  package let write: @Sendable ([Finding], Report) throws -> String

  private static let text = FindingFormat(name: "text", write: TextReport.findings)

  package static let all: [FindingFormat] = [
    text, FindingFormat(name: "json", write: JSONReport.findings),
    FindingFormat(name: "html") { try HTMLReport.page($1, findings: $0) },
    FindingFormat(name: "markdown", write: MarkdownReport.findings),
    FindingFormat(name: "sarif", write: SARIFReport.findings),
    FindingFormat(name: "junit", write: JUnitReport.findings),
    FindingFormat(name: "github", write: AnnotationReport.github),
    FindingFormat(name: "xcode", write: AnnotationReport.xcode),
    FindingFormat(name: "evidence", write: EvidenceReport.findings),
  ]

  package static func named(_ name: String?) -> FindingFormat { all.first { $0.name == name } ?? text }
}
