import SaysoKit

/// How sure a finding is and how much harm it does, from the weakest to the strongest.
public enum Severity: String, CaseIterable, Comparable, Codable, Sendable {
  /// A person or a device has to decide.
  case review
  /// Likely to be a fault, or proven and no barrier.
  case warning
  /// Proven, and it stops someone from doing or knowing something.
  case error

  /// Orders from ``review`` up to ``error``.
  public static func < (left: Severity, right: Severity) -> Bool { left.rank < right.rank }

  fileprivate var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}

/// One fault, with every screen that it shows on.
public struct Finding: Equatable, Codable, Sendable, CustomStringConvertible {
  /// The id of the rule that found it.
  public let rule: String
  /// How sure it is.
  public package(set) var severity: Severity
  /// What is wrong, and whom that blocks.
  public private(set) var message: String
  /// The smallest change that mends it.
  public let fix: String
  /// What is heard now.
  public let speech: String
  /// Where to make the change.
  public let origin: SourceOrigin?
  /// The names of the screens that it shows on.
  public internal(set) var screens: [String]
  /// The state of the first of those screens that it shows in. Empty for the initial state.
  public let state: String
  /// What that state rests on.
  package var basis: StateBasis?
  /// The WCAG 2.2 success criteria that it bears on.
  public let wcag: [String]
  /// Other places that are part of it.
  public internal(set) var related: [SourceOrigin]
  /// What it shares with findings at other places that one decision would mend.
  package var sharedCause: String?
  /// Where its element is declared, if it has only one.
  package var declaration: SourceOrigin?
  /// Where the controls are declared that it leaves to touch alone.
  package var touchOnly: [SourceOrigin]?
  /// The screens that only those controls lead to.
  package var locksOut: [String]?
  /// A digest of its element, if it cannot be mended without a change to that.
  package var mark: UInt64?

  package var remedy: Remedy?
  /// The code that it is about.
  package var range: CodeRange?
  /// Those that are proven to mend it. `nil` where none was looked for.
  package var edits: [Edit]?
  /// What tells it from the project's other findings, and stays the same when lines move.
  package var id: String?

  package func noting(_ sentence: String) -> Finding {
    var finding = self
    finding.message += " " + sentence
    return finding
  }

  /// Where it stands among the others: the worst first.
  package var rank: (severity: Int, lock: Int, harm: Rule.Harm) {
    (-severity.rank, locksOut == nil ? 1 : 0, Rule.harms[rule] ?? .slowsDown)
  }

  /// The finding on one line.
  public var description: String { "\(origin.map { "\($0): " } ?? "")\(severity.rawValue): \(message) [\(rule)]" }
}
