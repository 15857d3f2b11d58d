import SaysoKit

/// What XCTest's element types imply, for dumps that give no traits or drop the private ones.
enum ElementTypes {
  /// The types that are a stop wherever they are not inside another, with the traits that they stand for.
  static let stops: [String: ElementTraits] = [
    "Button": .button, "Link": .link, "StaticText": .staticText, "Heading": .header,
    "Switch": [.button, .switchButton], "Toggle": [.button, .switchButton], "CheckBox": [.button, .switchButton],
    "TextField": .textEntry, "SecureTextField": [.textEntry, .secureText], "SearchField": [.textEntry, .searchField],
    "TextView": [.textEntry, .textArea], "TextArea": [.textEntry, .textArea],
    "Slider": .adjustable, "PageIndicator": .adjustable, "PickerWheel": [.adjustable, .pickerItem],
    "Key": .keyboardKey, "Icon": .button, "RadioButton": .button, "MenuItem": .button, "Tab": .button,
    "PopUpButton": [.button, .popUpButton], "ActivityIndicator": [], "ProgressIndicator": [],
  ]

  /// The traits that XCTest leaves out of its list, but gives away by the type.
  static let privateTraits: ElementTraits = [.textEntry, .secureText, .textArea, .switchButton, .pickerItem]

  static let scrolling: Set<String> = ["ScrollView", "Table", "CollectionView", "WebView"]
  static let bars: Set<String> = ["NavigationBar", "TabBar", "Toolbar", "Keyboard"]
  static let overlays: Set<String> = ["Alert", "Sheet", "Dialog"]

  /// The types that never speak for themselves, whatever label they have.
  static let containers: Set<String> = scrolling.union(bars).union(overlays).union([
    "Application", "Window", "StatusBar", "SegmentedControl", "Picker", "DatePicker", "Stepper", "Popover", "Menu",
  ])

  /// The controls whose size the system sets.
  static let systemSized: Set<String> = ["Switch", "Slider", "PageIndicator", "PickerWheel", "Key", "SearchField"]

  static let all: Set<String> = containers.union(stops.keys).union(["Other", "Cell", "Image", "Group", "Map"])
}
