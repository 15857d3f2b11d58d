import SwiftSyntax

/// A case with meaningless names for what it declares.
///
/// Without a type checker, `row.title` may be the case's or Apple's. A name with such a use keeps its spelling.
struct Renaming {
  private enum Owner { case theCase, outside, unclear }

  /// The new name for each old one.
  private(set) var names: [String: String] = [:]
  private(set) var result: CorpusCase
  private let declared: DeclaredNames

  init(of example: CorpusCase) {
    result = example
    let indices = example.files.indices.filter { example.files[$0].isSwift }
    let files = indices.map { ParsedSwift(example.files[$0].text) }
    let tokens = files.flatMap(\.tokens)
    declared = DeclaredNames(in: tokens)

    var free = declared.all.subtracting(declared.fixed).subtracting(Self.wordsOutsideSwift(in: example))
    for token in tokens {
      // A nib, a reuse identifier or a key path may name a type in a string.
      if case .stringSegment(let text) = token.tokenKind, declared.types.contains(text) { free.remove(text) }
      guard let name = Self.stem(of: token, among: free), owner(of: name, at: token) == .unclear else { continue }
      free.remove(name)
    }
    // The new names sort the other way round, so that nothing can rest on their order either.
    for (number, name) in free.sorted(by: >).enumerated() {
      names[name] = (name.first?.isUppercase == true ? "Zq" : "zq") + String(100 + number)
    }
    for (index, file) in zip(indices, files) {
      result.files[index].text = file.tokens.map {
        "\($0.leadingTrivia)\(spelling(of: $0, free: free))\($0.trailingTrivia)"
      }.joined()
    }
    result.screen = example.screen.split(separator: ".").map { names[String($0)] ?? String($0) }.joined(separator: ".")
  }

  private static func wordsOutsideSwift(in example: CorpusCase) -> [String] {
    example.files.filter { !$0.isSwift && !$0.path.contains(".strings") && !$0.path.hasSuffix(".xcstrings") }.flatMap {
      ($0.path + " " + $0.text).split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    }
  }

  /// The declared name in a token such as `name`, `$name` or `_name`.
  private static func stem(of token: TokenSyntax, among names: Set<String>) -> String? {
    guard let name = token.identifierName else { return nil }
    if names.contains(name) { return name }
    let rest = String(name.dropFirst())
    return (name.hasPrefix("$") || name.hasPrefix("_")) && names.contains(rest) ? rest : nil
  }

  private func spelling(of token: TokenSyntax, free: Set<String>) -> String {
    guard let name = Self.stem(of: token, among: free), owner(of: name, at: token) == .theCase, let new = names[name]
    else { return token.text }
    // A parameter keeps its label.
    if let parameter = token.parent?.as(FunctionParameterSyntax.self), parameter.secondName == nil,
      !token.ancestors.contains(where: { $0.is(SubscriptDeclSyntax.self) })
    {
      return "\(name) \(new)"
    }
    return token.text.dropLast(name.count) + new
  }

  private func owner(of name: String, at token: TokenSyntax) -> Owner {
    guard let parent = token.parent else { return .outside }
    if token.declaresValue { return .theCase }
    switch parent.kind {
    case .labeledExpr: return owner(ofLabel: name, in: parent.parent?.parent)
    case .multipleTrailingClosureElement: return owner(ofLabel: name, in: parent.parent?.parent)
    case .functionParameter, .declNameArgument, .enumCaseParameter, .importPathComponent: return .outside
    case .declReferenceExpr where parent.parent?.is(KeyPathPropertyComponentSyntax.self) == true:
      return owner(ofMemberOfAnything: name)
    case .declReferenceExpr:
      guard let access = parent.parent?.as(MemberAccessExprSyntax.self), access.declName.id == parent.id else { break }
      return owner(ofMember: name, of: access.base, at: token)
    default: break
    }
    return declared.isVisible(name, from: token) ? .theCase : owner(ofMemberOfAnything: name)
  }

  private func owner(ofMember name: String, of base: ExprSyntax?, at token: TokenSyntax) -> Owner {
    guard let base = base?.trimmedDescription else {
      return declared.staticMembers.contains(name) ? owner(ofMemberOfAnything: name) : .outside
    }
    let type = ["self", "Self"].contains(base) ? token.ancestors.lazy.compactMap(\.declaredTypeName).first : base
    if let type, declared.type(type, has: name) { return .theCase }
    return owner(ofMemberOfAnything: name)
  }

  private func owner(ofMemberOfAnything name: String) -> Owner {
    guard declared.isMember(name) || declared.types.contains(name) else { return .outside }
    return ModelledNames.contains(name) ? .unclear : .theCase
  }

  private func owner(ofLabel name: String, in call: Syntax?) -> Owner {
    guard declared.isMember(name) else { return .outside }
    let callee =
      call?.as(FunctionCallExprSyntax.self).map { Syntax($0.calledExpression) }
      ?? call?.as(AttributeSyntax.self).map { Syntax($0.attributeName) }
    let plain = callee?.as(GenericSpecializationExprSyntax.self).map { Syntax($0.expression) } ?? callee
    guard let type = plain?.lastToken(viewMode: .sourceAccurate)?.text else { return .outside }
    if declared.memberwise.contains(type), declared.type(type, has: name) {
      return declared.hasInitializer(of: type, labelled: name) ? .unclear : .theCase
    }
    let mayBeAnyType = ["init", "Self"].contains(type) || declared.aliases.contains(type)
    return mayBeAnyType && declared.memberwise.contains { declared.type($0, has: name) } ? .unclear : .outside
  }
}
