import SaysoEvaluator
import SaysoKit

/// The modifiers that name, group and hide.
enum AccessibilityModifiers {
  static let meanings: [String: Meaning] = [
    "accessibilityLabel": Meaning(.label) { try label($0) },
    "accessibilityValue": setting(.value) { .value(text(of: $0)) },
    "accessibilityHint": setting(.hint) { .hint(text(of: $0), origin: $0.site.origin, createsElement: true) },
    "help": setting(.hint) { .hint(text(of: $0), origin: $0.site.origin, createsElement: false) },
    "accessibilityHidden": setting(.isElement) { $0.holds($0.first) ? .hidden : nil },
    "accessibilityAddTraits": Meaning(.traits) { try traits($0, adding: true) },
    "accessibilityRemoveTraits": Meaning(.traits) { try traits($0, adding: false) },
    "accessibilityHeading": setting(.headingLevel) {
      .headingLevel($0.first?.symbolName.flatMap { Int($0.dropFirst()) })
    },
    "accessibilityIdentifier": setting(.identifier) { .identifier($0.first?.string) },
    "accessibilityInputLabels": setting(.inputLabels) { call in
      .inputLabels(call.first?.array?.map { call.words($0) } ?? [.hole("input labels")])
    },
    "accessibilityCustomContent": setting(.customContent) { call in
      let texts = call.arguments.plain.map { call.words($0) }
      let isImportant = call["importance"]?.symbolName == "high"
      return .customContent(
        CustomContent(label: texts.first ?? "", value: texts[safe: 1] ?? "", isImportant: isImportant))
    },
    "speechSpellsOutCharacters": Meaning { call in
      call.first?.bool == false ? try call.base() : try call.base().modified(.semantics(.spellsOut))
    },
    "accessibilitySortPriority": Meaning { call in
      let priority = call.first.flatMap { call.interpreter.decided($0).number }
      return try call.base().modified(.semantics(.sortPriority(priority ?? 0)))
    },
    "accessibilityElement": Meaning(.label, .isElement) { try element($0) },
    "accessibilityRepresentation": Meaning { call in
      let shown = call.make.column(try call.base())
      return [call.make.node(.representation, named: "Representation", try [shown] + call.content("representation"))]
    },
    "accessibilityChildren": Meaning { call in
      let shown = call.make.column(try call.base())
      let children = call.make.row(try call.content("children"), keepsOrder: true)
      return [call.make.group(call.make.node(.representation, named: "Representation", [shown, children]), .contain)]
    },
    // iOS 13 wrote `accessibility(label:)` for `accessibilityLabel`, and so on.
    "accessibility": Meaning(.label, .traits, .isElement) { call in
      guard let argument = call.arguments.first, let label = argument.label else { return try call.base() }
      let modern = ExternalCall(
        "accessibility" + label.capitalizedFirst, base: call.call.base, arguments: [Argument(nil, argument.value)],
        site: call.site)
      return try call.build(.call(modern))
    },
  ]

  /// The forms of iOS 18 with `isEnabled:` leave the view alone when that is false.
  private static func applies(_ call: ViewCall) -> Bool { call["isEnabled"].map { call.holds($0) } ?? true }

  private static func setting(
    _ property: ElementProperty, to semantics: @escaping @Sendable (ViewCall) -> NodeModifier.Semantics?
  ) -> Meaning {
    Meaning(property) { call in
      let nodes = try call.base()
      guard applies(call), let semantics = semantics(call) else { return nodes }
      return nodes.modified(.semantics(semantics))
    }
  }

  /// Mutable text that starts out empty is no value and no hint at first.
  private static func text(of call: ViewCall) -> SpokenText {
    call.first.map { $0.string == "" ? "" : call.words($0) } ?? ""
  }

  private static func label(_ call: ViewCall) throws -> [ViewNode] {
    let nodes = try call.base()
    guard let value = call.first ?? call.closure(), applies(call) else { return nodes }
    guard value.function != nil else {
      let named = nodes.modified(.semantics(.label(call.words(value), origin: call.site.origin)))
      guard TextReader.firstImage(in: value) != nil else { return named }
      return named.modified(.assuming([.label], because: "an image in a text may add its name"))
    }
    return try nodes.map { node in
      let own = call.view("Text", [Argument("verbatim", .spoken(AccessibilityPass.name(of: [node])))])
      let label = AccessibilityPass.name(of: try call.build(call.result(of: value, given: own)))
      return node.modified(.semantics(.label(label, origin: call.site.origin)))
    }
  }

  private static func traits(_ call: ViewCall, adding: Bool) throws -> [ViewNode] {
    var nodes = try call.base()
    let given = call.deciding { call.session.styles.traits(call.first ?? .array([])) }
    if !given.traits.isEmpty {
      let isEnabled = call.environment.isEnabled
      nodes = nodes.modified(
        .semantics(adding ? .addTraits(given.traits, isEnabled: isEnabled) : .removeTraits(given.traits)))
    }
    if given.isModal { nodes = nodes.modified(.semantics(.modal(adding))) }
    return given.isKnown ? nodes : nodes.modified(.assuming([.traits], because: "its traits are chosen at run time"))
  }

  private static func element(_ call: ViewCall) throws -> [ViewNode] {
    guard let written = call["children"] else { return try call.base().map { call.make.group($0, .ignore) } }
    let name = call.deciding { call.interpreter.decided(written) }.symbolName
    let nodes = try name == ViewNode.ChildBehavior.combine.rawValue ? call.naming(call.base) : call.base()
    guard let behavior = name.flatMap(ViewNode.ChildBehavior.init) else {
      return nodes.modified(.assuming([.isElement], because: "how it is grouped is chosen at run time"))
    }
    return nodes.map { call.make.group($0, behavior) }
  }
}
