/// The attributes of an attributed string that decide how it is drawn and spoken. Their ranges are not kept.
package struct TextAttributes {
  private enum Key: String {
    case font, foregroundColor, accessibilitySpeechSpellOut
  }

  /// One of its fonts.
  package private(set) var font: Value?
  /// Its colour, if it has only one.
  package private(set) var color: Value?
  package private(set) var spellsOut: Bool = false
  /// Whether a part of it has been given a colour.
  package private(set) var isColored: Bool = false

  init() {}

  init(_ dictionary: Value) {
    guard case .dictionary(let entries) = dictionary.initial else {
      isColored = !dictionary.isNull
      return
    }
    for (key, value) in entries {
      switch (key.call?.name).flatMap(Key.init) {
      case .font: font = value
      case .foregroundColor: color = value
      case .accessibilitySpeechSpellOut: spellsOut = value.bool != false
      case nil: break
      }
    }
    isColored = color != nil
  }

  /// Takes in those of a text that is added at the end.
  mutating func append(_ other: TextAttributes) {
    font = font ?? other.font
    spellsOut = spellsOut || other.spellsOut
    if color?.key != other.color?.key { color = nil }
    isColored = isColored || other.isColored
  }

  /// Takes in those that are set on some range.
  mutating func apply(_ other: TextAttributes) {
    font = other.font ?? font
    spellsOut = spellsOut || other.spellsOut
    if other.isColored { color = nil }
    isColored = isColored || other.isColored
  }
}
