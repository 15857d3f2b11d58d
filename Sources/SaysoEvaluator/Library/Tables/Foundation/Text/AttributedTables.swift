import Foundation
import SaysoKit

/// `AttributedString` and `NSAttributedString`, as their words. Of their attributes, links and `TextAttributes` are kept.
enum AttributedTables {
  /// An `AttributedString`, or a part of one.
  struct Styled: NativeValue, NativeText, CustomStringConvertible {
    static var typeName: String { "AttributedString" }
    var words: SpokenText
    /// The words of each link in it.
    var links: [SpokenText] = []
    var description: String { words.description }

    static func from(_ value: Value) -> Styled? {
      value.native?.value as? Styled ?? value.text.map { Styled(words: $0.spoken) }
    }
  }

  /// An `NSAttributedString`.
  struct Fixed: NativeValue, NativeText, CustomStringConvertible {
    static var typeName: String { "NSAttributedString" }
    let words: SpokenText
    var attributes: TextAttributes = TextAttributes()
    var description: String { words.description }

    static func from(_ value: Value) -> Fixed? {
      ((value.native?.value as? any NativeText)?.words ?? value.text?.spoken).map {
        Fixed(words: $0, attributes: value.textAttributes)
      }
    }
  }

  /// An `NSMutableAttributedString`.
  final class Editable: NativeValue, NativeText {
    static var typeName: String { "NSMutableAttributedString" }
    var words: SpokenText
    var attributes: TextAttributes

    init(words: SpokenText, attributes: TextAttributes) {
      self.words = words
      self.attributes = attributes
    }
  }

  static let all: [LibraryTable] = [styled, styling, fixed, editable]

  private static let attributes = [
    "font", "foregroundColor", "backgroundColor", "underlineStyle", "underlineColor", "strikethroughStyle",
    "strikethroughColor", "kern", "tracking", "baselineOffset", "inlinePresentationIntent", "paragraphStyle",
  ]

  private static let styled = LibraryTable("AttributedString", "AttributedSubstring", of: Styled.self) { table in
    table.literal(Styled.from)
    table.function("()") { _ in Styled(words: SpokenText()) }
    table.function("(_:attributes?:)") { call in Styled(words: try call.words(0)) }
    table.function("(stringLiteral:)") { call in Styled(words: try call.words(0)) }
    table.function("+(_:_:)") { call in
      try Styled(words: joined(call.words(0), call.words(1), call), links: call.arguments.flatMap(\.value.links))
    }
    table.change("append(_:)") { text, call in
      text.words = try joined(text.words, call.words(0), call)
      text.links += call.arguments.flatMap(\.value.links)
    }
    table.property("characters") { $0.words }
    table.property("startIndex") { try known($0.words).startIndex }
    table.property("endIndex") { try known($0.words).endIndex }
    table.method("range(of:options?:locale?:)") { text, call -> Range<String.Index>? in
      try TextSearchTables.range(
        of: call[0], in: known(text.words), options: call.labelled("options") ?? [], locale: call.optional("locale"),
        call)
    }
    table.change("replaceSubrange(_:with:)") { text, call in
      text.words = try replacing(call[0], in: text.words, with: call.words(1), call)
    }
    table.change("insert(_:at:)") { text, call in
      let place: Value = try call[1]
      text.words = try replacing(
        .range(RangeValue(from: place, to: place, isClosed: false)), in: text.words, with: call.words(0), call)
    }
    table.settable("subscript(_:)") { text, call in
      Styled(words: part(of: text.words, call))
    } set: { text, call in
      // Setting an attribute of a part writes the part back with the same words.
      try ensure((call.assigned() as Styled).words == part(of: text.words, call), else: "a part is given other words")
      text.links += try (call.assigned() as Styled).links
    }
  }

  private static let styling = LibraryTable("AttributedString", "AttributedSubstring", of: Styled.self) { table in
    for name in attributes { table.setting(name) { _, _ in } }
    table.setting("link") { text, call in text.links = try (call.assigned() as Value).isNull ? [] : [text.words] }
    for signature in ["mergeAttributes(_:mergePolicy?:)", "setAttributes(_:)"] {
      table.method(signature) { _, _ in Value.void }
    }
    for signature in ["mergingAttributes(_:mergePolicy?:)", "settingAttributes(_:)"] {
      table.method(signature) { text, _ in text }
    }
  }

  private static let fixed = LibraryTable("NSAttributedString", of: Fixed.self) { table in
    addInitializers(to: &table, making: Fixed.init)
    table.property("string") { $0.words }
    table.property("length") { try known($0.words).utf16.count }
    table.method("copy()") { text, _ in text }
    table.method("mutableCopy()") { text, _ in Editable(words: text.words, attributes: text.attributes) }
    table.method("attributedSubstring(from:)") { text, call in Fixed(words: part(of: text.words, call)) }
  }

  private static let editable = LibraryTable(
    "NSMutableAttributedString", of: Editable.self, conformsTo: ["NSAttributedString"]
  ) { table in
    addInitializers(to: &table, making: Editable.init)
    table.change("append(_:)") { text, call in
      text.words = try joined(text.words, call.words(0), call)
      text.attributes.append(try (call[0] as Value).textAttributes)
    }
    table.method("mutableString") { _, call -> Operand in
      call.receiver.value.native?.spoiled = Doubt("what is done to its string is not followed")
      call.interpreter.heap.noteWrite()
      return call.unknownResult("mutableString", type: nil, isProperty: true)
    }
    table.change("setAttributedString(_:)") { text, call in text.words = try call.words(0) }
    table.change("insert(_:at:)") { text, call in
      let offset: Int = try call[1]
      let place = NSRange(location: offset, length: 0).asValue
      text.words =
        try offset == 0
        ? joined(call.words(0), text.words, call) : replacing(place, in: text.words, with: call.words(0), call)
    }
    table.change("replaceCharacters(in:with:)") { text, call in
      text.words = try replacing(call[0], in: text.words, with: call.words(1), call)
    }
    table.change("deleteCharacters(in:)") { text, call in
      text.words = try replacing(call[0], in: text.words, with: SpokenText(), call)
    }
    table.change("addAttribute(_:value:range:)") { text, call in
      text.attributes.apply(TextAttributes(.dictionary([(try call[0], try call[1])])))
    }
    for signature in ["addAttributes(_:range:)", "setAttributes(_:range:)"] {
      table.change(signature) { text, call in text.attributes.apply(TextAttributes(try call[0])) }
    }
    for signature in ["removeAttribute(_:range:)", "beginEditing()", "endEditing()"] {
      table.method(signature) { _, _ in Value.void }
    }
  }

  private static func addInitializers<Text>(
    to table: inout TableBuilder<Text>, making make: @escaping @Sendable (SpokenText, TextAttributes) -> Text
  ) {
    table.function("()") { _ in make(SpokenText(), TextAttributes()) }
    table.function("(string:attributes?:)") { call in
      make(try call.words(0), call.arguments["attributes"].map(TextAttributes.init) ?? TextAttributes())
    }
    for signature in ["(attributedString:)", "(_:)"] {
      table.function(signature) { call in make(try call.words(0), try (call[0] as Value).textAttributes) }
    }
    table.function("(attachment:)") { call in make(try words(ofAttachment: call[0], call), TextAttributes()) }
  }

  /// Its own label, or else that of its image.
  private static func words(ofAttachment attachment: Value, _ call: LibraryCall) throws -> SpokenText {
    guard attachment.call?.isGlobal == true, attachment.call?.name == "NSTextAttachment" else {
      return .hole("attachment")
    }
    let heap = call.interpreter.heap
    let image = heap.value(of: Name("image"), in: attachment) ?? attachment.call?.arguments?["image"]
    let label = [attachment, image].lazy.compactMap {
      $0.flatMap { heap.value(of: Name("accessibilityLabel"), in: $0) }
    }
    if let label = label.first { return try call.printed(Operand(label)) }
    // The system names a symbol, and an attachment with no image is only there for its size.
    return image == nil || image?.call?.root.arguments?["systemName"] != nil ? .hole("attachment") : .attachment
  }

  private static func known(_ words: SpokenText) throws -> Substring {
    guard let known = words.known else { throw LibraryMiss.unknown }
    return known[...]
  }

  private static func joined(_ first: SpokenText, _ second: SpokenText, _ call: LibraryCall) throws -> SpokenText {
    let whole = first + second
    try call.spend(on: whole.description.utf8.count)
    return whole
  }

  /// The words in the range that is the call's first argument.
  private static func part(of words: SpokenText, _ call: LibraryCall) -> SpokenText {
    guard let text = try? known(words), let range = try? TextRange.range(call[0], in: text, call) else {
      return .hole("part")
    }
    return SpokenText(String(text[range]))
  }

  private static func replacing(_ place: Value, in words: SpokenText, with new: SpokenText, _ call: LibraryCall) throws
    -> SpokenText
  {
    let text = try known(words)
    let range = try TextRange.range(place, in: text, call)
    return try joined(
      SpokenText(String(text[..<range.lowerBound])) + new, SpokenText(String(text[range.upperBound...])), call)
  }
}

extension Value {
  /// The words of each link, if it is an attributed string.
  package var links: [SpokenText] { (native?.value as? AttributedTables.Styled)?.links ?? [] }

  /// How it is drawn and spoken, if it is an `NSAttributedString`.
  package var textAttributes: TextAttributes {
    (native?.value as? AttributedTables.Fixed)?.attributes ?? (native?.value as? AttributedTables.Editable)?.attributes
      ?? TextAttributes()
  }
}
