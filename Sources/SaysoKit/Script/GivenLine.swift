import Foundation

/// A line that says what a property holds, or what a function gives or throws. Both of its sides are Swift.
package struct GivenLine: Equatable, Sendable {
  package static let keyword: String = "given"
  private static let throwing = "throws"
  private static let usage = "write this as: given Type.property = VALUE, or given Type.function(label:) throws ERROR"

  /// The line as it was written.
  package let text: String
  /// With the types around it, such as `Shop.Basket`.
  package let typeName: String
  package let memberName: String
  /// A function's argument labels, with `_` for none. `nil` where no parentheses were written.
  package let labels: [String]?
  package let isThrown: Bool
  /// Empty for an error that is left unknown.
  package let value: String

  /// `nil` if the line is no given.
  package init?(_ line: Substring) throws(ScriptCommand.Mistake) {
    text = line.trimmingCharacters(in: .whitespaces.union(["\u{FEFF}"]))
    guard text.prefix(while: { !$0.isWhitespace }).lowercased() == Self.keyword else { return nil }
    var rest = text.dropFirst(Self.keyword.count).drop(while: \.isWhitespace)
    let path = rest.prefix { !$0.isWhitespace && $0 != "(" && $0 != "=" }
    rest = rest.dropFirst(path.count)
    let list = rest.first == "(" ? rest.dropFirst().prefix { $0 != ")" } : nil
    labels = list.map { $0.filter { !$0.isWhitespace }.split(separator: ":").map(String.init) }
    rest = rest.dropFirst(list.map { $0.count + "()".count } ?? 0).drop(while: \.isWhitespace)
    isThrown = rest.hasPrefix(Self.throwing)
    value = rest.dropFirst(isThrown ? Self.throwing.count : "=".count).trimmingCharacters(in: .whitespaces)
    let names = path.split(separator: ".")
    guard names.count > 1, let last = names.last, isThrown || rest.first == "=" && !value.isEmpty else {
      throw ScriptCommand.Mistake(message: Self.usage)
    }
    typeName = names.dropLast().joined(separator: ".")
    memberName = String(last)
  }
}

/// An app that runs from source, and so can be given data and can say where it stopped.
@MainActor
package protocol SourceDriven {
  /// It holds from now on. Throws if the line names nothing in the app.
  func take(_ given: GivenLine, onLine line: Int) throws(ScriptCommand.Mistake)
  /// Why the last gesture led nowhere, if it did.
  func takeRemarks() -> [Remark]
}
