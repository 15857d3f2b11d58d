extension DeclarationScanner {
  mutating func function(keyword: String, _ prefix: Prefix, at start: Int) -> Member {
    var name = keyword
    if keyword == "func" { name = lexer.word() ?? operatorName() }
    let member = Member(name: name, kind: keyword == "init" ? .initializer : .function, site: span(from: start))
    member.modifiers = prefix.modifiers
    member.attributes = prefix.attributes
    if lexer.take("?") || lexer.take("!") { member.modifiers.insert(.failable) }
    member.generics = genericParameters()
    member.parameters = parameters(areLabelled: keyword != "subscript" && name.utf8.first?.isWordPart == true)
    let effects = lexer.effects()
    if effects.isAsync { member.modifiers.insert(.async) }
    if effects.isThrowing { member.modifiers.insert(.throwing) }
    member.thrownType = effects.thrownType
    if lexer.takeArrow() { member.type = lexer.type().flatMap { $0.name == "Void" ? nil : $0 } }
    member.constraints = whereClause()
    guard lexer.peek() == "{" else { return member }
    lexer.skipBlanks()
    if keyword == "subscript" { accessors(of: member) } else { member.body = code(lexer.skipBrackets(), as: .body) }
    return member
  }

  mutating func properties(isConstant: Bool, _ prefix: Prefix) -> [Member] {
    var result: [Member] = []
    repeat {
      guard let name = lexer.word() else { break }
      let member = Member(name: name, kind: .property, site: span(from: lexer.position - name.utf8.count))
      member.modifiers = prefix.modifiers.union(isConstant ? .constant : [])
      member.attributes = prefix.attributes
      if lexer.take(":") { member.type = lexer.type() }
      if lexer.take("=") { member.initialValue = code(expression(inList: false), as: .value) }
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
      let member = Member(name: name, kind: .enumCase, site: span(from: lexer.position - name.utf8.count))
      member.modifiers = .static
      if lexer.current == "(" { member.parameters = parameters(areLabelled: true) }
      if lexer.take("=") { member.initialValue = code(expression(inList: true), as: .value) }
      result.append(member)
    } while lexer.take(",")
    return result
  }

  mutating func operatorName() -> String {
    lexer.skipBlanks()
    let start = lexer.position
    while lexer.current.isOperator && lexer.current != ":" || lexer.current >= 0x80 { lexer.position += 1 }
    // In `func ==<T>(…)`, the last sign opens the generic parameters.
    if lexer.position > start + 1, lexer[lexer.position - 1] == "<", lexer.current.isWordPart { lexer.position -= 1 }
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
      var attributes: [String] = []
      while lexer.peek() == "@" { attributes.append(attribute().name) }
      let start = lexer.position
      var names = [lexer.word(), lexer.word()].compactMap { $0 }
      if !lexer.take(":") {
        names = []
        lexer.position = start
      }
      let isInout = lexer.take(word: "inout")
      var ahead = lexer
      while ahead.take("@"), let word = ahead.word() { attributes.append(word) }
      guard lexer.position < range.upperBound, let type = lexer.type() else { break }
      let label = names.first.flatMap { $0 == "_" || !areLabelled && names.count == 1 ? nil : $0 }
      var parameter = Parameter(label: label, name: names.last ?? "_", type: type)
      parameter.isInout = isInout
      parameter.isDeferred = attributes.contains("autoclosure")
      parameter.attributes = attributes
      while lexer.take(".") { parameter.isVariadic = true }
      if lexer.take("=") { parameter.defaultValue = code(expression(inList: true), as: .value) }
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
    guard hasAccessors else { return member.body = code(range, as: .body) }
    let end = lexer.position
    lexer.position = range.lowerBound
    defer { lexer.position = end }
    while lexer.position < range.upperBound {
      guard let word = lexer.word() else {
        lexer.skipBlanks()
        lexer.skipToken()
        continue
      }
      if word == "nonmutating" { member.modifiers.insert(.nonmutating) }
      guard Self.accessorNames.contains(word) else { continue }
      let name = lexer.take("(") ? lexer.word() : nil
      _ = lexer.take(")")
      if lexer.effects().isAsync { member.modifiers.insert(.async) }
      guard lexer.peek() == "{" else { continue }
      lexer.skipBlanks()
      let body = lexer.skipBrackets()
      let parameter = name ?? (word == "didSet" ? "oldValue" : "newValue")
      let accessor = Accessor(parameter: parameter, body: code(body, as: .accessor(parameter: parameter)))
      switch word {
      case "get": member.body = code(body, as: .body)
      case "set": member.setter = accessor
      case "willSet": member.willSet = accessor
      case "didSet": member.didSet = accessor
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
