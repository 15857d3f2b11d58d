/// One of VoiceOver's own words or phrases. The raw value is the English; `{0}` and `{1}` take arguments.
package enum Word: String, CaseIterable, Sendable {
  // Roles.
  case adjustable = "adjustable"
  case alert = "Alert"
  case backButton = "Back button"
  case button = "Button"
  case heading = "Heading"
  case headingLevel = "Heading level {0}"
  case image = "Image"
  case link = "Link"
  case pickerItem = "picker item"
  case popUpButton = "Pop up button"
  case searchField = "Search Field"
  case secureTextField = "Secure text field"
  case switchButton = "Switch button"
  case tab = "Tab"
  case textField = "Text field"

  // States.
  case collapsed = "Collapsed"
  case dimmed = "dimmed"
  case expanded = "Expanded"
  case isEditing = "Is editing"
  case mixed = "Mixed"
  case off = "off"
  case on = "on"
  case selected = "selected"
  case characterMode = "Character mode"
  case insertionAtEnd = "insertion point at end"
  case insertionAtStart = "insertion point at start"

  // Containers and positions.
  case landmarkEnd = "End"
  case landmarkStart = "Landmark"
  case listEnd = "List End"
  case listStart = "List Start"
  case tabBar = "Tab Bar"
  case series = "{0} of {1}"
  case column = "Column {0}"
  case columnSpan = "Spans {0} columns"
  case row = "Row {0}"
  case rowSpan = "Spans {0} rows"
  case back = "Back"

  // Hints.
  case adjustableHint = "Swipe up or down with one finger to adjust the value."
  case expandHint = "Double-tap to expand"
  case collapseHint = "Double-tap to collapse"
  case rotorHint = "Use the rotor to access {0}"
  case misspelledWordsHint = "Use the rotor to access Misspelled Words"
  case popUpHint = "Double tap to activate the picker"
  case switchHint = "Double tap to toggle setting."
  case editHint = "Double tap to edit."
  case actionsAvailable = "Actions available"
  case moreContentAvailable = "More Content Available"

  // The rotor.
  case characters = "Characters"
  case words = "Words"
  case lines = "Lines"
  case speakingRate = "Speaking Rate"
  case containers = "Containers"
  case headings = "Headings"
  case links = "Links"
  case formControls = "Form Controls"
  case adjustValue = "Adjust Value"
  case actions = "Actions"
  case moreContent = "More Content"
  case defaultAction = "Activate, Default"
  case headingNotFound = "Heading not found"
  case linkNotFound = "Link not found"
  case formControlNotFound = "Form control not found"
  case containerNotFound = "Container not found"

  // Places.
  case page = "Page {0} of {1}"
  case topOfScreen = "Top of screen"
  case centerOfScreen = "Center of screen"
  case bottomOfScreen = "Bottom of screen"

  /// The word in the language, or `nil` if no source gives it.
  package func translation(_ language: String) -> String? {
    let primary = language.primaryLanguage
    return primary == "en" ? rawValue : Self.translations[primary]?[self]
  }

  /// Puts the arguments in place of `{0}`, `{1}` and so on, in one pass, so that an argument stays as it is.
  static func fill(_ template: String, with arguments: [String]) -> String {
    guard !arguments.isEmpty else { return template }
    var result = ""
    var rest = template[...]
    while let open = rest.firstIndex(of: "{"), let close = rest[open...].firstIndex(of: "}") {
      let argument = Int(rest[rest.index(after: open)..<close]).flatMap { arguments[safe: $0] }
      result += rest[..<open] + (argument ?? String(rest[open...close]))
      rest = rest[rest.index(after: close)...]
    }
    return result + rest
  }
}
