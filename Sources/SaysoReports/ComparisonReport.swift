import SaysoAudit
import SaysoKit

package enum ComparisonReport {
  package static func text(_ comparison: WalkComparison) -> String {
    let differences = comparison.differences.flatMap {
      ["Model:     \($0.model ?? "(no stop)")", "VoiceOver: \($0.voiceOver ?? "(no stop)")", ""]
    }
    let rest = comparison.notReached.first.map {
      " The walk ended before \(comparison.notReached.count.counting("more stop")) of the model, from \"\($0)\" on."
    }
    return TextReport.text(
      differences + [
        "\(comparison.agreeing) of \(comparison.agreeing + comparison.differences.count) stops agree.\(rest ?? "")"
      ])
  }

  package static func json(_ comparison: WalkComparison, in report: Report) throws -> String {
    try JSONReport.envelope(comparison, of: report)
  }

  /// A screen document with what VoiceOver said on that screen.
  package static func caseFile(of screen: Screen, heard: [String]) throws -> String {
    struct Case: Encodable {
      let screen: Screen
      let heard: [String]

      func encode(to encoder: any Encoder) throws {
        try screen.encode(to: encoder)
        try ["voiceOver": heard].encode(to: encoder)
      }
    }
    return try JSONReport.text(Case(screen: screen, heard: heard))
  }
}
