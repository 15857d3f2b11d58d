/// A property, function, initialiser, subscript or enum case. It does not change once the index is built.
package final class Member: @unchecked Sendable {
  package enum Kind { case property, function, initializer, enumCase }

  package struct Modifiers: OptionSet, Sendable {
    package let rawValue: UInt8
    package init(rawValue: UInt8) { self.rawValue = rawValue }

    package static let `static`: Self = Self(rawValue: 1)
    package static let `private`: Self = Self(rawValue: 2)
    package static let `public`: Self = Self(rawValue: 4)
    package static let mutating: Self = Self(rawValue: 8)
    package static let override: Self = Self(rawValue: 16)
    package static let lazy: Self = Self(rawValue: 32)
    package static let constant: Self = Self(rawValue: 64)
    package static let async: Self = Self(rawValue: 128)
  }

  package let name: String
  package let kind: Kind
  package let site: Span
  package internal(set) var modifiers: Modifiers = []
  package internal(set) var attributes: [Attribute] = []
  /// The property wrapper, such as `State`.
  package internal(set) var wrapper: Attribute?
  package internal(set) var parameters: [Parameter] = []
  /// A property's type, or a function's result unless that is `Void`.
  package internal(set) var type: TypeName?
  package internal(set) unowned(unsafe) var owner: TypeInfo?
  /// The `where` clause of the extension that it is in.
  var constraints: [GenericParameter] = []
  package internal(set) var isInExtension: Bool = false
  var initialValue: Code?
  /// A function's statements or a property's getter.
  package internal(set) var body: Code?
  var setter: Accessor?
  var willSet: Accessor?
  package internal(set) var didSet: Accessor?

  init(name: String, kind: Kind, site: Span) {
    self.name = name
    self.kind = kind
    self.site = site
  }

  package var isStatic: Bool { modifiers.contains(.static) }
  package var isStored: Bool { kind == .property && body == nil }
  package var hasInitialValue: Bool { initialValue != nil }
  package var isSettable: Bool { setter != nil }
  package func has(attribute name: String) -> Bool { attributes.contains { $0.name == name } }

  func isVisible(from file: SourceFile?) -> Bool { file == nil || !modifiers.contains(.private) || site.file === file }
}

package struct Parameter {
  package let label: String?
  package let name: String
  package let type: TypeName
  var defaultValue: Code?
  var isVariadic: Bool = false
  var isInout: Bool = false
  /// Whether it is an autoclosure.
  var isDeferred: Bool = false
  /// Whether a memberwise initialiser can do without it.
  var hasImplicitDefault: Bool = false

  package var isRequired: Bool { defaultValue == nil && !isVariadic && !hasImplicitDefault }
}

package struct Attribute {
  package let name: String
  package let arguments: Code?

  private static let markers: Set<String> = [
    "MainActor", "IBOutlet", "IBInspectable", "ObservationIgnored", "ObservationTracked", "NSCopying", "Sendable",
  ]

  var isWrapper: Bool { name.first?.isUppercase == true && !name.hasSuffix("Builder") && !Self.markers.contains(name) }
}

package struct Accessor {
  let parameter: String
  package let body: Code
}

struct GenericParameter {
  let name: String
  let constraint: TypeName?
}
