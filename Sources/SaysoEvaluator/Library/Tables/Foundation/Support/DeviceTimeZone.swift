import Foundation
import SaysoKit

/// Works with the device's time zone, which is not known, by trying several. What they agree on is certain.
enum DeviceTimeZone {
  /// One pass over a computation.
  private final class Trial: @unchecked Sendable {
    let position: Int
    var usesZone = false

    init(position: Int) { self.position = position }
  }

  private static let trial = TaskLocal<Trial?>(wrappedValue: nil)

  /// Both extremes, one that is off by a part of an hour, and summer time by three sets of rules.
  private static let samples: [TimeZone] =
    ["Etc/GMT+12", "Etc/GMT-14", "Asia/Kathmandu", "America/New_York", "Europe/London", "Australia/Sydney"]
    .compactMap(TimeZone.init(identifier:))

  /// The zone that is being tried.
  static var current: TimeZone {
    get throws {
      guard let trial = trial.get(), let zone = samples[safe: trial.position] else { throw LibraryMiss.unknown }
      trial.usesZone = true
      return zone
    }
  }

  /// The value as it is in the zone that is being tried.
  static func resolved(_ value: Value) -> Value {
    guard let dependent = value.native?.value as? ZoneDependent, let trial = trial.get() else { return value }
    trial.usesZone = true
    return dependent.values[safe: trial.position] ?? value
  }

  /// The result in each zone, or the one result if it does not ask for the zone. `work` must change nothing.
  static func results<Result>(of work: () throws -> Result) rethrows -> [Result] {
    let first = Trial(position: 0)
    let result = try trial.withValue(first, operation: work)
    guard first.usesZone else { return [result] }
    return try [result] + samples.indices.dropFirst().map { try trial.withValue(Trial(position: $0), operation: work) }
  }

  /// One value for the results in all zones. Throws if they differ, unless they are dates or the like.
  static func merged(_ values: [Value]) throws -> Value {
    guard let first = values.first else { throw LibraryMiss.unknown }
    if values.dropFirst().allSatisfy({ agree(first, $0) }) { return first }
    guard let type = first.native?.type, values.allSatisfy({ $0.native?.value is any ZonedValue }) else {
      throw LibraryMiss.unknown
    }
    return .native(Native(ZoneDependent(values: values), type: type))
  }

  private static func agree(_ first: Value, _ second: Value) -> Bool {
    if let one = first.native?.value as? AnyHashable { return one == second.native?.value as? AnyHashable }
    if let one = first.bounds, let other = second.bounds {
      return agree(one.low, other.low) && agree(one.high, other.high)
    }
    return first.isInterchangeable(with: second)
  }
}

/// A type whose values can depend on the device's time zone.
protocol ZonedValue: NativeValue, Hashable {}

extension ZonedValue {
  static func from(_ value: Value) -> Self? { DeviceTimeZone.resolved(value).native?.value as? Self }
}

/// A value such as local midnight, as it is in each of the zones that are tried.
struct ZoneDependent: NativeText, CustomStringConvertible {
  let values: [Value]

  var words: SpokenText { .hole("local time") }
  var description: String { values.map { String($0.key.value) }.joined(separator: " ") }

  /// Two values side by side in each zone, if either depends on the zone.
  static func pairs(_ first: Value, _ second: Value) -> [(Value, Value)]? {
    guard case .native = first, case .native = second else { return nil }
    let left = (first.native?.value as? ZoneDependent)?.values
    let right = (second.native?.value as? ZoneDependent)?.values
    return (left ?? right)?.indices.map { (left?[$0] ?? first, right?[$0] ?? second) }
  }
}

extension LibraryTable {
  /// The same table, where each entry is tried in several time zones if it needs the device's.
  var inEveryTimeZone: LibraryTable {
    var table = self
    table.members = members.mapValues { $0.map(\.inEveryTimeZone) }
    table.statics = statics.mapValues { $0.map(\.inEveryTimeZone) }
    return table
  }
}

extension LibraryEntry {
  fileprivate var inEveryTimeZone: LibraryEntry {
    var entry = self
    entry.body = { [body, effect] call in try Self.run(body, on: &call, writes: effect == .writesReceiver) }
    guard let setter else { return entry }
    entry.setter = { call in
      let body: Body = { trial in
        try setter(&trial)
        return .void
      }
      _ = try Self.run(body, on: &call, writes: true)
    }
    return entry
  }

  private static func run(_ body: Body, on call: inout LibraryCall, writes: Bool) throws -> Operand {
    let outcomes = try DeviceTimeZone.results { [call] () -> (result: Operand, receiver: Value) in
      var trial = call
      let result = try body(&trial)
      return (result, trial.receiver.value)
    }
    if writes { call.receiver.value = try DeviceTimeZone.merged(outcomes.map(\.receiver)) }
    return Operand(try DeviceTimeZone.merged(outcomes.map(\.result.value)), type: outcomes.first?.result.type)
  }
}
