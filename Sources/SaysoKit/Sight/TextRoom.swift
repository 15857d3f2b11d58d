/// Whether one text has the room that it needs at the largest size.
///
/// A fault is reported only where it is shown to happen. This is the opposite test, for an edit that makes text grow.
package struct TextRoom: Hashable, Codable, Sendable {
  package let origin: SourceOrigin
  package let isEnough: Bool

  package init(at origin: SourceOrigin, isEnough: Bool) {
    self.origin = origin
    self.isEnough = isEnough
  }
}
