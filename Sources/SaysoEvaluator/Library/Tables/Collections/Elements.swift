import SaysoInput

/// All elements of a known sequence, and the kind of sequence that they came from and go back into.
struct Elements: Bridged {
  enum Shape {
    case array, unordered, set, dictionary
    case slice(start: Int)
    case text(Substring, isSlice: Bool)
    case range(start: Int, isClosed: Bool)
    /// One of Foundation's or of the project's.
    case other(Value)
  }

  /// Copying an array is so much quicker than working on its elements.
  private static let copiesInUnitOfWork = 64

  private(set) var shape: Shape
  private(set) var items: [Value]
  /// What the compiler takes the elements for, if that is known.
  let type: ValueType?

  init(_ items: [Value], of type: ValueType?, shape: Shape = .array) {
    self.items = items
    self.type = type
    self.shape = shape
  }

  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> Elements? { value.array.map { Elements($0, of: nil) } }

  static func from(_ operand: Operand, in call: LibraryCall) throws -> Elements? {
    let value = operand.value.initial
    let type = operand.type?.required.element
    if let text = value.text {
      guard let known = text.substring else { return nil }
      try call.spend(on: known.utf8.count)
      return Elements(known.map(\.asValue), of: Character.valueType, shape: .text(known, isSlice: text.isSlice))
    }
    if case .dictionary(let entries) = value {
      try call.spend(on: entries.count)
      return Elements(entries.map(Pairs.element), of: type, shape: .dictionary)
    }
    let items = try value.array ?? call.items(of: value)
    try call.spend(on: items.count / copiesInUnitOfWork)
    return Elements(items, of: type, shape: shape(of: value))
  }

  private static func shape(of value: Value) -> Shape {
    switch value {
    case .array: return .array
    case .collection(let collection):
      if case .slice(let start) = collection.kind { return .slice(start: start) }
      return collection.kind == .set ? .set : .unordered
    case .range(let range):
      guard case .int(let start)? = range.low?.initial else { return .other(value) }
      return .range(start: start, isClosed: range.isClosed)
    default: return .other(value)
    }
  }

  var asValue: Value {
    switch shape {
    case .array: .array(items)
    case .unordered: isOrdered ? .array(items) : .collection(KnownCollection(.unordered, items))
    case .set: .collection(KnownCollection(.set, items))
    case .dictionary: .dictionary(items.compactMap(Pairs.entry))
    case .slice(let start): .collection(KnownCollection(.slice(start: start), items))
    case .text(let text, let isSlice): isSlice ? text.asValue : .string(String(text))
    case .range(let start, _): .range(RangeValue(from: .int(start), to: .int(start &+ items.count), isClosed: false))
    case .other(let value): value
    }
  }

  var asOperand: Operand {
    switch shape {
    case .array, .unordered: Operand(asValue, type: .array(of: type))
    case .set: Operand(asValue, type: ValueType("Set", arguments: [type ?? .any]))
    case .dictionary: Operand(asValue, type: ValueType("Dictionary", arguments: type?.arguments ?? []))
    case .slice: Operand(asValue, type: ValueType("ArraySlice", arguments: [type ?? .any]))
    case .text(_, let isSlice): Operand(asValue, type: isSlice ? Substring.valueType : .string)
    case .range: Operand(asValue, type: Range<Int>.valueType)
    case .other: Operand(asValue)
    }
  }

  var count: Int { items.count }

  /// Whether the order is the same in every launch of the app.
  var isOrdered: Bool {
    switch shape {
    case .set, .dictionary, .unordered: count < 2
    default: true
    }
  }

  /// The type that a literal or an implicit member takes beside these elements.
  var contextType: ValueType? { type ?? items.lazy.compactMap(\.staticType).first }

  func operand(_ item: Value) -> Operand { Operand(item, type: type) }

  /// An element that may be missing, as `first` gives it.
  func optional(_ item: Value?) throws -> Operand { try Operand(wrapping: item, of: type) }

  /// Says that the result rests on the order of the elements.
  func relyOnOrder(in call: LibraryCall) {
    if !isOrdered { call.doubt(because: "a set or a dictionary has another order in each launch") }
  }

  /// An array that is in order only if these elements are.
  func array(_ others: [Value], of type: ValueType?) -> Elements {
    Elements(others, of: type, shape: isOrdered ? .array : .unordered)
  }

  /// Some of the elements, as `filter` gives them.
  func keeping(_ kept: [Value], in call: LibraryCall) -> Elements {
    guard call.expected?.kind != .array else { return array(kept, of: type) }
    switch shape {
    case .set, .dictionary: return Elements(kept, of: type, shape: shape)
    case .text: return Elements(kept, of: type, shape: .text(kept.compactMap(\.string).joined()[...], isSlice: false))
    default: return array(kept, of: type)
    }
  }

  /// A stretch, which keeps its indices unless its place asks for an array.
  func part(_ offsets: Range<Int>, in call: LibraryCall) -> Elements {
    let kept = Array(items[offsets])
    if !kept.isEmpty, kept.count < count { relyOnOrder(in: call) }
    guard isOrdered, call.expected?.kind != .array else { return array(kept, of: type) }
    return Elements(kept, of: type, shape: shape(ofPart: offsets))
  }

  private func shape(ofPart offsets: Range<Int>) -> Shape {
    switch shape {
    case .slice(let start): .slice(start: start + offsets.lowerBound)
    case .text(let text, _): .text(text[text.range(atOffsets: offsets)], isSlice: true)
    case .range(let start, isClosed: false): .range(start: start &+ offsets.lowerBound, isClosed: false)
    default: .slice(start: offsets.lowerBound)
    }
  }

  /// Takes elements off the ends. A slice keeps the indices of the others.
  mutating func narrow(to offsets: Range<Int>, in call: LibraryCall) throws {
    switch shape {
    case .slice, .text(_, isSlice: true):
      shape = shape(ofPart: offsets)
      items = Array(items[offsets])
    default:
      if !offsets.isEmpty { relyOnOrder(in: call) }
      try replace(offsets.upperBound..<count, with: [], in: call)
      try replace(0..<offsets.lowerBound, with: [], in: call)
    }
  }

  mutating func replace(_ offsets: Range<Int>, with others: [Value], in call: LibraryCall) throws {
    try call.spend(on: others.count)
    guard count + others.count <= Limits.libraryItems else { throw LibraryMiss.unmodelled("it is too large") }
    switch shape {
    case .range, .other: throw LibraryMiss.unmodelled("how this collection changes is not known")
    case .text(var text, let isSlice):
      guard let words = [String].from(.array(others)) else { throw LibraryMiss.unknown }
      text.replaceSubrange(text.range(atOffsets: offsets), with: words.joined())
      shape = .text(text, isSlice: isSlice)
      items = text.map(\.asValue)
    default: items.replaceSubrange(offsets, with: others)
    }
  }

  /// Puts the same elements in another order.
  mutating func reorder(as others: Elements, in call: LibraryCall) throws {
    try replace(0..<count, with: others.items, in: call)
    switch shape {
    case .array, .unordered: shape = others.shape
    default: others.relyOnOrder(in: call)
    }
  }

  /// The argument at a position, as an element like these.
  func element(at position: Int, of call: LibraryCall) throws -> Value { try call.value(at: position, as: contextType) }

  /// The argument at a position, as a sequence of elements like these.
  func sequence(at position: Int, of call: LibraryCall) throws -> Elements {
    guard var argument = call.arguments[safe: position] else { throw LibraryMiss.otherOverload }
    if case .array = argument.value { argument.value = try call.value(at: position, as: .array(of: contextType)) }
    return try call.bridged(argument)
  }
}

extension Operand {
  /// An optional. Values do not show how often they are wrapped, so a wrapped `nil` cannot be made.
  init(wrapping item: Value?, of type: ValueType?) throws {
    guard item?.isNull != true else { throw LibraryMiss.unmodelled("it is an optional inside an optional") }
    self.init(item ?? .null, type: (type ?? .any).optional)
  }
}

extension Substring {
  fileprivate func range(atOffsets offsets: Range<Int>) -> Range<Index> {
    let low = index(startIndex, offsetBy: offsets.lowerBound, limitedBy: endIndex) ?? endIndex
    return low..<(index(low, offsetBy: offsets.count, limitedBy: endIndex) ?? endIndex)
  }
}
