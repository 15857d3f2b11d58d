import Foundation
import SaysoKit

/// The parts of the standard library that user interfaces use. Anything else stays an unknown.
enum Library {
  /// The protocols through which projects extend these types.
  static let protocols: [String: [String]] = [
    "String": ["StringProtocol", "Collection", "Sequence"],
    "Array": [
      "Collection", "Sequence", "RandomAccessCollection", "BidirectionalCollection", "RangeReplaceableCollection",
    ],
    "Set": ["Array", "Collection", "Sequence"], "Int": ["BinaryInteger", "Comparable", "Numeric"],
    "Double": ["CGFloat", "TimeInterval", "Comparable", "BinaryFloatingPoint"], "CGFloat": ["Double", "Comparable"],
  ]

  /// Whether a name that a class from elsewhere has is likelier a method than a property.
  static func isMethodName(_ name: String) -> Bool { name.hasPrefix("add") || name.hasPrefix("remove") }

  /// Free functions and the initialisers of standard types.
  static func global(_ term: Term, in interpreter: Interpreter) throws -> Value? {
    guard term.kind == .global, let arguments = term.arguments else { return nil }
    let first = arguments.first.map { interpreter.settled($0.value) }
    switch term.name {
    case "fatalError", "preconditionFailure": throw Interpreter.Interruption.trap
    case "print", "debugPrint", "assert", "assertionFailure", "precondition", "os_log", "dump": return .void
    case "String", "Substring", "Character", "NSString":
      guard let first else { return .string("") }
      if let count = arguments["count"]?.int, let text = first.string, (0...1000).contains(count),
        text.utf8.count < 1000
      {
        return .string(String(repeating: text, count: count))
      }
      return arguments.count == 1 && [nil, "describing", "stringLiteral"].contains(arguments[0].label)
        ? .spoken(interpreter.spoken(first)) : nil
    case "Int", "UInt", "Int64", "UInt64", "Int32", "Double", "CGFloat", "Float", "TimeInterval", "NSNumber":
      return first.map { converted($0, by: term, in: interpreter) }
    case "Array", "Set":
      guard let first else { return .array([]) }
      if let count = arguments["count"]?.int, (0...1000).contains(count) {
        return .array(Array(repeating: first, count: count))
      }
      return arguments.count > 1
        ? nil : first.term?.presumed != nil ? first : try interpreter.knownElements(of: first).map(Value.array) ?? first
    case "min", "max":
      guard let first, arguments.allSatisfy({ $0.value.number != nil }) else { return nil }
      return arguments.map(\.value).reduce(first) {
        (interpreter.order($1, $0) == -1) == (term.name == "min") ? $1 : $0
      }.initial
    case "abs":
      return first?.number.map { number in
        first?.staticType?.name == "Int"
          ? Int(exactly: abs(number)).map(Value.int) ?? .double(abs(number)) : .double(abs(number))
      }
    case "round", "floor", "ceil":
      return first?.number.map {
        .double($0.rounded(term.name == "round" ? .toNearestOrAwayFromZero : term.name == "floor" ? .down : .up))
      }
    case "type": return first?.staticType?.info.map(Value.type)
    case "zip":
      guard arguments.count == 2, let left = try interpreter.knownElements(of: arguments[0].value.initial),
        let right = try interpreter.knownElements(of: arguments[1].value.initial)
      else { return nil }
      return .array(zip(left, right).map { .tuple([Argument(nil, $0), Argument(nil, $1)]) })
    case "stride":
      guard let from = first?.int, let step = arguments["by"]?.int, step != 0,
        let end = (arguments["to"] ?? arguments["through"])?.int,
        [from, step, end].allSatisfy({ $0.magnitude < 100_000 })
      else { return nil }
      return .array(
        (arguments["to"] == nil
          ? Array(stride(from: from, through: end, by: step)) : Array(stride(from: from, to: end, by: step))).map(
            Value.int))
    default: return nil
    }
  }

  private static func converted(_ value: Value, by term: Term, in interpreter: Interpreter) -> Value {
    let isInteger = term.name.contains("Int")
    if term.name == "NSNumber" { return value }
    var result: Value?
    if let number = value.number ?? value.string.flatMap(Double.init) {
      result =
        isInteger
        ? Int(exactly: value.text == nil ? number.rounded(.towardZero) : number).map(Value.int)
          ?? (value.text == nil ? nil : .null) : .double(number)
    } else if value.string != nil {
      result = .null
    }
    if let result, value.term == nil { return result }
    var type = ValueType(isInteger ? "Int" : "Double")
    type.isOptional = value.staticType?.name == "String" || value.staticType == nil
    // A number keeps its name through a conversion.
    if !type.isOptional, result == nil, let original = value.term { return .term(original.copy(type: type)) }
    return interpreter.derived(
      Term(.variable, term.name, arguments: term.arguments, type: type, site: term.site), presuming: result)
  }

  /// A property or method of a standard value.
  static func member(_ term: Term, in interpreter: Interpreter) throws -> Value? {
    guard let base = term.base, let site = term.site else { return nil }
    let isOptional = base.term.map { $0.type?.isOptional == true } ?? (base.array == nil)
    if isOptional, term.name == "map" || term.name == "flatMap", let transform = term.arguments?.first?.value,
      base.term?.bounds == nil
    {
      return try interpreter.unwrap(base, at: site).map {
        try interpreter.call(transform, with: [Argument(nil, $0)], at: site)
      } ?? .null
    }
    switch base {
    case .text(let text): return try StringLibrary.member(term, of: text.spoken, in: interpreter)
    case .array, .dictionary: return try CollectionLibrary.member(term, at: site, in: interpreter)
    case .int, .double, .bool:
      if term.name == "description" { return .spoken(interpreter.spoken(base)) }
      guard let number = base.number else { return nil }
      if term.name == "rounded", term.arguments?.isEmpty == true { return .double(number.rounded()) }
      if term.name == "isMultiple", let divisor = term.arguments?.first?.value.int, let whole = base.int {
        return .bool(whole.isMultiple(of: divisor))
      }
      return nil
    case .term(let receiver):
      if let (low, high) = receiver.bounds {
        if term.name == "lowerBound" || term.name == "upperBound" { return term.name == "lowerBound" ? low : high }
        if term.name == "contains", let item = term.arguments?.first?.value {
          return try interpreter.apply("~=", base, item, at: site)
        }
      } else if !receiver.isUnknown {
        return term.name == "union"
          ? term.arguments?.first.map { .array([base] + ($0.value.array ?? [$0.value])) } : nil
      }
      return try CollectionLibrary.member(term, at: site, in: interpreter)
    default: return nil
    }
  }

  /// A method that changes its receiver. Returns its result and the receiver afterwards.
  static func mutate(_ term: Term, in interpreter: Interpreter) throws -> (result: Value, changed: Value?)? {
    guard let base = term.base, let arguments = term.arguments, let site = term.site else { return nil }
    if term.name == "toggle", arguments.isEmpty, base.object == nil {
      return (.void, try interpreter.apply("!", base.initial, at: site))
    }
    if term.name == "append", base.text != nil, let more = arguments.first?.value {
      return (.void, try interpreter.apply("+", base.initial, more, at: site))
    }
    guard var items = base.array ?? (base.symbolName != nil ? [base] : nil) else { return nil }
    let first = arguments.first?.value ?? .void
    var result = Value.void
    switch term.name {
    case "append", "insert", "formUnion", "update":
      let isMany =
        arguments.first?.label == "contentsOf" || term.name == "formUnion" && first.symbolName == nil
        || first.array != nil && term.name == "insert" && arguments.count == 1
      var added = isMany ? try interpreter.elements(of: first, at: site).items : [first]
      if term.name != "append", arguments["at"] == nil {
        added.removeAll { new in items.contains { interpreter.equals($0, new) == true } }
      }
      items.insert(contentsOf: added, at: min(max(arguments["at"]?.int ?? items.count, 0), items.count))
    case "remove" where arguments.first?.label == "at":
      guard let position = first.int, items.indices.contains(position) else { return (.unknown("item"), nil) }
      result = items.remove(at: position)
    case "remove", "subtract":
      items.removeAll { item in (first.array ?? [first]).contains { interpreter.equals(item, $0) == true } }
    case "removeAll":
      items =
        first.function == nil
        ? []
        : try items.filter {
          !interpreter.truth(of: try interpreter.call(first, with: [Argument(nil, $0)], at: site), at: site)
        }
    case "removeLast", "popLast": result = items.popLast() ?? .null
    case "removeFirst": result = items.isEmpty ? .null : items.removeFirst()
    case "reverse": items.reverse()
    case "sort": return (.void, try interpreter.call("sorted", on: .array(items), with: arguments, at: site))
    default: return nil
    }
    return (result, try interpreter.checked(.array(items)))
  }

  /// Gives an unknown member of a standard type the type that it is known to have.
  static func describing(_ term: Term, in interpreter: Interpreter) -> Term {
    guard let base = term.base?.term, base.isUnknown else { return term }
    switch term.name {
    case "isEmpty", "contains", "hasPrefix", "hasSuffix", "allSatisfy": term.type = ValueType("Bool")
    case "count": term.type = ValueType("Int")
    case "uppercased", "lowercased", "capitalized", "description", "localizedDescription", "joined", "formatted",
      "trimmingCharacters", "absoluteString":
      term.type = ValueType("String")
    case "filter", "sorted", "reversed", "prefix", "suffix", "dropFirst", "dropLast", "shuffled", "lazy":
      (term.type, term.sample) = (base.type, base.sample)
    case "first", "last", "randomElement", "subscript":
      let isLookUp = base.type?.name == "Dictionary"
      term.type = isLookUp ? base.type?.arguments.last : base.type?.element
      term.type?.isOptional = term.name != "subscript" || isLookUp || term.arguments?.first?.label != nil
    default: break
    }
    return term
  }
}
