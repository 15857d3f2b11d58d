/// Translates between a collection's indices and the offsets of its elements.
struct Positions {
  private enum Kind {
    case whole(start: Int)
    case text(Substring)
    case opaque
  }

  private let kind: Kind
  private let count: Int

  init(of elements: Elements, in call: LibraryCall) throws {
    count = elements.count
    switch elements.shape {
    case .array: kind = .whole(start: 0)
    case .unordered:
      elements.relyOnOrder(in: call)
      kind = .whole(start: 0)
    case .slice(let start), .range(let start, isClosed: false): kind = .whole(start: start)
    case .text(let text, _): kind = .text(text)
    case .set, .dictionary, .range: kind = .opaque
    case .other(let value):
      let start = try Int.from(call.interpreter.member("startIndex", of: value, at: call.site))
      let end = try Int.from(call.interpreter.member("endIndex", of: value, at: call.site))
      guard let start, !start.addingReportingOverflow(count).overflow, end == nil || end == start + count else {
        throw LibraryMiss.unmodelled("the indices of this collection are not known")
      }
      kind = .whole(start: start)
    }
  }

  var type: ValueType? {
    switch kind {
    case .whole: .int
    case .text: String.Index.valueType
    case .opaque: OpaqueIndex.valueType
    }
  }

  /// As `indices` gives them.
  func all() throws -> Operand {
    switch kind {
    case .whole(let start): (start..<start + count).asOperand
    case .text(let text): Array(text.indices).asOperand
    case .opaque: throw LibraryMiss.unmodelled("the indices of this collection are not known")
    }
  }

  /// An index that is a number may lie outside its collection.
  func index(at offset: Int) throws -> Operand {
    switch kind {
    case .whole(let start): return try start.addingOrTrapping(offset).asOperand
    case _ where !(0...count).contains(offset): throw Interpreter.Interruption.trap
    case .text(let text): return text.index(text.startIndex, offsetBy: offset).asOperand
    case .opaque: return OpaqueIndex(offset: offset).asOperand
    }
  }

  func optionalIndex(at offset: Int?) throws -> Operand {
    try Operand(wrapping: offset.map { try index(at: $0).value }, of: type)
  }

  func offset(of index: Value) throws -> Int {
    switch kind {
    case .whole(let start):
      guard let number = Int.from(index) else { throw LibraryCall.miss(for: index) }
      return try number.subtractingOrTrapping(start)
    case .text(let text):
      guard let position = String.Index.from(index) else { throw LibraryCall.miss(for: index) }
      guard let offset = position == text.endIndex ? count : Array(text.indices).firstIndex(of: position) else {
        throw LibraryMiss.unmodelled("the index is not that of a character of this text")
      }
      return offset
    case .opaque:
      guard let position = OpaqueIndex.from(index) else { throw LibraryCall.miss(for: index) }
      return position.offset
    }
  }

  /// Where the element that has the index is.
  func offset(ofElementAt index: Value) throws -> Int {
    let offset = try offset(of: index)
    guard (0..<count).contains(offset) else { throw Interpreter.Interruption.trap }
    return offset
  }

  /// What a range of indices covers. `nil` is an open end.
  func offsets(from low: Value?, to high: Value?, isClosed: Bool = false) throws -> Range<Int> {
    let start = try low.map(offset(of:)) ?? 0
    let end = try high.map { try isClosed ? offset(ofElementAt: $0) + 1 : offset(of: $0) } ?? count
    guard 0 <= start, start <= end, end <= count else { throw Interpreter.Interruption.trap }
    return start..<end
  }

  func offsets(in value: Value) throws -> Range<Int> {
    guard case .range(let range) = value.initial else { throw LibraryCall.miss(for: value) }
    return try offsets(from: range.low, to: range.high, isClosed: range.isClosed)
  }
}

/// An index into a set, a dictionary or a closed range.
struct OpaqueIndex: NativeValue, Comparable {
  let offset: Int

  static func < (left: OpaqueIndex, right: OpaqueIndex) -> Bool { left.offset < right.offset }
}
