import SaysoKit

/// A node of a dump, as its tool wrote it. `nil` means that the dump does not say.
struct CapturedNode {
  /// XCTest's name for the element type, without its prefix. Empty where the format drops the type.
  var type: String
  var line: Int
  var label: String = ""
  var value: String = ""
  var placeholder: String?
  var identifier: String?
  var hint: String?
  var traits: ElementTraits?
  /// Traits that the dump gives as flags, whether or not it lists the others.
  var flags: ElementTraits = []
  var customActions: [String]?
  var frame: ScreenRect?
  var isAccessible: Bool?
  var isVisible: Bool?
  var isExpanded: Bool?
  var isValueCut: Bool = false
  /// Whether the tool says that it left something out here.
  var lacksContent: Bool = false
  var isStatusBarItem: Bool = false
  var isAndroid: Bool = false
  var children: [CapturedNode] = []

  func contains(where test: (CapturedNode) -> Bool) -> Bool {
    test(self) || children.contains { $0.contains(where: test) }
  }

  var depth: Int { 1 + (children.map(\.depth).max() ?? 0) }
}

extension ScreenRect {
  /// Reads the first four numbers of text such as `{{16, 165}, {361, 51}}`.
  init?(describedBy text: some StringProtocol) {
    self.init(numbers: text.split { !"0123456789.-+e".contains($0) }.prefix(4).map { Double($0) })
  }
}

extension ElementTraits {
  /// The traits among the names, leaving out private ones that change no speech.
  init(knownAmong names: [String]) { self.init(names.compactMap(ElementTraits.init(name:))) }
}

extension String {
  /// The app's own hint, from one to which a tool added VoiceOver's default hint.
  var withoutDefaultHints: String {
    let defaults: [Word] = [.misspelledWordsHint, .switchHint, .editHint, .adjustableHint]
    return defaults.reduce(self) { hint, word in
      guard hint.hasSuffix(word.rawValue) else { return hint }
      return String(hint.dropLast(word.rawValue.count).reversed().drop { ", ".contains($0) }.reversed())
    }
  }
}
