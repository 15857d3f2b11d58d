/// Characters and Unicode scalars.
enum CharacterTable {
  static let characters = LibraryTable("Character", of: Character.self, conformsTo: ["Comparable", "Hashable"]) {
    table in
    table.function("(_:)") { call -> Character in
      if let scalar = Unicode.Scalar.from(call.arguments[0].value) { return Character(scalar) }
      let text: String = try call[0]
      guard let character = Character.from(.string(text)) else { throw Interpreter.Interruption.trap }
      return character
    }
    table.property("isLetter") { $0.isLetter }
    table.property("isNumber") { $0.isNumber }
    table.property("isWholeNumber") { $0.isWholeNumber }
    table.property("isHexDigit") { $0.isHexDigit }
    table.property("isWhitespace") { $0.isWhitespace }
    table.property("isNewline") { $0.isNewline }
    table.property("isUppercase") { $0.isUppercase }
    table.property("isLowercase") { $0.isLowercase }
    table.property("isCased") { $0.isCased }
    table.property("isPunctuation") { $0.isPunctuation }
    table.property("isSymbol") { $0.isSymbol }
    table.property("isMathSymbol") { $0.isMathSymbol }
    table.property("isCurrencySymbol") { $0.isCurrencySymbol }
    table.property("isASCII") { $0.isASCII }
    table.property("asciiValue") { $0.asciiValue }
    table.property("wholeNumberValue") { $0.wholeNumberValue }
    table.property("hexDigitValue") { $0.hexDigitValue }
  }

  static let scalars = LibraryTable(
    "Unicode.Scalar", "UnicodeScalar", of: Unicode.Scalar.self, conformsTo: ["Comparable", "Hashable"]
  ) { table in
    table.literal { $0.string.flatMap(Unicode.Scalar.init) }
    table.function("(_:)") { call -> Operand in
      let value: Value = try call[0]
      if let byte = UInt8.from(value) { return Unicode.Scalar(byte).asOperand }
      guard value.wholeNumber != nil || value.string != nil else { throw LibraryCall.miss(for: value) }
      let scalar =
        value.string.map(Unicode.Scalar.init) ?? value.int.flatMap(UInt32.init(exactly:)).flatMap(Unicode.Scalar.init)
      // With a literal, the compiler picks the initialiser that suits the place.
      return call.arguments[0].isLiteral || value.string != nil ? Operand(scalar.asValue) : scalar.asOperand
    }
    table.property("value") { $0.value }
    table.property("isASCII") { $0.isASCII }
    table.property("properties") { ScalarProperties(scalar: $0) }
  }

  static let properties = LibraryTable(ScalarProperties.typeName, of: ScalarProperties.self) { table in
    table.property("isEmoji") { $0.scalar.properties.isEmoji }
    table.property("isEmojiPresentation") { $0.scalar.properties.isEmojiPresentation }
    table.property("isAlphabetic") { $0.scalar.properties.isAlphabetic }
    table.property("isWhitespace") { $0.scalar.properties.isWhitespace }
    table.property("isUppercase") { $0.scalar.properties.isUppercase }
    table.property("isLowercase") { $0.scalar.properties.isLowercase }
    table.property("name") { $0.scalar.properties.name }
  }
}

extension Unicode.Scalar: NativeValue {
  static var typeName: String { "Unicode.Scalar" }
}

struct ScalarProperties: NativeValue {
  static var typeName: String { "Unicode.Scalar.Properties" }

  let scalar: Unicode.Scalar
}
