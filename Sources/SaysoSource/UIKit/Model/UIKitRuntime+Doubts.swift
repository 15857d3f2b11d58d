import SaysoEvaluator
import SaysoKit
import SaysoViews

extension UIKitRuntime {
  /// Whether code that knows the class, such as a cell provider, makes a cell one element.
  private func isMadeOneStopElsewhere(_ type: TypeInfo) -> Bool {
    session.usesChanges = true
    let files = session.project.changes.files(changing: "cell.isAccessibilityElement")
    for file in files { interpreter.depend(on: file) }
    return files.contains { $0.mentions(type.name) }
  }

  /// Keeps only the doubts that running the code has not settled, and adds those that it has raised.
  func qualify(_ view: inout UIKitView, of instance: Instance) {
    let record = instance.record
    if let design = record.design, let doubt = design.doubt {
      let isOwnerKnown = design.outlet == nil || record.holder != nil
      let isClassKnown = design.customClass == nil || instance.type != nil
      if isOwnerKnown, isClassKnown, design.connections.tag == nil || design.outlet != nil,
        !doubt.contains("attribute") || record.knowsAttributes
      {
        view.doubt = nil
      }
      if !isOwnerKnown, let outlet = design.outlet {
        session.project.objectiveC.apply(
          to: &view, outlet: outlet, owner: record.placement.flatMap { scenes[$0.content].customClass },
          session: session)
      }
    }
    if instance.type != nil { view.customClass = nil }
    view.doubt = record.doubt ?? view.doubt
    view.outlet = record.holder?.name ?? view.outlet
    if view.kind == .button, view.text.isEmpty, view.accessibility.label == nil, !view.subviews.isEmpty {
      view.accessibility.label = view.subtree.dropFirst().map { $0.accessibility.label ?? $0.text }.joined(
        separator: ", ")
      view.assumed.append(([.label], "a button is taken to speak the labels inside it"))
    }
    if view.text.isEmpty, view.accessibility.label == nil,
      let namer = instance.type?.declared.first(where: { member in
        (member.kind == .function
          ? !interpreter.called.contains(ObjectIdentifier(member))
          : member.isStored && instance.writes[member.name] == nil)
          && ["accessibilityLabel =", " setTitle(", "itle = "].contains {
            (member.body ?? member.didSet?.body)?.mentions($0) == true
          }
      })
    {
      view.assumed.append(([.label], "its \(namer.name) may name it"))
      view.takeUnknownName(from: namer.name)
    }
    if view.accessibility.isElement == nil, !view.subviews.isEmpty, let type = instance.type,
      type.declared.contains(where: { member in
        [" ", "self."].contains { member.body?.mentions($0 + "isAccessibilityElement = true") == true }
      }) || instance === subject && isMadeOneStopElsewhere(type)
    {
      view.assumeOfSubviews([.isElement, .label], because: "other code makes \(type.name) one stop")
    }
    guard let holder = record.holder, !session.isLive else { return }
    session.usesChanges = true
    if view.isHidden { session.hiddenViews.append(holder.name) }
    let aliases = [
      "attributedText": "text", "setTitle": "title", "setAttributedTitle": "title",
      "attributedPlaceholder": "placeholder", "configuration": "title",
    ]
    for (property, members) in ChangeIndex.members.sorted(by: { $0.key.rawValue < $1.key.rawValue }) {
      let missed = members.filter { member in
        let name = aliases[member] ?? member
        return (instance.fields[name] ?? instance.fields["configuration"]?.object?.fields[name])?.isNull != false
          && session.project.changes.isChanged(member, of: holder)
      }
      let isTyped = view.kind == .textField || view.kind == .textView && view.isEditable
      guard let member = missed.first(where: { !isTyped || !$0.lowercased().hasSuffix("text") }) else { continue }
      // A text that is there is what shows at first, whatever code does to it later.
      let isPlaceholder =
        (view.isTemplate
          || ["", "Label", "Button", "Title", "Detail", "Subtitle", "Item"].contains(view.text.description))
        && view.placeholder.isEmpty
      if property == .label, view.accessibility.label?.isEmpty == false || !isPlaceholder,
        member != "accessibilityLabel"
      {
        continue
      }
      view.assumed.append(([property], "other code sets \(holder.name).\(member)"))
      if ["accessibilityLabel", "setTitle", "setAttributedTitle"].contains(member) {
        view.takeUnknownName(from: holder.name)
      }
      if view.kind == .label, member.lowercased().hasSuffix("text") {
        view.text = .hole(holder.name + ".text")
      }
    }
  }
}
extension UIKitView {
  /// A control that other code names has a name that is not known, which is not the same as none.
  mutating func takeUnknownName(from source: String) {
    guard text.isEmpty, accessibility.label?.isEmpty != false,
      [.button, .barItem, .textField].contains(kind) || accessibility.isElement == true
    else { return }
    accessibility.label = .hole("label from \(source)")
  }
}
