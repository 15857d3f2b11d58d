import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Reads a view's font, colours and the limits on its text.
struct TextStyleReader {
  /// The size of a label's font where none is set.
  private static let labelSize: Double = 17
  /// Views and controllers can hold each other in a circle.
  private static let mostOwners = 32

  let styles: StyleReader
  let observers: DeviceObservers
  let instance: Instance

  func read(into view: inout UIKitView) {
    let label = view.kind == .button ? instance[.titleLabel]?.object ?? instance : instance
    readFont(of: label, into: &view)
    if let color = label[.textColor] {
      view.textColor = styles.uiColor(color)
      view.facts[placeOf: .color] = label.site(of: .textColor)?.origin
    }
    if let attributes, attributes.isColored {
      view.textColor = attributes.color.map(styles.uiColor)
      view.facts[placeOf: .color] = attributes.color?.call?.site?.origin
    }
    if let color = instance[.backgroundColor] { view.backgroundColor = color.isNull ? nil : styles.uiColor(color) }
    readLimits(of: label, into: &view)
  }

  private var attributes: TextAttributes? { (instance[.attributedText] ?? instance[.attributedTitle])?.textAttributes }

  private func readFont(of label: Instance, into view: inout UIKitView) {
    let design = instance.record.design
    if let given = attributes?.font ?? label[.font] {
      let font = styles.font(given)
      view.font = font?.font
      view.font?.updatesLive = design?.font?.updatesLive ?? false
      view.facts[placeOf: .font] = (font?.site ?? label.site(of: .font))?.origin
      view.facts[placeOf: .fontUse] = (label.site(of: .font) ?? font?.site)?.origin
      if FontReader.isMonospaced(given) { view.facts.isMonospaced = true }
    } else if design == nil, view.kind == .label {
      view.font = FontDescription(size: Self.labelSize)
    }
    if attributes?.spellsOut == true { view.facts.spellsOut = true }
    // Attributed text that was not followed can bring fonts of its own.
    if instance[.attributedText] != nil, attributes?.font == nil, view.font?.style == nil { view.font = nil }
    if let configuration = instance[.configuration] {
      // A configuration brings its own font, whatever the title label is given.
      let restyling = configuration.object?[.titleTextAttributesTransformer] ?? configuration.object?[.attributedTitle]
      view.font = restyling == nil ? FontDescription(style: .body, updatesLive: true) : nil
    }
    if let adjusts = label[.adjustsFontForContentSizeCategory] { view.font?.updatesLive = adjusts.bool }
    if view.font?.updatesLive == false, isToldOfTextSize { view.font?.updatesLive = true }
  }

  private func readLimits(of label: Instance, into view: inout UIKitView) {
    if let lines = label[.numberOfLines] {
      view.lineLimit = lines.int
    } else if view.kind == .label, instance.record.design == nil {
      view.lineLimit = 1
    }
    if label[.adjustsFontSizeToFitWidth]?.bool == true { view.facts.shrinksToFit = true }
    if view.lineLimit != 0 {
      view.facts[placeOf: .height] = (label.site(of: .numberOfLines) ?? label.site(of: .font))?.origin
    }
  }

  /// Whether code around the view runs when the text size changes, and so may set fonts again.
  private var isToldOfTextSize: Bool {
    let owners = sequence(first: instance) { $0.record.superview ?? $0.record.controller }.prefix(Self.mostOwners)
    return observers.observesTextSize || owners.contains { $0.implements(.traitCollectionDidChange) }
  }
}
