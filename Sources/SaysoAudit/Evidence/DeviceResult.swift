/// What a person found by testing on a device.
package struct DeviceResult: Sendable {
  /// An App Store label's name, or the number of a WCAG criterion.
  package let topic: String
  /// `nil` for the app as a whole.
  package let task: String?
  package let hasPassed: Bool
  /// As year-month-day.
  package let date: String
  package let note: String?

  package init(topic: String, task: String?, hasPassed: Bool, date: String, note: String?) {
    self.topic = topic
    self.task = task
    self.hasPassed = hasPassed
    self.date = date
    self.note = note
  }

  package var sentence: String {
    "\(hasPassed ? "Passed" : "Failed") on a device on \(date)\(note.map { ": \($0)" } ?? ".")"
  }
}
