import SaysoKit

/// Works out a string literal.
struct Interpolator {
  /// The text that the project's own `appendInterpolation` is writing.
  struct Buffer: NativeValue {
    static let typeName: String = "DefaultStringInterpolation"
    var text = SpokenText()
  }

  static let table: LibraryTable = LibraryTable(
    Buffer.typeName, "String.StringInterpolation", "LocalizedStringKey.StringInterpolation", of: Buffer.self
  ) { table in
    table.change("appendLiteral(_:)") { $0.text = try $0.text + $1.printed($1[0]) }
    table.change("appendInterpolation(_:)") { $0.text = try $0.text + $1.printed($1[0]) }
  }

  private static let append: Name = "appendInterpolation"

  unowned(unsafe) let run: Interpreter
  let frame: Frame
  let site: Span

  func text(of segments: [Segment]) throws -> Operand {
    var text = SpokenText()
    var key = ""
    var values: [Value] = []
    for segment in segments {
      switch segment {
      case .words(let words):
        text = segments.count == 1 ? SpokenText(words) : text + SpokenText(words)
        key += words
      case .interpolation(let source):
        let operand = try interpolated(source.map { try run.expressions.argument($0, in: frame) })
        let words = try run.printer.text(of: operand, asElement: false, at: site)
        text = text + words
        key.append(TextValue.slot)
        values.append(
          operand.value.isSymbolic || operand.value.number != nil && !operand.isOptional
            ? operand.value : .spoken(words))
      }
    }
    return Operand(try run.sequences.charged(.text(TextValue(text, key: key, arguments: values))), type: .string)
  }

  private func interpolated(_ arguments: [Argument]) throws -> Operand {
    let isPlain = arguments.count == 1 && arguments[0].label == nil
    if run.index.adds(Self.append), run.stack.activation?.member?.symbol != Self.append {
      let buffer = Buffer().asOperand
      let members = run.lookup.members(named: Self.append, of: buffer, from: site.file)
      if let own = run.overloads.best(of: members, for: arguments, expecting: nil, isStrict: isPlain) {
        let changed = try run.invoker.invoke(own, on: buffer, with: arguments, at: site).changed
        return Operand(
          changed.flatMap(Buffer.from).map { .spoken($0.text) }
            ?? .spoken(.hole(arguments.first?.value.description ?? "text")))
      }
    }
    guard !isPlain else { return arguments[0].operand }
    if let fallback = arguments["default"], let first = arguments.first {
      return Operand(run.unknowns.unwrap(first.value, at: site) ?? fallback, type: first.type?.required)
    }
    return try run.outside.call(ExternalCall("#interpolation", arguments: arguments, site: site))
  }
}
