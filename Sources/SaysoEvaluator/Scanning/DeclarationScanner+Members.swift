extension DeclarationScanner {
  mutating func function(keyword: String, _ prefix: Prefix, at start: Int) -> Member {
    var name = keyword
    if keyword == "func" { name = lexer.word() ?? operatorName() }
    let member = Member(name: name, kind: keyword == "init" ? .initializer : .function, site: file.site(at: start))
    (member.modifiers, member.attributes) = (prefix.modifiers, prefix.attributes)
    _ = lexer.take("?") || lexer.take("!")
    _ = genericParameters()
    member.parameters = parameters(areLabelled: keyword != "subscript" && name.utf8.first?.isWordPart == true)
    if lexer.effects() { member.modifiers.insert(.async) }
    if lexer.takeArrow() { member.type = lexer.type().flatMap { $0.name == "Void" ? nil : $0 } }
    _ = whereClause()
    guard lexer.peek() == "{" else { return member }
    lexer.skipBlanks()
    if keyword == "subscript" { accessors(of: member) } else { member.body = code(lexer.skipBrackets()) }
    return member
  }

  mutating func properties(isConstant: Bool, _ prefix: Prefix) -> [Member] {
    var result: [Member] = []
    repeat {
      guard let name = lexer.word() else { break }
      let member = Member(name: name, kind: .property, site: file.site(at: lexer.position))
      (member.modifiers, member.attributes) = (prefix.modifiers.union(isConstant ? .constant : []), prefix.attributes)
      member.wrapper = prefix.attributes.first(where: \.isWrapper)
      if lexer.take(":") { member.type = lexer.type() }
      if lexer.take("=") { member.initialValue = code(expression(inList: false)) }
      if lexer.peek() == "{" {
        lexer.skipBlanks()
        accessors(of: member)
      }
      result.append(member)
    } while lexer.take(",")
    for member in result.dropLast() where member.initialValue == nil { member.type = member.type ?? result.last?.type }
    return result
  }

  mutating func cases() -> [Member] {
    var result: [Member] = []
    repeat {
      guard let name = lexer.word() else { break }
      let member = Member(name: name, kind: .enumCase, site: file.site(at: lexer.position))
      member.modifiers = .static
      if lexer.current == "(" { member.parameters = parameters(areLabelled: true) }
      if lexer.take("=") { member.initialValue = code(expression(inList: true)) }
      result.append(member)
    } while lexer.take(",")
    return result
  }

  private mutating func operatorName() -> String {
    lexer.skipBlanks()
    let start = lexer.position
    while lexer.current.isOperator { lexer.position += 1 }
    return lexer.text(start..<lexer.position)
  }

  private mutating func parameters(areLabelled: Bool) -> [Parameter] {
    guard lexer.peek() == "(" else { return [] }
    lexer.skipBlanks()
    let range = lexer.skipBrackets()
    let end = lexer.position
    lexer.position = range.lowerBound
    defer { lexer.position = end }
    var result: [Parameter] = []
    repeat {
      while lexer.peek() == "@" { _ = attribute() }
      let start = lexer.position
      var names = [lexer.word(), lexer.word()].compactMap { $0 }
      if !lexer.take(":") { (names, lexer.position) = ([], start) }
      let isInout = lexer.take(word: "inout")
      let isDeferred = lexer.take("@") && lexer.take(word: "autoclosure")
      if !isDeferred, lexer[lexer.position - 1] == "@" { lexer.position -= 1 }
      guard lexer.position < range.upperBound, let type = lexer.type() else { break }
      let label = names.first.flatMap { $0 == "_" || !areLabelled && names.count == 1 ? nil : $0 }
      var parameter = Parameter(label: label, name: names.last ?? "_", type: type)
      (parameter.isInout, parameter.isDeferred) = (isInout, isDeferred)
      while lexer.take(".") { parameter.isVariadic = true }
      if lexer.take("=") { parameter.defaultValue = code(expression(inList: true)) }
      result.append(parameter)
    } while lexer.take(",")
    return result
  }

  private static let accessorNames: Set<String> = ["get", "set", "didSet", "willSet", "_modify", "_read"]

  private func startsAccessors(onlyObservers: Bool) -> Bool {
    var ahead = lexer
    ahead.position += 1
    while ahead.take("@") { _ = ahead.word() }
    _ = ahead.take(word: "mutating") || ahead.take(word: "nonmutating")
    guard let word = ahead.word(), Self.accessorNames.contains(word) else { return false }
    if word.hasSuffix("Set") { return true }
    return !onlyObservers
      && (ahead.peek() == "{" || ahead.peek() == "}" || ahead.peek().isWordPart || word == "set" && ahead.peek() == "(")
  }

  private mutating func accessors(of member: Member) {
    let hasAccessors = startsAccessors(onlyObservers: false)
    let range = lexer.skipBrackets()
    guard hasAccessors else { return member.body = code(range) }
    let end = lexer.position
    lexer.position = range.lowerBound
    defer { lexer.position = end }
    while lexer.position < range.upperBound {
      guard let word = lexer.word() else {
        lexer.skipBlanks()
        lexer.skipToken()
        continue
      }
      guard Self.accessorNames.contains(word) else { continue }
      let name = lexer.take("(") ? lexer.word() : nil
      _ = lexer.take(")")
      _ = lexer.effects()
      guard lexer.peek() == "{" else { continue }
      lexer.skipBlanks()
      let body = code(lexer.skipBrackets())
      switch word {
      case "get": member.body = body
      case "set": member.setter = Accessor(parameter: name ?? "newValue", body: body)
      case "willSet": member.willSet = Accessor(parameter: name ?? "newValue", body: body)
      case "didSet": member.didSet = Accessor(parameter: name ?? "oldValue", body: body)
      default: break
      }
    }
  }

  /// Passes an expression, which ends at a line that nothing continues.
  private mutating func expression(inList: Bool) -> Range<Int> {
    lexer.skipBlanks()
    let start = lexer.position
    var angles = 0
    while !lexer.isAtEnd {
      let end = lexer.position
      let isNewLine = lexer.skipBlanks()
      let (last, next) = (lexer[end - 1], lexer.current)
      let isPending = last.isOperator && (lexer[end - 2] == " " || lexer[end - 2].isOperator && lexer[end - 3] == " ")
      let ends =
        next == "}" || next == ")" || next == "]" || next == ";" || next == "," && angles == 0
        || next == "{" && startsAccessors(onlyObservers: true)
        || isNewLine && !isPending && !next.isOperator && next != "{" && (!inList || next.isWordPart || next == "@")
      if ends {
        lexer.position = end
        break
      }
      if next == "<", lexer.position == end, last.isWordPart, lexer[end + 1] != "<" { angles += 1 }
      if next == ">", angles > 0, last != "-" { angles -= 1 }
      lexer.skipToken()
    }
    return min(start, lexer.bytes.count)..<min(lexer.position, lexer.bytes.count)
  }
}
