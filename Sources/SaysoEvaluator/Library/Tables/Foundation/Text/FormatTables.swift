import Foundation
import SaysoInput
import SaysoKit

/// `String(format:)` and its kin.
enum FormatTables {
  static let all: [LibraryTable] = [
    LibraryTable("String", of: PartialText.self) { table in
      table.function("(format:_...:)") { call in try text(call) }
      table.function("(format:arguments:)") { call in try text(call) }
      table.function("(format:locale:_...:)") { call in try text(call, locale: call[1]) }
      table.function("(format:locale:arguments:)") { call in try text(call, locale: call[1]) }
      table.function("localizedStringWithFormat(_:_...:)") { call in try text(call, locale: call.locale) }
      table.method("appendingFormat(_:_...:)") { start, call in
        try PartialText(joining: [start.asValue, text(call).asValue], in: call)
      }
    }
  ]

  /// The call's first argument, filled in with those that follow.
  static func text(_ call: LibraryCall, locale: Locale? = nil) throws -> PartialText {
    let format: PartialText = try call[0]
    let listed: [Value]? = try? call.labelled("arguments")
    let values =
      try listed ?? call.arguments.dropFirst().filter { $0.label == nil }.map { try call.bridged($0) as Value }
    // A hole in the format may take any of the arguments.
    guard let known = format.spoken.known else {
      let words = format.spoken.runs.map { run -> SpokenText in
        guard case .words(let words, _) = run else { return SpokenText(runs: [run]) }
        return PrintfFormat(words).text(with: [])
      }
      return format.with(words.flatMap(\.runs))
    }
    try call.spend(on: known.utf8.count)
    let parsed = PrintfFormat(known)
    // Plural forms are in the app's resources, which the host has.
    guard !parsed.hasPlurals else { throw LibraryMiss.otherOverload }
    let arguments = try values.map { try argument($0, call) }
    let filled = parsed.text(with: arguments, locale: locale)
    try call.spend(on: filled.description.utf8.count)
    return try call.bridged(Argument(nil, .text(TextValue(filled, arguments: values))))
  }

  private static func argument(_ value: Value, _ call: LibraryCall) throws -> PrintfArgument {
    let kind: PrintfArgument.Kind
    switch value.initial {
    case .int(let number): kind = .integer(Int64(number))
    case .bool(let flag): kind = .integer(flag ? 1 : 0)
    case .double(let number): kind = .fraction(number)
    case .native(let native):
      if let number = native.value as? any BinaryInteger {
        kind = .integer(Int64(truncatingIfNeeded: number))
      } else {
        kind = (native.value as? Float).map { .fraction(Double($0)) } ?? .object
      }
    // Objective-C prints collections and objects in its own way.
    case .array, .collection, .dictionary, .object: return PrintfArgument(text: .hole(value.description), kind: .object)
    default: kind = .object
    }
    return PrintfArgument(text: try call.printed(Operand(value)), kind: kind)
  }
}
