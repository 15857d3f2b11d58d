import SaysoAudit
import SaysoKit
internal import SwiftSyntax

/// A SwiftUI view as it is written, with its modifiers.
struct ViewExpression {
  /// The calls whose arguments can be any view.
  private static let takersOfViews: Set<String> = [
    "overlay", "background", "AnyView", "Section", "navigationBarItems", "NavigationLink", "UIHostingController",
  ]

  let file: SwiftFile
  let whole: ExprSyntax

  /// The views with a call on the line, those of the kind first.
  static func all(onLine line: Int, in file: SwiftFile, kind: String?) -> [ViewExpression] {
    let calls = file.calls(onLine: line)
    let chains = (calls.filter { $0.name == kind } + calls).map { ExprSyntax($0).wholeChain }
    return chains.uniqued(by: \.id).map { ViewExpression(file: file, whole: $0) }.filter(\.takesModifiers)
  }

  var root: FunctionCallExprSyntax? { whole.links.first }
  var range: CodeRange { file.range(of: whole) }

  /// A modifier changes its type, which only does where any view will.
  private var takesModifiers: Bool {
    if let argument = whole.parent?.as(LabeledExprSyntax.self) {
      return argument.ancestor(FunctionCallExprSyntax.self).map { Self.takersOfViews.contains($0.name) } == true
    }
    guard whole.parent?.is(CodeBlockItemSyntax.self) == true || whole.parent?.is(ReturnStmtSyntax.self) == true else {
      return false
    }
    let body = whole.ancestors.first(where: \.takesReturns)
    // Every `return` of one body has to give the same type.
    let returns = body?.descendants(ReturnStmtSyntax.self).count { $0.ancestors.first(where: \.takesReturns) == body }
    guard let body, returns ?? 0 <= 1 else { return false }
    if let closure = body.as(ClosureExprSyntax.self) {
      // One that is kept in a variable, or called on the spot, has a type of its own.
      let call = closure.parent?.as(FunctionCallExprSyntax.self)
      let isArgument =
        closure.parent?.is(InitializerClauseSyntax.self) == false && call?.calledExpression.id != closure.id
      return isArgument && closure.signature?.returnClause == nil
    }
    let type =
      body.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
      ?? body.as(PatternBindingSyntax.self)?.typeAnnotation?.type
    return type?.words.contains("some") == true
  }

  /// Adds modifiers after the last, laid out as those before them are.
  func appending(_ modifiers: [String]) -> Edit.Change {
    let source = file.source
    let dots = whole.links.compactMap { $0.calledExpression.as(MemberAccessExprSyntax.self)?.period }
    let lastOwnLine = dots.last(where: file.startsLine)
    guard let end = file.endOfLine(after: whole),
      lastOwnLine != nil || file.startsLine(whole.parent?.as(ReturnStmtSyntax.self).map(Syntax.init) ?? Syntax(whole))
    else {
      return source.insertion(of: modifiers.joined(), at: whole.offsets.upperBound)
    }
    let endsInBracket = whole.lastToken(viewMode: .sourceAccurate).map(file.startsLine) == true
    let indentation =
      lastOwnLine.map { source.indentation(at: $0.offsets.lowerBound) }
      ?? source.indentation(at: whole.offsets.lowerBound) + (endsInBracket ? "" : file.indentationStep)
    return source.insertion(of: modifiers.map { "\n" + indentation + $0 }.joined(), at: end)
  }

  /// The words that its title, or the name of its action, suggests.
  var suggestion: Wording.Suggestion? {
    guard let root else { return nil }
    if ["TextField", "SecureField", "Picker"].contains(root.name), let title = root[nil]?.expression,
      title.literalText != ""
    {
      return Wording.Suggestion(text: title.literalText ?? title.trimmedDescription, code: title.trimmedDescription)
    }
    let gesture = whole.links.first { $0.name == "onTapGesture" }?.action(labelled: "perform")
    guard let action = root.name == "Button" ? root.action(labelled: "action") : gesture else { return nil }
    // A call that takes a closure, such as a task or an animation, only wraps what is done.
    let calls = sequence(first: action.as(ClosureExprSyntax.self)?.lastCall) { $0?.trailingClosure.map(\.lastCall) }
    let last = Array(calls).last ?? nil
    let named =
      last.map { $0.name == "toggle" ? "" : $0.name }
      ?? (action.is(ClosureExprSyntax.self) ? nil : action.lastToken(viewMode: .sourceAccurate)?.text)
    return named.flatMap(Wording.suggestion(fromAction:))
  }

  /// The conditions that choose its look, have one of the names, and read as a choice.
  func choices(mentioning names: [String]) -> [String] {
    let inner = Set(whole.descendants(IdentifierPatternSyntax.self).map(\.identifier.text))
      .union(whole.descendants(ClosureSignatureSyntax.self).flatMap(\.words)).union(["$0"])
    let tested = whole.descendants(IfExprSyntax.self).compactMap { choice -> [ExprSyntax]? in
      guard choice.conditions.count == 1, case .expression(let test)? = choice.conditions.first?.condition else {
        return nil
      }
      return test.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? [test]
    }
    let ternaries = whole.descendants(SequenceExprSyntax.self).compactMap { sequence in
      let parts = Array(sequence.elements)
      return parts.firstIndex { $0.is(UnresolvedTernaryExprSyntax.self) }.map { Array(parts[..<$0]) }
    }
    let action = root?.name == "Button" ? root?.action(labelled: "action")?.offsets : nil
    let fitting = (tested + ternaries).filter { parts in
      let words = Set(parts.flatMap(\.words))
      let isChoice =
        words.contains("==") || words.contains("contains") || words.contains { NameHints.choice(in: $0) != nil }
      return isChoice && !words.contains(where: NameHints.isAboutDisclosure)
        && words.isDisjoint(with: inner.union(["!", "!=", "&&", "||", "=", "nil"]))
        && action?.contains(parts.first?.offsets.lowerBound ?? 0) != true
    }
    let named = fitting.filter { !Set($0.flatMap(\.words)).isDisjoint(with: names) }
    return (named + fitting).map { $0.map(\.trimmedDescription).joined(separator: " ") }.uniqued()
  }

  /// The code with which one of its own controls, or its backdrop, closes it.
  var closingAction: String? {
    let actions = whole.descendants(FunctionCallExprSyntax.self).filter {
      ["Button", "onTapGesture"].contains($0.name)
    }
    .compactMap { $0.action(labelled: $0.name == "Button" ? "action" : "perform")?.as(ClosureExprSyntax.self) }
    let closers = actions.compactMap { closure -> String? in
      guard closure.signature == nil, closure.statements.count == 1, let only = closure.statements.first else {
        return nil
      }
      let clears =
        only.assignment?.value.map(\.trimmedDescription) == ["false"]
        || only.assignment?.value.map(\.trimmedDescription) == ["nil"]
      return clears || only.trimmedDescription == "dismiss()" ? only.trimmedDescription : nil
    }
    return closers.uniqued().count == 1 ? closers.first : nil
  }
}

extension Syntax {
  /// Whether a `return` in it gives its result.
  fileprivate var takesReturns: Bool {
    self.is(ClosureExprSyntax.self) || self.is(FunctionDeclSyntax.self)
      || self.as(PatternBindingSyntax.self)?.accessorBlock != nil
  }
}

extension ClosureExprSyntax {
  /// The call that its last statement is, with or without `try` and `await`.
  fileprivate var lastCall: FunctionCallExprSyntax? {
    var expression = statements.last?.item.as(ExprSyntax.self)
    while let inner = expression?.as(TryExprSyntax.self)?.expression ?? expression?.as(AwaitExprSyntax.self)?.expression
    {
      expression = inner
    }
    return expression?.as(FunctionCallExprSyntax.self)
  }
}
