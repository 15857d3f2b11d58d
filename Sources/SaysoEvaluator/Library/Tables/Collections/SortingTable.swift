import Foundation

/// Sorting, and finding the least and the greatest.
enum SortingTable {
  static let table = LibraryTable("Sequence", of: Elements.self) { table in
    table.method("sorted(by?:)") { elements, call in try Ordering(of: elements, byClosureOf: call).sorted() }
    table.method("sorted(using:)") { elements, call in try Ordering(of: elements, byKeysOf: call).sorted() }
    table.method("min(by?:)") { elements, call in try Ordering(of: elements, byClosureOf: call).extreme(isLeast: true) }
    table.method("max(by?:)") { elements, call in try Ordering(of: elements, byClosureOf: call).extreme(isLeast: false)
    }
  }

  static let inPlace = LibraryTable("MutableCollection", of: Elements.self) { table in
    table.change("sort(by?:)") { elements, call in
      try elements.reorder(as: Ordering(of: elements, byClosureOf: call).sorted(), in: call)
    }
    table.change("sort(using:)") { elements, call in
      try elements.reorder(as: Ordering(of: elements, byKeysOf: call).sorted(), in: call)
    }
  }

  static let keys = LibraryTable("KeyPathComparator", "SortDescriptor", of: SortKey.self) { table in
    table.function("(_:comparator?:order?:)") { call -> SortKey in
      guard case .keyPath(let path) = call.arguments[0].value else { throw LibraryMiss.otherOverload }
      let name = call.arguments["comparator"].map { $0.symbolName ?? "" }
      guard let texts = SortKey.TextOrder(rawValue: name ?? "unspecified") else { throw LibraryMiss.otherOverload }
      return SortKey(path: path, texts: texts, order: try call.labelled("order") ?? .forward)
    }
    table.variable("order", \.order)
  }

  static let orders = LibraryTable("SortOrder", of: SortOrder.self) { table in
    table.constants(["forward": .forward, "reverse": .reverse])
  }
}

extension SortOrder: NativeValue {}

/// A property to sort by.
struct SortKey: NativeValue, Hashable {
  enum TextOrder: String { case unspecified, lexical, localized, localizedStandard }

  static var typeName: String { "KeyPathComparator" }

  let path: [String]
  let texts: TextOrder
  var order: SortOrder

  /// `nil` if neither comes first.
  func precedes(_ first: Operand, _ second: Operand, in call: LibraryCall) throws -> Bool? {
    let left = try call.apply(.keyPath(path), to: order == .forward ? first : second).value.initial
    let right = try call.apply(.keyPath(path), to: order == .forward ? second : first).value.initial
    if left.isNull || right.isNull { return left.isNull == right.isNull ? nil : left.isNull }
    if let left = left.string, let right = right.string {
      return try precedes(left, right, locale: call.interpreter.locale)
    }
    return try call.isLess(left, right) ? true : call.isLess(right, left) ? false : nil
  }

  private func precedes(_ left: String, _ right: String, locale: Locale) throws -> Bool? {
    guard left != right else { return nil }
    guard texts != .lexical else { return left < right }
    let options: String.CompareOptions = texts == .localized ? [] : [.caseInsensitive, .numeric, .forcedOrdering]
    let precedes = left.compare(right, options: options, locale: locale) == .orderedAscending
    // Which of the two orders is the default depends on the comparator's type and on the system.
    guard texts != .unspecified || precedes == (left < right) else { throw LibraryMiss.unknown }
    return precedes
  }
}
