/// A success criterion of WCAG 2.2.
package struct Criterion: Sendable {
  package enum Level: String, Sendable {
    case a = "A"
    case aa = "AA"
    case aaa = "AAA"
  }

  package let number: String
  package let level: Level
  package let name: String
  /// What a person has to try on a device, if the rules cannot settle it.
  package let test: String?

  private init(_ number: String, _ level: Level, _ name: String, test: String? = nil) {
    self.number = number
    self.level = level
    self.name = name
    self.test = test
  }

  /// The numbers, with a mark on those that levels A and AA do not ask for.
  package static func citing(_ numbers: [String]) -> String {
    numbers.map { beyondAA.contains($0) ? "\($0) (\(Level.aaa.rawValue))" : $0 }.joined(separator: ", ")
  }

  private static let beyondAA = Set(all.filter { $0.level == .aaa }.map(\.number))

  /// All of levels A and AA, and then those of level AAA that a rule cites.
  package static let all: [Criterion] = [
    Criterion("1.1.1", .a, "Non-text Content"),
    Criterion(
      "1.2.1", .a, "Audio-only and Video-only (Prerecorded)",
      test: "Check that each recording of sound or picture alone has a transcript."),
    Criterion("1.2.2", .a, "Captions (Prerecorded)", test: "Play each video, and check its captions."),
    Criterion(
      "1.2.3", .a, "Audio Description or Media Alternative (Prerecorded)",
      test: "Check that each video is described, aloud or in a text."),
    Criterion("1.2.4", .aa, "Captions (Live)", test: "Check that live sound has captions."),
    Criterion("1.2.5", .aa, "Audio Description (Prerecorded)", test: "Play each video with Audio Descriptions on."),
    Criterion("1.3.1", .a, "Info and Relationships"),
    Criterion(
      "1.3.2", .a, "Meaningful Sequence", test: "Swipe through each screen, and check that the order makes sense."),
    Criterion(
      "1.3.3", .a, "Sensory Characteristics", test: "Check that no instruction rests on shape, place or sound alone."),
    Criterion("1.3.4", .aa, "Orientation", test: "Turn the device, and finish each task in landscape."),
    Criterion("1.3.5", .aa, "Identify Input Purpose", test: "Check that fields for personal data offer AutoFill."),
    Criterion("1.4.1", .a, "Use of Color", test: "Turn on the Grayscale filter, and check that no meaning is lost."),
    Criterion("1.4.2", .a, "Audio Control", test: "Check that sound which starts by itself can be stopped."),
    Criterion(
      "1.4.3", .aa, "Contrast (Minimum)",
      test: "Measure text on images, materials and themed colours, in light and dark."),
    Criterion(
      "1.4.4", .aa, "Resize Text", test: "Set the third accessibility text size, and look for overlap and cut-off text."
    ),
    Criterion("1.4.5", .aa, "Images of Text", test: "Check that no image stands in for text."),
    Criterion("1.4.10", .aa, "Reflow", test: "With the largest text, check that nothing has to be scrolled both ways."),
    Criterion(
      "1.4.11", .aa, "Non-text Contrast", test: "Measure icons, borders and states against what is next to them."),
    Criterion("1.4.12", .aa, "Text Spacing", test: "In web content, widen the spacing and check that no text is lost."),
    Criterion(
      "1.4.13", .aa, "Content on Hover or Focus", test: "With a pointer, check that tips stay and can be closed."),
    Criterion("2.1.1", .a, "Keyboard", test: "Finish each task with Full Keyboard Access."),
    Criterion(
      "2.1.2", .a, "No Keyboard Trap",
      test: "Open and leave each pop-up with the keyboard, and with the escape gesture."),
    Criterion("2.1.4", .a, "Character Key Shortcuts", test: "Check that shortcuts of one key can be turned off."),
    Criterion("2.2.1", .a, "Timing Adjustable", test: "Check that each time limit can be extended."),
    Criterion("2.2.2", .a, "Pause, Stop, Hide", test: "Check that moving content can be paused."),
    Criterion(
      "2.3.1", .a, "Three Flashes or Below Threshold",
      test: "Check that nothing flashes more than three times in a second."),
    Criterion("2.4.1", .a, "Bypass Blocks"),
    Criterion("2.4.2", .a, "Page Titled"),
    Criterion(
      "2.4.3", .a, "Focus Order",
      test: "Check where VoiceOver lands after each screen, sheet and alert opens and closes."),
    Criterion("2.4.4", .a, "Link Purpose (In Context)"),
    Criterion(
      "2.4.5", .aa, "Multiple Ways",
      test: "Check that content can be found in more than one way, as by search and by browsing."),
    Criterion("2.4.6", .aa, "Headings and Labels"),
    Criterion("2.4.7", .aa, "Focus Visible", test: "With a keyboard, check that the focus can always be seen."),
    Criterion(
      "2.4.11", .aa, "Focus Not Obscured (Minimum)",
      test: "With a keyboard, check that no bar or sheet covers the focused control."),
    Criterion("2.5.1", .a, "Pointer Gestures", test: "Check that each gesture has a way with a single tap."),
    Criterion("2.5.2", .a, "Pointer Cancellation", test: "Check that nothing acts before the finger is lifted."),
    Criterion("2.5.3", .a, "Label in Name"),
    Criterion("2.5.4", .a, "Motion Actuation", test: "Check that what a shake or tilt does has a control too."),
    Criterion("2.5.7", .aa, "Dragging Movements", test: "Check that each drag has a way without dragging."),
    Criterion("2.5.8", .aa, "Target Size (Minimum)", test: "Audit a dump or a running app, which has measured frames."),
    Criterion(
      "3.1.1", .a, "Language of Page", test: "Check that VoiceOver reads the app with a voice of its language."),
    Criterion("3.1.2", .aa, "Language of Parts", test: "Listen to text in other languages."),
    Criterion("3.2.1", .a, "On Focus", test: "Check that focus alone changes no screen."),
    Criterion("3.2.2", .a, "On Input", test: "Check that typing or choosing changes no screen without warning."),
    Criterion("3.2.3", .aa, "Consistent Navigation", test: "Check that bars keep their order from screen to screen."),
    Criterion("3.2.4", .aa, "Consistent Identification"),
    Criterion("3.2.6", .a, "Consistent Help", test: "Check that help is in the same place on each screen that has it."),
    Criterion(
      "3.3.1", .a, "Error Identification", test: "Submit each form wrongly, and check that it says what is wrong."),
    Criterion("3.3.2", .a, "Labels or Instructions"),
    Criterion(
      "3.3.3", .aa, "Error Suggestion", test: "Submit each form wrongly, and check that it says how to mend that."),
    Criterion(
      "3.3.4", .aa, "Error Prevention (Legal, Financial, Data)",
      test: "Check that a purchase or a deletion can be reviewed or undone."),
    Criterion("3.3.7", .a, "Redundant Entry", test: "Check that no task asks for the same thing twice."),
    Criterion(
      "3.3.8", .aa, "Accessible Authentication (Minimum)", test: "Sign in with paste and with a password manager."),
    Criterion("4.1.2", .a, "Name, Role, Value"),
    Criterion(
      "4.1.3", .aa, "Status Messages", test: "Cause each message of success, progress and failure, and listen for it."),
    Criterion(
      "2.3.3", .aaa, "Animation from Interactions",
      test: "Turn on Reduce Motion, and look for zooms, spins and parallax."),
    Criterion("2.5.5", .aaa, "Target Size (Enhanced)", test: "Check that each control is 44 points each way."),
    Criterion("3.1.4", .aaa, "Abbreviations", test: "Listen to units and short forms."),
  ]
}
