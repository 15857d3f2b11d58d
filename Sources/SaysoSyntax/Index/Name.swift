import SaysoKit

/// An identifier with its hash, which is worked out once and serves every table that it is looked up in.
package struct Name: Hashable, Sendable, ExpressibleByStringLiteral {
  package let text: String
  package let key: Fingerprint

  package init(_ text: String) {
    self.text = text
    key = Fingerprint(text)
  }

  package init(stringLiteral text: String) { self.init(text) }

  package static let initializer: Name = "init"
  package static let `subscript`: Name = "subscript"

  package static func == (left: Name, right: Name) -> Bool { left.key == right.key }
  package func hash(into hasher: inout Hasher) { hasher.combine(key) }
}
