import SaysoKit
import SaysoViews

/// The elements of views that only show something: texts, images, labels, and what cannot be looked into.
enum ContentElements {
  /// A snapshot shows that the first makes its button selected, and dumps call the plain ones "selected".
  private static let selectionSymbols: [String: AccessibleNode.Selection] = [
    "checkmark.icloud": .recorded, "checkmark.icloud.fill": .likely, "checkmark": .likely, "checkmark.circle": .likely,
    "checkmark.circle.fill": .likely,
  ]
  private static let selectionSymbolFamily: Substring = "checkmark"

  static func describeText(_ words: SpokenText, _ appearance: TextAppearance, in node: AccessibleNode) {
    node.element.isElement = !words.isEmpty
    node.element.traits = .staticText
    node.element.label = appearance.isUppercased ? words.mappingWords { $0.uppercased() } : words
    node.element.facts.labelSource = .visibleText
    node.element.facts.visibleText = words
    describe(appearance, in: node)
  }

  static func describe(_ appearance: TextAppearance, in node: AccessibleNode) {
    node.element.facts.font = appearance.font
    if appearance.font == nil { node.element.unknown.insert(.font) }
    node.element.facts.foreground = appearance.color
    node.element.facts.lineLimit = appearance.lineLimit
    if appearance.leastScale < 1 { node.element.facts.shrinksToFit = true }
    if appearance.isMonospaced { node.element.facts.isMonospaced = true }
    if appearance.isSystemSized { node.element.facts.isSystemSized = true }
    node.element.facts[placeOf: .font] = appearance.fontOrigin
    node.element.facts[placeOf: .color] = appearance.colorOrigin
    node.element.facts[placeOf: .height] = appearance.lineLimitOrigin
  }

  static func describe(_ image: ImageContent, in node: AccessibleNode) {
    node.element.isElement = !image.isDecorative
    node.element.traits = .image
    node.look = image.look
    switch image.name {
    case .given(let label):
      node.element.label = label
      node.element.facts.labelSource = .explicit
    case .asset(let name, let isExact):
      ImageReference(name: name, isSymbol: false).name(&node.element)
      node.element.label = SpokenText(name)
      if !isExact { node.element.assume([.value], because: "the asset's name may be spelled differently") }
    case .symbol(let name, let inEnglish):
      ImageReference(name: name, isSymbol: true).name(&node.element, inEnglish: inEnglish)
      if name.prefix(while: { $0 != "." }) == selectionSymbolFamily {
        node.impliedSelection = selectionSymbols[name] ?? .possible
      }
    case .unknownAsset(let source):
      node.element.label = .hole("name of \(source)")
      node.element.facts.labelSource = .imageName
    case .unknownSymbol(let source):
      node.element.label = .hole("name of \(source)")
      node.element.facts.labelSource = .symbolName
    case .unnamed: break
    }
  }

  /// A label's icon adds no name and no stop, unless the title is empty.
  static func describeLabel(_ node: AccessibleNode) {
    node.keepsOrder = true
    guard let icon = node.children.first else { return }
    guard let title = node.children.dropFirst().flatMap(\.stops).first else {
      for stop in icon.stops {
        stop.element.assume([.label], because: "with an empty title, a label may be named by its icon")
      }
      return
    }
    title.impliedSelection = icon.stops.compactMap(\.impliedSelection).max().map { min($0, .likely) }
    icon.element.hidesElements = true
  }

  static func describeOpaque(_ node: AccessibleNode, because reason: String) {
    node.element.isElement = true
    node.element.label = .hole(node.view.name)
    node.element.unknown = [.traits, .isElement, .children]
    node.element.caveat = reason
  }
}
