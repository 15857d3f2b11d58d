/// Builds a label from parts, with `if` and `for`. Empty and `nil` parts are left out.
@resultBuilder
public enum LabelBuilder {
  /// Takes text, which can name its language.
  public static func buildExpression(_ part: SpokenText?) -> [SpokenText] { part.map { [$0] } ?? [] }
  /// Takes a string.
  @_disfavoredOverload
  public static func buildExpression(_ part: String?) -> [SpokenText] { part.map { [SpokenText($0)] } ?? [] }
  /// Takes the parts in order.
  public static func buildBlock(_ parts: [SpokenText]...) -> [SpokenText] { parts.flatMap { $0 } }
  /// Takes an `if` with no `else`.
  public static func buildOptional(_ parts: [SpokenText]?) -> [SpokenText] { parts ?? [] }
  /// Takes the first branch of an `if`.
  public static func buildEither(first parts: [SpokenText]) -> [SpokenText] { parts }
  /// Takes the second branch of an `if`.
  public static func buildEither(second parts: [SpokenText]) -> [SpokenText] { parts }
  /// Takes a loop.
  public static func buildArray(_ parts: [[SpokenText]]) -> [SpokenText] { parts.flatMap { $0 } }
}

extension SpokenText {
  /// Joins the parts that are not empty. A comma makes VoiceOver pause between them.
  public static func joining(separator: String = ", ", @LabelBuilder _ parts: () -> [SpokenText]) -> SpokenText {
    parts().joined(separator: separator)
  }
}
