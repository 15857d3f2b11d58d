import Foundation
import SaysoKit

/// What Foundation's entries ask of a call, beyond its arguments.
extension LibraryCall {
  /// The run's locale. A device always has a region, so where the run names none, it is the language's likeliest.
  var locale: Locale { RegionalLocales.locale(for: interpreter.locale) }

  /// `Calendar.current`.
  var calendar: Calendar {
    get throws {
      var calendar = locale.calendar
      calendar.locale = locale
      calendar.timeZone = try DeviceTimeZone.current
      return calendar
    }
  }

  /// An argument that can be left out or be `nil`.
  func optional<Wanted: Bridged>(_ label: String, as type: Wanted.Type = Wanted.self) throws -> Wanted? {
    try labelled(label, as: Wanted?.self) ?? nil
  }

  /// A whole number of any integer type.
  func integer(_ position: Int) throws -> Int { try (self[position] as AnyInteger).value }

  /// An argument as words, with a hole if it is not known.
  func words(_ position: Int) throws -> SpokenText {
    let operand: Operand = try self[position]
    guard operand.value.call?.awaitsType == true else {
      return try printed(Operand(operand.value, type: operand.type?.required))
    }
    return try printed(Operand(value(at: position, as: receiver.value.staticType)))
  }

  /// The entries of a dictionary whose keys are known texts.
  func entries(of dictionary: Value) throws -> [(key: String, value: Value)] {
    guard case .dictionary(let entries) = dictionary.initial else {
      throw dictionary.isUnknown ? LibraryMiss.unknown : .otherOverload
    }
    return try entries.map { (key: try bridged(Argument(nil, $0.key)), value: $0.value) }
  }

  /// Runs something of Foundation's that can throw, and hands its error to the app.
  func rethrowing<Result>(_ work: () throws -> Result) throws -> Result {
    do {
      return try work()
    } catch let error where !(error is LibraryMiss || error is Interpreter.Interruption) {
      throw Interpreter.Interruption.thrown(CodingErrors.value(of: error) ?? ErrorObject().asValue)
    }
  }
}

/// Gives locales a region, and keeps them, since that is slow.
private enum RegionalLocales {
  private static let known = Locked<[String: Locale]>([:])

  static func locale(for plain: Locale) -> Locale {
    known.update { known in
      if let found = known[plain.identifier] { return found }
      let likeliest = Locale.Language(identifier: plain.language.maximalIdentifier).region
      let suffix = plain.region == nil ? likeliest.map { "_" + $0.identifier } : nil
      let locale = Locale(identifier: plain.identifier + (suffix ?? ""))
      known[plain.identifier] = locale
      return locale
    }
  }
}

/// An argument of any integer type.
struct AnyInteger: Bridged {
  let value: Int

  static var valueType: ValueType? { nil }
  static func from(_ value: Value) -> AnyInteger? { (Int.from(value) ?? value.native?.integer).map(AnyInteger.init) }
  var asValue: Value { .int(value) }
}

extension Value {
  /// A dictionary with texts for keys, in an order that is the same in every run.
  static func dictionary(sorting entries: [String: Value]) -> Value {
    .dictionary(entries.sorted { $0.key < $1.key }.map { (key: .string($0.key), value: $0.value) })
  }
}

/// Throws unless the real call would be safe and exact.
func ensure(_ condition: Bool, else reason: @autoclosure () -> String) throws {
  if !condition { throw LibraryMiss.unmodelled(reason()) }
}
