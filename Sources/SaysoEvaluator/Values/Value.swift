import SaysoKit

/// What an expression comes to.
package enum Value {
  case void
  /// Swift's `nil`. Any other value stands for itself wrapped in an optional, too.
  case null
  case bool(Bool)
  case int(Int)
  case double(Double)
  case text(TextValue)
  /// Also a set, and an option set.
  case array([Value])
  case dictionary([(key: Value, value: Value)])
  case tuple([Argument])
  /// What a result builder collects.
  case group([Value])
  case object(Instance)
  case enumCase(EnumCase)
  case type(TypeInfo)
  case function(Function)
  case keyPath([String])
  case reference(Reference)
  /// An unknown, or something from outside the project.
  case term(Term)

  package static func string(_ text: String) -> Value { .text(TextValue(SpokenText(text))) }
  package static func spoken(_ text: SpokenText) -> Value { .text(TextValue(text)) }

  package static func unknown(_ name: String, type: ValueType? = nil, at site: Span? = nil) -> Value {
    .term(Term(.variable, name, type: type, site: site))
  }

  /// An implicit member such as `.leading`.
  package static func symbol(_ name: String) -> Value { .term(Term(.implicit, name)) }

  package var term: Term? { if case .term(let term) = self { term } else { nil } }
  package var object: Instance? { if case .object(let object) = self { object } else { nil } }
  package var function: Function? { if case .function(let function) = self { function } else { nil } }
  package var isNull: Bool { if case .null = self { true } else { false } }
  package var isVoid: Bool { if case .void = self { true } else { false } }

  /// The value that mutable state starts with, or else the value itself.
  package var initial: Value { term?.presumed ?? self }

  package var bool: Bool? { if case .bool(let flag) = initial { flag } else { nil } }
  package var array: [Value]? { if case .array(let items) = initial { items } else { nil } }
  package var text: TextValue? { if case .text(let text) = initial { text } else { nil } }
  package var string: String? { text?.spoken.known }
  package var int: Int? { if case .int(let whole) = initial { whole } else { number.flatMap { Int(exactly: $0) } } }

  package var number: Double? {
    switch initial {
    case .int(let number): Double(number)
    case .double(let number): number
    default: nil
    }
  }

  /// The name of an enum case or of a constant from elsewhere: `leading` for `.leading` and `Alignment.leading`.
  package var symbolName: String? {
    switch initial {
    case .enumCase(let value): value.member.name
    case .term(let term) where term.kind == .implicit || term.base?.term?.isTypeName == true: term.name
    default: nil
    }
  }

  /// Whether the source does not say what this is.
  package var isUnknown: Bool { term.map { $0.isUnknown && $0.presumed == nil } ?? false }
}

package struct Argument {
  package var label: String?
  package var value: Value
  package var isTrailing: Bool = false

  package init(_ label: String?, _ value: Value) {
    self.label = label
    self.value = value
  }
}

extension [Argument] {
  package subscript(label: String) -> Value? { first { $0.label == label }?.value }

  /// The arguments with no label, apart from a trailing closure.
  package var plain: [Value] { compactMap { $0.label == nil && !$0.isTrailing ? $0.value : nil } }
  package var trailing: Value? { first(where: \.isTrailing)?.value }
}

/// A string. A literal also keeps the key and arguments that it would be looked up with.
package final class TextValue {
  /// Stands for each interpolation in ``key``.
  package static let slot: Character = "\u{FFFC}"

  package let spoken: SpokenText
  package let key: String?
  package let arguments: [Value]

  package init(_ spoken: SpokenText, key: String? = nil, arguments: [Value] = []) {
    self.spoken = spoken
    self.key = key
    self.arguments = arguments
  }
}

package struct EnumCase {
  package let member: Member
  package let payload: [Argument]
}

/// A closure, or a function or method that is used as a value.
package final class Function {
  package let site: Span?
  /// The names of a closure's parameters, which name the stand-ins that it is called with.
  package let parameterNames: [String]
  package let run: ([Argument]) throws -> Value
  var body: [Statement] = []
  var isClosure: Bool = false

  package init(site: Span? = nil, parameterNames: [String] = [], run: @escaping ([Argument]) throws -> Value) {
    self.site = site
    self.parameterNames = parameterNames
    self.run = run
  }

  package var isEmptyClosure: Bool { site != nil && parameterNames.isEmpty && body.isEmpty && isClosure }

  @discardableResult
  package func callAsFunction(_ values: Value...) throws -> Value { try run(values.map { Argument(nil, $0) }) }
}

/// A place that can be read and written from afar: a binding, an `inout` argument or a wrapped property's storage.
package final class Reference {
  private var stored: Value
  private let access: (get: () throws -> Value, set: (Value) throws -> Void)?

  package init(holding value: Value) {
    stored = value
    access = nil
  }

  package init(get: @escaping () throws -> Value, set: @escaping (Value) throws -> Void) {
    stored = .void
    access = (get, set)
  }

  /// Whether it is an `inout` argument, which a function from elsewhere may set to anything.
  var isInout: Bool = false

  /// Whether it holds its value itself.
  package var isStorage: Bool { access == nil }

  package func get() throws -> Value { try access?.get() ?? stored }

  package func set(_ value: Value) throws {
    if let access { try access.set(value) } else { stored = value }
  }
}
