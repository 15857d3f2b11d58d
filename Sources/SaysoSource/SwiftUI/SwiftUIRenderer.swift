import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// A view or modifier as it is written, with all that its meaning needs.
struct ViewCall {
  unowned let renderer: SwiftUIRenderer
  let term: Term
  let site: Span
  var environment: ViewEnvironment

  var arguments: [Argument] { term.arguments ?? [] }
  var session: Session { renderer.session }
  var interpreter: Interpreter { renderer.session.interpreter }
  /// The first argument with no label that is no trailing closure.
  var first: Value? { arguments.first { $0.label == nil && !$0.isTrailing }?.value }
  subscript(label: String) -> Value? { arguments[label] }
}

/// Gives SwiftUI's meaning to the values that the interpreter makes of view bodies.
final class SwiftUIRenderer {
  typealias Meaning = @Sendable (ViewCall) throws -> [Box]

  static let views: [String: Meaning] = [
    contentViews, controlViews, containerViews, pickerViews, navigationViews, barViews,
  ].reduce([:]) { $0.merging($1) { first, _ in first } }
  static let modifiers: [String: Meaning] = [
    accessibilityModifiers, actionModifiers, styleModifiers, layoutModifiers, presentationModifiers, barModifiers,
    eventModifiers,
  ]
  .reduce([:]) { $0.merging($1) { first, _ in first } }

  unowned let session: Session
  /// The state of a running app, by structural path. What a drawing does not touch is dropped, as SwiftUI drops it.
  private var kept: [Fingerprint: Reference] = [:]
  private var touched: [Fingerprint: Reference] = [:]
  private var idCounts: [Fingerprint: Int] = [:]
  var presented: Presentation?
  var editingField: ElementID?
  /// Counts the screens that have been pushed or presented, so that a change of screen can be told.
  var depthOfScreens: Fingerprint = Fingerprint()
  private var depth: Int = 0

  init(session: Session) { self.session = session }

  var interpreter: Interpreter { session.interpreter }

  func beginDrawing() { (kept, touched, idCounts, depthOfScreens) = (touched, [:], [:], Fingerprint()) }

  /// The whole screen for a view or an app.
  func rootElement(showing view: Value, of type: TypeInfo, isApp: Bool) throws -> ScreenElement {
    beginDrawing()
    let box = try screen(showing: view, in: ViewEnvironment(expectsScreen: isApp), at: type.site)
    box.place(width: ScreenRect.phone.width, height: ScreenRect.phone.height - 60)
    var root = ScreenElement(frame: .phone, children: [element(for: box, at: ScreenPoint(x: 0, y: 60))])
    root.facts.announces = ["Announcement", "AccessibilityFocusState", "UIAccessibility.post"].contains(
      where: type.site.file.mentions)
    return root
  }

  /// A SwiftUI view that UIKit hosts. `path` tells one host from another.
  func hostedElement(showing view: Value, path: Fingerprint, at site: Span) throws -> ScreenElement {
    let box = try screen(showing: view, in: ViewEnvironment(path: path), at: site)
    box.place(width: 370)
    return element(for: box, at: ScreenPoint(x: 0, y: 0))
  }

  private func box(forRepresentable view: Instance, call: ViewCall) throws -> Box? {
    guard var element = try session.uiKit.content(ofRepresentable: view, address: call.place) else { return nil }
    let size = Box.Layout.fixed(width: element.frame?.width ?? 44, height: element.frame?.height ?? 44)
    let stops = Screen(root: ScreenElement(children: [element])).stops()
    // One stop takes SwiftUI's modifiers as any other does.
    if stops.count == 1 { element = stops[0].element }
    if stops.count > 1 { (element, element.containerType) = (ScreenElement(children: [element]), .semanticGroup) }
    if element.id == .automatic { element.id = id(at: call.place) }
    element.origin = element.origin ?? call.site.origin
    element.facts.technology = element.facts.technology ?? .swiftUI
    let box = Box(element, layout: size)
    (box.isForeign, box.handlers) = (true, session.handlers[element.id] ?? Handlers())
    return box
  }

  /// The storage at a place in the tree, which lasts for as long as that place is drawn.
  func state(at key: Fingerprint, initial: () throws -> Reference) rethrows -> Reference {
    let reference = try touched[key] ?? kept[key] ?? initial()
    touched[key] = reference
    return reference
  }

  func id(at path: Fingerprint) -> ElementID {
    idCounts[path, default: 0] += 1
    return ElementID(rawValue: path.adding(idCounts[path] ?? 0).description)
  }

  func render(_ original: Value, in environment: ViewEnvironment) throws -> [Box] {
    try interpreter.spend(2)
    depth += 1
    defer { depth -= 1 }
    guard depth < Limits.nesting * 2 else {
      interpreter.report(
        "views and modifiers are nested more than \(Limits.nesting * 2) deep, so evaluation stopped here",
        at: original.term?.site)
      throw Interpreter.Interruption.budget
    }
    var environment = environment
    if let cursor = environment.shownTab, original.isSingleView { environment = cursor.next(in: environment) }
    switch interpreter.settled(original) {
    case .group(let items), .array(let items): return try items.flatMap { try render($0, in: environment) }
    case .tuple(let parts): return try parts.flatMap { try render($0.value, in: environment) }
    case .function(let builder): return try render(session.attempt { try builder() } ?? .void, in: environment)
    case .object(let view): return try render(view, in: environment)
    case .enumCase(let value) where value.member.owner?.members["body"] != nil:
      return try render(interpreter.member("body", of: original, at: value.member.site), in: environment)
    case .term(let term): return try render(term, in: environment)
    default: return []
    }
  }

  private func render(_ term: Term, in environment: ViewEnvironment) throws -> [Box] {
    if term.presumed?.isNull == true { return [] }
    if let sample = term.sample { return try render(sample, in: environment) }
    guard let site = term.site ?? term.root.site ?? environment.ancestry.last?.site else { return [] }
    let call = ViewCall(renderer: self, term: term, site: site, environment: environment)
    if let presumed = term.presumed { return try render(presumed, in: environment) }
    if term.kind == .operation { return try call.text(session.text.words(.term(term), at: site)) }
    if term.kind == .member, let base = term.base {
      if term.arguments != nil, base.term?.isTypeName != true {
        if let meaning = Self.modifiers[term.name] { return try meaning(call) }
        if term.name == "callAsFunction", !term.isUnknown || base.object != nil { return try call.customLayout(base) }
        if term.isOnView || Self.isHarmless(term.name) { return try call.otherModifier() }
      } else if term.root.name == "Color" {
        return [call.shape()]
      } else if term.arguments == nil, term.type == nil, term.isOnView, base.term?.isTypeName != true {
        return try call.base()
      } else if base.term?.name == "SwiftUI", let meaning = Self.views[term.name] {
        return try meaning(call)
      }
    }
    if term.root.kind == .implicit || ["Color", "AnyShapeStyle"].contains(term.type?.name)
      || Self.shapes.contains(term.root.name)
    {
      return [call.shape()]
    }
    if term.kind == .global, let meaning = Self.views[term.name] { return try meaning(call) }
    if let description = session.project.components[term.name] { return call.described(description) }
    if term.type?.name == "Image" { return [call.unknownImage()] }
    if term.type?.name == "Text" { return try call.text(.hole(Value.term(term).description)) }
    if term.type?.info?.members(named: "body").contains(where: { $0.body != nil }) == true,
      environment.ancestry.count < 24
    {
      var inner = environment
      inner.ancestry += [term.type?.info].compactMap { $0 }
      return try render(interpreter.member("body", of: .term(term), at: site), in: inner)
    }
    if term.arguments == nil, term.chain.contains(where: { $0.name.hasSuffix("olor") || $0.name.hasSuffix("olors") }) {
      return [call.shape()]
    }
    if term.name == "ModifiedContent", let content = call["content"], let modifier = call["modifier"] {
      return try render(
        Term(.member, "modifier", base: content, arguments: [Argument(nil, modifier)], site: site), in: environment)
    }
    if let button = try call.absentButton() { return [button] }
    let name = term.isUnknown ? Value.term(term).description : term.root.name
    let gap = call.opaque(
      name, because: term.isUnknown ? "the view is chosen at run time" : "the source of \(name) is not here")
    let given = term.isUnknown ? [] : try call.contentOfAbsentView()
    let onlyArranges = ["Flow", "Stack", "Grid", "Layout"].contains(where: name.hasSuffix)
    return given.isEmpty ? [gap] : [call.ordered(call.column((onlyArranges ? [] : [gap]) + given))]
  }

  private func render(_ original: Instance, in outer: ViewEnvironment) throws -> [Box] {
    guard let type = original.type else { return [] }
    let site = original.site ?? type.site
    let call = ViewCall(renderer: self, term: Term(.global, type.name), site: site, environment: outer)
    if !outer.ancestry.isEmpty, outer.ancestry.last !== type {
      if outer.expectsScreen {
        session.usage.destinations.insert(type.identity)
      } else {
        session.usage.parts.insert(type.identity)
      }
    }
    if outer.isShallow { return [call.container("View", layout: .filling, [])] }
    if ["Shape", "InsettableShape", "ShapeStyle"].contains(where: type.conformances.contains) { return [call.shape()] }
    // A view that contains itself ends only by its data, so two levels stand for the rest.
    guard outer.ancestry.count(where: { $0 === type }) < (session.isLive ? 6 : 3) else {
      return [call.opaque(type.name, because: "\(type.name) contains itself")]
    }
    var environment = outer.appending(Fingerprint(type.name))
    environment.expectsScreen = outer.expectsScreen && outer.ancestry.isEmpty
    if !outer.ancestry.isEmpty { environment.uses = [site.origin] + outer.uses.prefix(3) }
    environment.ancestry.append(type)
    interpreter.choices.nesting += outer.ancestry.isEmpty ? 0 : 1
    defer { interpreter.choices.nesting -= outer.ancestry.isEmpty ? 0 : 1 }
    let view = try prepared(original, in: &environment)
    if let box = try box(forRepresentable: view, call: call) { return [box] }
    guard type.members(named: "body").contains(where: { $0.body != nil || $0.isStored }),
      let body = try session.attempt({ try interpreter.member("body", of: .object(view), at: site) })
    else { return [call.opaque(type.name, because: "the body of \(type.name) cannot be read")] }
    return try render(body, in: environment)
  }

  /// A copy of a view, modifier or style that has its environment and, in a running app, its state from before.
  func prepared(_ original: Instance, in environment: inout ViewEnvironment) throws -> Instance {
    let view = original.isReference ? original : original.copy()
    environment.path = environment.path.adding(original.site?.fingerprint ?? Fingerprint())
    view.attachment = EnvironmentHolder(environment)
    guard session.isLive else { return view }
    let home = Fingerprint(id(at: environment.path).rawValue)
    for property in view.type?.declared ?? [] where Self.stateWrappers.contains(property.wrapper?.name ?? "") {
      view.fields[property.name] = .reference(
        try state(at: home.adding(property.name)) {
          if case .reference(let reference) = try interpreter.storage(of: property, in: view) {
            reference
          } else {
            Reference(holding: .null)
          }
        })
    }
    return view
  }

  /// The tree for boxes that have been laid out, with their handlers handed to the session.
  func element(for box: Box, at corner: ScreenPoint) -> ScreenElement {
    var element = box.element
    let frame = box.content.offsetBy(dx: corner.x + box.offset.x, dy: corner.y + box.offset.y)
    element.frame = ScreenRect(numbers: [frame.x, frame.y, frame.width, frame.height].map { $0.rounded() })
    element.assumed.insert(.frame)
    if box.isControl || element.facts.gestures != nil { element.facts.look = box.deepLook.description }
    if element.isElement { session.text.annotate(&element) }
    if session.isLive { session.handlers[element.id] = box.handlers }
    if box.isForeign {
      for index in element.children.indices {
        element.children[index].updateSubtree { $0.frame = $0.frame?.offsetBy(dx: frame.x, dy: frame.y) }
      }
      return element
    }
    let inside = box.children.map { self.element(for: $0, at: ScreenPoint(x: frame.x, y: frame.y)) }
    if box.isOrdered { element.elements = inside } else { element.children = inside }
    return element
  }
}

extension Value {
  /// Whether this is one view, and not a list of them.
  fileprivate var isSingleView: Bool {
    object != nil || term.map { !["ForEach", "Group", "TabSection"].contains($0.root.name) } ?? false
  }
}

extension Term {
  /// Whether the chain starts at a view, and not at the project's data.
  fileprivate var isOnView: Bool {
    if case .group? = root.base { return true }
    if root.kind == .operation, root.arguments?.last?.value.term?.root.name == "Text" { return true }
    return root.base?.object?.type?.members(named: "body").isEmpty == false
      || root.kind == .global && root.arguments != nil
      || chain.contains { $0 !== self && SwiftUIRenderer.modifiers[$0.name] != nil && $0.arguments != nil }
  }
}
