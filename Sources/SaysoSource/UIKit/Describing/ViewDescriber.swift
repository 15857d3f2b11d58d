import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Walks a tree of UIKit objects, and gives the view model that storyboards also fill.
final class ViewDescriber {
  private static let deepestView = 100
  /// Objects can list each other as their elements, so such a list counts for several levels.
  private static let levelsOfListedElement = 8
  private static let stepsForView = 4

  let content: ContentReader
  let lifecycle: ControllerLifecycle
  let navigator: Navigator
  let events: ControlEvents
  private let subviews: SubviewSupplier
  /// What a navigation or tab controller shows, where its view is inside another.
  private let containerContent: (Instance) throws -> Sketched?
  /// The containers that are being described, since one can end up inside itself.
  private var openContainers: [Instance] = []

  init(
    content: ContentReader, lifecycle: ControllerLifecycle, navigator: Navigator,
    containerContent: @escaping (Instance) throws -> Sketched?
  ) {
    self.content = content
    self.lifecycle = lifecycle
    self.navigator = navigator
    self.containerContent = containerContent
    events = ControlEvents(code: lifecycle.code, stage: content.stage, navigator: navigator)
    subviews = SubviewSupplier(archives: lifecycle.archives, ids: content.ids, navigator: navigator)
  }

  private var session: Session { content.session }
  private var subject: Instance? { content.stage.subject }

  /// Makes the boxes of the views that have been described.
  var boxes: ViewBoxes { ViewBoxes(on: session.layout.device) { [stage = content.stage] in stage.hostedBoxes[$0.id] } }

  func model(ofView root: Instance) throws -> UIKitView { try model(of: .object(root)) ?? content.view(of: root) }

  /// The model of a view and all below it. A value that is no modelled view gives a gap that says so.
  func model(of value: Value, depth: Int = 0) throws -> UIKitView? {
    try session.interpreter.spend(Self.stepsForView)
    let isSpace = ["flexibleSpace", "fixedSpace"].contains(value.symbolName)
    guard !value.initial.isNull, !value.isVoid, !isSpace else { return nil }
    guard let instance = value.object, depth < Self.deepestView, UIKitClasses.isModelled(instance.externalClass)
    else { return gap(for: value) }
    let component = instance === subject ? nil : instance.type
    if let component {
      session.usage.parts.insert(component.identity)
      session.interpreter.choices.nesting += 1
    }
    defer { if component != nil { session.interpreter.choices.nesting -= 1 } }
    try prepare(instance)
    var view = content.view(of: instance)
    let hosted = try containedScreen(in: instance) ?? subviews.hostedContent(of: instance, id: view.id)
    view.hosted = hosted?.element
    content.stage.hostedBoxes[view.id] = hosted?.box
    view.subviews = try subviews.subviews(of: instance, as: view).compactMap { try model(of: $0, depth: depth + 1) }
    view.isEmptyList = instance.record.list.hasAllRows
    if let listed = try AccessibilityReader(content: content, instance: instance).read(into: &view) {
      view.accessibility.order = try order(of: listed, in: &view, depth: depth)
    }
    AppearanceReader(interpreter: session.interpreter, instance: instance).read(into: &view)
    ResponseReader(interpreter: session.interpreter, instance: instance).read(into: &view)
    ViewDoubts(session: session, instance: instance, stage: content.stage).apply(to: &view)
    RulesReader(session: session, instance: instance).read(into: &view)
    try LookReader(session: session, instance: instance).read(into: &view)
    view.facts[placeOf: .outlet] = instance.record.holder?.site.origin
    view.facts[placeOf: .placement] = instance.record.addedAt?.origin
    view.facts.usedAt = placeOfUse(of: instance).map { [$0] } ?? view.facts.usedAt
    try events.register(instance, as: view)
    return view
  }

  private func gap(for value: Value) -> UIKitView {
    let named = value.isUnknown ? nil : value.call?.root.name
    let name = value.object?.typeName ?? named ?? value.description
    let absent = value.object?.externalClass ?? name
    let reason = value.isUnknown ? "the view is chosen at run time" : "the source of \(absent) is not here"
    let origin = (value.call?.root.site ?? value.unknown?.site ?? value.object?.site)?.origin
    var view = UIKitView(id: value.key.description, kind: .view, technology: .uiKit, origin: origin)
    view.hosted = .opaque(name, because: reason)
    view.hosted?.origin = origin
    view.hosted?.facts.technology = .uiKit
    if let condition = value.call?.condition { view.assumePresence(because: condition.reason) }
    return view
  }

  /// Runs the layout callbacks once, and lets the views that a class holds know their names.
  private func prepare(_ instance: Instance) throws {
    let record = instance.record
    let code = lifecycle.code
    if let controller = record.controller { try lifecycle.appear(controller) }
    if !record.hasAppeared, instance.type != nil {
      record.hasAppeared = true
      for callback in [Callback.didMoveToSuperview, .didMoveToWindow, .updateConstraints, .layoutSubviews] {
        try code.send(callback, to: instance)
      }
      try code.send(.updateConfiguration, to: instance, Argument("using", .outside("state", at: instance.site)))
    }
    if let handler = instance[.configurationUpdateHandler]?.function {
      try session.attempt { try handler(.object(instance), .outside("state", at: instance.site)) }
    }
    for owner in [instance, record.controller].compactMap({ $0 }) {
      guard let type = owner.type else { continue }
      for (property, value) in owner.held {
        guard let held = value.object, UIKitClasses.isModelled(held.externalClass), held.record.holder == nil else {
          continue
        }
        held.record.holder = ViewRecord.Holder(property, in: type)
      }
    }
  }

  private func containedScreen(in view: Instance) throws -> Sketched? {
    guard let container = view.record.controller, container[.viewControllers] != nil,
      !openContainers.contains(where: { $0 === container })
    else { return nil }
    openContainers.append(container)
    defer { openContainers.removeLast() }
    return try containerContent(container)
  }

  /// The ids of the objects in `accessibilityElements`. Those that are no subviews are added as such.
  private func order(of listed: [Value], in view: inout UIKitView, depth: Int) throws -> [String] {
    let inside = Set(view.subtree.map(\.id))
    return try listed.enumerated().compactMap { position, item in
      // An override makes its elements anew each time, and focus has to stay on them.
      if let object = item.object, object.isKind(of: "UIAccessibilityElement"), object.record.id == nil {
        content.ids.assign("\(view.id).\(position)", to: object)
      }
      let known = [item.object.map(content.ids.id), item.key.description].compactMap { $0 }
      if let id = known.first(where: inside.contains) { return id }
      guard depth < Self.deepestView / 4, let extra = try model(of: item, depth: depth + Self.levelsOfListedElement)
      else { return nil }
      view.subviews.append(extra)
      return extra.id
    }
  }

  /// Where the component that the view is in is used, unless that component is what is being read.
  private func placeOfUse(of view: Instance) -> SourceOrigin? {
    guard let owner = view.ancestry.first(where: { $0.type != nil }), owner !== subject,
      let user = owner.record.superview?.record.holder?.type ?? subject?.type
    else { return nil }
    return owner.record.design?.origin ?? owner.site?.origin ?? user.site.origin
  }
}
