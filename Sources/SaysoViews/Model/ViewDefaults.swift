import SaysoKit

extension UIKitView {
  /// What UIKit exposes for this view when the author has set nothing.
  package var standardElement: ScreenElement {
    var element = ScreenElement(children: [])
    applyDefaults(to: &element)
    return element
  }

  /// Fills in what UIKit exposes for this class when the author has set nothing.
  func applyDefaults(to element: inout ScreenElement) {
    switch kind {
    case .label:
      // An empty label is no stop, unless code is there to fill it.
      element.label = text.isEmpty && !doubts.isEmpty ? .hole(outlet ?? "text") : text
      element.isElement = !element.label.isEmpty || accessibility.label?.isEmpty == false
      element.traits = .staticText
      element.facts.labelSource = .visibleText
    case .imageView:
      element.traits = .image
      if accessibility.isElement == true { image?.name(&element) }
    case .button, .barItem, .tabItem: describeButton(&element)
    case .textField, .searchBar, .textView: describeText(&element)
    case .toggle: describe(&element, [.button, .switchButton], value: isOn ? "1" : "0")
    case .slider: describe(&element, .adjustable, value: percentage)
    case .progressView:
      describe(&element, .updatesFrequently, value: percentage)
      element.nameByRecollection("Progress")
    case .pageControl:
      let page = "page \((level.value + 1).shortDescription) of \((level.maximum + 1).shortDescription)"
      describe(&element, .adjustable, value: SpokenText(page))
    case .activityIndicator:
      element.isElement = true
      element.nameByRecollection(isOn ? "In progress" : "Progress halted")
    case .colorWell:
      describe(&element, .button, value: .hole("colour"))
      element.nameByRecollection("Color")
    case .pickerView, .datePicker:
      describe(&element, [.adjustable, .pickerItem], value: .hole(kind == .datePicker ? "date" : "chosen row"))
      element.assume([.traits, .isElement], because: "a picker's parts are made at run time")
    case .scrollView, .tableView, .collectionView: element.isScrollable = true
    case .segmentedControl: element.containerType = .segmentedControl
    case .tabBar: element.containerType = .tabBar
    case .view, .stackView, .containerView, .stepper, .tableCell, .collectionCell, .navigationBar, .toolbar, .webView,
      .mapView:
      break
    }
    if !isEnabled, kind == .tabItem {
      // The one sample, on iOS 18.5 and 26.2, has no trait for it.
      element.assume([.traits], because: "a disabled tab may or may not be called dimmed")
    } else if !isEnabled {
      element.traits.insert(.notEnabled)
    }
    if isSelected { element.traits.insert(.selected) }
  }

  private var percentage: SpokenText { SpokenText("\((level.fraction * 100).rounded().shortDescription)%") }

  private func describe(_ element: inout ScreenElement, _ traits: ElementTraits, value: SpokenText) {
    element.isElement = true
    element.traits = traits
    element.value = value
    element.facts.isSystemSized = true
  }

  /// A tab's badge was its value on iOS 18.5, and is not spoken on 26.2.
  private func describeButton(_ element: inout ScreenElement) {
    element.isElement = subviews.isEmpty || kind == .button
    element.traits = hasMenu ? [.button, .popUpButton] : .button
    if kind != .button || systemItem != nil { element.facts.isSystemSized = true }
    if let systemItem, kind != .button || text.isEmpty {
      element.isElement = !systemItem.hasSuffix("Space")
      guard accessibility.label == nil else { return }
      element.nameByRecollection(Self.systemItemWords[systemItem] ?? systemItem.spacedAndCapitalized)
    } else if !text.isEmpty {
      element.label = text
      element.facts.labelSource = .visibleText
    } else if accessibility.label == nil {
      image?.name(&element)
    }
  }

  private func describeText(_ element: inout ScreenElement) {
    element.isElement = true
    element.value = isSecure ? text.masked : text
    element.placeholder = placeholder
    if kind == .textView, !isEditable {
      if text.isEmpty, !doubts.isEmpty { element.value = .hole(outlet ?? "text") }
      return
    }
    element.traits = [.textEntry, kind == .searchBar ? .searchField : kind == .textView ? .textArea : []]
    if isSecure { element.traits.insert(.secureText) }
    if isEditing { element.traits.insert(.isEditing) }
  }

  private static let systemItemWords: [String: String] = [
    "action": "Share", "trash": "Delete", "contactAdd": "Add", "infoLight": "More Info", "infoDark": "More Info",
    "detailDisclosure": "More Info",
  ]
}

extension ScreenElement {
  /// Gives the element a name that the system supplies, but that no recording confirms.
  package mutating func nameByRecollection(_ name: String) {
    label = SpokenText(name)
    facts.labelSource = .system
    assume([.label], because: "the system supplies this name")
  }
}

extension String {
  /// `fastForward` as `Fast Forward`.
  fileprivate var spacedAndCapitalized: String {
    prefix(1).uppercased() + dropFirst().flatMap { $0.isUppercase ? " \($0)" : String($0) }
  }
}
