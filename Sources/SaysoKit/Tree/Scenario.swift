/// What a state of a screen rests on.
public enum StateBasis: String, Codable, Comparable, Sendable {
  /// It is how the screen starts.
  case start
  /// Outside data, or a write that exists in the app, can bring it about.
  case possible
  /// It rests on a value that Sayso made up.
  case assumed

  /// Whether the first rests on more evidence than the second.
  public static func < (left: StateBasis, right: StateBasis) -> Bool {
    left != right && (left == .start || right == .assumed)
  }
}

/// One thing that a state takes to be so.
package struct Decision: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    /// A `Bool` is true or false.
    case flag(Bool)
    /// An optional has a value, or is nil.
    case presence(Bool)
    /// A collection or text has content, or is empty.
    case content(Bool)
    /// A value is, or is not, a certain constant or case.
    case equality(Bool)
    /// Any other condition holds, or does not.
    case condition(Bool)
    /// A method has run.
    case event
  }

  package let kind: Kind
  /// The path of what is tested, such as `model.selection`, or of each operand or case, with spaces between. It is the
  /// app's spelling, and so a hint at most.
  package let subject: String
  /// The name of its type, where the source gives one.
  package let subjectType: String?
  /// Whether it is a setting of the device, such as the text size, and not the app's own data.
  package let isAboutDevice: Bool
  /// Whether it comes about because time passes.
  package var isAboutClock: Bool = false
  /// Whether what is tested starts with another value, so that this comes about while the screen is shown. What a
  /// caller passes in is there from the start.
  package let isChange: Bool
  /// For people, and never read back.
  package let words: String
  package let basis: StateBasis

  package init(
    _ kind: Kind, subject: String, subjectType: String? = nil, isAboutDevice: Bool = false, isChange: Bool = false,
    words: String, basis: StateBasis = .possible
  ) {
    self.kind = kind
    self.subject = subject
    self.subjectType = subjectType
    self.isAboutDevice = isAboutDevice
    self.isChange = isChange
    self.words = words
    self.basis = basis
  }
}

/// A state's place among the states of its screen.
package struct Scenario: Hashable, Sendable {
  package let id: UInt64
  /// The state that it was reached from. `nil` for the first.
  package let parent: UInt64?
  /// What sets it apart from its parent. There are several where the branches of components are flipped together.
  package let decisions: [Decision]
  package let basis: StateBasis

  package init(id: UInt64, parent: UInt64?, decisions: [Decision], basis: StateBasis) {
    self.id = id
    self.parent = parent
    self.decisions = decisions
    self.basis = basis
  }
}
