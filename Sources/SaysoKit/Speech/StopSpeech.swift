import Foundation

extension Stop {
  /// What VoiceOver says on arriving here.
  ///
  /// - Parameters:
  ///   - previous: Where focus was. Containers are named on the way in, and actions only when they change.
  ///   - appName: The app's name, which is spoken when VoiceOver first lands in it.
  ///   - options: The listener's choices.
  public func utterance(
    after previous: Stop? = nil, appName: String? = nil, options: SpeechOptions = SpeechOptions()
  ) -> Utterance {
    var speech = StopSpeech(stop: self, previous: previous, options: options)
    speech.compose(appName: appName)
    return speech.out.utterance
  }

  /// What VoiceOver says when the value changes under focus: the new value alone.
  func valueUtterance(options: SpeechOptions) -> Utterance {
    var speech = StopSpeech(stop: self, previous: self, options: options)
    if traits.containsAny(of: .switches) { speech.saySwitchState() } else { speech.sayValue() }
    return speech.out.utterance
  }
}

/// The one place that decides the words for a stop. The order of the parts was fitted to recordings of iOS 27.
private struct StopSpeech {
  let stop: Stop
  let previous: Stop?
  let traits: ElementTraits
  var out: UtteranceBuilder

  var element: ScreenElement { stop.element }

  init(stop: Stop, previous: Stop?, options: SpeechOptions) {
    self.stop = stop
    self.previous = previous
    traits = stop.traits
    out = UtteranceBuilder(language: stop.language, options: options)
  }

  mutating func compose(appName: String?) {
    sayEnteredContainers()
    if traits.contains(.selected) { out.say(.state, .selected) }
    out.say(.context, text: SpokenText(appName ?? ""))
    for header in stop.table?.headers ?? [] { out.say(.context, text: header) }
    out.say(.label, text: hintStandsInForLabel ? element.hint : spokenLabel)
    if element.facts.spellsOut == true { out.spellLabel() }
    sayPlaceInTable()
    if !traits.containsAny(of: .switches), !isBeingEdited { sayValue() }
    for content in element.customContent where content.isImportant {
      out.say(.value, text: [content.label, content.value].joined(separator: ", "))
    }
    if traits.contains(.notEnabled) { out.say(.state, .dimmed) }
    sayRoles()
    sayPosition()
    sayHints()
    if isInDoubt { out.doubt() }
  }

  /// An unknown hint adds no words, so it leaves the spoken ones certain.
  private var isInDoubt: Bool {
    ![.label, .value, .placeholder, .traits, .isElement].allSatisfy(element.isCertain)
      || element.facts.assumption != nil
      || element.assumed.contains(.hint) && !element.hint.isEmpty
      || stop.series?.element.isCertain(about: .children) == false
  }

  private var isBeingEdited: Bool { traits.isSuperset(of: [.textEntry, .isEditing]) }

  private var label: SpokenText {
    element.label.isEmpty && element.unknown.contains(.label) ? .hole("label") : element.label
  }

  private var value: SpokenText {
    guard element.value.isEmpty else { return element.value }
    if element.unknown.contains(.value) { return .hole("value") }
    return element.placeholder == element.label ? "" : element.placeholder
  }

  private var hintStandsInForLabel: Bool { label.isEmpty && value.isEmpty && !element.hint.isEmpty }

  private var saysButton: Bool {
    traits.contains(.button) && !traits.containsAny(of: [.keyboardKey, .switches, .tabBarItem, .backButton])
  }

  /// The label, less a word that the role is about to say.
  private var spokenLabel: SpokenText {
    func matches(_ text: some StringProtocol, _ word: Word) -> Bool {
      text.lowercased() == (word.translation(out.language) ?? word.rawValue).lowercased()
    }
    if traits.contains(.backButton), matches(label.description, .back) { return "" }
    guard saysButton, case .words(let words, let language)? = label.runs.last,
      let last = words.split(whereSeparator: \.isWhitespace).last, matches(last, .button)
    else { return label }
    return SpokenText(runs: label.runs.dropLast() + [.words(String(words[..<last.startIndex]), language: language)])
  }

  private mutating func sayEnteredContainers() {
    for container in stop.enclosures.map(\.element) where previous?.isInside(container.id) != true {
      if container.traits.contains(.alert) { out.say(.context, .alert) }
      if container.isTabBar {
        out.say(.context, .tabBar)
      } else if container.containerType == .semanticGroup || container.containerType == .segmentedControl {
        out.say(.context, text: container.label)
        if !container.label.isEmpty, !container.isCertain(about: .label) { out.doubt() }
      }
    }
  }

  private mutating func sayPlaceInTable() {
    guard let table = stop.table, let cell = element.cell else { return }
    if cell.rowSpan > 1 { out.say(.position, .rowSpan, cell.rowSpan) }
    if cell.columnSpan > 1 { out.say(.position, .columnSpan, cell.columnSpan) }
    if table.startsRow, let row = cell.row { out.say(.position, .row, row) }
    if let column = cell.column { out.say(.position, .column, column) }
  }

  mutating func sayValue() { out.say(.value, text: value) }

  mutating func saySwitchState() {
    switch value.known {
    case "0": out.say(.value, .off)
    case "1": out.say(.value, .on)
    case "2": out.say(.value, .mixed)
    default: sayValue()
    }
  }

  private mutating func sayRoles() {
    if saysButton { out.say(.role, .button) }
    if traits.contains(.popUpButton) { out.say(.role, .popUpButton) }
    if traits.contains(.backButton) { out.say(.role, .backButton) }
    if traits.containsAny(of: .switches) {
      if traits.containsAny(of: [.button, .toggleButton]) { out.say(.role, .switchButton) }
      saySwitchState()
    }
    if traits.contains(.tabBarItem) { out.say(.role, .tab) }
    if traits.contains(.textEntry) { sayField() }
    if traits.contains(.header) {
      if let level = element.headingLevel { out.say(.role, .headingLevel, level) } else { out.say(.role, .heading) }
    }
    if traits.contains(.link) { out.say(.role, .link) }
    if traits.contains(.pickerItem) { out.say(.role, .pickerItem) }
    if traits.contains(.adjustable) { out.say(.role, .adjustable) }
    if traits.contains(.image) { out.say(.role, .image) }
    if traits.contains(.searchField), !traits.contains(.textEntry) { out.say(.role, .searchField) }
  }

  private mutating func sayField() {
    let plain: Word = traits.contains(.searchField) ? .searchField : .textField
    out.say(.role, traits.contains(.secureText) ? .secureTextField : plain)
    guard isBeingEdited else { return }
    out.say(.state, .isEditing)
    sayValue()
    out.say(.state, .characterMode)
    out.say(.state, element.value.isEmpty ? .insertionAtStart : .insertionAtEnd)
  }

  private mutating func sayPosition() {
    if let series = stop.series { out.say(.position, .series, series.index, series.count) }
    for enclosure in stop.enclosures.reversed() where enclosure.index == 1 || enclosure.index == enclosure.count {
      switch enclosure.element.containerType {
      case .list: out.say(.position, enclosure.index == 1 ? .listStart : .listEnd)
      case .landmark: out.say(.position, enclosure.index == 1 ? .landmarkStart : .landmarkEnd)
      default: break
      }
    }
  }

  private mutating func sayHints() {
    if let isExpanded = element.isExpanded {
      out.say(.state, isExpanded ? .expanded : .collapsed)
      out.say(.hint, isExpanded ? .collapseHint : .expandHint)
    }
    if !hintStandsInForLabel, element.hint.description != label.description { out.say(.hint, text: element.hint) }
    for hint in defaultHints { out.say(.hint, hint) }
    if !element.customActions.isEmpty, element.customActions != previous?.element.customActions {
      out.say(.hint, .actionsAvailable)
    }
    if element.customContent.contains(where: { !$0.isImportant }) { out.say(.hint, .moreContentAvailable) }
    let names = stop.customRotors.map(\.name)
    if !names.isEmpty, names != previous?.customRotors.map(\.name) {
      out.say(.hint, .rotorHint, names.joined(separator: ", "))
    }
  }

  private var defaultHints: [Word] {
    if traits.contains(.notEnabled) { return [] }
    if traits.containsAny(of: .switches) { return [.switchHint] }
    if isBeingEdited { return [.misspelledWordsHint] }
    if traits.contains(.textEntry) {
      return traits.contains(.textArea) ? [.editHint, .misspelledWordsHint] : [.editHint]
    }
    if traits.contains(.popUpButton) { return [.popUpHint] }
    return traits.contains(.adjustable) && !hintStandsInForLabel ? [.adjustableHint] : []
  }
}
