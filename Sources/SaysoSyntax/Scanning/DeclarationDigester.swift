import SaysoKit

/// Hashes a file's code apart from its bodies and initial values. A run that looks into one of those says so.
///
/// It goes by the tokens, so that nothing which the scanner learns to read can be left out.
struct DeclarationDigester {
  /// The text of one declaration. `var a, b` declares several members.
  struct Extent {
    let range: Range<Int>
    let members: [Member]
    let types: [TypeInfo]
  }

  private var waiting: ArraySlice<Extent>
  /// The declarations around the current token, the innermost last.
  private var open: [(extent: Extent, hash: Fingerprint)] = []
  /// What all the file's declarations start from, since it bears on the names in them.
  private let setting: Fingerprint

  /// Gives each declaration its digest, and returns that of them all.
  static func digest(_ outline: Outline, of file: SourceFile) -> Fingerprint {
    var digester = DeclarationDigester(for: outline, of: file)
    var bodies = (outline.previews + outline.extents.flatMap(\.bodies)).sorted { $0.lowerBound < $1.lowerBound }[...]
    var whole = file.pathKey
    var lexer = Lexer(file.bytes)
    while true {
      lexer.skipBlanks()
      if let body = bodies.first, body.lowerBound <= lexer.position {
        lexer.position = max(lexer.position, body.upperBound)
        bodies.removeFirst()
        continue
      }
      guard !lexer.isAtEnd else { break }
      let start = lexer.position
      if lexer.current.isOpening { lexer.position += 1 } else { lexer.skipToken() }
      let token = Fingerprint(bytes: file.bytes[start..<min(lexer.position, file.bytes.count)])
      whole = whole.adding(token)
      digester.add(token, at: start)
    }
    digester.closeExtents(before: .max)
    return whole
  }

  private init(for outline: Outline, of file: SourceFile) {
    waiting = outline.extents.sorted { $0.range.lowerBound < $1.range.lowerBound }[...]
    setting = Set(outline.imports).sorted().reduce(file.pathKey) { $0.adding($1) }
  }

  /// A declaration starts from the head of the one around it, whose conditions and access it shares.
  private mutating func add(_ token: Fingerprint, at offset: Int) {
    closeExtents(before: offset)
    while let extent = waiting.first, extent.range.lowerBound <= offset {
      waiting.removeFirst()
      open.append((extent, open.last?.hash ?? setting))
      closeExtents(before: offset)
    }
    guard let innermost = open.indices.last else { return }
    open[innermost].hash = open[innermost].hash.adding(token)
  }

  private mutating func closeExtents(before offset: Int) {
    while let (extent, hash) = open.last, extent.range.upperBound <= offset {
      open.removeLast()
      for member in extent.members { member.digest = hash }
      for type in extent.types { type.digest = hash }
    }
  }
}

extension DeclarationDigester.Extent {
  fileprivate var bodies: [Range<Int>] {
    let own = members.flatMap { [$0.initialValue, $0.body, $0.setter?.body, $0.willSet?.body, $0.didSet?.body] }
    return (own + types.map(\.deinitializer)).compactMap { $0?.range }
  }
}
