extension TableBuilder {
  /// A method that gives a changed copy of its receiver.
  mutating func modifier(
    _ signature: String, _ change: @escaping @Sendable (inout Receiver, LibraryCall) throws -> Void
  ) {
    method(signature) { receiver, call -> Receiver in
      var copy = receiver
      try change(&copy, call)
      return copy
    }
  }

  /// A property that apps only ever set.
  mutating func setting(_ name: String, _ set: @escaping @Sendable (inout Receiver, LibraryCall) throws -> Void) {
    settable(name, get: { _, _ -> Value in throw LibraryMiss.unmodelled("\(name) is not kept") }, set: set)
  }
}
