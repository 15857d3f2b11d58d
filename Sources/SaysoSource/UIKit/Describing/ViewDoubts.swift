import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Decides what is uncertain about a view: it drops the doubts that running the code has settled, and adds new ones.
struct ViewDoubts {
  /// The members that give a view its name.
  private static let namers: Set<String> = ["accessibilityLabel", "setTitle", "setAttributedTitle"]

  unowned let session: Session
  let instance: Instance
  let stage: Stage

  private var isSubject: Bool { instance === stage.subject }
  private var record: ViewRecord { instance.record }
  private var changes: ChangeIndex {
    session.inputs.usesChanges = true
    return session.project.changes
  }

  func apply(to view: inout UIKitView) {
    settleArchivedDoubts(of: &view)
    addGuesses(to: &view)
    if view.kind == .button, view.isNameless, !view.subviews.isEmpty {
      let inside = view.subtree.dropFirst().map { $0.accessibility.label ?? $0.text }
      view.accessibility.label = inside.joined(separator: ", ")
      view.assume([.label], because: "a button is taken to speak the labels inside it")
    }
    addDoubtsFromOwnCode(to: &view)
    // One reading stands for the states that other code can bring about. A person who drives the app meets them in turn.
    if let holder = record.holder, session.interpreter.choices.isSearching {
      if view.isHidden { session.hiddenViews.append(holder.name) }
      addChangesElsewhere(to: &view, heldBy: holder)
    }
    if isSubject, view.accessibility.label?.isEmpty != false, view.text.isEmpty {
      view.assume([.label, .font, .colors], because: "whoever uses this view may set it")
      if view.image == nil { view.takeUnknownName(from: "its user") }
    }
  }

  private func settleArchivedDoubts(of view: inout UIKitView) {
    if let outlet = record.design?.outlet, record.holder == nil {
      let owner = record.placement.flatMap { session.project.scenes[$0.content].customClass }
      session.project.objectiveC.apply(to: &view, outlet: outlet, owner: owner, text: session.text)
    }
    view.doubts.removeAll(where: isSettled)
    if let doubt = record.doubt { view.doubts.insert(doubt, at: 0) }
    if instance.type != nil { view.customClass = nil }
    view.outlet = record.holder?.name ?? view.outlet
  }

  private func isSettled(_ doubt: ViewDoubt) -> Bool {
    switch doubt {
    case .outlet, .tag: record.holder != nil
    case .customClass: instance.type != nil
    case .template, .container: true
    // Code has had its chance to name the button, so its name is the image's or none.
    case .backgroundImage: true
    case .leftoverTitle: isSet(.title) || isSet(.configuration) || isSet(.accessibilityLabel)
    case .attribute(let key): record.appliedAttributes.contains(key)
    case .other: false
    }
  }

  /// Each property that was set, or worked out, under a guess is in doubt by itself.
  private func addGuesses(to view: inout UIKitView) {
    if let condition = instance.condition { view.assumePresence(because: condition.reason) }
    for object in [instance, instance[.titleLabel]?.object, instance[.configuration]?.object].compactMap({ $0 }) {
      let guessed = Set(object.doubts.keys).union(object.fields.keys.filter { object.doubt(aboutField: $0) != nil })
      for property in guessed.sorted().compactMap(UIKitProperty.init) {
        if let doubt = object.doubt(about: property) { add(doubt, about: property, to: &view) }
      }
    }
  }

  private func add(_ doubt: Doubt, about property: UIKitProperty, to view: inout UIKitView) {
    guard let touched = touched(by: property, in: view) else { return }
    view.assume([touched], because: doubt.reason)
    let source = record.holder?.name ?? instance.typeName
    switch property.plainForm ?? property {
    case .isHidden, .alpha, .accessibilityElementsHidden: view.assumePresence(because: doubt.reason)
    case .isAccessibilityElement: view.assumeOfSubviews([.isElement], because: doubt.reason)
    case .accessibilityLabel, .title: view.takeUnknownName(from: source)
    case .text where view.kind == .label && view.text.isEmpty: view.text = .hole(text(of: source))
    default: break
    }
  }

  private func touched(by property: UIKitProperty, in view: UIKitView) -> ElementProperty? {
    let plain = property.plainForm ?? property
    guard property.touched == .label, plain != .accessibilityLabel else { return property.touched }
    if [.textField, .textView, .searchBar].contains(view.kind) { return plain == .text ? .value : nil }
    let isOverruled = view.accessibility.label?.isEmpty == false
    let isImage = plain == .image || plain == .backgroundImage
    return isOverruled || isImage && !view.text.isEmpty ? nil : .label
  }

  /// What the class's own code that has not run would change.
  private func addDoubtsFromOwnCode(to view: inout UIKitView) {
    guard let type = instance.type else { return }
    let effects = session.project.effects.of(type)
    if view.isNameless, let namer = type.declared.first(where: { effects[$0].names && !hasRun($0) }) {
      view.assume([.label], because: "its \(namer.name) may name it")
      view.takeUnknownName(from: namer.name)
    }
    guard view.accessibility.isElement == nil, !view.subviews.isEmpty else { return }
    if type.declared.contains(where: { effects[$0].makesOneStop }) || isSubject && isMadeOneStopElsewhere(type) {
      view.assumeOfSubviews([.isElement, .label], because: "other code makes \(type.name) one stop")
    }
  }

  private func hasRun(_ member: Member) -> Bool {
    member.kind == .property
      ? instance.writes[member.name] != nil : session.interpreter.called[ObjectIdentifier(member)] != nil
  }

  /// Whether code that names the class, such as a cell provider, makes some view in its hands one element.
  private func isMadeOneStopElsewhere(_ type: TypeInfo) -> Bool {
    let files = changes.filesMakingLocalViewsElements
    for file in files { session.interpreter.depend(on: file) }
    let others = files.filter { $0 !== type.site.file && $0.uses.mentions(type.name) }
    return others.lazy.flatMap(\.declaredMembers).compactMap { $0.body ?? $0.initialValue }.contains {
      $0.uses.mentions(type.name) && $0.uses.writes(UIKitProperty.isAccessibilityElement.rawValue)
    } || instance.isCell && !others.isEmpty
  }

  private func addChangesElsewhere(to view: inout UIKitView, heldBy holder: ViewRecord.Holder) {
    let isTyped = view.kind == .textField || view.kind == .searchBar || view.kind == .textView && view.isEditable
    for (touched, members) in ChangeIndex.members {
      let missed = members.first { member in
        !(isTyped && member.property == .text) && !isSet(member.property)
          && changes.isChanged(member.name, of: holder, apartFrom: stage.linesRun)
      }
      guard let missed else { continue }
      let isOverruled = view.accessibility.label?.isEmpty == false && missed.property != .accessibilityLabel
      // A text that code has given is what shows at first, whatever other code does to it later.
      let hasOwnText = missed.property != .accessibilityLabel && (isSet(.text) || isSet(.title) || isSet(.placeholder))
      if touched == .label, isOverruled || hasOwnText { continue }
      view.assume([touched], because: "other code sets \(holder.name).\(missed.name)")
      if Self.namers.contains(missed.name) { view.takeUnknownName(from: holder.name) }
      if missed.property == .placeholder, view.placeholder.isEmpty { view.placeholder = .hole("placeholder") }
      if view.kind == .label, missed.property == .text, view.text.isEmpty || view.isTemplate {
        view.text = .hole(text(of: holder.name))
      }
    }
  }

  private func text(of holder: String) -> String {
    (NameHints.plainWords(of: holder) + ["text"]).joined(separator: " ")
  }

  private func isSet(_ property: UIKitProperty) -> Bool {
    (instance[property] ?? instance[.configuration]?.object?[property])?.isNull == false
  }
}

extension Instance {
  /// The guess that the property's value rests on, if any.
  func doubt(about property: UIKitProperty) -> Doubt? { doubt(aboutField: property.rawValue) }

  fileprivate func doubt(aboutField name: String) -> Doubt? {
    if let doubt = doubts[name] { return doubt }
    guard let value = fields[name] else { return nil }
    // An unknown with no value is heard as a hole, which needs no doubt.
    return value.call?.doubt ?? value.unknown.flatMap { $0.presumed == nil ? nil : $0.doubt }
  }
}

extension UIKitView {
  fileprivate var isNameless: Bool { text.isEmpty && accessibility.label == nil }

  /// Marks every stop in the view as one that is there only by a guess.
  mutating func assumePresence(because reason: String) {
    updateSubtree { view in
      view.facts.assumption = view.facts.assumption ?? reason
      view.hosted?.updateSubtree { $0.facts.assumption = $0.facts.assumption ?? reason }
    }
  }

  /// A control that other code names has a name that is not known, which is not the same as none.
  fileprivate mutating func takeUnknownName(from source: String) {
    guard text.isEmpty, accessibility.label?.isEmpty != false,
      [.button, .barItem, .textField].contains(kind) || accessibility.isElement == true
    else { return }
    accessibility.label = .hole("label from \(source)")
  }
}
