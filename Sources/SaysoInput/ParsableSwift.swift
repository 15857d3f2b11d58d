/// As much of some Swift as can safely be given to SwiftParser.
package struct ParsableSwift {
  package static let deepestNesting: Int = 256
  /// SwiftParser looks ahead twice at each bracket that opens straight after another, so its time doubles with each.
  package static let mostOpenings: Int = 14

  /// All of it, unless it opens too many square brackets in a row.
  package let bytes: ArraySlice<UInt8>

  package init(_ code: ArraySlice<UInt8>) {
    var openings = 0
    let end = code.firstIndex { byte in
      if byte == UInt8(ascii: "[") {
        openings += 1
      } else if byte > UInt8(ascii: " "), byte != UInt8(ascii: "(") {
        openings = 0
      }
      return openings > Self.mostOpenings
    }
    bytes = code[..<(end ?? code.endIndex)]
  }
}
