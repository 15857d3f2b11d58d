import SaysoAudit
import SaysoKit
internal import SwiftSyntax

/// A place in UIKit code where more can be set on a view, and what the view is called there.
struct ViewSetUp {
  private enum Place {
    case after(CodeBlockItemSyntax)
    case outlet(PatternBindingSyntax)
  }

  let file: SwiftFile
  /// With its dot, such as `button.`. Empty for `self`.
  let prefix: String
  private let place: Place

  /// The views that the statements on the line make, set something on or add to another.
  static func all(onLine line: Int, in file: SwiftFile) -> [ViewSetUp] {
    file.statements(onLine: line).filter(\.canBeFollowed).flatMap { item in
      item.viewNames.map { ViewSetUp(file: file, prefix: $0.isEmpty ? "" : $0 + ".", place: .after(item)) }
    }
  }

  /// The view that a statement on the line gives a font.
  static func givingFont(onLine line: Int, in file: SwiftFile) -> ViewSetUp? {
    for item in file.statements(onLine: line) where item.canBeFollowed {
      guard let target = item.assignment?.target, target.lastToken(viewMode: .sourceAccurate)?.text == "font" else {
        continue
      }
      return ViewSetUp(
        file: file, prefix: String(target.trimmedDescription.dropLast("font".count)), place: .after(item))
    }
    return nil
  }

  static func outlet(onLine line: Int, in file: SwiftFile) -> ViewSetUp? {
    guard let binding = file.tokens(onLine: line).lazy.compactMap({ $0.ancestor(PatternBindingSyntax.self) }).first,
      binding.ancestor(VariableDeclSyntax.self)?.attributes.words.contains("IBOutlet") == true,
      let type = binding.typeAnnotation?.type, type.is(ImplicitlyUnwrappedOptionalTypeSyntax.self),
      !type.words.contains("[")
    else { return nil }
    return ViewSetUp(file: file, prefix: binding.pattern.trimmedDescription + ".", place: .outlet(binding))
  }

  /// The name of the method that the code around it makes the view call.
  var actionName: String? {
    guard case .after(let item) = place, let name = prefix.split(separator: ".").last else { return nil }
    let own =
      [item]
      + (item.parent?.as(CodeBlockItemListSyntax.self).map(Array.init) ?? []).filter { $0.words.contains(String(name)) }
    let selectors = own.flatMap { $0.descendants(MacroExpansionExprSyntax.self) }.filter {
      $0.macroName.text == "selector"
    }
    return selectors.first?.descendants(DeclReferenceExprSyntax.self).last?.baseName.text
  }

  /// Whether its block has the statement already.
  func isFollowed(by statement: String) -> Bool {
    guard case .after(let item) = place else { return false }
    return item.parent?.as(CodeBlockItemListSyntax.self)?.contains { $0.trimmedDescription == statement } == true
  }

  /// `nil` for an outlet whose accessors leave no room.
  func adding(_ statements: [String]) -> Edit.Change? {
    switch place {
    case .after(let item): return file.adding(statements, after: item)
    case .outlet(let binding):
      if let accessors = binding.accessorBlock {
        let observer = accessors.descendants(AccessorDeclSyntax.self).first { $0.accessorSpecifier.text == "didSet" }
        return observer?.body?.statements.last.map { file.adding(statements, after: $0) }
      }
      let outer = "\n" + file.source.indentation(at: binding.offsets.lowerBound)
      let inner = outer + file.indentationStep
      let body = statements.map { inner + file.indentationStep + $0 }.joined()
      return file.source.insertion(of: " {\(inner)didSet {\(body)\(inner)}\(outer)}", at: binding.offsets.upperBound)
    }
  }
}

extension CodeBlockItemSyntax {
  /// Another statement may come after it: it is in a body, and is not what that gives.
  fileprivate var canBeFollowed: Bool {
    guard let list = parent?.as(CodeBlockItemListSyntax.self), list.parent?.is(SourceFileSyntax.self) == false else {
      return false
    }
    return assignment != nil || item.is(VariableDeclSyntax.self)
      || item.is(FunctionCallExprSyntax.self) && list.count > 1
  }

  fileprivate var viewNames: [String] {
    if let binding = item.as(VariableDeclSyntax.self)?.bindings.first, binding.initializer != nil {
      let value = binding.initializer?.value.as(SequenceExprSyntax.self)?.elements.dropLast().last
      let isOptional =
        binding.typeAnnotation.map { $0.type.is(OptionalTypeSyntax.self) }
        ?? (value?.as(UnresolvedAsExprSyntax.self)?.questionOrExclamationMark?.text == "?")
      return binding.pattern.is(IdentifierPatternSyntax.self)
        ? [binding.pattern.trimmedDescription + (isOptional ? "?" : "")] : []
    }
    if let (target, value) = assignment {
      let made = value.first?.as(FunctionCallExprSyntax.self)?.name
      if made == "UIBarButtonItem", target.words.contains("navigationItem") { return [target.trimmedDescription + "?"] }
      return [target.as(MemberAccessExprSyntax.self)?.base?.trimmedDescription ?? ""]
    }
    guard let call = item.as(FunctionCallExprSyntax.self) else { return [] }
    let isPlacing = ["addSubview", "addArrangedSubview"].contains(call.name)
    let view = isPlacing ? call[nil]?.expression : call.base
    guard view?.is(FunctionCallExprSyntax.self) != true, view?.is(SuperExprSyntax.self) != true else { return [] }
    return [view?.trimmedDescription ?? ""]
  }
}
