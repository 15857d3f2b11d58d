#if canImport(UIKit)
  import SaysoKit
  import UIKit

  /// A view that gives VoiceOver Sayso's controls in place of its subviews. Their frames are in the view's coordinates.
  ///
  /// A published field opens no keyboard. Keep a real `UITextField` for typing.
  open class LiveElementsView: UIView {
    private var publication: Publication = Publication([])
    private var published: [ElementID: PublishedElement] = [:]
    private var ticker: Timer?

    /// The controls to publish.
    public var elements: [LiveElement] = [] {
      didSet {
        publication = Publication(elements)
        update()
      }
    }

    /// Tells UIKit what the controls are now, and posts what they have posted. Call it after changing one from code.
    public func update() {
      publication.refresh()
      let current = publication.stops.map { stop in
        let element = published[stop.id] ?? PublishedElement(accessibilityContainer: self)
        element.show(stop, in: bounds) { [weak self] action in self?.perform(action, on: stop.id) ?? false }
        element.onFocus = { [weak self] in self?.publication.app.receive(.focusChanged(to: $0 ? stop.id : nil)) }
        return (stop.id, element)
      }
      published = Dictionary(current) { first, _ in first }
      (accessibilityElements, accessibilityViewIsModal) = (current.map(\.1), publication.isModal)
      accessibilityCustomRotors = publication.rotors.map { rotor in
        UIAccessibilityCustomRotor(name: rotor.name) { [weak self] search in
          let from = (search.currentItem.targetElement as? PublishedElement)?.id
          let id = self?.publication.entry(of: rotor, from: from, forwards: search.searchDirection == .next)
          return id.flatMap { self?.published[$0] }.map {
            UIAccessibilityCustomRotorItemResult(targetElement: $0, targetRange: nil)
          }
        }
      }
      for notification in publication.app.takeNotifications() { post(notification) }
    }

    /// Keeps the frames current.
    open override func layoutSubviews() {
      super.layoutSubviews()
      update()
    }

    /// Runs the controls' clock while the view is on the screen.
    open override func didMoveToWindow() {
      super.didMoveToWindow()
      ticker?.invalidate()
      guard window != nil else { return }
      ticker = Timer.scheduledTimer(withTimeInterval: 0.5, repeats: true) { [weak self] _ in
        MainActor.assumeIsolated {
          self?.publication.app.device.settings = .current
          self?.publication.app.device.clock.advance(by: 0.5)
          self?.update()
        }
      }
    }

    private func perform(_ action: ElementAction, on id: ElementID) -> Bool {
      defer { update() }
      return publication.perform(action, on: id)
    }

    private func post(_ notification: AppNotification) {
      func object(_ argument: AppNotification.Argument?) -> Any? {
        switch argument {
        case .focus(let id): published[id]
        case .speak(let text): text.description
        case nil: nil
        }
      }
      switch notification {
      case .screenChanged(let argument): UIAccessibility.post(notification: .screenChanged, argument: object(argument))
      case .layoutChanged(let argument): UIAccessibility.post(notification: .layoutChanged, argument: object(argument))
      case .pageScrolled(let text): UIAccessibility.post(notification: .pageScrolled, argument: text.description)
      case .announcement(let text, let priority):
        var attributes: [NSAttributedString.Key: Any] = [
          .accessibilitySpeechQueueAnnouncement: NSNumber(value: priority == .queued || priority == .low)
        ]
        if #available(iOS 17, *), priority == .high || priority == .low {
          attributes[.accessibilitySpeechAnnouncementPriority] =
            (priority == .high ? UIAccessibilityPriority.high : .low).rawValue
        }
        UIAccessibility.post(
          notification: .announcement, argument: NSAttributedString(string: text.description, attributes: attributes))
      }
    }
  }

  private final class PublishedElement: UIAccessibilityElement {
    private(set) var id: ElementID?
    var onFocus: (Bool) -> Void = { _ in }
    private var perform: (ElementAction) -> Bool = { _ in false }

    func show(_ element: ScreenElement, in bounds: CGRect, perform: @escaping (ElementAction) -> Bool) {
      (id, self.perform) = (element.id, perform)
      (accessibilityAttributedLabel, accessibilityHint) = (element.label.attributed, element.hint.description)
      accessibilityValue = (element.value.isEmpty ? element.placeholder : element.value).description
      (accessibilityTraits, accessibilityLanguage, accessibilityIdentifier) = (
        element.traits.uiKit, element.language, element.identifier
      )
      // Before there was a toggle trait, nothing turns a switch's digit into a word.
      if #unavailable(iOS 17), element.traits.containsAny(of: .switches) {
        accessibilityValue = element.value == "1" ? "on" : "off"
      }
      accessibilityFrameInContainerSpace = element.frame?.cgRect ?? bounds
      accessibilityCustomActions = element.customActions.enumerated().map { index, name in
        UIAccessibilityCustomAction(name: name.description) { _ in perform(.customAction(index)) }
      }
      if #available(iOS 18, *) {
        accessibilityExpandedStatus = element.isExpanded.map { $0 ? .expanded : .collapsed } ?? .unsupported
      }
    }

    override func accessibilityElementDidBecomeFocused() { onFocus(true) }
    override func accessibilityElementDidLoseFocus() { onFocus(false) }
    override func accessibilityActivate() -> Bool { perform(.activate) }
    override func accessibilityIncrement() { _ = perform(.increment) }
    override func accessibilityDecrement() { _ = perform(.decrement) }
    override func accessibilityPerformEscape() -> Bool { perform(.escape) }
    override func accessibilityPerformMagicTap() -> Bool { perform(.magicTap) }

    override func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool {
      PageDirection.allCases.first { $0.uiKit == direction }.map { perform(.scroll($0)) } ?? false
    }
  }
#endif
