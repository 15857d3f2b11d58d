import Foundation

/// `Date` and `DateInterval`. The clock is not known.
enum DateTables {
  static let all: [LibraryTable] = [clock, strides] + [dates, operators, intervals].map(\.inEveryTimeZone)

  private static let clock = LibraryTable("Date", "NSDate", of: Date.self) { table in
    for signature in ["()", "now", "(timeIntervalSinceNow:)"] {
      table.function(signature) { call in now(as: Date.valueType, call) }
    }
    table.function("timeIntervalSinceReferenceDate") { call in now(as: .double, call) }
    table.method("timeIntervalSinceNow") { _, call in now(as: .double, call) }
  }

  private static let dates = LibraryTable(
    "Date", "NSDate", of: Date.self, conformsTo: ["Comparable", "Hashable", "Codable"]
  ) { table in
    table.constants(["distantPast": .distantPast, "distantFuture": .distantFuture])
    table.function("(timeIntervalSince1970:)") { call in Date(timeIntervalSince1970: try call[0]) }
    table.function("(timeIntervalSinceReferenceDate:)") { call in Date(timeIntervalSinceReferenceDate: try call[0]) }
    table.function("(timeInterval:since:)") { call in try Date(timeInterval: call[0], since: call[1]) }
    table.property("timeIntervalSince1970") { $0.timeIntervalSince1970 }
    table.property("timeIntervalSinceReferenceDate") { $0.timeIntervalSinceReferenceDate }
    table.property("description") { $0.description }
    table.method("timeIntervalSince(_:)") { date, call in date.timeIntervalSince(try call[0]) }
    table.method("distance(to:)") { date, call in date.distance(to: try call[0]) }
    table.method("addingTimeInterval(_:)") { date, call in date.addingTimeInterval(try call[0]) }
    table.method("advanced(by:)") { date, call in date.addingTimeInterval(try call[0]) }
    table.method("compare(_:)") { date, call in date.compare(try call[0]) }
    table.change("addTimeInterval(_:)") { date, call in date.addTimeInterval(try call[0]) }
  }

  private static let operators = LibraryTable("Date", of: Date.self) { table in
    table.function("+(_:_:)") { call in try (call[0] as Date).addingTimeInterval(call[1]) }
    table.function("-(_:_:)") { call in try (call[0] as Date).addingTimeInterval(-(call[1] as Double)) }
  }

  private static let intervals = LibraryTable(
    "DateInterval", of: DateInterval.self, conformsTo: ["Comparable", "Hashable"]
  ) { table in
    table.function("(start:end:)") { call in try interval(from: call[0], to: call[1]) }
    table.function("(start:duration:)") { call in
      try interval(from: call[0], to: Date(timeInterval: call[1], since: call[0]))
    }
    table.property("start") { $0.start }
    table.property("end") { $0.end }
    table.property("duration") { $0.duration }
    table.method("contains(_:)") { interval, call in interval.contains(try call[0]) }
    table.method("intersects(_:)") { interval, call in interval.intersects(try call[0]) }
    table.method("intersection(with:)") { interval, call in interval.intersection(with: try call[0]) }
  }

  private static let strides = LibraryTable(Library.freeFunctions, of: Value.self) { table in
    table.function("stride(from:to:by:)") { call in
      try Array(stride(from: call[0] as Date, to: call[1], by: step(call)))
    }
    table.function("stride(from:through:by:)") { call in
      try Array(stride(from: call[0] as Date, through: call[1], by: step(call)))
    }
  }

  /// The step of a stride over dates, once all its steps are paid for.
  private static func step(_ call: LibraryCall) throws -> TimeInterval {
    let step: TimeInterval = try call[2]
    try ensure(abs(step) >= 1 && step.isFinite, else: "the step is out of range")
    try call.spend(on: Int(abs((call[1] as Date).timeIntervalSince(call[0]) / step)))
    return step
  }

  /// Something that rests on the clock.
  private static func now(as type: ValueType?, _ call: LibraryCall) -> Operand {
    Operand(
      call.interpreter.heap.fresh("now", type: type, doubt: Doubt("the time is not known"), at: call.site), type: type)
  }

  private static func interval(from start: Date, to end: Date) throws -> DateInterval {
    try ensure(start <= end, else: "the interval ends before it starts")
    return DateInterval(start: start, end: end)
  }
}

extension Date: ZonedValue {
  /// Some 30,000 years. Calendars overflow on dates that are much further off.
  private static let furthest: TimeInterval = 1e12

  static func from(_ value: Value) -> Date? {
    let date = DeviceTimeZone.resolved(value).native?.value as? Date
    return date.flatMap { abs($0.timeIntervalSinceReferenceDate) < furthest ? $0 : nil }
  }
}

extension DateInterval: ZonedValue {}
