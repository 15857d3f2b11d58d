#if canImport(UIKit)
  import SaysoKit
  import UIKit

  /// A view that is one stop, with a focus frame that is easy to find and a double tap that lands on a subview.
  open class FocusContainerView: UIView {
    /// The least width and height of the focus frame, in points.
    public var minimumFocusSide: Double = 44
    /// The subview that a double tap lands on, such as a row's switch. With none it lands in the middle.
    public weak var activationTarget: UIView?

    /// The view is always one element.
    open override var isAccessibilityElement: Bool {
      get { true }
      set {}
    }

    /// The view's frame on the screen, enlarged.
    open override var accessibilityFrame: CGRect {
      get {
        UIAccessibility.convertToScreenCoordinates(ScreenRect(bounds).enlarged(to: minimumFocusSide).cgRect, in: self)
      }
      set {}
    }

    /// The middle of the activation target on the screen.
    open override var accessibilityActivationPoint: CGPoint {
      get {
        let target = activationTarget ?? self
        let frame = UIAccessibility.convertToScreenCoordinates(target.bounds, in: target)
        return CGPoint(x: frame.midX, y: frame.midY)
      }
      set {}
    }
  }

  /// A view, such as one around a stepper and its label, that VoiceOver adjusts as a whole.
  open class AdjustableContainerView: FocusContainerView {
    /// What names the view, gives its value and takes its swipes.
    public var adjustable: AdjustableValue? { didSet { publication = adjustable.map { Publication([$0]) } } }
    private var publication: Publication?

    private var stop: ScreenElement? {
      publication?.refresh()
      return publication?.stops.first
    }

    /// The adjustable value's name.
    open override var accessibilityLabel: String? {
      get { stop?.label.description }
      set {}
    }

    /// The adjustable value in words.
    open override var accessibilityValue: String? {
      get { stop?.value.description }
      set {}
    }

    /// The adjustable trait.
    open override var accessibilityTraits: UIAccessibilityTraits {
      get { stop?.traits.uiKit ?? .adjustable }
      set {}
    }

    /// Raises the value by a step.
    open override func accessibilityIncrement() { _ = adjustable?.increment() }

    /// Lowers the value by a step.
    open override func accessibilityDecrement() { _ = adjustable?.decrement() }
  }
#endif
