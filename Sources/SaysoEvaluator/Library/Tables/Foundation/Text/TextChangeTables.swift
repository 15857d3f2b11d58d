import Foundation
import SaysoKit

/// Foundation's ways to make one text from another. Casing, trimming and replacing keep the words around a hole.
enum TextChangeTables {
  static let all: [LibraryTable] = [casing, editing, wholeText]

  private static let casing = LibraryTable("String", of: PartialText.self) { table in
    table.property("capitalized") { $0.capitalized(with: nil) }
    table.method("localizedCapitalized") { text, call in text.capitalized(with: call.locale) }
    table.method("capitalized(with:)") { text, call in text.capitalized(with: try call[0]) }
    table.method("localizedUppercase") { text, call in text.mappingWords { $0.uppercased(with: call.locale) } }
    table.method("localizedLowercase") { text, call in text.mappingWords { $0.lowercased(with: call.locale) } }
    table.method("uppercased(with:)") { text, call -> PartialText in
      let locale: Locale? = try call[0]
      return text.mappingWords { $0.uppercased(with: locale) }
    }
    table.method("lowercased(with:)") { text, call -> PartialText in
      let locale: Locale? = try call[0]
      return text.mappingWords { $0.lowercased(with: locale) }
    }
    table.method("folding(options?:locale:)") { text, call -> PartialText in
      let options: String.CompareOptions = try call.labelled("options") ?? []
      let locale: Locale? = try call.optional("locale")
      return text.mappingWords { $0.folding(options: options, locale: locale) }
    }
  }

  private static let editing = LibraryTable("String", of: PartialText.self) { table in
    table.method("trimmingCharacters(in:)") { text, call in text.trimming(try call[0]) }
    table.method("replacingOccurrences(of:with:options?:range?:)") { text, call -> PartialText in
      guard text.spoken.hasHoles || (try? call[1] as String) == nil else {
        return text.with([.words(try replacing(in: call.bridgedReceiver(), call))])
      }
      let options: String.CompareOptions = try call.labelled("options") ?? []
      let isPlain = options.isSubset(of: .literal) && call.arguments["range"]?.isNull != false
      guard isPlain else { throw LibraryMiss.unknown }
      return try text.replacing(call[0], with: call[1], call)
    }
  }

  private static let wholeText = LibraryTable("String", of: Substring.self) { table in
    table.method("components(separatedBy:)") { text, call in text.components(separatedBy: try call[0] as String) }
    table.method("components(separatedBy:)") { text, call in text.components(separatedBy: try call[0] as CharacterSet) }
    table.method("replacingCharacters(in:with:)") { text, call -> String in
      let range = try TextRange.range(call[0], in: text, call)
      return try text[..<range.lowerBound] + (call[1] as String) + String(text[range.upperBound...])
    }
    table.method("padding(toLength:withPad:startingAt:)") { text, call -> String in
      let length: Int = try call[0]
      let pad: String = try call[1]
      let start: Int = try call[2]
      try call.spend(on: length)
      try ensure((0..<pad.utf16.count).contains(start), else: "the padding starts outside its text")
      let cut = length < text.utf16.count ? String(text) : pad
      try ensure(cut.utf16.count == cut.unicodeScalars.count, else: "the length may split a character")
      return text.padding(toLength: length, withPad: pad, startingAt: start)
    }
    table.method("applyingTransform(_:reverse:)") { text, call -> String? in
      try String(text).applyingTransform(call[0], reverse: call[1])
    }
    table.method("addingPercentEncoding(withAllowedCharacters:)") { text, call -> String? in
      text.addingPercentEncoding(withAllowedCharacters: try call[0])
    }
    table.property("removingPercentEncoding") { $0.removingPercentEncoding }
    table.property("precomposedStringWithCanonicalMapping") { $0.precomposedStringWithCanonicalMapping }
    table.property("decomposedStringWithCanonicalMapping") { $0.decomposedStringWithCanonicalMapping }
    table.method("data(using:allowLossyConversion?:)") { text, call -> Data? in
      try text.data(using: call[0], allowLossyConversion: call.labelled("allowLossyConversion") ?? false)
    }
    table.method("lengthOfBytes(using:)") { text, call in text.lengthOfBytes(using: try call[0]) }
    table.function("(data:encoding:)") { call -> String? in try String(data: call[0], encoding: call[1]) }
    table.function("(bytes:encoding:)") { call -> String? in try String(data: call.bytes(0), encoding: call[1]) }
  }

  private static func replacing(in text: Substring, _ call: LibraryCall) throws -> String {
    let target: String = try call[0]
    let replacement: String = try call[1]
    let options: String.CompareOptions = try call.labelled("options") ?? []
    let range = try TextRange.labelled(in: text, call)
    let part = String(text[range])
    let changed: String
    if options.contains(.regularExpression) {
      changed = try BoundedPattern(target, comparing: options).replacingMatches(in: part, with: replacement, call)
    } else {
      try call.spend(on: part.utf8.count)
      if replacement.utf8.count > target.utf8.count {
        let isLiteral = options.isSubset(of: .literal)
        let places = isLiteral ? part.components(separatedBy: target).count : part.utf8.count
        try call.spend(on: places * replacement.utf8.count)
      }
      changed = part.replacingOccurrences(of: target, with: replacement, options: options)
    }
    return String(text[..<range.lowerBound]) + changed + String(text[range.upperBound...])
  }
}

extension String.Encoding: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "utf8": .utf8, "ascii": .ascii, "isoLatin1": .isoLatin1, "utf16": .utf16, "unicode": .unicode,
      "utf16BigEndian": .utf16BigEndian, "utf16LittleEndian": .utf16LittleEndian, "utf32": .utf32,
    ]
  }
}

extension StringTransform: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "stripDiacritics": .stripDiacritics, "stripCombiningMarks": .stripCombiningMarks, "toLatin": .toLatin,
      "toUnicodeName": .toUnicodeName, "toXMLHex": .toXMLHex, "fullwidthToHalfwidth": .fullwidthToHalfwidth,
      "mandarinToLatin": .mandarinToLatin, "latinToCyrillic": .latinToCyrillic,
      "hiraganaToKatakana": .hiraganaToKatakana,
    ]
  }
}
