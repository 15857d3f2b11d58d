import SaysoKit
import SaysoLayout

/// A UIKit view or bar item, with the properties that decide what VoiceOver gets from it.
package struct UIKitView: Sendable {
  /// The UIKit class whose behaviour the view has.
  package enum Kind: String, Sendable, CaseIterable {
    case view = "UIView"
    case stackView = "UIStackView"
    case scrollView = "UIScrollView"
    case containerView = "UIContainerView"
    case label = "UILabel"
    case imageView = "UIImageView"
    case button = "UIButton"
    case textField = "UITextField"
    case textView = "UITextView"
    case searchBar = "UISearchBar"
    case toggle = "UISwitch"
    case slider = "UISlider"
    case stepper = "UIStepper"
    case segmentedControl = "UISegmentedControl"
    case pageControl = "UIPageControl"
    case progressView = "UIProgressView"
    case activityIndicator = "UIActivityIndicatorView"
    case datePicker = "UIDatePicker"
    case pickerView = "UIPickerView"
    case colorWell = "UIColorWell"
    case tableView = "UITableView"
    case tableCell = "UITableViewCell"
    case collectionView = "UICollectionView"
    case collectionCell = "UICollectionViewCell"
    case navigationBar = "UINavigationBar"
    case toolbar = "UIToolbar"
    case tabBar = "UITabBar"
    case barItem = "UIBarButtonItem"
    case tabItem = "UITabBarItem"
    case webView = "WKWebView"
    case mapView = "MKMapView"
  }

  /// What a table cell shows at its trailing edge.
  package enum Accessory: String, Sendable {
    case disclosureIndicator, checkmark, detailButton, detailDisclosureButton
  }

  /// The number that a slider, stepper, page control, progress view or segmented control holds.
  package struct Level: Sendable {
    package var value: Double = 0
    package var minimum: Double = 0
    package var maximum: Double = 1
    package var step: Double = 1

    /// A stepper's range ends here unless it is set.
    static let stepperMaximum: Double = 100

    package var fraction: Double { maximum > minimum ? min(max((value - minimum) / (maximum - minimum), 0), 1) : 0 }

    package mutating func move(by amount: Double) { value = min(max(value + amount, minimum), maximum) }
  }

  package var id: String
  package var kind: Kind
  package var customClass: String?
  package var origin: SourceOrigin?
  package var technology: ElementFacts.Technology
  /// Where Interface Builder shows it, relative to the superview.
  package var frame: ScreenRect?
  package var rules: ViewRules
  package var look: ViewLook = ViewLook()
  package var isHidden: Bool = false
  package var isEnabled: Bool = true
  package var isSelected: Bool = false
  package var isInteractive: Bool = true

  /// A label's or field's text, a button's or item's title.
  package var text: SpokenText = ""
  package var placeholder: SpokenText = ""
  package var image: ImageReference?
  /// The name of a system button type, bar item or tab item, such as `add`.
  package var systemItem: String?
  /// Whether a switch is on, or an activity indicator spins.
  package var isOn: Bool = false
  package var level: Level
  package var isSecure: Bool = false
  package var isEditable: Bool = true
  package var isEditing: Bool = false
  package var hasMenu: Bool = false
  /// Whether a list is known to have no rows.
  package var isEmptyList: Bool = false
  package var accessory: Accessory?
  /// Whether it reads its labels as one stop, as a table's cell does.
  package var joinsTexts: Bool = false
  /// Whether this is a template that code fills in, such as a prototype cell.
  package var isTemplate: Bool = false

  package var font: FontDescription?
  package var textColor: AdaptiveColor?
  package var backgroundColor: AdaptiveColor?
  package var lineLimit: Int?
  package var gestures: [ElementFacts.GestureKind] = []
  /// What activating the view, or tapping it, leads to.
  package var segue: Segue?

  package var accessibility: AccessibilityOverrides = AccessibilityOverrides()
  /// The property that code knows the view by.
  package var outlet: String?
  /// Why code that is not followed may change the view.
  package var doubts: [ViewDoubt] = []
  package var connections: Connections = Connections()
  /// Facts that code gives, to which those above are added.
  package var facts: ElementFacts = ElementFacts()
  /// What code may change in ways that were not followed, and why.
  package var assumed: [(properties: Set<ElementProperty>, reason: String)] = []
  /// Content that is no UIKit view.
  package var hosted: ScreenElement?
  /// Also a bar's items, and a segmented control's segments as buttons.
  package var subviews: [UIKitView] = []

  package init(id: String, kind: Kind, technology: ElementFacts.Technology, origin: SourceOrigin? = nil) {
    self.id = id
    self.kind = kind
    self.technology = technology
    self.origin = origin
    level = Level(of: kind)
    rules = ViewRules(key: Fingerprint(id))
  }

  package var isList: Bool { kind == .tableView || kind == .collectionView }

  /// This view and all below it, in document order.
  package var subtree: [UIKitView] {
    var all: [UIKitView] = []
    func add(_ view: UIKitView) {
      all.append(view)
      for subview in view.subviews { add(subview) }
    }
    add(self)
    return all
  }

  /// Changes this view and all below it, parents first.
  package mutating func updateSubtree(_ change: (inout UIKitView) -> Void) {
    change(&self)
    for index in subviews.indices { subviews[index].updateSubtree(change) }
  }
}

/// The accessibility properties that an author has set. `nil` leaves UIKit's default.
package struct AccessibilityOverrides: Sendable {
  package var label: SpokenText?
  package var value: SpokenText?
  package var hint: SpokenText?
  package var identifier: String?
  package var language: String?
  package var traits: ElementTraits?
  package var isElement: Bool?
  package var hidesElements: Bool = false
  package var isModal: Bool = false
  package var groupsChildren: Bool = false
  package var containerType: ContainerType?
  package var isExpanded: Bool?
  package var customActions: [SpokenText] = []
  package var customRotors: [CustomRotor] = []
  package var customContent: [CustomContent] = []
  package var inputLabels: [SpokenText] = []
  /// Relative to the view.
  package var activationPoint: ScreenPoint?
  /// On the screen.
  package var frame: ScreenRect?
  /// The ids of the views in `accessibilityElements`.
  package var order: [String]?
}

/// What joins an Interface Builder object to code.
package struct Connections: Sendable {
  package var outlets: [(property: String, destination: String, isCollection: Bool)] = []
  /// What the object, or a tap on it, calls. The selector is Objective-C's, such as `save:`.
  package var actions: [(selector: String, destination: String, event: String?)] = []
  package var reuseIdentifier: String?
  package var tag: Int?
  /// Where a static cell is in its table.
  package var place: (section: Int, row: Int)?
  /// The runtime attributes that are not UIKit's own, and that may change what is said.
  package var attributes: [RuntimeAttribute] = []
}

/// A value that Interface Builder sets by key-value coding.
package struct RuntimeAttribute: Sendable {
  package enum Value: Sendable {
    case text(String)
    case flag(Bool)
    case number(Double)
  }

  package let key: String
  package let value: Value
}

extension UIKitView.Level {
  /// What a new control of the kind has.
  package init(of kind: UIKitView.Kind) {
    self.init()
    if kind == .stepper { maximum = Self.stepperMaximum }
  }
}

extension UIKitView {
  /// Marks properties of this view's element as a guess.
  package mutating func assume(_ properties: Set<ElementProperty>, because reason: String) {
    assumed.append((properties, reason))
  }

  /// Marks properties of all the views inside as a guess.
  package mutating func assumeOfSubviews(_ properties: Set<ElementProperty>, because reason: String) {
    for index in subviews.indices {
      subviews[index].assume(properties, because: reason)
      subviews[index].assumeOfSubviews(properties, because: reason)
    }
  }
}
