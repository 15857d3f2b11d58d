import SaysoEvaluator
import SaysoKit

/// What code can ask a `UIFont` about its text style. Apps do so to scale a font of their own like it.
struct FontFacts {
  private static let rawPrefix = "UICTFontTextStyle"

  let session: Session

  /// The font that Interface Builder has given a view, as the call that would make it.
  static func value(of font: FontDescription) -> Value? {
    let owner = Value.call(ExternalCall("UIFont"))
    if let style = font.style {
      let arguments = [Argument("forTextStyle", .symbol(style.rawValue))]
      return .call(ExternalCall("preferredFont", base: owner, arguments: arguments, type: ValueType("UIFont")))
    }
    guard let size = font.size, font.name == nil else { return nil }
    let arguments =
      [Argument("ofSize", .double(size))] + (font.weight.map { [Argument("weight", .symbol($0.rawValue))] } ?? [])
    return .call(ExternalCall("systemFont", base: owner, arguments: arguments, type: ValueType("UIFont")))
  }

  func value(of call: ExternalCall) -> Value? {
    guard let argument = call.arguments?.first?.value else { return nil }
    if call.name == "TextStyle", let raw = argument.string, raw.hasPrefix(Self.rawPrefix) {
      return TextStyle(rawValue: String(raw.dropFirst(Self.rawPrefix.count))).map { .symbol($0.rawValue) }
    }
    guard call.name == "subscript" || call.name == "object", argument.call?.name == "textStyle",
      let descriptor = call.chain.last(where: { $0.name == "fontDescriptor" }),
      let style = descriptor.base.flatMap(session.styles.font)?.font.style
    else { return nil }
    return .string(Self.rawPrefix + style.rawValue)
  }
}
