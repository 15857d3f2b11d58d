import SaysoInput

/// A sequence whose elements are made when they are asked for. It is a real lazy one, so closures run as in the app.
final class DeferredSequence: NativeValue {
  /// What a sequence shares with those that are made from it. Their closures cannot throw, and leave an error here.
  private final class Pipeline {
    var error: (any Error)?
    /// How many sequences have been put on top of each other.
    var layers = 0

    func attempt<Result>(_ work: () throws -> Result?) -> Result? {
      guard error == nil else { return nil }
      do {
        return try work()
      } catch {
        self.error = error
        return nil
      }
    }
  }

  static var typeName: String { "AnySequence" }

  let sequence: AnySequence<Value>
  /// The same elements, where they can be gone through by index.
  let collection: AnyBidirectionalCollection<Value>?
  /// Whether `map` and `filter` wait too.
  let isLazy: Bool
  let type: ValueType?
  private let pipeline: Pipeline

  private init(
    _ sequence: AnySequence<Value>, collection: AnyBidirectionalCollection<Value>?, isLazy: Bool, type: ValueType?,
    pipeline: Pipeline
  ) {
    self.sequence = sequence
    self.collection = collection
    self.isLazy = isLazy
    self.type = type
    self.pipeline = pipeline
    pipeline.layers += 1
  }

  /// A loop can wrap a sequence in itself until asking for an element would overflow the stack.
  static func from(_ operand: Operand, in call: LibraryCall) throws -> DeferredSequence? {
    guard let deferred = from(operand.value) else { return nil }
    guard deferred.pipeline.layers < Limits.nesting else { throw LibraryMiss.unmodelled("it is nested too deeply") }
    return deferred
  }

  convenience init(of type: ValueType?, isLazy: Bool = false, makeIterator: @escaping () throws -> ElementStream.Next) {
    let pipeline = Pipeline()
    let sequence = AnySequence<Value> { () -> AnyIterator<Value> in
      let next = pipeline.attempt(makeIterator)
      return AnyIterator { next.flatMap(pipeline.attempt) }
    }
    self.init(sequence, collection: nil, isLazy: isLazy, type: type, pipeline: pipeline)
  }

  convenience init(_ stream: ElementStream, isLazy: Bool = false) {
    if let other = DeferredSequence.from(stream.source.value) {
      self.init(
        other.sequence, collection: other.collection, isLazy: isLazy || other.isLazy, type: other.type,
        pipeline: other.pipeline)
    } else if let items = stream.known?.items {
      self.init(
        AnySequence(items), collection: AnyBidirectionalCollection(items), isLazy: isLazy, type: stream.type,
        pipeline: Pipeline())
    } else {
      self.init(of: stream.type, isLazy: isLazy, makeIterator: stream.makeIterator)
    }
  }

  func continued(as next: some Sequence<Value>, of type: ValueType?) -> DeferredSequence {
    DeferredSequence(AnySequence(next), collection: nil, isLazy: isLazy, type: type, pipeline: pipeline)
  }

  func continued(asCollection next: some BidirectionalCollection<Value>, of type: ValueType?) -> DeferredSequence {
    DeferredSequence(
      AnySequence(next), collection: AnyBidirectionalCollection(next), isLazy: isLazy, type: type, pipeline: pipeline)
  }

  func prefix(_ length: Int) -> DeferredSequence {
    collection.map { continued(asCollection: $0.prefix(length), of: type) }
      ?? continued(as: sequence.prefix(length), of: type)
  }

  func dropFirst(_ length: Int) -> DeferredSequence {
    collection.map { continued(asCollection: $0.dropFirst(length), of: type) }
      ?? continued(as: sequence.dropFirst(length), of: type)
  }

  /// The call's closure, for a real lazy sequence to run.
  func transform(of call: LibraryCall) -> (Value) -> Value {
    { [pipeline, type] item in
      pipeline.attempt { try call.apply(call.closure, to: Operand(item, type: type)).value } ?? .null
    }
  }

  func predicate(of call: LibraryCall) -> (Value) -> Bool {
    { [pipeline, type] item in pipeline.attempt { try call.accepts(Operand(item, type: type)) } ?? false }
  }

  /// Gives what the real sequence answers, or throws what one of its closures threw.
  func answer<Answer>(_ question: () -> Answer) throws -> Answer {
    let answer = question()
    guard let error = pipeline.error else { return answer }
    pipeline.error = nil
    throw error
  }

  func makeIterator() -> ElementStream.Next {
    let iterator = sequence.makeIterator()
    return { try self.answer(iterator.next) }
  }

  func elements() throws -> Elements { Elements(try answer { Array(sequence) }, of: type) }

  /// Where its place asks for an array, the compiler picks the algorithm that does not wait.
  func result(of call: LibraryCall) throws -> Operand {
    call.expected?.kind == .array ? try elements().asOperand : asOperand
  }
}

/// An iterator that all its copies share, as `AnyIterator` is.
final class SharedIterator: NativeValue {
  static var typeName: String { "AnyIterator" }

  let next: ElementStream.Next
  let type: ValueType?

  init(_ next: @escaping ElementStream.Next, of type: ValueType?) {
    self.next = next
    self.type = type
  }
}
