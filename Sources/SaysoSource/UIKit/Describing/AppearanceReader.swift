import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Reads what only sighted people get from a view: its gestures, its look, and whether it covers the screen.
struct AppearanceReader {
  private static let gestures: [String: ElementFacts.GestureKind] = [
    "UITapGestureRecognizer": .tap, "UILongPressGestureRecognizer": .longPress, "UIPanGestureRecognizer": .drag,
    "UISwipeGestureRecognizer": .swipe, "UIPinchGestureRecognizer": .pinch, "UIRotationGestureRecognizer": .rotation,
    "UIScreenEdgePanGestureRecognizer": .drag,
  ]
  private static let looks: [UIKitProperty] = [
    .backgroundColor, .tintColor, .textColor, .borderWidth, .borderColor, .image, .font, .baseBackgroundColor,
    .baseForegroundColor, .transform,
  ]
  /// A scrim is dark, with channels that add up to less than this, and lets the screen behind it show through.
  private static let brightestScrim: Double = 0.9
  private static let scrimOpacities: ClosedRange<Double> = 0.15...0.9

  let interpreter: Interpreter
  let instance: Instance

  func read(into view: inout UIKitView) {
    readGestures(into: &view)
    readLook(into: &view)
    if let opacity = (instance[.alpha] ?? instance[.layer]?.object?.fields["opacity"])?.number,
      opacity <= Veil.faintestSeen
    {
      view.facts.veil = .faint
      view.facts[placeOf: .veil] = instance.site(of: .alpha)?.origin
    }
    if isScrim(view) {
      view.facts.isOverlay = true
      view.facts[placeOf: .appearance] = instance.site(of: .backgroundColor)?.origin
    } else {
      view.facts[placeOf: .appearance] = instance.site(of: .isHidden)?.origin
    }
  }

  private func readGestures(into view: inout UIKitView) {
    for (value, site) in instance.record.recognizers {
      guard let recognizer = value.object, let kind = Self.gestures[recognizer.externalClass ?? ""],
        recognizer[.isEnabled]?.bool != false, recognizer[.cancelsTouchesInView]?.bool != false
      else { continue }
      let counts = [recognizer[.numberOfTapsRequired], recognizer[.numberOfTouchesRequired]]
      let isSingle = counts.allSatisfy { $0?.int ?? 1 == 1 }
      view.gestures.append(kind == .tap && !isSingle ? .multipleTap : kind)
      view.facts[placeOf: .gesture] = site.origin
    }
    // A control of the app's own making takes taps, and has no role until it is given one.
    if view.kind == .view, instance.isKind(of: "UIControl"),
      !instance.record.actions(where: { $0 != [.valueChanged] }).isEmpty
    {
      view.gestures.append(.tap)
    }
  }

  private func readLook(into view: inout UIKitView) {
    var own = Fingerprint()
    var lastSite: Span?
    for object in [instance, instance[.layer]?.object, instance[.configuration]?.object].compactMap({ $0 }) {
      for property in Self.looks {
        guard let value = object[property] else { continue }
        own = own.adding(interpreter.decided(value).key)
        lastSite = object.site(of: property)
      }
    }
    view.facts.look = view.isHidden ? "" : view.subviews.reduce(own) { $0.adding($1.facts.look ?? "") }.description
    let observed = instance.type?.declared.first { $0.didSet != nil && instance.writes[$0.name] != nil }
    view.facts[placeOf: .look] = (observed?.site ?? lastSite)?.origin
    let flags = instance.held.filter { $0.property.didSet != nil && $0.value.bool != nil }
    view.facts.lookParts =
      flags.isEmpty ? nil : flags.map { LookPart($0.value.initial.key, at: $0.property.site.origin) }
  }

  private func isScrim(_ view: UIKitView) -> Bool {
    guard let color = view.backgroundColor?.light, color.red + color.green + color.blue < Self.brightestScrim,
      Self.scrimOpacities.contains(color.alpha), instance.record.controller == nil,
      view.subtree.contains(where: { $0.kind == .button })
    else { return false }
    let ties = instance.record.layout.constraints.compactMap(\.record.layout.made).filter {
      $0.terms.count == 2 && $0.terms[1].anchor.view == instance.record.superview?.layoutKey
    }
    let isPinned = Set(ties.map(\.terms[0].anchor.attribute)).isSuperset(of: [.top, .bottom, .leading, .trailing])
    return takesAnothersBounds || isPinned && instance.record.superview?.record.controller != nil
  }

  /// Whether its frame is UIKit's `bounds` of a view or of the screen, and not a property of the app's with that name.
  private var takesAnothersBounds: Bool {
    guard let frame = instance[.frame], (frame.call?.name ?? frame.unknown?.name) == "bounds",
      let owner = frame.call?.base ?? frame.unknown?.base
    else { return false }
    return owner.staticType?.info?.members(named: "bounds").isEmpty != false
  }
}
