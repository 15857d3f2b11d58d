/// Finds values among others by `==`, as sets and the keys of dictionaries do.
struct Membership {
  /// A value that Swift's own `==` compares, so that none of the project's code has to run.
  private enum Plain: Hashable {
    case whole(Int)
    case text(String)

    init?(_ value: Value) {
      switch value {
      case .int(let number): self = .whole(number)
      case .text(let text):
        guard let known = text.known else { return nil }
        self = .text(known)
      default: return nil
      }
    }
  }

  let call: LibraryCall

  /// Where the first equal value is. Throws if one before it may be equal.
  func offset(of wanted: Value, in items: some Sequence<Value>) throws -> Int? {
    let plain = Plain(wanted)
    for (offset, item) in items.enumerated() {
      if let plain, let other = Plain(item) {
        if plain == other { return offset }
      } else if try call.areEqual(item, wanted) {
        return offset
      }
    }
    return nil
  }

  /// The same among distinct values, where one that is equal settles it whatever the others are.
  func offset(ofMember wanted: Value, in items: [Value]) throws -> Int? {
    do {
      return try offset(of: wanted, in: items)
    } catch let miss as LibraryMiss {
      let found = try items.firstIndex { try call.interpreter.equality.areEqual($0, wanted, at: call.site) == true }
      guard let found else { throw miss }
      return found
    }
  }

  func contains(_ wanted: Value, in items: [Value]) throws -> Bool {
    try call.spend(on: items.count)
    return try offset(ofMember: wanted, in: items) != nil
  }

  /// The first of each run of equal values.
  func distinct(_ items: [Value]) throws -> [Value] {
    if items.allSatisfy({ Plain($0) != nil }) {
      var seen: Set<Plain?> = []
      return items.filter { seen.insert(Plain($0)).inserted }
    }
    var kept: [Value] = []
    for item in items where try !contains(item, in: kept) { kept.append(item) }
    return kept
  }
}
