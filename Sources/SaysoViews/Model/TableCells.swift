import SaysoKit

/// A table cell reads its labels as one stop. No recording shows how it joins them, so a join is never certain.
enum TableCells {
  static func merge(_ cell: UIKitView, into element: inout ScreenElement) {
    let inside = Screen(root: ScreenElement(children: element.children)).stops().map(\.element)
    let texts = inside.filter {
      $0.facts.kind == UIKitView.Kind.label.rawValue && !$0.traits.containsAny(of: .controls)
    }
    let joined = Set(texts.map(\.id))
    var others = inside.filter { !joined.contains($0.id) }
    let isAuthored = element.isElement
    if cell.accessibility.isElement == false {
      element.groupsChildren = true
      return
    }

    var row = element
    row.isElement = true
    if row.label.isEmpty { join(texts, into: &row) }
    if !isAuthored, !row.label.isEmpty, others.count == 1, let toggle = others.first,
      toggle.traits.contains(.switchButton)
    {
      others = []
      take(toggle, into: &row)
    }
    applyAccessory(of: cell, to: &row, others: &others)
    if row.label.isEmpty, others.isEmpty, let doubt = cell.doubts.first {
      row.label = .hole(cell.customClass ?? "cell")
      row.caveat = doubt.reason
    }
    if isAuthored || others.isEmpty && !row.label.isEmpty {
      element = row
      return
    }
    // They are no stops, and still have fonts and colours.
    row.children = texts
    row.isHidden = false
    row.hidesElements = false
    element.id = ElementID(rawValue: cell.id + ".group")
    element.elements = (row.label.isEmpty ? [] : [row]) + others
    element.children = []
  }

  private static func join(_ texts: [ScreenElement], into row: inout ScreenElement) {
    guard let first = texts.first else { return }
    row.label = texts.map(\.label).joined(separator: ", ")
    row.traits.formUnion(ElementTraits(texts.map(\.traits)).intersection([.header, .staticText]))
    if row.hint.isEmpty { row.hint = texts.map(\.hint).joined(separator: " ") }
    row.facts.font = first.facts.font
    row.facts.labelSource = .visibleText
    for text in texts where !text.isCertain(about: .label) { row.assume([.label], because: text.caveat ?? "") }
    if texts.count > 1 { row.assume([.label], because: "how a cell joins and orders its texts is a guess") }
  }

  private static func take(_ toggle: ScreenElement, into row: inout ScreenElement) {
    row.id = toggle.id
    row.value = toggle.value
    row.traits = toggle.traits
    if !toggle.label.isEmpty { row.label = toggle.label }
    if !toggle.hint.isEmpty { row.hint = toggle.hint }
    row.assume([.isElement], because: toggle.caveat ?? "the cell is taken to speak for its switch")
  }

  private static func applyAccessory(of cell: UIKitView, to row: inout ScreenElement, others: inout [ScreenElement]) {
    row.facts.isSystemSized = true
    if cell.accessory == .checkmark { row.traits.insert(.selected) }
    if cell.accessory == .disclosureIndicator || cell.accessory == .detailDisclosureButton {
      row.traits.insert(.button)
    }
    guard cell.accessory == .detailButton || cell.accessory == .detailDisclosureButton else { return }
    var info = ScreenElement(traits: .button)
    info.nameByRecollection("More Info")
    info.origin = cell.origin
    info.facts.isSystemSized = true
    others.append(info)
  }
}
