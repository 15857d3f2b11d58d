import SaysoKit

/// The storage of one run. It gives each object an address, and knows what has been written and when.
///
/// Constants that cannot change are not here, but in the ``SharedConstants`` that all runs sit on.
package final class Heap {
  /// The epoch of what is there before the run starts, such as global variables and a view's state.
  static let beginning: Int = 0
  /// The epoch in which what is being read is made.
  private static let creation = 1
  private static let deepestAging = 3

  /// Counts the phases of the run: creation, lifecycle, each drawing and each event.
  /// Storage that was written in an earlier one can be anything that the app writes to it. Fresh storage is exact.
  private(set) var epoch: Int = Heap.creation
  private var latestEpoch: Int = Heap.creation
  /// Counts the writes that outlast the function that makes them.
  package private(set) var writes: Int = 0
  /// Counts the unknowns that are new each time, such as random numbers.
  private(set) var draws: Int = 0
  /// Counts the uses of anything that belongs to this run alone.
  private(set) var ownUses: Int = 0
  var globals: [ObjectIdentifier: Cell] = [:]
  /// What has been assigned to the properties of unknown objects, by the object and the property's name.
  private var overwritten: [Fingerprint: [Fingerprint: Value]] = [:]
  /// The address of the storage whose initial value is being made, so that who reads it first plays no part.
  private var context = Fingerprint()
  private var allocations: [Fingerprint: Int] = [:]
  private var objects: [Instance] = []
  private var singletons: [ObjectIdentifier: AnyObject] = [:]

  /// Starts the next phase.
  package func advance() {
    latestEpoch += 1
    epoch = latestEpoch
  }

  var isAtBeginning: Bool { epoch == Self.beginning }

  /// Whether what is being made is the initial value of storage from an earlier phase, or is made before any drawing.
  var isLasting: Bool { epoch < latestEpoch || epoch <= Self.creation }

  func noteWrite() { writes += 1 }
  func noteOwnState() { ownUses += 1 }

  /// A new address, which the same allocation gets in every run.
  func allocate(at site: Span?) -> Fingerprint {
    let place = context.adding(site?.key ?? Fingerprint())
    let count = allocations[place, default: 0]
    allocations[place] = count + 1
    return place.adding(count)
  }

  /// Keeps the object until the run ends, when the circles that it is in are broken.
  func keep(_ object: Instance) { objects.append(object) }

  /// A new unknown, which equals no earlier one.
  func fresh(_ name: String, type: ValueType? = nil, doubt: Doubt?, at site: Span?) -> Value {
    draws += 1
    noteOwnState()
    return .unknown(Unknown(name, key: allocate(at: site), type: type, site: site, doubt: doubt))
  }

  /// The run's one object of a class, such as its user defaults.
  func shared<Object: AnyObject>(_ type: Object.Type, _ make: () -> Object) -> Object {
    noteOwnState()
    if let known = singletons[ObjectIdentifier(type)] as? Object { return known }
    let made = make()
    singletons[ObjectIdentifier(type)] = made
    return made
  }

  /// Makes the initial value of the storage at an address, as of the epoch in which its owner was made.
  func making<Result>(for address: Fingerprint, in birth: Int, _ body: () throws -> Result) rethrows -> Result {
    let outerContext = context
    let outerEpoch = epoch
    context = address
    epoch = birth
    defer {
      context = outerContext
      epoch = outerEpoch
    }
    return try body()
  }

  /// Lets the objects in the value count as having been there from the beginning.
  func age(_ value: Value, depth: Int = 0) {
    guard depth < Self.deepestAging, let object = value.object, object.epoch > Self.beginning else { return }
    object.epoch = Self.beginning
    for slot in object.cells.indices {
      guard let held = object.cells[slot]?.value else { continue }
      object.cells[slot]?.epoch = Self.beginning
      if case .reference(let storage) = held, storage.address != nil { storage.cell.epoch = Self.beginning }
      age(held, depth: depth + 1)
    }
  }

  func value(of name: Name, in unknown: Value) -> Value? {
    guard !overwritten.isEmpty, let value = overwritten[unknown.key]?[name.key] else { return nil }
    noteOwnState()
    return value
  }

  func set(_ name: Name, in unknown: Value, to value: Value) {
    noteWrite()
    overwritten[unknown.key, default: [:]][name.key] = value
  }

  /// Code that cannot be followed has run on the unknown object.
  func forget(_ unknown: Value) {
    if !overwritten.isEmpty { overwritten[unknown.key] = nil }
  }

  func release() {
    for object in objects where object.needsRelease {
      object.cells = []
      object.fields = [:]
      object.attachment = nil
    }
  }
}

extension Instance {
  /// A constant that other runs share has to stay whole, and cannot be in a circle.
  fileprivate var needsRelease: Bool { !Value.object(self).isFrozen }
}
