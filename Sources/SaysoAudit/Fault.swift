import SaysoKit

/// What a rule reports about one element of one screen.
struct Fault {
  var element: ScreenElement
  var severity: Severity
  var message: String
  var fix: Fix
  var related: [SourceOrigin] = []
  /// The part of the element that is at fault. The finding goes where that is set, so one cause is one finding.
  var part: ElementFacts.Part?
  /// Whether whoever uses a component can mend it, by giving it more room or a scroll view.
  var dependsOnUse: Bool = false
  /// Whether it was found by comparing two states.
  var isAboutChange: Bool = false
  /// What it shares with faults at other places that one decision would mend, such as a colour.
  var sharedCause: String?
  /// The text that stands before its element, and seems to name it.
  var caption: SpokenText?
  /// The criteria that it bears on, if those are not all of its rule's.
  var wcag: [String]?
  /// Where the controls are declared that it leaves to touch alone.
  var touchOnly: [SourceOrigin] = []
  /// Whether it cannot be mended without a change to what the element itself says or shows.
  var isInElement: Bool = false

  init(
    _ node: Node, _ severity: Severity, _ message: String, fix: Fix, at part: ElementFacts.Part? = nil,
    related: [SourceOrigin?] = []
  ) {
    self.init(node.element, severity, message, fix: fix, at: part, related: related)
  }

  init(
    _ element: ScreenElement, _ severity: Severity, _ message: String, fix: Fix, at part: ElementFacts.Part? = nil,
    related: [SourceOrigin?] = []
  ) {
    (self.element, self.severity, self.message, self.fix, self.part) = (element, severity, message, fix, part)
    self.related = related.compactMap { $0 }
  }

  /// Lowers the severity to review if the fault rests on a property that the input does not settle.
  func resting(on properties: ElementProperty...) -> Fault {
    guard !properties.allSatisfy(element.isCertain) else { return self }
    // A container seldom names or regroups what it is given.
    let lowered = element.facts.isOnlyEnclosed == true ? min(severity, .warning) : .review
    return unproven(as: lowered, because: element.caveat ?? "the input does not settle it")
  }

  func unproven(as severity: Severity, because reason: String) -> Fault {
    with {
      $0.severity = severity
      $0.message += " Not proven: \(reason)."
    }
  }

  func with(_ change: (inout Fault) -> Void) -> Fault {
    var fault = self
    change(&fault)
    return fault
  }

  /// Sets the severity by what a name suggests, and says so. A name never makes an error.
  func graded(asWarning isWarning: Bool, byName name: String, suggesting meaning: String) -> Fault {
    var fault = self
    fault.severity = isWarning ? .warning : .review
    fault.message += " It is \(isWarning ? "a warning" : "for review") because the name \(name) suggests \(meaning)."
    return fault
  }
}
