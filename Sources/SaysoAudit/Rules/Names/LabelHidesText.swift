import SaysoKit

extension Rule {
  static let labelHidesText: Rule = Rule(
    id: "label-hides-text",
    summary: "A label leaves out text that its element shows.",
    explanation: """
      Voice Control users say what they see, and nothing happens. VoiceOver users miss the text. It is an error when \
      a control has none of its words in the label, the value or the input labels, and for review when it has some. \
      It is a warning when one of several texts, such as an error message, is left out and nothing else says it. \
      Numbers, abbreviations, single letters and glyphs are left alone.
      """,
    wcag: ["2.5.3"],
    harm: .hidesContent,
    bad: [ScreenElement.button("Step 2").changed { $0.facts.visibleText = "Delivery" }],
    good: [ScreenElement.button("Delivery, step 2").changed { $0.facts.visibleText = "Delivery" }],
    check: .stop { node in
      guard node.facts.labelSource == .explicit, !node.traits.containsAny(of: [.textEntry, .adjustable]) else {
        return nil
      }
      let comparison = ShownAndSaid(node)
      let asName = comparison.nameFault
      return asName?.severity == .error ? asName : comparison.leftOutFault ?? asName
    })
}

/// What a stop shows, beside what its author has it say.
private struct ShownAndSaid {
  /// Endings differ, as in "Approved" and "Approval".
  private static let stemLength = 5
  /// What Interface Builder calls a new button. It stays where a picture covers it.
  private static let unsetTitle: SpokenText = "Button"

  private let node: Node
  private let said: SpokenText

  init(_ node: Node) {
    self.node = node
    let details = node.customContent.flatMap { [$0.label, $0.value] }
    said = ([node.label, node.value, node.hint] + node.inputLabels + node.customActions + details).joined(
      separator: " ")
  }

  /// A control that cannot be called by what it shows.
  var nameFault: Fault? {
    guard node.isControl, let visible = node.facts.visibleText, visible != Self.unsetTitle,
      !node.label.hasHoles || node.label.words.count > 1 && !visible.hasHoles
    else { return nil }
    let spoken = ([node.label, node.value] + node.inputLabels).flatMap(\.words).joined()
    let words = Self.realWords(in: visible)
    let missing = words.filter { !spoken.contains($0) }
    guard !missing.isEmpty, missing.count * 2 > words.count else { return nil }
    // What a dimmed control shows, such as "Loading", is seldom its name.
    let isProven =
      missing.count == words.count && !node.traits.contains(.notEnabled) && !node.label.hasHoles && !node.value.hasHoles
    return Fault(
      node, isProven ? .error : .review,
      "This \(node.element.noun) shows \(visible.quoted) but is labelled \(node.label.quoted), so Voice Control users cannot call it by what they see, and VoiceOver users miss it.",
      fix: Fix("Start the label with the text that is shown, or move the extra words to the value or the hint."),
      related: [node.facts[placeOf: .label]]
    ).resting(on: .label)
  }

  /// One of the texts inside that nothing says.
  var leftOutFault: Fault? {
    let texts = Self.texts(in: node).filter { $0.facts.isSample != true }
    // Data in the label that is not on the screen may say anything.
    guard said.holes.isSubset(of: texts.flatMap { $0.facts.visibleText?.holes ?? [] }),
      let lost = texts.first(where: isLeftOut), let words = lost.facts.visibleText
    else { return nil }
    return Fault(
      node, .warning,
      "This \(node.element.noun) shows \(words.quoted), but its label \(node.label.quoted) replaces that, so VoiceOver users never hear it.",
      fix: Fix("Add that text to the label or the value."), related: [node.facts[placeOf: .label], lost.origin]
    ).resting(on: .label, .value)
  }

  private func isLeftOut(_ text: Node) -> Bool {
    guard let shown = text.facts.visibleText, text.element.isCertain(about: .label), text.facts.assumption == nil,
      Self.sources(of: shown).isDisjoint(with: Self.sources(of: said))
    else { return false }
    let stems = Self.realWords(in: shown).map { String($0.prefix(Self.stemLength)) }
    let spoken = said.words.joined()
    guard shown.hasHoles || !stems.isEmpty, stems.allSatisfy({ spoken.firstRange(of: $0) == nil }) else { return false }
    return node.ancestors.last?.stops.contains { $0.label.description.contains(shown.description) } != true
  }

  /// The data behind a text's holes. Two that differ only by a number are made from the same.
  private static func sources(of text: SpokenText) -> Set<String> {
    Set(text.holes.map { $0.split(separator: " ").filter { Int($0) == nil }.joined(separator: " ") })
  }

  /// The texts inside that the author has neither hidden nor renamed.
  private static func texts(in parent: Node) -> [Node] {
    parent.children.filter { $0.isShown && !$0.hidesElements && $0.facts.labelSource != .explicit }.flatMap { child in
      child.drawsText || child.children.isEmpty && child.facts.visibleText != nil ? [child] : texts(in: child)
    }
  }

  private static func realWords(in text: SpokenText) -> [Substring] {
    let longestAbbreviation = 3
    let written: [Substring] = text.withBlankHoles.split { !$0.isLetter }
    let abbreviations = written.filter { $0.count <= longestAbbreviation && $0.allSatisfy(\.isUppercase) }.map {
      $0.lowercased()
    }
    return text.words.filter { word in
      word.count > 2 && word.allSatisfy(\.isLetter) && !abbreviations.contains(String(word))
    }
  }
}
