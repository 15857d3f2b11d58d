import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Reads what a view shows, from the properties that code has set over what Interface Builder gave it.
struct ContentReader {
  /// The button types that bring no image or name of their own.
  private static let plainButtonTypes: Set<String> = ["system", "custom", "roundedRect"]

  unowned let session: Session
  let stage: Stage
  let ids: ElementIDs
  let observers: DeviceObservers

  private var interpreter: Interpreter { session.interpreter }

  /// A text property. `nil` where it is not set, and empty where it is set to nothing.
  func text(_ value: Value?) -> SpokenText? {
    value.map { interpreter.settled($0).isNull ? "" : interpreter.spoken($0) }
  }

  func flag(_ property: UIKitProperty, of instance: Instance) -> Bool? {
    instance[property].map { interpreter.truth(of: $0, at: instance.site(of: property)) }
  }

  /// The view with its own content, and without its subviews or what the author has said about accessibility.
  func view(of instance: Instance) -> UIKitView {
    let kind = UIKitClasses.kind(of: instance.externalClass)
    var view =
      instance.record.design ?? UIKitView(id: "", kind: kind, technology: .uiKit, origin: instance.site?.origin)
    // Interface Builder lets a plain view have any class, such as a button's.
    if view.kind == .view, kind == .button || kind == .label { view.kind = kind }
    view.id = ids.id(of: instance)
    readState(of: instance, into: &view)
    readWords(of: instance, into: &view)
    readLevel(of: instance, into: &view)
    TextStyleReader(styles: session.styles, observers: observers, instance: instance).read(into: &view)
    return view
  }

  private func readState(of instance: Instance, into view: inout UIKitView) {
    let hidden = flag(.isHidden, of: instance)
    view.isHidden = hidden ?? view.isHidden
    if let alpha = instance[.alpha].map(interpreter.decided) {
      // Interface Builder's hidden and transparent views are not told apart, so a known alpha brings either back.
      view.isHidden = hidden == true || (alpha.number.map { $0 == 0 } ?? view.isHidden)
    }
    view.isEnabled = view.kind == .label || flag(.isEnabled, of: instance) ?? view.isEnabled
    view.isSelected = flag(.isSelected, of: instance) ?? view.isSelected
    view.isInteractive = instance[.isUserInteractionEnabled]?.bool ?? view.isInteractive
    let isOn = instance[.isOn].map { interpreter.truth(of: $0, at: instance.site(of: .isOn), isMinor: true) }
    view.isOn = isOn ?? instance[.isAnimating]?.bool ?? view.isOn
    if view.kind == .activityIndicator, instance.record.design == nil || instance[.isAnimating] != nil {
      view.isHidden = !view.isOn || hidden == true
    }
    view.isSecure = instance[.isSecureTextEntry]?.bool ?? view.isSecure
    view.isEditable = instance[.isEditable]?.bool ?? view.isEditable
    view.isEditing = stage.editing === instance
    if instance.isKind(of: "UISearchTextField") { view.accessibility.traits = .searchField }
    let opensOnlyMenu = view.kind == .barItem && instance[.menu] != nil && instance.record.actions.isEmpty
    view.hasMenu = view.hasMenu || opensOnlyMenu || instance[.showsMenuAsPrimaryAction]?.bool == true
    view.joinsTexts = instance.isKind(of: "UICollectionViewListCell") && instance[.contentConfiguration]?.object != nil
    if let accessories = instance[.accessories]?.array {
      view.accessory = accessories.lazy.compactMap { $0.symbolName.flatMap(UIKitView.Accessory.init) }.first
    }
    if let accessory = instance[.accessoryType] {
      view.accessory = accessory.symbolName.flatMap(UIKitView.Accessory.init)
    }
  }

  private func readWords(of instance: Instance, into view: inout UIKitView) {
    let state: Set<String> = view.isSelected ? ["selected"] : view.isEnabled ? [] : ["disabled"]
    let configuration = instance[.configuration]?.object
    func current(_ property: UIKitProperty) -> Value? {
      instance.record.valuesByState[state]?[property] ?? instance[property] ?? configuration?[property]
    }
    view.text = text(current(.title) ?? current(.text)) ?? view.text
    view.facts[placeOf: .text] = instance.site(of: .text)?.origin
    view.placeholder = text(current(.placeholder)) ?? view.placeholder
    if let given = current(.image) {
      view.image = session.styles.image(given)
      view.facts[placeOf: .image] = given.call?.root.site?.origin
    }
    view.systemItem = current(.systemItem)?.symbolName ?? view.systemItem
    guard view.kind == .button else { return }
    if let subtitle = text(current(.subtitle)) { view.text = [view.text, subtitle].joined(separator: ", ") }
    view.image = view.image ?? current(.backgroundImage).flatMap(session.styles.image)
    if let type = current(.type)?.symbolName, !Self.plainButtonTypes.contains(type) { view.systemItem = type }
  }

  private func readLevel(of instance: Instance, into view: inout UIKitView) {
    let value = instance[.value] ?? instance[.progress] ?? instance[.currentPage] ?? instance[.selectedSegmentIndex]
    let lastPage = instance[.numberOfPages]?.number.map { $0 - 1 }
    view.level.value = value?.number ?? view.level.value
    view.level.minimum = instance[.minimumValue]?.number ?? view.level.minimum
    view.level.maximum = instance[.maximumValue]?.number ?? lastPage ?? view.level.maximum
    view.level.step = instance[.stepValue]?.number ?? view.level.step
    let given = [value, instance[.minimumValue], instance[.maximumValue], instance[.numberOfPages]].compactMap { $0 }
    guard let unknown = given.first(where: { $0.number == nil }) else { return }
    if [.slider, .progressView, .pageControl].contains(view.kind) {
      view.accessibility.value = interpreter.hole(for: unknown)
    } else if view.kind == .stepper {
      view.assume([.traits], because: "it may be at the end of its range")
    }
  }
}
