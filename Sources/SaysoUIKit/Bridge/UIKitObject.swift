#if canImport(UIKit)
  import SaysoKit
  import UIKit

  extension Screen {
    /// What VoiceOver gets from a view now. The view should be in a window, so that it has frames on the screen.
    @MainActor
    public init(capturing view: UIView) {
      self = ObjectApp(name: "\(type(of: view))") { UIKitObject(view) }.currentScreen()
    }

    /// What VoiceOver gets from a controller now, or from what it presents.
    @MainActor
    public init(capturing controller: UIViewController) { self = controller.objectApp.currentScreen() }
  }

  extension UIView {
    /// The view as an app that a `ScreenReader` can drive.
    public func drivableApp() -> any DrivableApp { ObjectApp(name: "\(type(of: self))") { UIKitObject(self) } }
  }

  extension UIViewController {
    /// The controller as an app that a `ScreenReader` can drive.
    public func drivableApp() -> any DrivableApp { objectApp }

    fileprivate var objectApp: ObjectApp<UIKitObject> {
      ObjectApp(name: "\(type(of: self))") {
        var front: UIViewController = self
        while let next = front.presentedViewController { front = next }
        return UIKitObject(front.view)
      }
    }
  }

  @MainActor
  struct UIKitObject: AccessibleObject {
    let object: NSObject

    init(_ object: NSObject) {
      self.object = object
      (object as? UIView)?.layoutIfNeeded()
    }

    var identity: ObjectIdentifier { ObjectIdentifier(object) }
    var subobjects: [UIKitObject] { (object as? UIView)?.subviews.map { UIKitObject($0) } ?? [] }
    var owner: UIKitObject? { ((object as? UIView)?.next as? UIViewController).map { UIKitObject($0) } }

    var listedObjects: [UIKitObject]? {
      let count = object.accessibilityElementCount()
      let listed =
        object.accessibilityElements
        ?? (count > 0 && count < 10_000 ? (0..<count).compactMap { object.accessibilityElement(at: $0) } : nil)
      return listed?.compactMap { ($0 as? NSObject).map { UIKitObject($0) } }
    }

    var properties: ScreenElement {
      let view = object as? UIView
      var element = ScreenElement(
        label: SpokenText(object.accessibilityLabel ?? ""), value: SpokenText(object.accessibilityValue ?? ""),
        hint: SpokenText(object.accessibilityHint ?? ""),
        traits: ElementTraits(object.accessibilityTraits))
      let frame = object.accessibilityFrame
      element.frame = frame.isEmpty ? view.map { ScreenRect($0.convert($0.bounds, to: nil)) } : ScreenRect(frame)
      (element.isElement, element.hidesElements) = (object.isAccessibilityElement, object.accessibilityElementsHidden)
      (element.isModal, element.groupsChildren) = (
        object.accessibilityViewIsModal, object.shouldGroupAccessibilityChildren
      )
      (element.language, element.identifier) = (
        object.accessibilityLanguage,
        view?.accessibilityIdentifier ?? (object as? UIAccessibilityElement)?.accessibilityIdentifier
      )
      (element.isHidden, element.isScrollable) = (
        view.map { $0.isHidden || $0.alpha < 0.01 } ?? false, object is UIScrollView
      )
      element.placeholder = SpokenText((object as? UITextField)?.placeholder ?? "")
      element.customActions = (object.accessibilityCustomActions ?? []).map { SpokenText($0.name) }
      element.customRotors = (object.accessibilityCustomRotors ?? []).map { CustomRotor(name: $0.name) }
      let containers: [UIAccessibilityContainerType: ContainerType] = [
        .list: .list, .landmark: .landmark, .semanticGroup: .semanticGroup,
      ]
      element.containerType = containers[object.accessibilityContainerType]
      // With accessibility off, as in a plain unit test, UIKit gives its own controls no labels and makes none of them a stop.
      if let text = (object as? UILabel)?.text, !text.isEmpty, object.accessibilityLabel == nil {
        (element.label, element.isElement) = (SpokenText(text), true)
        element.assume([.label, .isElement], because: "accessibility is off in this process, so stops are missing")
      }
      element.facts.kind = "\(type(of: object))"
      element.facts.isSystemSized = object is UISwitch || object is UITextField
      return element
    }

    func perform(_ action: ElementAction) -> Bool {
      switch action {
      case .activate: return object.accessibilityActivate()
      case .escape: return object.accessibilityPerformEscape()
      case .magicTap: return object.accessibilityPerformMagicTap()
      case .scroll(let direction): return object.accessibilityScroll(direction.uiKit)
      case .increment: object.accessibilityIncrement()
      case .decrement: object.accessibilityDecrement()
      case .customAction(let index):
        guard let custom = object.accessibilityCustomActions?[safe: index] else { return false }
        return custom.actionHandler?(custom) ?? false
      case .insertText(let text): return (object as? any UIKeyInput)?.insertText(text) != nil
      case .tap:
        // A test cannot make a touch, so a control is told what a touch would tell it.
        guard let control = object as? UIControl, control.isEnabled else { return false }
        if let toggle = control as? UISwitch { toggle.isOn.toggle() }
        if control is UITextField { return control.becomeFirstResponder() }
        control.sendActions(for: control is UISwitch ? .valueChanged : .touchUpInside)
      }
      return true
    }
  }
#endif
