import Foundation
import SaysoKit

/// The format styles of lists and byte counts, `ByteCountFormatter`, and the project's own styles.
enum OtherStyleTables {
  struct ListStyle: NativeValue, Hashable {
    typealias Real = ListFormatStyle<StringStyle, [String]>
    static var typeName: String { "ListFormatStyle" }
    var type: Real.ListType = .and
    var width: Real.Width = .standard
    var locale: Locale
    var numbers: NumberStyle?
  }

  final class ByteFormatter: NativeValue {
    static var typeName: String { "ByteCountFormatter" }
    let real = ByteCountFormatter()
  }

  static let all: [LibraryTable] = [lists, listStyles, byteCounts, byteStyles, byteFormatters]

  /// `value.formatted(style)` with a style that the project declares.
  static func formattedByProject(_ value: Value, _ call: LibraryCall) throws -> Value {
    guard let argument = call.arguments.first else { throw LibraryMiss.otherOverload }
    let style = try call.interpreter.coercer.coerce(argument, to: ValueType("FormatStyle")).value.initial
    guard style.staticType?.info != nil else { throw LibraryMiss.otherOverload }
    return try call.interpreter.call("format", on: style, with: [Argument(nil, value)], at: call.site)
  }

  private static let lists = LibraryTable("Sequence", of: Value.self) { table in
    table.method("formatted()") { items, call in try text(of: items, ListStyle(locale: call.locale), call) }
    table.method("formatted(_:)") { items, call in try text(of: items, call[0], call) }
    table.method("formatted(_:)") { items, call in try formattedByProject(items, call) }
  }

  private static let listStyles = LibraryTable("ListFormatStyle", of: ListStyle.self) { table in
    table.function("list(memberStyle?:type:width?:)") { call -> ListStyle in
      try ListStyle(
        type: call.labelled("type") ?? .and, width: call.labelled("width") ?? .standard, locale: call.locale,
        numbers: call.labelled("memberStyle"))
    }
    table.modifier("locale(_:)") { style, call in style.locale = try call[0] }
  }

  private static let byteCounts = LibraryTable("BinaryInteger", of: AnyInteger.self) { table in
    table.method("formatted(_:)") { count, call in try (call[0] as ByteCountFormatStyle).format(bytes(count.value)) }
  }

  private static let byteStyles = LibraryTable("ByteCountFormatStyle", of: ByteCountFormatStyle.self) { table in
    for name in ["byteCount", ""] {
      table.function(name + "(style?:allowedUnits?:spellsOutZero?:includesActualByteCount?:locale?:)") { call in
        try ByteCountFormatStyle(
          style: call.labelled("style") ?? .file, allowedUnits: call.labelled("allowedUnits") ?? .all,
          spellsOutZero: call.labelled("spellsOutZero") ?? true,
          includesActualByteCount: call.labelled("includesActualByteCount") ?? false,
          locale: call.labelled("locale") ?? call.locale)
      }
    }
    table.method("locale(_:)") { style, call in style.locale(try call[0]) }
    table.method("format(_:)") { style, call in style.format(try bytes(call.integer(0))) }
  }

  private static let byteFormatters = LibraryTable("ByteCountFormatter", of: ByteFormatter.self) { table in
    table.function("()") { _ in ByteFormatter() }
    table.function("string(fromByteCount:countStyle:)") { call -> String in
      let formatter = ByteFormatter()
      formatter.real.countStyle = try call[1]
      return try text(by: formatter, call)
    }
    table.variable("countStyle", \.real.countStyle)
    table.variable("allowedUnits", \.real.allowedUnits)
    table.variable("includesUnit", \.real.includesUnit)
    table.variable("isAdaptive", \.real.isAdaptive)
    table.variable("zeroPadsFractionDigits", \.real.zeroPadsFractionDigits)
    table.variable("allowsNonnumericFormatting", \.real.allowsNonnumericFormatting)
    table.method("string(fromByteCount:)") { formatter, call in try text(by: formatter, call) }
  }

  private static func text(of list: Value, _ style: ListStyle, _ call: LibraryCall) throws -> String {
    let items = try call.items(of: list)
    if case .collection(let collection) = list, items.count > 1, [.set, .unordered].contains(collection.kind) {
      throw LibraryMiss.unmodelled("a set has another order in each launch")
    }
    let words = try items.map { try style.numbers?.text(of: $0) ?? call.bridged(Argument(nil, $0)) }
    return words.formatted(ListStyle.Real.list(type: style.type, width: style.width).locale(style.locale))
  }

  private static func text(by formatter: ByteFormatter, _ call: LibraryCall) throws -> String {
    let count = try bytes(call.integer(0))
    // It has no locale of its own, and on Linux it speaks only English.
    try ensure(call.locale.identifier == "en_US", else: "byte counts are only modelled in American English")
    return formatter.real.string(fromByteCount: count)
  }

  private static func bytes(_ count: Int) throws -> Int64 {
    try ensure((0..<1 << 60).contains(count), else: "the byte count is out of range")
    return Int64(count)
  }
}

extension ListFormatStyle.ListType: Bridged, NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["and": .and, "or": .or] }
}

extension ListFormatStyle.Width: Bridged, NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["standard": .standard, "short": .short, "narrow": .narrow] }
}

extension ByteCountFormatStyle: NativeValue {}

extension ByteCountFormatStyle.Style: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["file": .file, "memory": .memory, "decimal": .decimal, "binary": .binary]
  }
}

extension ByteCountFormatStyle.Units: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    ["bytes": .bytes, "kb": .kb, "mb": .mb, "gb": .gb, "tb": .tb, "all": .all]
  }
}

extension ByteCountFormatter.CountStyle: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["file": .file, "memory": .memory, "decimal": .decimal, "binary": .binary]
  }
}

extension ByteCountFormatter.Units: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    ["useBytes": .useBytes, "useKB": .useKB, "useMB": .useMB, "useGB": .useGB, "useTB": .useTB, "useAll": .useAll]
  }
}
