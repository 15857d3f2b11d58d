import Foundation

/// `Scanner`.
enum ScannerTables {
  /// Holds the real one, whose class cannot take on a protocol that names `Self`.
  final class Reader: NativeValue {
    static var typeName: String { "Scanner" }
    let real: Scanner

    init(_ text: String) { real = Scanner(string: text) }
  }

  static let all: [LibraryTable] = [
    LibraryTable("Scanner", of: Reader.self) { table in
      table.function("(string:)") { call in Reader(try call[0]) }
      table.property("string") { $0.real.string }
      table.property("isAtEnd") { $0.real.isAtEnd }
      table.variable("charactersToBeSkipped", \.real.charactersToBeSkipped)
      table.settable("currentIndex") { reader, _ in
        reader.real.currentIndex
      } set: { reader, call in
        let index: String.Index = try call.assigned()
        try call.require(index <= reader.real.string.endIndex)
        reader.real.currentIndex = index
      }
      table.settable("scanLocation") { reader, _ in
        reader.real.currentIndex.utf16Offset(in: reader.real.string)
      } set: { reader, call in
        let place = NSRange(location: try call.assigned(), length: 0)
        reader.real.currentIndex = try TextRange.range(place, in: reader.real.string[...]).lowerBound
      }
      table.mutating("scanInt()") { reader, _ -> Int? in reader.real.scanInt() }
      table.mutating("scanDouble()") { reader, _ -> Double? in reader.real.scanDouble() }
      table.mutating("scanCharacter()") { reader, _ -> Character? in reader.real.scanCharacter() }
      table.mutating("scanString(_:)") { reader, call -> String? in reader.real.scanString(try call[0]) }
      table.mutating("scanUpToString(_:)") { reader, call -> String? in reader.real.scanUpToString(try call[0]) }
      table.mutating("scanCharacters(from:)") { reader, call -> String? in reader.real.scanCharacters(from: try call[0])
      }
      table.mutating("scanUpToCharacters(from:)") { reader, call -> String? in
        reader.real.scanUpToCharacters(from: try call[0])
      }
      table.mutating("scanInt(_:)") { reader, call in try store(reader.real.scanInt(), call) }
      table.mutating("scanDouble(_:)") { reader, call in try store(reader.real.scanDouble(), call) }
      table.mutating("scanHexInt64(_:)") { reader, call in
        try store(reader.real.scanUInt64(representation: .hexadecimal), call)
      }
      table.mutating("scanHexInt32(_:)") { reader, call in
        try store(reader.real.scanUInt64(representation: .hexadecimal).map { UInt32(clamping: $0) }, call)
      }
    }
  ]

  /// Puts what was scanned into the call's `inout` argument.
  private static func store(_ scanned: (some Bridged)?, _ call: LibraryCall) throws -> Bool {
    guard let scanned else { return false }
    if case .reference(let place)? = call.arguments.first?.value { try place.set(scanned.asValue) }
    return true
  }
}
