/// A type as it is written.
package struct TypeName: Sendable {
  /// With dots for a nested type. Arrays, dictionaries, tuples and functions go by the names below.
  package var name: String
  /// Generic arguments, a tuple's elements, or a function's parameters and then its result.
  package var arguments: [TypeName] = []
  /// Of a tuple's elements.
  var labels: [String?] = []
  package var isOptional: Bool = false
  package var isImplicitlyUnwrapped: Bool = false

  package static let function: String = "->"
  package static let tuple: String = "()"

  package init(_ name: String, arguments: [TypeName] = []) {
    self.name = name
    self.arguments = arguments
  }

  /// What `extension [String]` or `extension Int?` says beyond the name of the type.
  var impliedConditions: [GenericParameter] {
    if isOptional { return [GenericParameter(name: "Wrapped", constraint: TypeName(name, arguments: arguments))] }
    let names = name == "Dictionary" ? ["Key", "Value"] : name == "Array" || name == "Set" ? ["Element"] : []
    return zip(names, arguments).map { GenericParameter(name: $0, constraint: $1) }
  }
}

extension Lexer {
  private static let typePrefixes: Set<String> = [
    "some", "any", "inout", "borrowing", "consuming", "sending", "isolated", "each", "repeat", "__owned",
  ]

  /// A type. Of several that are joined with `&`, the first.
  mutating func type(depth: Int = 0) -> TypeName? { composedTypes(depth: depth).first }

  mutating func composedTypes(depth: Int = 0) -> [TypeName] {
    var types: [TypeName] = []
    while let next = singleType(depth: depth) {
      types.append(next)
      var ahead = self
      guard ahead.take("&"), ahead.current != "&" else { break }
      self = ahead
    }
    return types
  }

  private mutating func singleType(depth: Int) -> TypeName? {
    guard depth < 32 else { return nil }
    while take("@") {
      if word() == "convention" { skipToken() }
    }
    _ = take("~")
    guard var type = plainType(depth: depth) else { return nil }
    while current == "?" || current == "!" {
      type.isOptional = type.isOptional || current == "?"
      type.isImplicitlyUnwrapped = current == "!"
      position += 1
    }
    return type
  }

  /// Passes `async` and `throws`.
  mutating func effects() -> (isAsync: Bool, isThrowing: Bool, thrownType: TypeName?) {
    let isAsync = take(word: "async")
    let isThrowing = take(word: "throws") || take(word: "rethrows")
    guard isThrowing, current == "(" else { return (isAsync, isThrowing, nil) }
    var inside = Lexer(bytes, at: skipBrackets().lowerBound)
    return (isAsync, true, inside.take(word: "any") ? nil : inside.word().map { TypeName($0) })
  }

  private mutating func plainType(depth: Int) -> TypeName? {
    if take("[") {
      let parts = [type(depth: depth + 1), take(":") ? type(depth: depth + 1) : nil].compactMap { $0 }
      _ = take("]")
      return TypeName(parts.count == 2 ? "Dictionary" : "Array", arguments: parts)
    }
    if take("(") {
      let (parts, labels) = types(until: ")", depth: depth)
      _ = effects()
      if takeArrow() {
        return TypeName(TypeName.function, arguments: parts + [type(depth: depth + 1) ?? TypeName("Void")])
      }
      guard parts.count > 1 else { return parts.first ?? TypeName("Void") }
      var tuple = TypeName(TypeName.tuple, arguments: parts)
      tuple.labels = labels
      return tuple
    }
    guard let first = word() else { return nil }
    if Self.typePrefixes.contains(first) { return singleType(depth: depth + 1) }
    var result = TypeName(first)
    while true {
      if current == "<", take("<") { result.arguments = types(until: ">", depth: depth).types }
      guard current == ".", self[position + 1].isWordPart, take("."), let next = word() else { break }
      result.name += "." + next
    }
    guard result.name == "Optional", var wrapped = result.arguments.first else { return result }
    wrapped.isOptional = true
    return wrapped
  }

  private mutating func types(until closing: Unicode.Scalar, depth: Int) -> (types: [TypeName], labels: [String?]) {
    var result: [TypeName] = []
    var labels: [String?] = []
    repeat {
      let start = position
      var label = word()
      if label == nil || !(take(":") || word() != nil && take(":")) {
        label = nil
        position = start
      }
      guard let next = type(depth: depth + 1) else { break }
      result.append(next)
      labels.append(label)
      while take(".") {}
    } while take(",")
    _ = take(closing)
    return (result, labels)
  }
}
