import Foundation
import SaysoKit

extension Rule {
  static let fileNameAsLabel: Rule = Rule(
    id: "file-name-as-label",
    summary: "A file name, symbol name or identifier is spoken as a name.",
    explanation: """
      With no label, iOS speaks the name of a control's image, such as "ic nav close 24". It is not translated, and \
      seldom says what the control does. An asset whose name is a plain word is a warning, since the word may fit. Text \
      on the screen that looks like a file name is content, and is left alone.
      """,
    wcag: ["1.1.1", "2.4.6"],
    bad: [ScreenElement(label: "ic_close_24.png", traits: .button)],
    good: [ScreenElement(label: "Close", traits: .button)]
  ) { screen in
    screen.stops.compactMap { element in
      guard let (severity, what) = element.technicalName else { return nil }
      let heard = element.label.known.map { "\"\($0)\"" } ?? "\"\(element.facts.imageName ?? "")\""
      let mayHaveWord = element.label.hasHoles
      return Fault(
        element: element, severity: element.isCertain(about: .isElement) ? severity : min(severity, .warning),
        message: mayHaveWord
          ? "This \(element.noun) is named only by the symbol \(heard). VoiceOver users hear that name if iOS has no word for it."
          : "This \(element.noun) is named by \(what), so VoiceOver users hear \(heard) instead of words meant for them.",
        fix: .label(saying: element.isControl ? "what it does" : "what it shows")
      ).resting(on: .label)
    }
  }
}

extension ScreenElement {
  /// How sure it is that the label was never meant for people, and what it is instead.
  fileprivate var technicalName: (Severity, String)? {
    let visible = label.description.unicodeScalars.filter { !$0.properties.isWhitespace }
    if !visible.isEmpty, visible.allSatisfy({ $0.properties.generalCategory == .privateUse }) {
      return (.warning, "a glyph of an icon font")
    }
    switch facts.labelSource {
    case .imageName:
      let isPlainWord =
        label.description.matches(#"^\p{Lu}?\p{Ll}+$"#)
        && !label.description.lowercased().matches("^(icon|image|img|group|shape|vector)$")
      return (isPlainWord ? .warning : .error, "its image's file name")
    case .symbolName: return (label.hasHoles ? .review : .warning, "its symbol's name")
    case .visibleText, .system, .missingKey: return nil
    case .explicit, nil: break
    }
    guard let text = label.known, isControl || traits.contains(.image), text != facts.visibleText?.known else {
      return nil
    }
    if text.lowercased().matches(#"^[^\s/]+\.(png|jpe?g|gif|pdf|svg|heic|webp)$"#) {
      // In a dump, a row of a file browser looks the same.
      let isImage = traits.contains(.image) || text.lowercased().matches("^(ic|icon|btn|img)[_-]|@[23]x")
      return (isImage || facts.labelSource == .explicit ? .error : .warning, "a file name")
    }
    let shapes = [
      #"^[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)+$"#, #"^[a-z]{2,}([A-Z][a-z]+)+[0-9]*$"#,
      #"^(ic|icn|btn|img)[ -][a-z0-9 -]+$"#,
    ]
    let isSymbol =
      text.matches(#"^[a-z]+(\.[a-z0-9]+)+$"#)
      && (text == identifier || text.matches(#"\.(fill|circle|slash|badge|left|right|up|down)\b"#))
    return isSymbol || shapes.contains(where: text.matches) ? (.warning, "an identifier") : nil
  }
}

extension String {
  func matches(_ pattern: String) -> Bool { TextPattern.cached(pattern).matches(self) }
}
