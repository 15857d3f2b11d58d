import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// What stands for a view or modifier whose source is not here, or for a view that is chosen at run time.
struct AbsentViews {
  /// An unknown view of the project is read through its type's body, down to this many views.
  private static let deepestUnknownView: Int = 24
  private static let describedWidth: Double = 120
  private static let pageViews: Set<String> = [
    "ScrollView", "List", "Form", "NavigationStack", "NavigationView", "TabView",
  ]
  private static let viewTypes: Set<String> = ["View", "AnyView", "Text", "Image"]

  /// A modifier with no table entry may change anything, whatever it is called.
  static let modifier: Meaning = Meaning { call in
    let reason = "the source of the modifier \(call.call.name) is not here"
    let base = try call.base { $0.navigation = $0.navigation == .absent ? .unknown : $0.navigation }
    // A modifier on a scroll view or a list is as far from its rows as a container is.
    let isOnPage = pageViews.contains(call.call.root.name)
    let doubt = NodeModifier.Uncertainty(
      properties: [.label, .traits, .isElement], reason: reason, isAboutContainer: isOnPage)
    let nodes = base.modified(.doubt(doubt))
    let given = try AbsentViews(call).isShowingContent() ? AbsentViews(call).content() : []
    return given.isEmpty ? nodes : [call.make.column(nodes + given, keepsOrder: true)]
  }

  static let view: Meaning = Meaning { try AbsentViews($0).absentView() }
  static let described: Meaning = Meaning(.label, .value) { AbsentViews($0).describedView() }

  private let call: ViewCall

  init(_ call: ViewCall) { self.call = call }

  /// Whether the chain starts at a view, and not at the project's data.
  static func isOnView(_ call: ExternalCall) -> Bool {
    // A property with a known type gives something else than the view.
    if call.arguments == nil, call.type != nil { return false }
    let root = call.root
    if case .group? = root.base { return true }
    if let name = root.base?.unknown?.type?.name, viewTypes.contains(name) { return true }
    return root.base?.object?.type?.members(named: "body").isEmpty == false || root.isGlobal && root.arguments != nil
      || call.chain.dropLast().contains { $0.arguments != nil && MeaningTables.modelledModifiers[$0.name] != nil }
  }

  /// What the type alone says about an unknown view. `nil` if it says nothing.
  func standIn(for value: Value, of type: ValueType?) throws -> [ViewNode]? {
    guard let type else { return nil }
    if ShapeViews.styleTypes.contains(type.name) {
      return [call.make.node(.shape(color: nil, look: value.key), named: "Shape")]
    }
    if type.name == "Text" { return [call.make.text(call.interpreter.hole(for: value))] }
    if type.name == "Image" {
      let image = ImageContent(name: .unknownAsset(call.call.name), look: value.key)
      return [call.make.node(.image(image), named: "Image")]
    }
    guard let info = type.info, info.members(named: "body").contains(where: { $0.body != nil }),
      call.environment.ancestry.count < Self.deepestUnknownView,
      let body = try call.session.attempt({ try call.interpreter.member("body", of: value, at: call.site) })
    else { return nil }
    return try call.build(body) { $0.ancestry.append(info) }
  }

  func gap(for value: Value, doubt: Doubt?) -> ViewNode {
    call.make.opaque(value.description, because: doubt?.reason ?? "the view is chosen at run time")
  }

  private func absentView() throws -> [ViewNode] {
    let value = Value.call(call.call)
    if let standIn = try standIn(for: value, of: call.call.type) { return standIn }
    let root = call.call.root
    if root.base?.unknown != nil { return [gap(for: value, doubt: nil)] }
    let isAmbiguous = call.interpreter.index.isAmbiguous(root.name, from: call.site.file)
    let reason = isAmbiguous ? "the name \(root.name) is ambiguous" : "the source of \(root.name) is not here"
    let gap = call.make.opaque(root.name, because: reason)
    let given = try content()
    return given.isEmpty ? [gap] : [call.make.column([gap] + given, keepsOrder: true)]
  }

  /// A modifier that takes a binding as a sheet does is taken to show its content only while that is set.
  private func isShowingContent() throws -> Bool {
    guard call.arguments.contains(where: { $0.value.function.map(buildsViews) == true }) else { return false }
    guard let written = call["isPresented"] ?? call["isPresenting"] ?? call["item"],
      let value = try call.binding(written)?.get()
    else { return true }
    return call["item"] == nil ? call.holds(value) : call.interpreter.unwrap(value, at: call.site) != nil
  }

  /// The views that the app hands to an absent one. They are likely to be shown, so they are still heard.
  private func content() throws -> [ViewNode] {
    let closures = call.arguments.flatMap { [$0] + ($0.value.call?.arguments ?? []) }.compactMap(\.value.function)
    let doubt = NodeModifier.Uncertainty(
      properties: [.label, .traits, .isElement], reason: "it is inside \(call.call.name), whose source is not here",
      isAboutContainer: true)
    return try closures.filter(buildsViews).flatMap { closure in
      try call.build(.function(closure)) { inner in
        inner.expectsScreen = false
        inner.navigation = .unknown
      }
    }.modified(.doubt(doubt))
  }

  private func buildsViews(_ closure: Function) -> Bool {
    ResultShape(of: closure, wrappers: []).names.contains { name in
      MeaningTables.views[name] != nil || !closure.parameterNames.isEmpty && ShapeViews.names.contains(name)
        || call.interpreter.index.type(named: name, from: call.site.file)?.conformances.contains("View") == true
    }
  }

  /// The view as the project's configuration describes it.
  private func describedView() -> [ViewNode] {
    guard let description = call.session.project.components[call.call.name], !description.isHidden else { return [] }
    func text(_ part: String) -> SpokenText {
      guard let label = description.arguments[part] else { return "" }
      return (label == "_" ? call.first : call[label]).map { call.words($0) } ?? ""
    }
    var control = Control(traits: description.traits, name: .given(text("label")), value: text("value"))
    control.form = .fixed(BoxSize(width: Self.describedWidth, height: StockBoxes.targetSide))
    control.handlers.activate = call.action(call.arguments.last { $0.value.function != nil }?.value)
    let hint = NodeModifier.Semantics.hint(text("hint"), origin: call.site.origin, createsElement: false)
    return [call.make.control(control, named: call.call.name).modified(.semantics(hint))]
  }
}
