/// A type as it is written.
package struct TypeName: Sendable {
  /// With dots for a nested type. Arrays, dictionaries, tuples and functions go by the names below.
  package var name: String
  /// Generic arguments, a tuple's elements, or a function's parameters and then its result.
  package var arguments: [TypeName] = []
  package var isOptional: Bool = false

  package static let function: String = "->"
  static let tuple: String = "()"

  package init(_ name: String, arguments: [TypeName] = []) {
    self.name = name
    self.arguments = arguments
  }
}

extension Lexer {
  private static let typePrefixes: Set<String> = [
    "some", "any", "inout", "borrowing", "consuming", "sending", "isolated", "each", "repeat", "__owned",
  ]

  mutating func type(depth: Int = 0) -> TypeName? {
    guard depth < 32 else { return nil }
    while take("@") {
      if word() == "convention" { skipToken() }
    }
    _ = take("~")
    guard var type = plainType(depth: depth) else { return nil }
    while current == "?" || current == "!" {
      type.isOptional = type.isOptional || current == "?"
      position += 1
    }
    if take("&") { _ = self.type(depth: depth + 1) }
    return type
  }

  /// Passes `async` and `throws`. Returns whether there was an `async`.
  mutating func effects() -> Bool {
    let isAsync = take(word: "async")
    if take(word: "throws") || take(word: "rethrows"), current == "(" { skipBrackets() }
    return isAsync
  }

  private mutating func plainType(depth: Int) -> TypeName? {
    if take("[") {
      let parts = [type(depth: depth + 1), take(":") ? type(depth: depth + 1) : nil].compactMap { $0 }
      _ = take("]")
      return TypeName(parts.count == 2 ? "Dictionary" : "Array", arguments: parts)
    }
    if take("(") {
      let parts = types(until: ")", depth: depth)
      _ = effects()
      if takeArrow() {
        return TypeName(TypeName.function, arguments: parts + [type(depth: depth + 1) ?? TypeName("Void")])
      }
      return parts.count == 1 ? parts[0] : TypeName(parts.isEmpty ? "Void" : TypeName.tuple, arguments: parts)
    }
    guard let first = word() else { return nil }
    if Self.typePrefixes.contains(first) { return type(depth: depth + 1) }
    var result = TypeName(first)
    while true {
      if current == "<", take("<") { result.arguments = types(until: ">", depth: depth) }
      guard current == ".", self[position + 1].isWordPart, take("."), let next = word() else { break }
      result.name += "." + next
    }
    guard result.name == "Optional", var wrapped = result.arguments.first else { return result }
    wrapped.isOptional = true
    return wrapped
  }

  private mutating func types(until closing: Unicode.Scalar, depth: Int) -> [TypeName] {
    var result: [TypeName] = []
    repeat {
      let start = position
      if word() == nil || !(take(":") || word() != nil && take(":")) { position = start }
      guard let next = type(depth: depth + 1) else { break }
      result.append(next)
      while take(".") {}
    } while take(",")
    _ = take(closing)
    return result
  }
}
