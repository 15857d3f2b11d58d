import Foundation
import SaysoKit

extension Rule {
  static let numberReadBadly: Rule = Rule(
    id: "number-read-badly",
    summary: "A number, amount or short unit will be spoken wrongly.",
    explanation: """
      "5m" is read as metres, "3d" as a letter, a long amount with no separators digit by digit, and a code of four \
      digits as thousands. A code is told by its monospaced font. Where "m" does mean metres the text is right, so a \
      lone "m" after a known number is for review. So is an "s" after an unknown, which may be a plural, unless the \
      unknown's name suggests seconds. It knows English only.
      """,
    wcag: ["3.1.4"],
    harm: .hidesContent,
    bad: [.text("2h 5m left")],
    good: [.text("2 hours 5 minutes left")],
    check: .stop { node in
      if let fault = code(in: node) { return fault }
      guard node.facts.isSample != true, !node.traits.contains(.textEntry) else { return nil }
      let spoken = node.label + " " + node.value
      let text = spoken.withBlankHoles
      guard text.utf8.count < longestText, text.contains(where: { $0 == "›" || $0.isNumber }) else { return nil }
      func fault(_ severity: Severity, _ problem: String) -> Fault {
        Fault(
          node, severity, "\(spoken.quoted) has \(problem).",
          fix: Fix(
            uiKit: "Set accessibilityLabel to the same with units in full, from a formatter.",
            swiftUI: "Add .accessibilityLabel(_:) with units in full, from a format style."),
          related: [node.facts[placeOf: .label]]
            + node.shown.filter { $0.element.facts.visibleText != nil }.suffix(3).map(\.origin))
      }
      guard text.matches(unit("[mhdwsy]|mo|hr|yr")) else {
        return text.matches(amount)
          ? fault(.warning, "an amount that VoiceOver users hear letter by letter or digit by digit") : nil
      }
      let problem = "a unit cut to a letter, which VoiceOver users hear as that letter or as another unit"
      if text.matches(unit("[hdwy]|mo|hr|yr")) || text.matches(#"[0-9]s\b|\b(?:ago|left)\b"#) {
        return fault(.warning, problem)
      }
      if let name = spoken.hole(before: "m") {
        return NameHints.isLength(name)
          ? fault(.warning, problem).graded(asWarning: false, byName: name, suggesting: "metres")
          : fault(.warning, problem)
      }
      guard let name = spoken.hole(before: "s"), NameHints.isDuration(name) else { return fault(.review, problem) }
      return fault(.review, problem).graded(asWarning: true, byName: name, suggesting: "seconds")
    })

  /// Even a preview's sample shows what form a code has. What may be a year is read well as it is.
  private static func code(in stop: Node) -> Fault? {
    guard stop.facts.labelSource != .explicit, stop.facts.spellsOut != true,
      let text = stop.shown.first(where: {
        $0.facts.isMonospaced == true && $0.facts.spellsOut != true
          && $0.label.known?.matches("^(?!(19|20)[0-9]{2}$)[1-9][0-9]{3,}$") == true
      })
    else { return nil }
    return Fault(
      text, .warning, "\(text.label.quoted) is set as a code, but VoiceOver users may hear it as a quantity.",
      fix: Fix(
        uiKit: "Set accessibilityAttributedLabel to it, with the attribute .accessibilitySpeechSpellOut.",
        swiftUI: "Add .speechSpellsOutCharacters().")
    ).with { $0.element.id = stop.id }
  }

  /// In bytes. A longer text is prose, and matching it is slow.
  private static let longestText = 200

  private static func unit(_ letters: String) -> String {
    #"(?:(?<![\w.])[0-9]{1,3}|›)(?:\#(letters))(?![\w'’‹/-])"#
  }

  private static let amount: String = {
    let englishWords: Set<String> = ["ALL", "BOB", "CUP", "GEL", "MAD", "MOP", "PEN", "SOS", "TOP", "TRY"]
    let codes = Locale.commonISOCurrencyCodes.filter { !englishWords.contains($0) }.joined(separator: "|")
    return #"\b(?:Rp|Rs|(?=[A-Z]{3})(?:\#(codes)))\.? ?[0-9]{5,}|\b(?:Rp|Rs)(?:\.? ?‹|\.[0-9])|\p{Sc} ?[0-9]{5,}"#
  }()
}

extension SpokenText {
  /// The name of the first unknown that the letter follows directly, as a word by itself.
  fileprivate func hole(before letter: Character) -> String? {
    zip(runs, runs.dropFirst()).lazy.compactMap { first, second -> String? in
      guard case .hole(let name) = first, case .words(let words, _) = second else { return nil }
      return words.prefix(while: \.isLetter) == String(letter) ? name : nil
    }.first
  }
}
