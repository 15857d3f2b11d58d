import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// Turns the properties that code has set into the view model that storyboards fill.
extension UIKitRuntime {
  /// A text property. `nil` where it is not set, and empty where it is set to nothing.
  func text(_ value: Value?) -> SpokenText? {
    value.map { interpreter.settled($0).isNull ? "" : $0.string == "" && session.isLive ? "" : interpreter.spoken($0) }
  }

  func flag(_ name: String, of instance: Instance, _ value: Value? = nil) -> Bool? {
    (value ?? instance.fields[name]).map { interpreter.truth(of: $0, at: instance.writes[name]) }
  }

  func image(_ value: Value?) -> ImageReference? {
    guard let value, !value.initial.isNull else { return nil }
    let links = session.styles.resolved(value, as: "UIImage").initial.term?.chain ?? []
    let arguments = links.first?.arguments ?? []
    if links.first?.name == "UIImage", links.first?.arguments?.isEmpty == true { return nil }
    if let name = arguments["systemName"]?.string { return ImageReference(name: name, isSymbol: true) }
    let symbol =
      links.first?.kind == .implicit
      ? links.first?.name
      : links.first?.isTypeName == true && links.first?.name == "UIImage" ? links[safe: 1]?.name : nil
    if let name = (arguments["named"] ?? arguments["resourceName"])?.string ?? arguments["resource"]?.symbolName
      ?? symbol
    {
      return ImageReference(name: name, isSymbol: false)
    }
    var unknown = ImageReference(name: value.description, isSymbol: false)
    unknown.isUnknown = true
    return unknown
  }

  /// The view with its own content, and without its subviews or what the author has said about accessibility.
  func content(of instance: Instance) throws -> UIKitView {
    var view =
      instance.record.design
      ?? UIKitView(
        id: "", kind: UIKitClasses.kind(of: instance.externalClass), technology: .uiKit, origin: instance.site?.origin)
    view.id = id(of: instance)
    var fields = instance.fields
    if let configuration = fields["configuration"]?.object { fields.merge(configuration.fields) { own, _ in own } }
    view.isHidden = flag("isHidden", of: instance) ?? view.isHidden
    if let alpha = fields["alpha"].map(interpreter.decided) {
      view.isHidden =
        flag("isHidden", of: instance) == true || alpha.number == 0
        || instance.record.design?.isHidden == true && fields["isHidden"] == nil && alpha.number == nil
    }
    view.isEnabled = view.kind == .label || flag("isEnabled", of: instance) ?? view.isEnabled
    view.isSelected = flag("isSelected", of: instance) ?? view.isSelected
    view.isInteractive = fields["isUserInteractionEnabled"]?.bool ?? view.isInteractive
    let state = view.isSelected ? " when selected" : view.isEnabled ? "" : " when disabled"
    view.text = text(fields["title" + state] ?? fields["title"] ?? fields["text"]) ?? view.text
    view.facts[placeOf: .text] = instance.writes["text"]?.origin
    if let subtitle = text(fields["subtitle"]), view.kind == .button {
      view.text = [view.text, subtitle].joined(separator: ", ")
    }
    view.placeholder = text(fields["placeholder"]) ?? view.placeholder
    if let given = fields["image" + state] ?? fields["image"] { view.image = image(given) }
    if view.image == nil, view.kind == .button { view.image = image(fields["backgroundImage"]) }
    let type = fields["type"]?.symbolName.flatMap { ["system", "custom", "roundedRect"].contains($0) ? nil : $0 }
    view.systemItem = fields["systemItem"]?.symbolName ?? (view.kind == .button ? type : nil) ?? view.systemItem
    view.badge = text(fields["badgeValue"]) ?? view.badge
    view.isOn =
      fields["isOn"].map { interpreter.truth(of: $0, at: instance.writes["isOn"], isMinor: true) } ?? fields[
        "isAnimating"]?.bool ?? view.isOn
    if view.kind == .activityIndicator, !view.isOn, instance.record.design == nil || fields["isAnimating"] != nil {
      view.isHidden = true
    }
    view.isSecure = fields["isSecureTextEntry"]?.bool ?? view.isSecure
    view.isEditable = fields["isEditable"]?.bool ?? view.isEditable
    view.isEditing = editing === instance
    if instance.isKind(of: "UISearchTextField") { view.accessibility.traits = .searchField }
    view.hasMenu =
      view.hasMenu || fields["showsMenuAsPrimaryAction"]?.bool == true
      || view.kind == .barItem && fields["menu"] != nil && instance.record.actions.isEmpty
    if let accessory = fields["accessoryType"] {
      view.accessory = accessory.symbolName.flatMap(UIKitView.Accessory.init)
    }
    describeLevel(of: instance, in: &view)
    describeStyle(of: instance, in: &view)
    return view
  }

  private func describeLevel(of instance: Instance, in view: inout UIKitView) {
    let fields = instance.fields
    if instance.record.design == nil, view.kind == .stepper { view.level.maximum = 100 }
    let value = fields["value"] ?? fields["progress"] ?? fields["currentPage"] ?? fields["selectedSegmentIndex"]
    view.level.value = value?.number ?? view.level.value
    view.level.minimum = fields["minimumValue"]?.number ?? view.level.minimum
    view.level.maximum =
      fields["maximumValue"]?.number ?? fields["numberOfPages"]?.number.map { $0 - 1 } ?? view.level.maximum
    view.level.step = fields["stepValue"]?.number ?? view.level.step
    if let unknown = [value, fields["maximumValue"], fields["numberOfPages"]].lazy.compactMap({ $0 }).first(where: {
      $0.number == nil
    }),
      [.slider, .progressView, .pageControl].contains(view.kind)
    {
      view.accessibility.value = .hole(unknown.description)
    }
  }

  private func describeStyle(of instance: Instance, in view: inout UIKitView) {
    let styled = view.kind == .button ? instance.fields["titleLabel"]?.object ?? instance : instance
    let fields = styled.fields
    if let given = fields["font"] {
      let font = session.styles.font(given)
      (view.font, view.facts[placeOf: .font]) = (font?.font, (font?.site ?? styled.writes["font"])?.origin)
      view.font?.updatesLive = instance.record.design?.font?.updatesLive ?? false
    } else if instance.record.design == nil, view.kind == .label {
      view.font = FontDescription(size: 17)
    }
    // Attributed text can bring fonts of its own.
    if instance.writes["attributedText"] != nil, view.font?.style == nil { view.font = nil }
    if let configuration = instance.fields["configuration"] {
      // A configuration brings its own font, whatever the title label is given.
      let isRestyled = ["titleTextAttributesTransformer", "attributedTitle"].contains {
        configuration.object?.fields[$0] != nil
      }
      view.font = isRestyled ? nil : FontDescription(style: .body, updatesLive: true)
    }
    if let adjusts = fields["adjustsFontForContentSizeCategory"] { view.font?.updatesLive = adjusts.bool }
    if view.font?.updatesLive == false, observesTextSize(around: instance) { view.font?.updatesLive = true }
    if let color = fields["textColor"] {
      (view.textColor, view.facts[placeOf: .color]) = (
        session.styles.color(uiColor(color)), styled.writes["textColor"]?.origin
      )
    }
    if let color = instance.fields["backgroundColor"] {
      view.backgroundColor = color.isNull ? nil : session.styles.color(uiColor(color))
    }
    view.lineLimit =
      fields["numberOfLines"].map(\.int) ?? view.lineLimit
      ?? (view.kind == .label && instance.record.design == nil ? 1 : nil)
    if fields["adjustsFontSizeToFitWidth"]?.bool == true { view.facts.shrinksToFit = true }
    if let height = instance.record.size.height {
      (view.facts.fixedHeight, view.facts[placeOf: .height]) = (height, instance.record.heightSite?.origin)
      if instance.record.size.width != nil {
        view.facts.hasFixedSize = !instance.overrides("point") && !instance.overrides("hitTest")
      }
    } else if view.lineLimit == 1 {
      view.facts[placeOf: .height] = (styled.writes["numberOfLines"] ?? styled.writes["font"])?.origin
    }
  }

  /// An implicit member means UIKit's colour of that name here, and not SwiftUI's.
  private func uiColor(_ value: Value) -> Value {
    let resolved = session.styles.resolved(value, as: "UIColor")
    return resolved.term?.root.kind == .implicit
      ? .term(Term(.global, "UIColor", arguments: [Argument(nil, resolved)])) : resolved
  }

  /// Whether the code around the view sets fonts again when the text size changes.
  private func observesTextSize(around instance: Instance) -> Bool {
    if observers.contains(where: { $0.name.containsBytes(of: "ContentSizeCategory") }) { return true }
    let owners = sequence(first: instance) { $0.record.superview ?? $0.record.controller }.prefix(32)
    return owners.contains { $0.overrides("traitCollectionDidChange") }
  }
}
