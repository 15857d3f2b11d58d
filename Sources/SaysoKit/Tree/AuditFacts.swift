/// One thing that decides how an element looks, such as its background.
package struct LookPart: Hashable, Codable, Sendable {
  package let origin: SourceOrigin
  /// It differs between two states if this part does.
  package let digest: String

  package init(_ digest: Fingerprint, at origin: SourceOrigin) {
    self.origin = origin
    self.digest = digest.description
  }
}

/// Why sighted people get nothing from a view that is on the screen.
package enum Veil: String, Codable, Sendable {
  /// It is drawn as grey bars while content loads.
  case redacted
  case blurred
  /// It has no height or no width.
  case flattened
  /// It is all but transparent.
  case faint

  /// An opacity up to this shows nothing.
  package static let faintestSeen: Double = 0.02
}

/// What the code behind a control or a gesture does, as far as it can be followed without running it.
package struct TouchResponse: Hashable, Codable, Sendable {
  /// The names of the properties that it changes, sorted. They are compared only with other names of the same app.
  package var writes: [String] = []
  package var startsSound: Bool?
  /// Whether it asks where the finger is, as a scrubber does.
  package var followsFinger: Bool?
  /// Whether it takes a slider's value only when the finger lifts.
  package var waitsForLift: Bool?
  /// Whether it is what choosing a row of a list does.
  package var isRowChoice: Bool?
  /// Whether it brings up another screen.
  package var leadsOn: Bool?

  package init() {}
}

/// What a reused cell keeps of the row that it showed before.
package enum Reuse: String, Codable, Sendable {
  /// Whatever the new row's code does not set again.
  case keepsUnset
  /// Its label is made of what the cell held before it was filled.
  case lagsBehind
}
