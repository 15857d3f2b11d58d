import SaysoKit

/// What the modifiers that name, describe and hide change in the elements of a view.
enum SemanticEffects {
  static func apply(_ semantics: NodeModifier.Semantics, to node: AccessibleNode) {
    switch semantics {
    case .label(let label, let origin):
      let targets = node.targetsCreatingOne()
      for target in targets { name(target, label, at: origin, isShared: targets.count > 1) }
    case .value(let value):
      change(.value, of: node.targetsCreatingOne()) { target in
        target.element.value = value
        target.element.assumed.remove(.value)
      }
    case .hint(let hint, let origin, let createsElement):
      change(.hint, of: createsElement ? node.targetsCreatingOne() : node.targets) { target in
        target.element.hint = hint
        target.element.assumed.remove(.hint)
        target.element.facts[placeOf: .hint] = origin
      }
    case .addTraits(let traits, let isEnabled):
      change(.traits, of: node.targetsCreatingOne()) { target in
        target.element.traits.formUnion(traits)
        if traits.contains(.selected) { target.isSelectionGuessed = false }
        if !isEnabled, target.isControl { target.element.traits.insert(.notEnabled) }
      }
    case .removeTraits(let traits):
      change(.traits, of: node.targets) { target in
        target.element.traits.subtract(traits)
        target.removedTraits.formUnion(traits)
        guard traits.contains(.selected) else { return }
        target.isSelectionGuessed = false
        target.impliedSelection = nil
      }
    case .modal(let isModal): node.element.isModal = isModal
    case .hidden: node.element.hidesElements = true
    case .headingLevel(let level): for target in node.targets { target.element.headingLevel = level }
    case .identifier(let identifier): for stop in node.stops { stop.element.identifier = identifier }
    case .inputLabels(let labels): for target in node.targets { target.element.inputLabels = labels }
    case .customContent(let content): for target in node.targets { target.element.customContent.append(content) }
    case .sortPriority(let priority): node.element.sortPriority = priority
    case .badge(let badge):
      guard let stop = node.stops.last else { return }
      stop.element.value = [stop.element.value, badge].joined(separator: ", ")
      stop.element.assume([.label, .value], because: "whether and how a badge is spoken is a guess")
    case .fallbackName(let name):
      for stop in node.stops where stop.isControl && stop.element.label.isEmpty { stop.element.label = name }
    case .spellsOut: node.visit { if $0.element.isElement { $0.element.facts.spellsOut = true } }
    case .takesFocus: node.stops.first?.takesFocus = true
    }
  }

  static func apply(_ role: NodeModifier.Role, to node: AccessibleNode) {
    switch role {
    case .sectionHeader:
      for stop in node.stops where !stop.removedTraits.contains(.header) { stop.element.traits.insert(.header) }
    case .listRow:
      let stops = node.stops
      // A tap anywhere on a row follows its link, which apps make invisible to be rid of the chevron.
      var link: Handlers.Action?
      node.visit { if $0.view.name == NavigationViews.linkName { link = link ?? $0.handlers.activate } }
      for stop in stops where !stop.isControl { stop.handlers.tap = stop.handlers.tap ?? link }
      guard stops.count > 1, !stops.contains(where: \.isControl) else { return }
      for stop in stops { stop.element.assume([.isElement], because: "a list may read a row's texts as one stop") }
    case .container(let type): node.element.containerType = type
    case .readTogether: node.element.groupsChildren = true
    case .alert: node.element.traits.insert(.alert)
    case .tag, .tabItem, .listHeading: break
    }
  }

  static func apply(_ uncertainty: NodeModifier.Uncertainty, to node: AccessibleNode) {
    func mark(_ target: AccessibleNode) {
      if uncertainty.isCondition {
        target.element.facts.assumption = target.element.facts.assumption ?? uncertainty.reason
      } else {
        let wasSure =
          target.element.facts.isOnlyEnclosed == true || target.element.assumed.isDisjoint(with: uncertainty.properties)
        target.element.facts.isOnlyEnclosed = uncertainty.isAboutContainer && wasSure ? true : nil
        target.element.assume(uncertainty.properties, because: uncertainty.reason)
      }
    }
    switch uncertainty.scope {
    case .view: mark(node)
    case .controls: node.stops.filter(\.isControl).forEach(mark)
    case .subtree: node.visit(mark)
    case .stops:
      node.stops.forEach(mark)
      // A container's name is spoken too, and what is hidden by a guess may not be.
      node.targets.filter { $0.element.containerType != nil && !$0.element.label.isEmpty }.forEach(mark)
      if node.isConcealed { mark(node) }
    }
  }

  /// On a plain stack the change goes to each element inside, which no recording confirms.
  static func change(_ property: ElementProperty, of targets: [AccessibleNode], _ body: (AccessibleNode) -> Void) {
    for target in targets {
      body(target)
      guard targets.count > 1 else { continue }
      target.element.assume([property], because: "a modifier on a stack is taken to reach each element in it")
    }
  }

  private static func name(_ target: AccessibleNode, _ label: SpokenText, at origin: SourceOrigin, isShared: Bool) {
    // A label silences the choice of a menu picker, also where that is its only word.
    if case .control(let control) = target.view.kind, case .contentAndChoice(let choice) = control.name,
      target.element.value == choice, target.element.label.isEmpty
    {
      target.element.value = ""
    }
    target.element.label = label
    target.element.facts.labelSource = .explicit
    target.element.facts.sharesLabel = isShared ? true : nil
    target.element.facts[placeOf: .label] = origin
    target.element.assumed.remove(.label)
    if target.element.traits.contains(.image) { target.element.assumed.remove(.value) }
    if !target.isOpaque, target.element.assumed.isSubset(of: [.frame]) { target.element.caveat = nil }
  }
}
