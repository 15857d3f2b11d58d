import Foundation
import SaysoKit

extension Rule {
  static let fileNameAsLabel: Rule = Rule(
    id: "file-name-as-label",
    summary: "A file name, symbol name or identifier is spoken as a name.",
    explanation: """
      With no label, iOS speaks the name of an image, such as "ic nav close 24". It is not translated, and seldom \
      says what a control does. It is an error on a control, unless the name is words that may fit, such as "close". \
      An image that is no control is most often decoration, and is a warning. So is a picture in an attributed text. \
      Text on the screen that looks like a file name is content, and is left alone. A control that holds only a view \
      whose source is absent is for review, or a warning where the view's name suggests an icon.
      """,
    wcag: ["1.1.1", "2.4.6"],
    harm: .hidesContent,
    bad: [ScreenElement(label: "ic_close_24.png", traits: .button)],
    good: [ScreenElement(label: "Close", traits: .button)],
    check: .stop { node in
      let element = node.element
      if (element.label + element.value).runs.contains(SpokenText.attachment.runs) { return node.namedByAttachment }
      guard let (severity, what) = element.technicalName else { return node.namedByAbsentView }
      let message =
        switch (element.label.hasHoles, element.facts.imageName) {
        case (false, _):
          "This \(element.noun) is named by \(what), so VoiceOver users hear \(element.label.quoted) instead of words meant for them."
        case (true, let symbol?) where element.facts.labelSource == .symbolName:
          "This \(element.noun) is named only by the symbol \"\(symbol)\". VoiceOver users hear that name if iOS has no word for it."
        case (true, _):
          "This \(element.noun) shows only an image and has no label, so VoiceOver users hear the image's name at best."
        }
      let isOperated = element.isControl && !element.traits.contains(.notEnabled)
      let isBarrier = isOperated && element.isCertain(about: .isElement)
      let fix: Fix = element.isControl ? .label(saying: "what it does") : .hideDecoration
      var fault = Fault(element, isBarrier ? severity : min(severity, .warning), message, fix: fix)
      fault.isInElement = true
      if !element.isControl { fault.sharedCause = "images that are spoken by their file names" }
      return fault.resting(on: .label)
    })
}

extension ScreenElement {
  /// Words that describe an asset, and not what its control does.
  private static let assetWords: Set<Substring> = [
    "ic", "icn", "icon", "icons", "image", "img", "btn", "button", "group", "shape", "vector", "asset", "nav", "small",
    "large", "big", "white", "black", "gray", "grey", "dark", "light", "fill", "filled", "outline", "circle", "glyph",
  ]
  private static let actionWords: Set<Substring> = [
    "add", "back", "cancel", "clear", "close", "copy", "delete", "download", "edit", "filter", "hide", "more", "next",
    "open", "pause", "play", "previous", "refresh", "remove", "scan", "search", "send", "share", "show", "skip", "sort",
  ]

  /// Whether an asset's name is one plain word, two that are written as a brand's name is, or plain words that start with an action.
  private var mayBeFairName: Bool {
    let words = label.words
    if label.description.matches(#"^(\p{Lu}\p{Ll}+|i)\p{Lu}\p{Ll}+$"#) {
      return !Self.assetWords.contains { $0.count > 3 && words.first?.contains($0) == true }
    }
    guard label.description.matches(#"^\p{Lu}?\p{Ll}+([ _-]\p{Lu}?\p{Ll}+)*$"#), Self.assetWords.isDisjoint(with: words)
    else { return false }
    return words.count == 1 || words.first.map(Self.actionWords.contains) == true
  }

  /// How sure it is that the label was never meant for people, and what it is instead.
  fileprivate var technicalName: (Severity, String)? {
    let visible = label.description.unicodeScalars.filter { !$0.properties.isWhitespace }
    if !visible.isEmpty, visible.allSatisfy({ $0.properties.generalCategory == .privateUse }) {
      return (.warning, "a glyph of an icon font")
    }
    switch facts.labelSource {
    case .imageName where label.hasHoles: return isControl ? (.warning, "") : nil
    case .imageName: return (mayBeFairName ? .warning : .error, "its image's file name")
    case .symbolName: return label.hasHoles && !isControl ? nil : (.warning, "its symbol's name")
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

extension Node {
  fileprivate var namedByAttachment: Fault {
    Fault(
      self, .warning,
      "\(element.called) holds a picture that has no label, so VoiceOver users hear a file name or nothing in its place.",
      fix: Fix("Set the accessibilityLabel of the attachment, or of the whole text, to what the picture means."),
      at: .text)
  }

  /// The fault of a control whose only content is a view from a package that is not at hand.
  fileprivate var namedByAbsentView: Fault? {
    guard isControl, element.facts.labelSource == nil, element.label.runs.count == 1,
      case .hole(let name)? = element.label.runs.first,
      shown.dropFirst().contains(where: { $0.unknown.contains(.children) && $0.label == element.label })
    else { return nil }
    let fault = Fault(
      element, .review,
      "This \(element.noun) has no label, and shows only \(name), which could not be read. If that is an image, VoiceOver users hear the image's name at best.",
      fix: .label(saying: "what it does"))
    return NameHints.isIcon(name) ? fault.graded(asWarning: true, byName: name, suggesting: "an image") : fault
  }
}
