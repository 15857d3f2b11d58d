/// One of the App Store's Accessibility Nutrition Labels.
package enum AppStoreLabel: String, CaseIterable, Sendable {
  case voiceOver = "VoiceOver"
  case voiceControl = "Voice Control"
  case largerText = "Larger Text"
  case sufficientContrast = "Sufficient Contrast"
  case darkInterface = "Dark Interface"
  case withoutColor = "Differentiate Without Color Alone"
  case reducedMotion = "Reduced Motion"
  case captions = "Captions"
  case audioDescriptions = "Audio Descriptions"

  private static let reachRules = Set(
    [Rule.tappableWithoutRole, .unreachableContent, .gestureOnly, .nestedControl].map(\.id))

  /// Whether any rule looks for what would speak against it.
  var isExamined: Bool { ![.darkInterface, .captions, .audioDescriptions].contains(self) }

  /// Whether that takes fonts, colours or code, which a dump does not have.
  var needsSource: Bool { self != .voiceOver && self != .voiceControl }

  /// What a person has to do on a device.
  package var test: String {
    switch self {
    case .voiceOver: "Turn on VoiceOver and the screen curtain, and finish the task by swiping."
    case .voiceControl: "Finish the task by voice alone, calling each control by the name that it shows."
    case .largerText: "Finish the task at 200% text size and at the largest, and look for overlap and cut-off text."
    case .sufficientContrast:
      "In light and dark, with Increase Contrast, measure icons and the text on images, materials and themed colours."
    case .darkInterface: "Check that each screen stays dark."
    case .withoutColor: "Finish the task with the Grayscale filter on."
    case .reducedMotion: "Turn on Reduce Motion, and look for zooms, spins and parallax."
    case .captions: "Check the captions of all media."
    case .audioDescriptions: "Check the audio descriptions of all video."
    }
  }

  /// Whether the finding bears on the label.
  package func covers(_ finding: Finding) -> Bool {
    switch self {
    case .voiceOver: finding.rank.harm != .hindersReading && !Self.largerText.covers(finding)
    case .voiceControl:
      // An image that is no control shares its cause with the others, and nobody has to call it.
      Rule.naming.contains(finding.rule) && finding.sharedCause == nil || Self.reachRules.contains(finding.rule)
    case .largerText: finding.wcag.contains("1.4.4")
    case .sufficientContrast: finding.wcag.contains("1.4.3")
    case .withoutColor: finding.wcag.contains("1.4.1")
    case .reducedMotion: finding.wcag.contains("2.3.3")
    case .darkInterface, .captions, .audioDescriptions: false
    }
  }

  /// Whether a finding that bears on the label is enough to advise against the claim.
  func isBlocked(by finding: Finding) -> Bool {
    guard finding.severity == .warning else { return finding.severity == .error }
    // Such a text does grow, once its screen is opened again.
    return self == .voiceOver ? finding.rank.harm == .blocksUse : finding.rule != Rule.fontDoesNotUpdate.id
  }
}
