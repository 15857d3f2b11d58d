import Foundation
import SaysoKit

/// One `%…` of a format.
package struct PrintfSpecifier {
  typealias Scalars = Substring.UnicodeScalarView

  /// A width or a precision.
  enum Count {
    case fixed(Int)
    /// A `*`.
    case argument(position: Int?)
  }

  /// Foundation cuts a number off at the end of a buffer of 512 bytes.
  private static let largestCount = 150

  /// As it is written.
  package private(set) var source: String = ""
  /// Counts from 1.
  package private(set) var position: Int?
  /// The name in `%#@name@`.
  package private(set) var plural: String?
  package private(set) var flags: String = ""
  /// `nil` if what follows the percent sign is no specifier.
  package private(set) var conversion: Character?
  private(set) var width: Count?
  private(set) var precision: Count?
  private var length = ""

  /// Reads from a percent sign on.
  init(taking text: inout Scalars) {
    var rest = text.dropFirst()
    position = Self.position(taking: &rest)
    if rest.starts(with: "#@".unicodeScalars) {
      rest = rest.dropFirst(2)
      plural = Self.take(from: &rest) { $0 != "@" }
      conversion = rest.popFirst().map(Character.init)
    } else {
      flags = Self.take(from: &rest, while: "-+ #0'".unicodeScalars.contains)
      width = Self.count(taking: &rest)
      if rest.first == "." {
        rest = rest.dropFirst()
        precision = Self.count(taking: &rest) ?? .fixed(0)
      }
      length = Self.take(from: &rest, while: "hlqLztj".unicodeScalars.contains)
      conversion = rest.popFirst().map(Character.init).flatMap { "@dDiuUxXoOfFeEgGaAcCsSp".contains($0) ? $0 : nil }
    }
    if conversion == nil { rest = text.dropFirst() }
    source = String(text[..<rest.startIndex])
    text = rest
  }

  private static func take(from rest: inout Scalars, while fits: (Unicode.Scalar) -> Bool) -> String {
    let taken = rest.prefix(while: fits)
    rest = rest[taken.endIndex...]
    return String(taken)
  }

  private static func number(taking rest: inout Scalars) -> Int? {
    let digits = take(from: &rest) { ("0"..."9").contains($0) }
    return digits.isEmpty ? nil : Int(digits) ?? .max
  }

  private static func position(taking rest: inout Scalars) -> Int? {
    var ahead = rest
    guard let position = number(taking: &ahead), ahead.popFirst() == "$" else { return nil }
    rest = ahead
    return position
  }

  private static func count(taking rest: inout Scalars) -> Count? {
    guard rest.first == "*" else { return number(taking: &rest).map(Count.fixed) }
    rest = rest.dropFirst()
    return .argument(position: position(taking: &rest))
  }

  /// `nil` if the argument is not of the kind that the specifier reads.
  func text(of argument: PrintfArgument, width: Int?, precision: Int?, locale: Locale?) -> SpokenText? {
    guard let conversion, plural == nil else { return nil }
    switch (conversion, argument.kind) {
    case ("@", .object), ("@", .fitting), ("s", .fitting), (_, .fitting(number: nil)): return argument.text
    default: break
    }
    guard [width, precision].allSatisfy({ ($0 ?? 0).magnitude <= Self.largestCount }),
      let value = value(of: argument.kind, for: conversion)
    else { return nil }
    let digits = precision.flatMap { $0 < 0 ? nil : ".\($0)" } ?? ""
    let size = value is Double ? "" : length
    let format = "%" + flags.filter { $0 != "'" } + (width.map(String.init) ?? "") + digits + size + String(conversion)
    return SpokenText(String(format: format, locale: locale, arguments: [value]))
  }

  /// The argument in the very type that the conversion reads, so that Foundation never reads anything else.
  private func value(of kind: PrintfArgument.Kind, for conversion: Character) -> (any CVarArg)? {
    let isFraction = "fFeEgGaA".contains(conversion)
    let whole: Int64?
    switch kind {
    case .fraction(let number): return isFraction && length != "L" ? number : nil
    case .fitting(let number) where isFraction: return number
    case .fitting(let number): whole = number.flatMap { Int64(exactly: $0.rounded()) }
    case .integer(let number): whole = number
    case .object: whole = nil
    }
    guard let whole else { return nil }
    if "cC".contains(conversion) {
      let printable: ClosedRange<Int64> = conversion == "c" ? 0x20...0x7E : 0x20...0xD7FF
      return length.isEmpty && printable.contains(whole) ? Int32(whole) : nil
    }
    guard "dDiuUxXoO".contains(conversion) else { return nil }
    if ["", "h", "hh"].contains(length) { return Int32(truncatingIfNeeded: whole) }
    return ["l", "ll", "q", "z", "t", "j"].contains(length) ? whole : nil
  }
}
