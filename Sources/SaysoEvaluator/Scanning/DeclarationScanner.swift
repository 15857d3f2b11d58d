/// Finds a file's declarations and their signatures. Bodies are only marked out, to be parsed if they are ever run.
struct DeclarationScanner {
  /// The attributes and modifiers in front of a declaration.
  struct Prefix {
    var attributes: [Attribute] = []
    var modifiers: Member.Modifiers = []
  }

  let file: SourceFile
  var lexer: Lexer
  var outline = Outline()

  private static let modifiers: [String: Member.Modifiers] = [
    "static": .static, "private": .private, "fileprivate": .private, "public": .public, "open": .public,
    "package": .public, "mutating": .mutating, "override": .override, "lazy": .lazy, "internal": [], "final": [],
    "required": [], "convenience": [], "weak": [], "unowned": [], "nonisolated": [], "indirect": [], "dynamic": [],
    "nonmutating": [], "optional": [], "prefix": [], "postfix": [], "infix": [], "isolated": [],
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

  func code(_ range: Range<Int>) -> Code { Code(file: file, range: range) }

  /// Reads up to a closing brace or the end of the file.
  private mutating func declarations(inherited: Member.Modifiers, depth: Int) -> (members: [Member], types: [TypeInfo])
  {
    var members: [Member] = []
    var types: [TypeInfo] = []
    var prefix = Prefix(modifiers: inherited)
    while true {
      lexer.skipBlanks()
      if lexer.isAtEnd || lexer.current == "}" { return (members, types) }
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
      switch word {
      case "class" where isBeforeMember():
        prefix.modifiers.insert(.static)
        continue
      case let keyword? where TypeInfo.Kind(rawValue: keyword) != nil:
        if let type = type(TypeInfo.Kind(rawValue: keyword) ?? .struct, prefix, depth: depth) { types.append(type) }
      case "func", "init", "subscript": members.append(function(keyword: word ?? "", prefix, at: start))
      case "var", "let": members += properties(isConstant: word == "let", prefix)
      case "case": members += cases()
      case "typealias": if let alias = alias(prefix) { types.append(alias) }
      case "import": if let module = lexer.word() { outline.imports.append(module) }
      case nil: other()
      default: break
      }
      prefix = Prefix(modifiers: inherited)
    }
  }

  private mutating func isBeforeMember() -> Bool {
    var ahead = lexer
    return ahead.word().map { ["func", "var", "subscript"].contains($0) || Self.modifiers[$0] != nil } ?? false
  }

  private mutating func other() {
    let start = lexer.position
    if (0..<7).allSatisfy({ lexer[start + $0] == "<" }), lexer[start - 1] == "\n" {
      file.report("a merge conflict starts here", at: start)
      lexer.position += 7
    } else if lexer.current == "#", lexer.take("#") {
      guard lexer.word() == "Preview" else { return }
      if lexer.current == "(" { lexer.skipBrackets() }
      guard lexer.peek() == "{" else { return }
      lexer.skipBlanks()
      outline.previews.append(lexer.skipBrackets())
    } else {
      lexer.skipToken()
    }
  }

  mutating func attribute() -> Attribute {
    _ = lexer.take("@")
    var name = lexer.word() ?? ""
    while lexer.current == ".", lexer.take(".") { name = lexer.word() ?? name }
    if lexer.current == "<" { _ = genericParameters() }
    return Attribute(name: name, arguments: lexer.current == "(" ? code(lexer.skipBrackets()) : nil)
  }

  private mutating func type(_ kind: TypeInfo.Kind, _ prefix: Prefix, depth: Int) -> TypeInfo? {
    let start = lexer.position
    guard let name = kind == .extension ? lexer.type()?.name : lexer.word() else { return nil }
    let type = TypeInfo(name: name, kind: kind, site: file.site(at: start), modifiers: prefix.modifiers)
    type.attributes = prefix.attributes.map(\.name)
    type.generics = genericParameters()
    if lexer.take(":") {
      repeat { if let parent = lexer.type() { type.inherited.append(parent) } } while lexer.take(",")
    }
    type.constraints = whereClause()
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
    (type.declared, type.nested) = declarations(inherited: shared, depth: depth + 1)
    if !lexer.take("}"), lexer.unclosed == nil { file.report("this brace is never closed", at: opening) }
    if type.inherited.contains(where: { $0.name == "PreviewProvider" }) {
      outline.previews.append(opening..<lexer.position)
    }
    return type
  }

  private mutating func alias(_ prefix: Prefix) -> TypeInfo? {
    let start = lexer.position
    guard let name = lexer.word() else { return nil }
    let alias = TypeInfo(name: name, kind: .alias, site: file.site(at: start), modifiers: prefix.modifiers)
    alias.generics = genericParameters()
    if lexer.take("="), let target = lexer.type() { alias.inherited = [target] }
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
