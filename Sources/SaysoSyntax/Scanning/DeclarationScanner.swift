/// Finds a file's declarations and their signatures. Bodies are only marked out, to be parsed if they are ever run.
struct DeclarationScanner {
  /// The attributes and modifiers in front of a declaration.
  struct Prefix {
    var attributes: [Attribute] = []
    var modifiers: Member.Modifiers = []
    var start: Int = .max
  }

  /// What one file or type declares.
  struct Declarations {
    var members: [Member] = []
    var types: [TypeInfo] = []
    var associatedTypes: [GenericParameter] = []
    var deinitializer: Code?
  }

  let file: SourceFile
  var lexer: Lexer
  var outline = Outline()

  private static let modifiers: [String: Member.Modifiers] = [
    "static": .static, "private": .private, "fileprivate": .private, "public": .public, "open": .public,
    "package": .public, "mutating": .mutating, "override": .override, "lazy": .lazy, "internal": [], "final": [],
    "required": [], "convenience": .convenience, "weak": .weak, "unowned": [], "nonisolated": [], "indirect": [],
    "dynamic": [],
    "nonmutating": [], "optional": [], "prefix": .prefix, "postfix": .postfix, "consuming": [], "borrowing": [],
    "infix": [], "isolated": [],
  ]

  static func scan(_ file: SourceFile) -> Outline {
    var scanner = DeclarationScanner(file: file, lexer: Lexer(file.bytes))
    while !scanner.lexer.isAtEnd {
      let found = scanner.declarations(inherited: [], depth: 0)
      scanner.outline.members += found.members
      scanner.outline.types += found.types
      if scanner.lexer.take("}") { file.report("this brace closes nothing", at: scanner.lexer.position - 1) }
    }
    if let offset = scanner.lexer.unclosed { file.report("this bracket is never closed", at: offset) }
    return scanner.outline
  }

  /// What a stretch of a function's body declares.
  static func scan(_ range: Range<Int>, of file: SourceFile) -> Declarations {
    var scanner = DeclarationScanner(file: file, lexer: Lexer(file.bytes, at: range.lowerBound))
    return scanner.declarations(inherited: [], depth: 0, until: range.upperBound)
  }

  func code(_ range: Range<Int>, as role: Code.Role) -> Code { Code(file: file, range: range, role: role) }

  /// The place of the word that has just been read.
  func span(from start: Int) -> Span { file.span(from: start, to: lexer.position) }

  /// Reads up to a closing brace or the end.
  private mutating func declarations(inherited: Member.Modifiers, depth: Int, until end: Int = .max) -> Declarations {
    var found = Declarations()
    var prefix = Prefix(modifiers: inherited)
    while true {
      lexer.skipBlanks()
      prefix.start = min(prefix.start, lexer.position)
      if lexer.isAtEnd || lexer.position >= end || lexer.current == "}" { return found }
      if lexer.current == "@" {
        prefix.attributes.append(attribute())
        continue
      }
      let start = lexer.position
      let word = lexer.word()
      if let word, let modifier = Self.modifiers[word] {
        // `private(set)` leaves the property readable.
        if lexer.current == "(" { lexer.skipBrackets() } else { prefix.modifiers.formUnion(modifier) }
        continue
      }
      let known = (members: found.members.count, types: found.types.count)
      switch word {
      case "class" where isBeforeMember():
        prefix.modifiers.insert(.static)
        continue
      case let keyword? where TypeInfo.Kind(rawValue: keyword) != nil:
        if let type = type(TypeInfo.Kind(rawValue: keyword) ?? .struct, prefix, depth: depth) {
          found.types.append(type)
        }
      case "func", "init", "subscript": found.members.append(function(keyword: word ?? "", prefix, at: start))
      case "var", "let": found.members += properties(isConstant: word == "let", prefix)
      case "case": found.members += cases()
      case "typealias": if let alias = alias(prefix) { found.types.append(alias) }
      case "associatedtype":
        guard let name = lexer.word() else { break }
        found.associatedTypes.append(GenericParameter(name: name, constraint: lexer.take(":") ? lexer.type() : nil))
      case "deinit" where lexer.peek() == "{":
        lexer.skipBlanks()
        found.deinitializer = code(lexer.skipBrackets(), as: .body)
      case "operator":
        let symbol = operatorName()
        let isInfix = prefix.modifiers.isDisjoint(with: [.prefix, .postfix])
        if isInfix { outline.precedenceGroups[symbol] = (lexer.take(":") ? lexer.word() : nil) ?? "DefaultPrecedence" }
      case "import":
        if let module = lexer.word() { outline.imports.append(module) }
        if prefix.attributes.contains(where: { $0.name == "testable" }) { outline.hasTestableImport = true }
      case nil: other()
      default: break
      }
      if found.members.count > known.members || found.types.count > known.types {
        outline.extents.append(
          DeclarationDigester.Extent(
            range: prefix.start..<max(prefix.start, lexer.position), members: Array(found.members[known.members...]),
            types: Array(found.types[known.types...])))
      }
      prefix = Prefix(modifiers: inherited)
    }
  }

  private mutating func isBeforeMember() -> Bool {
    var ahead = lexer
    return ahead.word().map { ["func", "var", "subscript"].contains($0) || Self.modifiers[$0] != nil } ?? false
  }

  private mutating func other() {
    if lexer.current == "#", lexer.take("#") {
      let start = lexer.position
      guard lexer.word() == "Preview" else { return }
      let site = span(from: start)
      let arguments = lexer.current == "(" ? lexer.skipBrackets() : nil
      guard lexer.peek() == "{" else { return }
      lexer.skipBlanks()
      let body = lexer.skipBrackets()
      let type = PreviewScanner(file: file).type(at: site, body: body)
      outline.previews.append(body)
      outline.types.append(type)
      outline.previewDeclarations.append(PreviewDeclaration(type: type, arguments: arguments, body: body))
    } else {
      lexer.skipToken()
    }
  }

  mutating func attribute() -> Attribute {
    _ = lexer.take("@")
    var name = lexer.word() ?? ""
    while lexer.current == ".", lexer.take(".") { name = lexer.word() ?? name }
    if lexer.current == "<" { _ = genericParameters() }
    guard lexer.current == "(" else { return Attribute(name: name, arguments: nil) }
    let start = lexer.position
    lexer.skipBrackets()
    return Attribute(name: name, arguments: code(start..<lexer.position, as: .arguments))
  }

  private mutating func type(_ kind: TypeInfo.Kind, _ prefix: Prefix, depth: Int) -> TypeInfo? {
    let start = lexer.position
    guard let written = kind == .extension ? lexer.type() : lexer.word().map({ TypeName($0) }) else { return nil }
    let type = TypeInfo(
      name: written.isOptional ? "Optional" : written.name, kind: kind, site: span(from: start),
      modifiers: prefix.modifiers)
    type.attributes = prefix.attributes.map(\.name)
    type.generics = genericParameters()
    if lexer.take(":") {
      repeat { type.inherited += lexer.composedTypes() } while lexer.take(",")
    }
    type.constraints = written.impliedConditions + whereClause()
    guard lexer.peek() == "{" else { return nil }
    lexer.skipBlanks()
    let opening = lexer.position
    guard depth < 64 else {
      file.report("types are nested more than 64 deep", at: opening)
      lexer.skipBrackets()
      return nil
    }
    lexer.position += 1
    let shared = kind == .extension ? prefix.modifiers.intersection([.private, .public]) : []
    let found = declarations(inherited: shared, depth: depth + 1)
    type.declared = found.members
    type.nested = found.types
    type.deinitializer = found.deinitializer
    if kind == .protocol { type.generics = found.associatedTypes }
    if !lexer.take("}"), lexer.unclosed == nil { file.report("this brace is never closed", at: opening) }
    if type.inherited.contains(where: { $0.name == "PreviewProvider" }) {
      outline.previews.append(opening..<lexer.position)
      outline.previewDeclarations.append(PreviewDeclaration(type: type, arguments: nil, body: opening..<lexer.position))
    }
    return type
  }

  private mutating func alias(_ prefix: Prefix) -> TypeInfo? {
    let start = lexer.position
    guard let name = lexer.word() else { return nil }
    let alias = TypeInfo(name: name, kind: .alias, site: span(from: start), modifiers: prefix.modifiers)
    alias.generics = genericParameters()
    if lexer.take("=") { alias.inherited = lexer.composedTypes() }
    return alias
  }

  mutating func genericParameters() -> [GenericParameter] {
    guard lexer.take("<") else { return [] }
    var result: [GenericParameter] = []
    repeat {
      guard let name = lexer.type()?.name else { break }
      result.append(GenericParameter(name: name, constraint: lexer.take(":") ? lexer.type() : nil))
    } while lexer.take(",")
    _ = lexer.take(">")
    return result
  }

  mutating func whereClause() -> [GenericParameter] {
    guard lexer.take(word: "where") else { return [] }
    var result: [GenericParameter] = []
    repeat {
      guard let name = lexer.type()?.name, lexer.take(":") || lexer.take("=") && lexer.take("=") else { break }
      result.append(GenericParameter(name: name, constraint: lexer.type()))
    } while lexer.take(",")
    return result
  }
}
