import SaysoEvaluator
import SaysoKit

/// Controls that offer a choice or open further content.
extension SwiftUIRenderer {
  static let pickerViews: [String: Meaning] = [
    "Picker": { try $0.picker() },
    "DatePicker": { call in
      let label = try call.render(call.labelValue(closure: call.arguments.trailing))
      let isCompact = !["graphical", "wheel"].contains(call.environment.values["datePickerStyle"]?.symbolName)
      let picker = call.wideControl("DatePicker", traits: .button, showing: isCompact ? [] : label)
      if isCompact { picker.element.nameByRecollection("Date Picker") }
      picker.element.value = .hole("date")
      picker.element.assume([.traits, .isElement], because: "a picker's parts are made at run time")
      return [call.row((isCompact && call.environment.values["labelsHidden"] == nil ? label : []) + [picker])]
    },
    "ColorPicker": { call in
      let box = call.wideControl(
        "ColorPicker", traits: .button, showing: try call.render(call.labelValue(closure: call.arguments.trailing)))
      box.element.value = .hole("colour")
      return [box]
    },
    "Menu": { call in
      let box = try call.button("Menu", label: call.labelValue(closure: nil), traits: [.button, .popUpButton])
      let isOpen = call.flag(named: "the menu \(box.element.label.isEmpty ? "" : "\"\(box.element.label)\" ")is open")
      box.handlers.activate = call.action(call["primaryAction"]) ?? { try isOpen.set(.bool(true)) }
      try call.present(while: isOpen) { call in [call.choices(try call.content(), closing: isOpen)] }
      return [box]
    },
    "DisclosureGroup": { call in
      let header = call.wideControl(
        "DisclosureGroup", traits: .button, showing: try call.render(call.labelValue(closure: nil)))
      let binding = try call.binding(call["isExpanded"]) ?? call.flag(named: "\"\(header.element.label)\" is expanded")
      let isExpanded = call.holds(try binding.get())
      header.element.isExpanded = isExpanded
      header.handlers.activate = { try binding.set(.bool(!isExpanded)) }
      return [call.column([header] + (isExpanded ? try call.content() : []))]
    },
    "LabeledContent": { call in
      let label = try call.render(call.labelValue(closure: nil))
      let value =
        try call["value"].map { try call.text(call["format"] == nil ? call.words($0) : .hole($0.description)) }
        ?? call.content()
      let inside = value.flatMap(\.stops)
      let name = label.flatMap(\.stops).map(\.element.label).joined(separator: ", ")
      guard inside.contains(where: \.isControl) else {
        let box = call.wideControl("LabeledContent", traits: .staticText, showing: label + value)
        box.element.assume([.label], because: "how LabeledContent joins its texts is a guess")
        return [box]
      }
      for part in inside where part.isControl && part.element.label.isEmpty { part.element.label = name }
      return [call.row(label + value)]
    },
  ]
}

extension ViewCall {
  /// The items of a menu or dialog. Choosing one closes it.
  func choices(_ items: [Box], closing isOpen: Reference) -> Box {
    for item in items.flatMap(\.stops) where item.isControl {
      let chosen = item.handlers.activate
      item.element.facts.isSystemSized = true
      item.handlers.activate = {
        try isOpen.set(try isOpen.get().bool == nil ? .null : .bool(false))
        try chosen?()
      }
    }
    let list = column(items)
    list.visit { $0.element.facts.font = nil }
    return list
  }

  fileprivate func picker() throws -> [Box] {
    let binding = try binding(self["selection"])
    let current = try binding?.get() ?? .null
    let title = try render(labelValue(closure: nil))
    let options = try content().flatMap { $0.element.facts.kind == "Section" ? $0.children : [$0] }.filter {
      !$0.stops.isEmpty
    }
    let answers = options.map { option in option.tag.flatMap { interpreter.equals($0, current) } }
    let chosen = answers.firstIndex(of: true)
    func buttons() -> [Box] {
      zip(options, answers).map { option, isChosen in
        let button = control("Button", traits: isChosen == true ? [.button, .selected] : .button, showing: [option])
        (button.element.origin, button.element.facts.isSystemSized) = (option.stops.first?.element.origin, true)
        if isChosen == nil, chosen == nil {
          button.element.assume([.traits], because: "which one is selected is not known")
        }
        button.handlers.activate = { try option.tag.map { try binding?.set($0) } }
        return button
      }
    }
    let style = environment.values["pickerStyle"]
    let styleName = (style?.symbolName ?? style?.term?.name ?? "").lowercased()
    if styleName.hasPrefix("segmented") || styleName.hasPrefix("palette") {
      let group = row(buttons())
      (group.element.containerType, group.element.facts.kind, group.isOrdered) = (.segmentedControl, "Picker", true)
      if options.contains(where: { $0.tag?.isUnknown == true }) { group.element.assumed.insert(.children) }
      return [group]
    }
    if styleName.hasPrefix("inline") { return title + buttons() }
    let isWheel = styleName.hasPrefix("wheel")
    let box = wideControl(
      "Picker",
      traits: isWheel
        ? [.adjustable, .pickerItem] : styleName.hasPrefix("navigation") ? .button : [.button, .popUpButton],
      showing: isWheel ? [] : title)
    box.element.value =
      chosen.map { options[$0].stops.map(\.element.label).joined(separator: ", ") } ?? .hole(current.description)
    if isWheel {
      box.element.assume([.traits], because: "a wheel is taken to be adjustable")
      box.handlers.adjust = { try options[safe: (chosen ?? 0) + ($0 ? 1 : -1)]?.tag.map { try binding?.set($0) } }
    } else if session.isLive {
      let isOpen = flag(named: "open")
      box.handlers.activate = { try isOpen.set(.bool(true)) }
      try present(while: isOpen) { [$0.choices(buttons(), closing: isOpen)] }
    }
    return [box]
  }
}
