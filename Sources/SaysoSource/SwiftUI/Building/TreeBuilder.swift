import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoLayout

/// Turns the values that view bodies come to into view nodes, by finding what each one is.
final class TreeBuilder {
  /// A modifier is a level too, so views nest deeper than other input.
  private static let deepestNesting: Int = Limits.nesting * 2

  unowned let session: Session
  let store: StateStore = StateStore()
  let appearances: Appearances = Appearances()
  /// What is showing over the screen that is being built.
  var presented: Presentation?
  /// The tallest detent of the sheet that is being built. It has no height if that is not known, or is all of the screen.
  var detent: (height: Length?, origin: SourceOrigin)?
  /// Changes with each screen that has been pushed or presented.
  var depthOfScreens: Fingerprint = Fingerprint()
  /// How many views of this drawing have run out of budget.
  var budgetOverruns: Int = 0
  private var depth: Int = 0

  init(session: Session) { self.session = session }

  private var interpreter: Interpreter { session.interpreter }
  var models: KeptModels { KeptModels(store: store, interpreter: interpreter) }

  func beginDrawing() {
    store.beginDrawing()
    appearances.beginDrawing()
    if !appearances.isEmpty { session.effects.append(appearances.endMissing) }
    depthOfScreens = Fingerprint()
    budgetOverruns = 0
  }

  func build(_ original: Value, in environment: ViewEnvironment) throws -> [ViewNode] {
    try interpreter.spend(2)
    depth += 1
    defer { depth -= 1 }
    guard depth < Self.deepestNesting else {
      interpreter.report(
        "views and modifiers are nested more than \(Self.deepestNesting) deep, so evaluation stopped here",
        at: original.call?.site)
      throw Interpreter.Interruption.budget
    }
    let value = interpreter.settled(original)
    if let tabs = environment.tabs, TabCursor.isOneTab(value) {
      return try tabs.build(value, in: environment, by: self)
    }
    if let call = value.call { return try build(call, in: environment) }
    if let unknown = value.unknown { return try build(unknown, as: value, in: environment) }
    switch value {
    case .group(let items): return try items.flatMap { try build($0, in: environment) }
    case .tuple(let parts): return try parts.flatMap { try build($0.value, in: environment) }
    case .object(let view): return try ProjectViews(builder: self).build(view, in: environment)
    case .function(let function):
      return try build(orGap(at: function.site) { try function() }, in: environment)
    case .enumCase(let known) where known.member.owner?.members["body"] != nil:
      let site = known.member.site
      return try build(orGap(at: site) { try interpreter.member("body", of: value, at: site) }, in: environment)
    default: return try value.array?.flatMap { try build($0, in: environment) } ?? []
    }
  }

  /// What a closure of the app makes of the values.
  func result(of closure: Value, given values: [Value], at site: Span) throws -> Value {
    try orGap(at: site) { try interpreter.call(closure, with: values.map { Argument(nil, $0) }, at: site) }
  }

  /// Content whose code throws or traps is unknown, and not empty.
  private func orGap(at site: Span?, _ run: () throws -> Value) throws -> Value {
    try session.attempt(run) ?? .unmodelled("content", because: "its code stops with an error", at: site)
  }

  private func build(_ unknown: Unknown, as value: Value, in environment: ViewEnvironment) throws -> [ViewNode] {
    if unknown.presumed?.isNull == true { return [] }
    if let standIn = unknown.sample ?? unknown.presumed { return try build(standIn, in: environment) }
    guard let site = environment.siteOfUse ?? unknown.site ?? environment.ancestry.last?.site else { return [] }
    let absent = AbsentViews(ViewCall(ExternalCall(unknown.name), at: site, in: environment, builder: self))
    return try absent.standIn(for: value, of: unknown.type) ?? [absent.gap(for: value, doubt: unknown.doubt)]
  }

  private func build(_ external: ExternalCall, in environment: ViewEnvironment) throws -> [ViewNode] {
    guard let site = external.site ?? external.root.site ?? environment.ancestry.last?.site else { return [] }
    var environment = environment
    environment.siteOfUse = external.base?.unknown?.type?.name == "Image" ? site : nil
    let call = ViewCall(external, at: site, in: environment, builder: self)
    let meaning = meaning(of: external, in: site.file)
    return call.qualified(try meaning.build(call), touching: meaning.touches, of: meaning.scope)
  }

  private func meaning(of call: ExternalCall, in file: SourceFile) -> Meaning {
    if session.libraries.composable != nil, let meaning = StoreViews.meaning(of: call) { return meaning }
    let owner = call.base?.call
    if call.base != nil, owner?.isTypeName != true {
      if call.arguments != nil, let meaning = MeaningTables.modifiers[call.name] { return meaning }
      if let meaning = PackageViews.modifier(named: call.name, in: file) { return meaning }
      if AbsentViews.isOnView(call), !ShapeViews.isStyle(call) { return AbsentViews.modifier }
    } else if !call.isImplicit, owner == nil || owner?.name == "SwiftUI", let meaning = MeaningTables.views[call.name] {
      return meaning
    }
    if ShapeViews.isShape(call) { return ShapeViews.meaning }
    if session.project.components[call.name] != nil { return AbsentViews.described }
    return PackageViews.view(named: call.name, in: file) ?? AbsentViews.view
  }
}
