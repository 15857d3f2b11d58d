import SaysoKit

/// A property, function, initialiser, subscript or enum case. It does not change once the index is built.
package final class Member: @unchecked Sendable {
  package enum Kind { case property, function, initializer, enumCase }

  package struct Modifiers: OptionSet, Sendable {
    package let rawValue: UInt16
    package init(rawValue: UInt16) { self.rawValue = rawValue }

    package static let `static`: Self = Self(rawValue: 1 << 0)
    package static let `private`: Self = Self(rawValue: 1 << 1)
    package static let `public`: Self = Self(rawValue: 1 << 2)
    package static let mutating: Self = Self(rawValue: 1 << 3)
    package static let override: Self = Self(rawValue: 1 << 4)
    package static let lazy: Self = Self(rawValue: 1 << 5)
    package static let constant: Self = Self(rawValue: 1 << 6)
    package static let async: Self = Self(rawValue: 1 << 7)
    package static let failable: Self = Self(rawValue: 1 << 8)
    package static let weak: Self = Self(rawValue: 1 << 9)
    package static let prefix: Self = Self(rawValue: 1 << 10)
    package static let postfix: Self = Self(rawValue: 1 << 11)
    package static let convenience: Self = Self(rawValue: 1 << 12)
    package static let nonmutating: Self = Self(rawValue: 1 << 13)
    package static let throwing: Self = Self(rawValue: 1 << 14)
  }

  package let symbol: Name
  package let kind: Kind
  package internal(set) var site: Span
  package internal(set) var modifiers: Modifiers = []
  package internal(set) var attributes: [Attribute] = []
  /// The outermost property wrapper, such as `State`.
  package internal(set) var wrapper: Attribute?
  /// That wrapper's type, if the project declares it.
  package internal(set) unowned(unsafe) var wrapperType: TypeInfo?
  package internal(set) var parameters: [Parameter] = []
  /// A property's type, or a function's result unless that is `Void`.
  package internal(set) var type: TypeName?
  /// The type in `throws(…)`.
  package internal(set) var thrownType: TypeName?
  package internal(set) unowned(unsafe) var owner: TypeInfo?
  /// Its own generic parameters.
  var generics: [GenericParameter] = []
  /// Its `where` clause, and that of the extension that it is in.
  var constraints: [GenericParameter] = []
  package internal(set) var isInExtension: Bool = false
  /// A stored property's place among those of an instance.
  package internal(set) var slot: Int?
  package internal(set) var initialValue: Code?
  /// A function's statements or a property's getter.
  package internal(set) var body: Code?
  package internal(set) var setter: Accessor?
  package internal(set) var willSet: Accessor?
  package internal(set) var didSet: Accessor?
  /// Changes with how it is declared, and not with its code.
  var digest: Fingerprint = Fingerprint()
  /// Behind the file's lock.
  var knownSignature: Signature?

  init(name: String, kind: Kind, site: Span) {
    symbol = Name(name)
    self.kind = kind
    self.site = site
  }

  package var name: String { symbol.text }
  package var isStatic: Bool { modifiers.contains(.static) }
  package var isConstant: Bool { modifiers.contains(.constant) }
  package var isStored: Bool { kind == .property && body == nil }
  package var hasInitialValue: Bool { initialValue != nil }
  package var isSettable: Bool { setter != nil }
  /// Whether it is what a protocol asks for, as opposed to what an extension of the protocol gives.
  package var isRequirement: Bool { owner?.kind == .protocol && !isInExtension }
  package var isConstrained: Bool { !constraints.isEmpty }
  package func has(attribute name: String) -> Bool { attributes.contains { $0.name == name } }

  package func isVisible(from file: SourceFile?) -> Bool {
    file == nil || !modifiers.contains(.private) || site.file === file
  }

  package func hasLabels(of other: Member) -> Bool {
    parameters.elementsEqual(other.parameters) { $0.label == $1.label }
  }
}

/// A parameter as it is written.
package struct Parameter {
  package let label: String?
  package let name: String
  package let type: TypeName
  package internal(set) var defaultValue: Code?
  package internal(set) var isVariadic: Bool = false
  package internal(set) var isInout: Bool = false
  /// Whether it is an autoclosure.
  package internal(set) var isDeferred: Bool = false
  /// Such as a result builder.
  var attributes: [String] = []
  /// Whether a memberwise initialiser can do without it.
  var hasImplicitDefault: Bool = false

  package var isRequired: Bool { defaultValue == nil && !isVariadic && !hasImplicitDefault }
}

/// An attribute as it is written.
package struct Attribute {
  package let name: String
  /// With their parentheses.
  package let arguments: Code?
}

/// A setter or an observer.
package struct Accessor {
  package let parameter: String
  package let body: Code
}

/// A generic parameter, or one condition of a `where` clause.
struct GenericParameter {
  let name: String
  let constraint: TypeName?
}
