import Foundation
import SaysoKit

/// A `printf`-style format, filled in as Foundation would, where arguments may be unknown or of the wrong kind.
package struct PrintfFormat {
  private enum Piece {
    case words(String)
    case specifier(PrintfSpecifier)
  }

  private var pieces: [Piece] = []

  package init(_ format: String) {
    var rest = format.unicodeScalars[...]
    while let percent = rest.firstIndex(of: "%") {
      pieces.append(.words(String(rest[..<percent])))
      rest = rest[percent...]
      if rest.dropFirst().first == "%" {
        pieces.append(.words("%"))
        rest = rest.dropFirst(2)
      } else {
        pieces.append(.specifier(PrintfSpecifier(taking: &rest)))
      }
    }
    pieces.append(.words(String(rest)))
  }

  package var hasPlurals: Bool {
    pieces.contains { if case .specifier(let specifier) = $0 { specifier.plural != nil } else { false } }
  }

  /// The format with each specifier replaced, from first to last.
  package func replacingSpecifiers(with replacement: (PrintfSpecifier) -> SpokenText) -> SpokenText {
    pieces.reduce(SpokenText()) { result, piece in
      switch piece {
      case .words(let words): result + SpokenText(words)
      case .specifier(let specifier): result + replacement(specifier)
      }
    }
  }

  /// What `String(format:locale:arguments:)` gives. Where that is not known, or is undefined, there is a hole.
  package func text(with arguments: [PrintfArgument], locale: Locale? = nil) -> SpokenText {
    var list = PrintfArgumentList(arguments)
    return replacingSpecifiers { list.text(for: $0, locale: locale) }
  }
}

/// A value that is given to a format.
package struct PrintfArgument {
  package enum Kind {
    case integer(Int64)
    case fraction(Double)
    /// What only `%@` can write, or something unknown.
    case object
    /// An argument whose type is not at hand, and is taken to be the one that its specifier wants.
    case fitting(number: Double?)
  }

  /// What `%@` writes.
  package let text: SpokenText
  package let kind: Kind

  package init(text: SpokenText, kind: Kind) {
    self.text = text
    self.kind = kind
  }

  package init(text: SpokenText, number: Double?) { self.init(text: text, kind: .fitting(number: number)) }

  package var number: Double? {
    switch kind {
    case .integer(let number): Double(number)
    case .fraction(let number): number
    case .fitting(let number): number
    case .object: nil
    }
  }
}

/// Hands a format's arguments to its specifiers, in turn or by position.
package struct PrintfArgumentList {
  private let arguments: [PrintfArgument]
  private var next = 0

  package init(_ arguments: [PrintfArgument]) { self.arguments = arguments }

  /// The index for a position that counts from 1, or else the next index in turn.
  package mutating func index(at position: Int?) -> Int {
    if let position { return position - 1 }
    next += 1
    return next - 1
  }

  /// `index` is for a specifier that has no position of its own, and is not to take the next argument.
  package mutating func text(for specifier: PrintfSpecifier, index own: Int? = nil, locale: Locale? = nil) -> SpokenText
  {
    let missing = SpokenText.hole("argument")
    let width = specifier.width.map { value(of: $0) }
    let precision = specifier.precision.map { value(of: $0) }
    let chosen = specifier.position == nil ? own ?? index(at: nil) : index(at: specifier.position)
    guard let argument = arguments[safe: chosen], width != .some(nil), precision != .some(nil) else { return missing }
    if let text = specifier.text(of: argument, width: width ?? nil, precision: precision ?? nil, locale: locale) {
      return text
    }
    return argument.text.hasHoles ? argument.text : missing
  }

  private mutating func value(of count: PrintfSpecifier.Count) -> Int? {
    switch count {
    case .fixed(let number): number
    case .argument(let position): arguments[safe: index(at: position)]?.number.flatMap { Int(exactly: $0) }
    }
  }
}
