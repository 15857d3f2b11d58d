/// A version of iOS, such as 17.4.
package struct SystemVersion: Hashable, Comparable, Sendable, CustomStringConvertible {
  private let major: Int
  private let minor: Int

  package init?(_ text: String) {
    let numbers = text.split(separator: ".").map { Int($0) }
    guard case let major?? = numbers.first else { return nil }
    self.major = major
    minor = numbers.dropFirst().first.flatMap { $0 } ?? 0
  }

  package var description: String { minor == 0 ? "\(major)" : "\(major).\(minor)" }

  package static func < (left: SystemVersion, right: SystemVersion) -> Bool {
    (left.major, left.minor) < (right.major, right.minor)
  }
}
