/// A way to combine two sets, by the parts of them that it keeps.
enum SetOperation: CaseIterable {
  case union, intersection, subtracting, symmetricDifference

  enum Part {
    case first, both, onlyInFirst, onlyInSecond

    func members(of first: [Value], and second: [Value], in call: LibraryCall) throws -> [Value] {
      let membership = Membership(call: call)
      switch self {
      case .first: return first
      case .both: return try first.filter { try membership.contains($0, in: second) }
      case .onlyInFirst: return try first.filter { try !membership.contains($0, in: second) }
      case .onlyInSecond: return try membership.distinct(second).filter { try !membership.contains($0, in: first) }
      }
    }

    func bits(of first: UInt64, and second: UInt64) -> UInt64 {
      switch self {
      case .first: first
      case .both: first & second
      case .onlyInFirst: first & ~second
      case .onlyInSecond: second & ~first
      }
    }
  }

  var parts: [Part] {
    switch self {
    case .union: [.first, .onlyInSecond]
    case .intersection: [.both]
    case .subtracting: [.onlyInFirst]
    case .symmetricDifference: [.onlyInFirst, .onlyInSecond]
    }
  }

  var signature: String {
    switch self {
    case .union: "union(_:)"
    case .intersection: "intersection(_:)"
    case .subtracting: "subtracting(_:)"
    case .symmetricDifference: "symmetricDifference(_:)"
    }
  }

  var signatureInPlace: String {
    switch self {
    case .union: "formUnion(_:)"
    case .intersection: "formIntersection(_:)"
    case .subtracting: "subtract(_:)"
    case .symmetricDifference: "formSymmetricDifference(_:)"
    }
  }
}

/// A question about two sets, which is answered by the parts of them that are empty.
enum SetRelation: String, CaseIterable {
  case subset = "isSubset(of:)"
  case superset = "isSuperset(of:)"
  case strictSubset = "isStrictSubset(of:)"
  case strictSuperset = "isStrictSuperset(of:)"
  case disjoint = "isDisjoint(with:)"

  var signature: String { rawValue }

  func holds(isEmpty: (SetOperation.Part) throws -> Bool) rethrows -> Bool {
    switch self {
    case .subset: try isEmpty(.onlyInFirst)
    case .superset: try isEmpty(.onlyInSecond)
    case .strictSubset: try isEmpty(.onlyInFirst) && !isEmpty(.onlyInSecond)
    case .strictSuperset: try isEmpty(.onlyInSecond) && !isEmpty(.onlyInFirst)
    case .disjoint: try isEmpty(.both)
    }
  }
}
