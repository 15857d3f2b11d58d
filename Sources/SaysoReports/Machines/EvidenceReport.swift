import SaysoAudit
import SaysoKit

/// What an audit shows for each WCAG criterion and App Store label. It can speak against a claim, and never for one.
enum EvidenceReport {
  private struct Topic {
    let name: String
    /// The WCAG criteria whose findings count against it.
    let criteria: [String]
    /// What a person has to try on a device, if the audit cannot settle it.
    let test: String?
  }

  private static func criterion(_ number: String, _ name: String, test: String? = nil) -> Topic {
    Topic(name: "\(number) \(name)", criteria: [number], test: test)
  }

  private static let criteria: [Topic] = [
    criterion("1.1.1", "Non-text Content"),
    Topic(
      name: "1.2.1 to 1.2.5 Time-based Media", criteria: [],
      test: "Play each video and recording: check captions, transcripts and audio descriptions."),
    criterion("1.3.1", "Info and Relationships"),
    criterion("1.3.2", "Meaningful Sequence", test: "Swipe through each screen, and check that the order makes sense."),
    criterion(
      "1.3.3", "Sensory Characteristics", test: "Check that no instruction rests on shape, place or sound alone."),
    criterion("1.3.4", "Orientation", test: "Turn the device, and finish each task in landscape."),
    criterion("1.3.5", "Identify Input Purpose", test: "Check that fields for personal data offer AutoFill."),
    criterion("1.4.1", "Use of Color", test: "Turn on the Grayscale filter, and check that no meaning is lost."),
    criterion("1.4.2", "Audio Control", test: "Check that sound which starts by itself can be stopped."),
    criterion(
      "1.4.3", "Contrast (Minimum)", test: "Measure text on images, materials and themed colours, in light and dark."),
    criterion(
      "1.4.4", "Resize Text", test: "Set the third accessibility text size, and look for overlap and cut-off text."),
    criterion("1.4.5", "Images of Text", test: "Check that no image stands in for text."),
    criterion("1.4.10", "Reflow", test: "With the largest text, check that nothing has to be scrolled both ways."),
    criterion("1.4.11", "Non-text Contrast", test: "Measure icons, borders and states against what is next to them."),
    criterion("1.4.12", "Text Spacing", test: "In web content, widen the spacing and check that no text is lost."),
    criterion("1.4.13", "Content on Hover or Focus", test: "With a pointer, check that tips stay and can be closed."),
    criterion("2.1.1", "Keyboard", test: "Finish each task with Full Keyboard Access."),
    criterion(
      "2.1.2", "No Keyboard Trap", test: "Open and leave each pop-up with the keyboard, and with the escape gesture."),
    criterion("2.1.4", "Character Key Shortcuts", test: "Check that shortcuts of one key can be turned off."),
    criterion("2.2.1", "Timing Adjustable", test: "Check that each time limit can be extended."),
    criterion("2.2.2", "Pause, Stop, Hide", test: "Check that moving content can be paused."),
    criterion("2.3.1", "Three Flashes", test: "Check that nothing flashes more than three times in a second."),
    criterion("2.4.1", "Bypass Blocks"), criterion("2.4.2", "Page Titled"),
    criterion(
      "2.4.3", "Focus Order", test: "Check where VoiceOver lands after each screen, sheet and alert opens and closes."),
    criterion("2.4.4", "Link Purpose"), criterion("2.4.6", "Headings and Labels"),
    Topic(
      name: "2.4.7 and 2.4.11 Focus Visible and Not Obscured", criteria: [],
      test: "With a keyboard, check that the focus can always be seen."),
    criterion("2.5.1", "Pointer Gestures", test: "Check that each gesture has a way with a single tap."),
    criterion("2.5.2", "Pointer Cancellation", test: "Check that nothing acts before the finger is lifted."),
    criterion("2.5.3", "Label in Name"),
    criterion("2.5.4", "Motion Actuation", test: "Check that what a shake or tilt does has a control too."),
    criterion("2.5.7", "Dragging Movements", test: "Check that each drag has a way without dragging."),
    criterion("2.5.8", "Target Size (Minimum)", test: "Audit a dump or a running app, which has measured frames."),
    Topic(name: "3.1.1 and 3.1.2 Language", criteria: ["3.1.2"], test: "Listen to text in other languages."),
    Topic(
      name: "3.2.1 and 3.2.2 On Focus and On Input", criteria: [],
      test: "Check that focus or typing alone changes no screen."),
    criterion("3.2.4", "Consistent Identification"),
    Topic(
      name: "3.3.1, 3.3.3 and 3.3.4 Errors", criteria: [], test: "Submit each form wrongly, and listen to what it says."
    ),
    criterion("3.3.2", "Labels or Instructions"),
    Topic(
      name: "3.3.7 and 3.3.8 Redundant Entry and Authentication", criteria: [],
      test: "Sign in with paste and a password manager, and check that nothing is asked twice."),
    criterion("4.1.2", "Name, Role, Value"),
    criterion(
      "4.1.3", "Status Messages", test: "Cause each message of success, progress and failure, and listen for it."),
  ]

  private static let labels: [Topic] = [
    Topic(
      name: "VoiceOver", criteria: ["1.1.1", "1.3.1", "1.3.2", "2.1.1", "2.4.3", "4.1.2"],
      test: "Finish each common task with VoiceOver and the screen curtain on."),
    Topic(name: "Voice Control", criteria: ["2.5.3", "2.1.1"], test: "Finish each common task by voice alone."),
    Topic(name: "Larger Text", criteria: ["1.4.4"], test: "Finish each common task at 200% text size."),
    Topic(
      name: "Sufficient Contrast", criteria: ["1.4.3"],
      test: "Go through each common task with Increase Contrast, in light and dark."),
    Topic(name: "Dark Interface", criteria: [], test: "Check that each common task stays dark."),
    Topic(
      name: "Differentiate Without Color Alone", criteria: ["1.4.1"], test: "Finish each common task in grayscale."),
    Topic(
      name: "Reduced Motion", criteria: ["2.3.3"],
      test: "Turn on Reduce Motion, and look for zooms, spins and parallax."),
    Topic(name: "Captions", criteria: [], test: "Check the captions of all media."),
    Topic(name: "Audio Descriptions", criteria: [], test: "Check the audio descriptions of all video."),
  ]

  static func findings(_ findings: [Finding], in report: Report) -> String {
    func table(_ title: String, _ topics: [Topic]) -> [String] {
      ["", "## \(title)", "", "| Topic | Result | Evidence |", "|---|---|---|"]
        + topics.map { topic in
          let own = findings.filter { $0.wcag.contains(where: topic.criteria.contains) }
          let result =
            own.contains { $0.severity == .error }
            ? "fails" : own.isEmpty && topic.test == nil ? "nothing found" : "needs a device test"
          let evidence =
            own.first.map {
              "\(TextReport.counts(of: own)), such as \(($0.origin?.description ?? $0.rule).markdownSafe)"
            } ?? ""
          return "| \(topic.name) | \(result) | \(evidence) |"
        }
    }
    let items = (criteria + labels).compactMap { topic -> String? in
      let hasDoubts = findings.contains { $0.severity < .error && $0.wcag.contains(where: topic.criteria.contains) }
      return (topic.test ?? (hasDoubts ? "Confirm or dismiss each warning and each finding for review." : nil)).map {
        "- [ ] \(topic.name): \($0)"
      }
    }
    let lines =
      [
        "# Accessibility evidence", "",
        "Only a proven error makes a topic fail. \"Nothing found\" is no pass: it covers only what could be read.", "",
        MarkdownReport.footer(report),
      ]
      + table("WCAG 2.2, levels A and AA", criteria) + table("App Store accessibility labels", labels)
      + ["", "## To test on a device", ""] + items
    return lines.joined(separator: "\n") + "\n"
  }
}
