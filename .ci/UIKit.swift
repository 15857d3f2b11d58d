// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, OneVariableDeclarationPerLine, NeverUseImplicitlyUnwrappedOptionals

// Declarations of the parts of UIKit that SaysoUIKit uses, written from Apple's documentation, so that the bridge can be
// type-checked where there is no iOS SDK. They are no part of the package, and never run.
@_exported import Foundation

public struct UIAccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt64
  public init(rawValue: UInt64) { self.rawValue = rawValue }
  public static let button = Self(), link = Self(), image = Self(), selected = Self(), playsSound = Self(),
    keyboardKey = Self()
  public static let staticText = Self(), summaryElement = Self(), notEnabled = Self(), updatesFrequently = Self(),
    searchField = Self()
  public static let startsMediaSession = Self(), adjustable = Self(), allowsDirectInteraction = Self(),
    causesPageTurn = Self()
  public static let tabBar = Self(), header = Self(), toggleButton = Self()
}

public enum UIAccessibilityScrollDirection: Int, Sendable {
  case right = 1
  case left, up, down, next, previous
}
public enum UIAccessibilityContainerType: Int, Sendable { case none, dataTable, list, landmark, semanticGroup }

public struct UIAccessibility {
  public enum ExpandedStatus { case unsupported, expanded, collapsed }
  public struct Notification: Sendable {
    public static let screenChanged = Self(), layoutChanged = Self(), pageScrolled = Self(), announcement = Self()
  }
  @MainActor public static func post(notification: Notification, argument: Any?) {}
  @MainActor public static func convertToScreenCoordinates(_ rect: CGRect, in view: UIView) -> CGRect { rect }
  @MainActor public static let isVoiceOverRunning = false, isSwitchControlRunning = false, isBoldTextEnabled = false
  @MainActor public static let isClosedCaptioningEnabled = false, isMonoAudioEnabled = false,
    isDarkerSystemColorsEnabled = false
  @MainActor public static let isGrayscaleEnabled = false, isGuidedAccessEnabled = false, isInvertColorsEnabled = false
  @MainActor public static let isReduceMotionEnabled = false, isReduceTransparencyEnabled = false,
    isSpeakScreenEnabled = false
  @MainActor public static let isSpeakSelectionEnabled = false
  private static let name = Foundation.Notification.Name("")
  public static let voiceOverStatusDidChangeNotification = name, switchControlStatusDidChangeNotification = name
  public static let boldTextStatusDidChangeNotification = name, closedCaptioningStatusDidChangeNotification = name
  public static let monoAudioStatusDidChangeNotification = name, darkerSystemColorsStatusDidChangeNotification = name
  public static let grayscaleStatusDidChangeNotification = name, guidedAccessStatusDidChangeNotification = name
  public static let invertColorsStatusDidChangeNotification = name, reduceMotionStatusDidChangeNotification = name
  public static let reduceTransparencyStatusDidChangeNotification = name, speakScreenStatusDidChangeNotification = name
  public static let speakSelectionStatusDidChangeNotification = name
}

// UIKit adds these to NSObject, and subclasses override them. Without Objective-C that takes two declarations.
@MainActor extension NSObjectProtocol {
  public var accessibilityLabel: String? { nil }
  public var accessibilityValue: String? { nil }
  public var accessibilityHint: String? { nil }
  public var accessibilityLanguage: String? { nil }
  public var accessibilityTraits: UIAccessibilityTraits { [] }
  public var accessibilityFrame: CGRect { .zero }
  public var isAccessibilityElement: Bool { false }
  public var accessibilityElementsHidden: Bool { false }
  public var accessibilityViewIsModal: Bool { false }
  public var shouldGroupAccessibilityChildren: Bool { false }
  public var accessibilityElements: [Any]? { nil }
  public var accessibilityCustomActions: [UIAccessibilityCustomAction]? { nil }
  public var accessibilityCustomRotors: [UIAccessibilityCustomRotor]? { nil }
  public var accessibilityContainerType: UIAccessibilityContainerType { .none }
  public func accessibilityElementCount() -> Int { 0 }
  public func accessibilityElement(at index: Int) -> Any? { nil }
  public func accessibilityActivate() -> Bool { false }
  public func accessibilityIncrement() {}
  public func accessibilityDecrement() {}
  public func accessibilityPerformEscape() -> Bool { false }
  public func accessibilityPerformMagicTap() -> Bool { false }
  public func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool { false }
}

@MainActor open class UIResponder: NSObject {
  open var next: UIResponder? { nil }
  @discardableResult open func becomeFirstResponder() -> Bool { false }
  open var accessibilityLabel: String?
  open var accessibilityValue: String?
  open var accessibilityHint: String?
  open var accessibilityLanguage: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var accessibilityFrame: CGRect = .zero
  open var accessibilityActivationPoint: CGPoint = .zero
  open var isAccessibilityElement = false
  open var accessibilityViewIsModal = false
  open var accessibilityElements: [Any]?
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
  open var accessibilityCustomRotors: [UIAccessibilityCustomRotor]?
  open var accessibilityExpandedStatus: UIAccessibility.ExpandedStatus = .unsupported
  open func accessibilityActivate() -> Bool { false }
  open var accessibilityAttributedLabel: NSAttributedString?
  open func accessibilityElementDidBecomeFocused() {}
  open func accessibilityElementDidLoseFocus() {}
  open func accessibilityIncrement() {}
  open func accessibilityDecrement() {}
  open func accessibilityPerformEscape() -> Bool { false }
  open func accessibilityPerformMagicTap() -> Bool { false }
  open func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool { false }
}

open class UIAccessibilityElement: UIResponder {
  public init(accessibilityContainer container: Any) {}
  open var accessibilityFrameInContainerSpace: CGRect = .zero
  open var accessibilityIdentifier: String?
}

open class UIView: UIResponder {
  open var subviews: [UIView] { [] }
  open var window: UIWindow? { nil }
  open var bounds: CGRect = .zero
  open var isHidden = false
  open var alpha: CGFloat = 1
  open var accessibilityIdentifier: String?
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { rect }
  open func layoutIfNeeded() {}
  open func layoutSubviews() {}
  open func didMoveToWindow() {}
}

open class UILabel: UIView { open var text: String? }
open class UIWindow: UIView {}
open class UIScrollView: UIView {}

open class UIControl: UIView {
  public struct Event: Sendable { public static let valueChanged = Self(), touchUpInside = Self() }
  open var isEnabled = true
  open func sendActions(for controlEvents: Event) {}
}

@MainActor public protocol UIKeyInput { func insertText(_ text: String) }
open class UISwitch: UIControl { open var isOn = false }
open class UITextField: UIControl { open var placeholder: String? }

open class UIViewController: UIResponder {
  open var view: UIView!
  open var presentedViewController: UIViewController? { nil }
}

@MainActor open class UIAccessibilityCustomAction: NSObject {
  public typealias Handler = (UIAccessibilityCustomAction) -> Bool
  public init(name: String, actionHandler: @escaping Handler) {}
  open var name = ""
  open var actionHandler: Handler?
}

@MainActor open class UIAccessibilityCustomRotor: NSObject {
  public enum Direction { case previous, next }
  public typealias Search = (UIAccessibilityCustomRotorSearchPredicate) -> UIAccessibilityCustomRotorItemResult?
  public init(name: String, itemSearch itemSearchBlock: @escaping Search) {}
  open var name = ""
}

@MainActor open class UIAccessibilityCustomRotorSearchPredicate: NSObject {
  open var currentItem = UIAccessibilityCustomRotorItemResult(targetElement: NSObject(), targetRange: nil)
  open var searchDirection = UIAccessibilityCustomRotor.Direction.next
}

@MainActor open class UIAccessibilityCustomRotorItemResult: NSObject {
  public init(targetElement: any NSObjectProtocol, targetRange: UITextRange?) {}
  open weak var targetElement: (any NSObjectProtocol)?
}

open class UITextRange: NSObject {}

public struct UIContentSizeCategory: Equatable, Sendable {
  public static let extraSmall = Self(), small = Self(), medium = Self(), large = Self(), extraLarge = Self(),
    extraExtraLarge = Self()
  public static let extraExtraExtraLarge = Self(), accessibilityMedium = Self(), accessibilityLarge = Self(),
    accessibilityExtraLarge = Self()
  public static let accessibilityExtraExtraLarge = Self(), accessibilityExtraExtraExtraLarge = Self()
  public static let didChangeNotification = Notification.Name("")
}

open class UIApplication: UIResponder {
  open class var shared: UIApplication { UIApplication() }
  open var preferredContentSizeCategory: UIContentSizeCategory { .large }
}

open class UIFont: NSObject {
  public struct TextStyle: Sendable {
    public static let largeTitle = Self(), title1 = Self(), title2 = Self(), title3 = Self(), headline = Self(),
      body = Self()
    public static let callout = Self(), subheadline = Self(), footnote = Self(), caption1 = Self(), caption2 = Self()
  }
  public struct Weight: Sendable {
    public static let ultraLight = Self(), thin = Self(), light = Self(), regular = Self(), medium = Self(),
      semibold = Self()
    public static let bold = Self(), heavy = Self(), black = Self()
  }
  public init?(name fontName: String, size fontSize: CGFloat) {}
  open class func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont { fatalError() }
}

open class UIFontMetrics: NSObject {
  public init(forTextStyle textStyle: UIFont.TextStyle) {}
  open func scaledFont(for font: UIFont) -> UIFont { font }
}

public struct UIAccessibilityPriority: Sendable {
  public let rawValue = ""
  public static let high = Self(), low = Self()
}

extension NSAttributedString.Key {
  public static let accessibilitySpeechLanguage = Self(""), accessibilitySpeechAnnouncementPriority = Self("")
  public static let accessibilitySpeechQueueAnnouncement = Self("")
}
