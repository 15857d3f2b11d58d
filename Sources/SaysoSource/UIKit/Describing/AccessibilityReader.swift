import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Reads what the author has said about a view's accessibility: by setting a property, overriding it or giving a block.
struct AccessibilityReader {
  private static let elementCounts: ClosedRange<Int> = 0...100

  private let content: ContentReader
  private let instance: Instance

  init(content: ContentReader, instance: Instance) {
    self.content = content
    self.instance = instance
  }

  private var session: Session { content.session }
  private var interpreter: Interpreter { session.interpreter }

  /// Returns the objects in `accessibilityElements`, if that is set.
  func read(into view: inout UIKitView) throws -> [Value]? {
    try readWords(into: &view)
    try readRole(into: &view)
    try readGrouping(into: &view)
    try readExtras(into: &view)
    let ofController = instance.record.controller?[.accessibilityElements]
    if let listed = try given(.accessibilityElements, &view) ?? ofController, !listed.initial.isNull {
      view.facts[placeOf: .elements] = place(of: .accessibilityElements)
      return try list(listed).flatMap { $0.array ?? [$0] }
    }
    return instance.implements(.accessibilityElementCount) ? try countedElements(into: &view) : nil
  }

  /// The elements of a container that gives them one by one. Where their number is unknown, they are a gap.
  private func countedElements(into view: inout UIKitView) throws -> [Value]? {
    let code = AppCode(session: session)
    guard let count = try code.send(.accessibilityElementCount, to: instance)?.int, Self.elementCounts.contains(count)
    else {
      view.hosted = .opaque("elements of \(instance.typeName)", because: "code supplies them one by one")
      view.assumeOfSubviews([.isElement, .label], because: "its container chooses its elements at run time")
      return nil
    }
    return try (0..<count).compactMap { try code.send(.accessibilityElement, to: instance, Argument("at", .int($0))) }
  }

  private func readWords(into view: inout UIKitView) throws {
    if let label = content.text(try given(.accessibilityLabel, &view)) {
      view.accessibility.label = label
      view.facts[placeOf: .label] = place(of: .accessibilityLabel)
    }
    if instance[.accessibilityAttributedLabel]?.textAttributes.spellsOut == true { view.facts.spellsOut = true }
    if let hint = content.text(try given(.accessibilityHint, &view)) {
      view.accessibility.hint = hint
      view.facts[placeOf: .hint] = place(of: .accessibilityHint)
    }
    if let value = content.text(try given(.accessibilityValue, &view)) {
      if !value.isEmpty { view.accessibility.value = value }
      view.facts[placeOf: .value] = place(of: .accessibilityValue)
    }
    if let identifier = try given(.accessibilityIdentifier, &view)?.string {
      view.accessibility.identifier = identifier
    }
    if let language = try given(.accessibilityLanguage, &view)?.string { view.accessibility.language = language }
  }

  private func readRole(into view: inout UIKitView) throws {
    if let given = try given(.accessibilityTraits, &view) {
      let (traits, _, isKnown) = session.styles.traits(given)
      view.accessibility.traits = isKnown || !traits.isEmpty ? traits : nil
      view.facts[placeOf: .traits] = place(of: .accessibilityTraits)
      if !isKnown { view.assume([.traits], because: "its traits are chosen at run time") }
    }
    if let isElement = try flag(.isAccessibilityElement, &view) {
      view.accessibility.isElement = isElement
      view.facts[placeOf: .elements] = place(of: .isAccessibilityElement)
    } else if instance.isKind(of: "UIAccessibilityElement") {
      view.accessibility.isElement = true
    }
    let status = try given(.accessibilityExpandedStatus, &view)?.symbolName
    view.accessibility.isExpanded = status.flatMap { ["expanded": true, "collapsed": false][$0] }
    if view.accessibility.traits?.contains(.adjustable) == true, view.kind != .slider, view.kind != .pageControl {
      view.facts.handlesAdjustment = instance.responds(to: .accessibilityIncrement)
    }
    if [instance, instance.record.controller].contains(where: { $0?.responds(to: .accessibilityPerformEscape) == true })
    {
      view.facts.handlesEscape = true
    }
  }

  private func readGrouping(into view: inout UIKitView) throws {
    if let hides = try flag(.accessibilityElementsHidden, &view) { view.accessibility.hidesElements = hides }
    if let isModal = try flag(.accessibilityViewIsModal, &view) { view.accessibility.isModal = isModal }
    if let groups = try flag(.shouldGroupAccessibilityChildren, &view) { view.accessibility.groupsChildren = groups }
    if let type = try given(.accessibilityContainerType, &view)?.symbolName {
      view.accessibility.containerType = ContainerType(rawValue: type)
    }
    let frame = try given(.accessibilityFrame, &view)
    view.accessibility.frame = frame.flatMap { rectangle($0) }
  }

  private func readExtras(into view: inout UIKitView) throws {
    let inputLabels = try list(given(.accessibilityUserInputLabels, &view))
    view.accessibility.inputLabels = inputLabels.map(interpreter.spoken)
    let actions = try list(given(.accessibilityCustomActions, &view)) + instance.record.swipeActions
    view.accessibility.customActions = actions.map { content.text($0.object?[.name]) ?? .hole($0.description) }
    instance.record.customActions = actions
    let rotors = try list(given(.accessibilityCustomRotors, &view))
    view.accessibility.customRotors = rotors.map(\.object).map { rotor in
      let name = content.text(rotor?[.name])?.description ?? rotor?[.systemType]?.symbolName?.capitalizedFirst
      return CustomRotor(name: name ?? SpokenText.hole("rotor").description)
    }
    let details = try list(given(.accessibilityCustomContent, &view))
    view.accessibility.customContent = details.map(\.object).map { detail in
      CustomContent(
        label: content.text(detail?[.label]) ?? .hole("label"), value: content.text(detail?[.value]) ?? .hole("value"),
        isImportant: detail?[.importance]?.symbolName == "high")
    }
  }

  /// The property's value. A guess that working it out rests on is noted in the view.
  private func given(_ property: UIKitProperty, _ view: inout UIKitView) throws -> Value? {
    let (value, doubt) = try interpreter.watching {
      try property.attributedForm.flatMap(computed) ?? computed(property)
    }
    if let doubt, let touched = property.touched { view.assume([touched], because: doubt.reason) }
    return value ?? instance[property]
  }

  /// What a block or the class's own property gives. On iOS 26 a block wins over the stored property.
  private func computed(_ property: UIKitProperty) throws -> Value? {
    if let block = instance.block(for: property.rawValue) { return try session.attempt { try block() } }
    guard let member = instance.type?.members(named: property.rawValue).first(where: \.givesOwnValue) else {
      return nil
    }
    return try session.attempt { try interpreter.member(member.name, of: .object(instance), at: member.site) }
  }

  private func flag(_ property: UIKitProperty, _ view: inout UIKitView) throws -> Bool? {
    try given(property, &view).map { interpreter.truth(of: $0, at: instance.site(of: property)) }
  }

  private func list(_ value: Value?) throws -> [Value] {
    guard let value, !value.initial.isNull else { return [] }
    return try value.array ?? interpreter.elements(of: value, at: nil).items
  }

  private func place(of property: UIKitProperty) -> SourceOrigin? {
    let block = instance.writes[property.rawValue + Instance.blockSuffix]
    return (block ?? instance.site(of: property) ?? instance.type?.members(named: property.rawValue).first?.site)?
      .origin
  }

  /// A `CGRect` whose numbers are all known, and that has an area.
  private func rectangle(_ value: Value) -> ScreenRect? {
    guard value.isConstant, let site = instance.site else { return nil }
    let numbers = ["minX", "minY", "width", "height"].map { (try? interpreter.member($0, of: value, at: site))?.number }
    return ScreenRect(numbers: numbers).flatMap { $0.width > 0 && $0.height > 0 ? $0 : nil }
  }
}

extension Instance {
  /// Since iOS 17 each accessibility property and callback has a twin with this ending, which takes a closure.
  fileprivate static let blockSuffix: String = "Block"

  func block(for name: String) -> Function? { fields[name + Self.blockSuffix]?.function }

  /// Whether it overrides one of VoiceOver's callbacks, or has been given a block for it.
  func responds(to callback: Callback) -> Bool { implements(callback) || block(for: callback.rawValue) != nil }
}

extension Member {
  /// Whether this is a property of the project's that does more than observe UIKit's.
  fileprivate var givesOwnValue: Bool {
    kind == .property && owner?.isExternal == false && (body != nil || !modifiers.contains(.override))
  }
}
