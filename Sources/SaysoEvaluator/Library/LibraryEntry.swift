/// One property, method, initialiser or operator of the library.
struct LibraryEntry: Sendable {
  /// What a call does beyond giving its result. Closures and objects that it is given do not escape.
  enum Effect { case pure, writesReceiver }

  typealias Body = @Sendable (inout LibraryCall) throws -> Operand

  let signature: String
  let name: Name
  /// `nil` for a property.
  let labels: LabelPattern?
  /// The type of the unknown that stands for the result, where something is not known.
  let result: ValueType?
  var effect: Effect = .pure
  /// Whether the body itself deals with a receiver that is unknown.
  var takesUnknownReceiver: Bool = false
  var body: Body
  /// Sets a property or an element to the call's `newValue`, and leaves the changed receiver in the call.
  var setter: (@Sendable (inout LibraryCall) throws -> Void)? {
    didSet {
      #if DEBUG
        guard let set = setter else { return }
        setter = { [reach] call in try reach.recording { try set(&call) } }
      #endif
    }
  }

  #if DEBUG
    let reach = LibraryReach()
  #endif

  /// `signature` is `count`, or `split(separator:maxSplits?:)` as ``LabelPattern`` describes. With no name it is `init`.
  init(_ signature: String, result: ValueType?, body: @escaping Body) {
    let name = signature.prefix { $0 != "(" }
    self.name = name.isEmpty ? .initializer : Name(String(name))
    labels =
      name.endIndex == signature.endIndex ? nil : LabelPattern(signature[name.endIndex...].dropFirst().dropLast())
    self.signature = signature
    self.result = result
    #if DEBUG
      self.body = { [reach] call in try reach.recording { try body(&call) } }
    #else
      self.body = body
    #endif
  }

  func accepts(_ arguments: [Argument]?) -> Bool {
    guard let labels, let arguments else { return labels == nil && arguments == nil }
    return labels.matches(arguments)
  }
}

/// The labels that a call may have, each ended by a colon: `_` for none, `?` after one that can be left out, and `...`
/// after one that takes any number of values. A trailing closure fits the last label.
struct LabelPattern: Sendable {
  private struct Part {
    let label: String?
    let isOptional: Bool
    let isVariadic: Bool
  }

  private let parts: [Part]

  init(_ text: Substring) {
    parts = text.split(separator: ":").map { part in
      let label = part.prefix { $0 != "?" && $0 != "." }
      let isVariadic = part.hasSuffix("...")
      return Part(
        label: label == "_" ? nil : String(label), isOptional: isVariadic || part.hasSuffix("?"), isVariadic: isVariadic
      )
    }
  }

  func matches(_ arguments: [Argument]) -> Bool {
    var rest = arguments[...]
    for (position, part) in parts.enumerated() {
      guard let next = rest.first else { return parts[position...].allSatisfy(\.isOptional) }
      let fits = next.isTrailing ? position >= parts.count - rest.count : next.label == part.label
      if fits {
        rest = rest.dropFirst().drop { part.isVariadic && $0.label == nil && !$0.isTrailing }
      } else if !part.isOptional {
        return false
      }
    }
    return rest.isEmpty
  }
}
