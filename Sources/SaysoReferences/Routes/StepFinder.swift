import SaysoKit
import SaysoSyntax

/// Turns each member's code into steps, once.
final class StepFinder {
  /// A member that can run once its type has an instance, or the class of a view that it has an outlet to, or both.
  struct Entrance {
    let member: Member?
    let outlet: TypeInfo?
  }

  /// These take a class to test or to style it, and make no instance.
  private static let classTakers: Set<String> = [
    "isKind", "isMember", "appearance", "String", "Bundle", "NSStringFromClass",
  ]
  /// UIKit's ways of putting a controller up. The first that a member uses is taken to be meant.
  private static let presentations: [(names: Set<String>, transition: Transition)] = [
    (["pushViewController"], .push), (["present"], .present), (["addChild", "addChildViewController"], .embed),
    (["showDetailViewController"], .detail), (["tabBarItem", "UITab"], .tab),
  ]

  private static let screenMarks: Set<String> = [
    "navigationTitle", "navigationBarTitle", "NavigationStack", "NavigationView", "NavigationSplitView", "TabView",
  ]
  /// A tab view with a style is mostly a row of pages.
  private static let pagingMark = "tabViewStyle"

  let resolver: MentionResolver
  let scenes: SceneRoutes
  private let presenters: Presenters
  private let cases: CaseFinder
  private let declarations: Declarations
  private let liveness: Liveness
  private var knownEntrances: [ObjectIdentifier: [Entrance]] = [:]
  private var known: [ObjectIdentifier: [Step]] = [:]
  private var leading: [ObjectIdentifier: [Step]] = [:]
  private var screenLike: [ObjectIdentifier: Bool] = [:]
  private var transitions: [ObjectIdentifier: Transition?] = [:]
  private var offeredViews: [ObjectIdentifier: TypeInfo?] = [:]
  private var matchedCases: [Span: [Member]] = [:]

  init(_ declarations: Declarations, liveness: Liveness) {
    self.declarations = declarations
    self.liveness = liveness
    resolver = MentionResolver(declarations, liveness: liveness)
    scenes = SceneRoutes(declarations, liveness: liveness)
    presenters = Presenters(resolver: resolver)
    cases = CaseFinder(declarations: declarations, resolver: resolver)
  }

  /// Without the calls that lead nowhere or that repeat another. A survey takes each step many times over.
  func steps(of member: Member) -> [Step] {
    if let steps = leading[ObjectIdentifier(member)] { return steps }
    var calls: [ObjectIdentifier: [Step]] = [:]
    let found = allSteps(of: member).filter { step in
      guard case .member(let called) = step.target else { return true }
      guard !allSteps(of: called).isEmpty, calls[ObjectIdentifier(called)]?.contains(where: step.standsAs) != true
      else { return false }
      calls[ObjectIdentifier(called), default: []].append(step)
      return true
    }
    leading[ObjectIdentifier(member)] = found
    return found
  }

  private func allSteps(of member: Member) -> [Step] {
    if let steps = known[ObjectIdentifier(member)] { return steps }
    let found = member.allCode.flatMap { steps(in: resolver.sketch(of: $0), of: member) }
    known[ObjectIdentifier(member)] = found
    return found
  }

  func entrances(of type: TypeInfo) -> [Entrance] {
    if let known = knownEntrances[ObjectIdentifier(type)] { return known }
    let answers = type.answersToFrameworks
    let used = type.classChain.flatMap(\.declared).filter { liveness.isUsed($0) && $0.kind != .enumCase }
    let found = used.compactMap { member -> Entrance? in
      let runs =
        !member.isStatic
        && (member.isImplicit(inTypeThatAnswersToOutside: answers) || isSharedRequirement(member)
          || handsOutScreen(member))
      let outlet = viewClass(ofOutlet: member)
      return runs && !steps(of: member).isEmpty || outlet != nil
        ? Entrance(member: runs ? member : nil, outlet: outlet) : nil
    }
    knownEntrances[ObjectIdentifier(type)] = found
    return found
  }

  private func viewClass(ofOutlet member: Member) -> TypeInfo? {
    guard member.has(attribute: "IBOutlet"), case .instance(let part) = resolver.valueType(of: member) else {
      return nil
    }
    return TypeRole(of: part) == .uiKitView ? part : nil
  }

  /// Whether it is how a coordinator gives its screen to a router. That screen is shown by whoever makes the coordinator.
  func handsOutScreen(_ member: Member) -> Bool {
    guard member.type?.name == "AnyView", let owner = member.owner else { return false }
    return member.meetsRequirement && view(offeredBy: owner) != nil
  }

  /// Whether it has so many namesakes in other types that a call of it is not followed.
  private func isSharedRequirement(_ member: Member) -> Bool {
    guard member.body != nil, let owner = member.owner else { return false }
    let requirement = owner.ancestors.lazy.compactMap { $0.members[member.symbol]?.first }.first
    return requirement.map { resolver.overriders(of: $0).count > MentionResolver.mostWitnesses } == true
  }

  /// How the member's code puts a controller up, if it does.
  func transition(in member: Member) -> Transition? {
    if let known = transitions[ObjectIdentifier(member)] { return known }
    let names = Set(member.allCode.flatMap { resolver.sketch(of: $0).mentions.map(\.name) })
    let transition = Self.presentations.first { !$0.names.isDisjoint(with: names) }?.transition
    transitions[ObjectIdentifier(member)] = .some(transition)
    return transition
  }

  /// Whether the view is made to fill the screen: its body, or what that calls, has a title, a stack or tabs.
  func looksLikeScreen(_ type: TypeInfo) -> Bool {
    if let known = screenLike[ObjectIdentifier(type)] { return known }
    var pending: [Member] = type.members[Name("body")] ?? []
    var seen = Set(pending.map(ObjectIdentifier.init))
    var names: Set<String> = []
    while let member = pending.popLast() {
      guard let sketch = member.body.map(resolver.sketch) else { continue }
      for mention in sketch.mentions {
        let called: [Member] = mention.path.count == 1 ? type.members[Name(mention.name)] ?? [] : []
        guard !called.isEmpty || Self.screenMarks.contains(mention.name) || mention.name == Self.pagingMark else {
          continue
        }
        if case .presented = presenters.position(of: mention, in: sketch, of: member).position { continue }
        names.insert(mention.name)
        pending += called.filter { seen.insert(ObjectIdentifier($0)).inserted }
      }
    }
    if names.contains(Self.pagingMark) { names.remove("TabView") }
    let isScreen = !names.isDisjoint(with: Self.screenMarks)
    screenLike[ObjectIdentifier(type)] = isScreen
    return isScreen
  }

  private func steps(in sketch: Sketch, of member: Member) -> [Step] {
    let named = scenes.places(namedIn: sketch)
    var steps = named.map { place, literal in
      placed(Step(target: .controller(place), origin: literal.site.origin), at: literal.scope, in: sketch, of: member)
    }
    let loadsScene = named.isEmpty && sketch.mentions.contains { $0.name.hasPrefix("instantiate") }
    let isHosting = sketch.mentions.indices.contains { isHost($0, in: sketch, of: member) }
    let isView = member.owner.map(declarations.role) == .view
    for (number, mention) in sketch.mentions.enumerated() where mention.role != .pattern {
      let meaning = resolver.meaning(of: number, in: sketch, of: member)
      var targets = self.targets(of: mention, meaning, in: sketch, loadsScene: loadsScene)
      targets += cases.cases(madeBy: number, in: sketch, of: member).map(Step.Target.enumCase)
      targets += cases.cases(listedBy: mention, of: member).map(Step.Target.enumCase)
      guard let first = targets.first else { continue }
      var (position, depth) = presenters.position(of: mention, in: sketch, of: member)
      // The view is kept in a local on its way to the hosting controller.
      if isHosting, sketch.locals.values.contains(number) { position = .presented(.show) }
      if mention.isPostfix, meaning.last.contains(where: { $0.owner?.isExternal == true }) { position = .part }
      var step = Step(target: first, position: position, origin: mention.site.origin)
      step.isConditional = sketch.scopes(around: mention.scope).prefix(depth).contains {
        $0.kind == .branch || $0.kind == .arm
      }
      step = placed(step, at: mention.scope, within: isView ? depth : .max, in: sketch, of: member)
      for target in targets {
        step.target = target
        steps.append(step)
      }
    }
    return steps
  }

  private func isHost(_ number: Int, in sketch: Sketch, of member: Member) -> Bool {
    let mention = sketch.mentions[number]
    guard mention.labels.contains("rootView") else { return false }
    return mention.name == Presenters.host
      || resolver.meaning(of: number, in: sketch, of: member).made?.inherits(from: Presenters.host) == true
  }

  private func targets(
    of mention: Sketch.Mention, _ meaning: MentionResolver.Meaning, in sketch: Sketch, loadsScene: Bool
  )
    -> [Step.Target]
  {
    guard mention.role != .cast else {
      guard loadsScene, case .instance(let type) = meaning.receiver, TypeRole(of: type) == .controller else {
        return []
      }
      return [.controller(scenes.place(of: type))]
    }
    var targets: [Step.Target] = meaning.members.map { $0.kind == .enumCase ? .enumCase($0) : .member($0) }
    // A factory that a controller inherits makes that controller.
    let isInherited = meaning.last.allSatisfy { $0.owner !== meaning.factory && $0.type != nil }
    let factory = meaning.factory.flatMap { isInherited && TypeRole(of: $0) == .controller ? $0 : nil }
    guard let type = meaning.made ?? factory else { return targets }
    let taker = sketch.scopes(around: mention.scope).lazy.compactMap(\.callee).first.map { sketch.mentions[$0].name }
    if mention.kind != .call, taker.map(Self.classTakers.contains) == true { return targets }
    targets.append(TypeRole(of: type) == .controller ? .controller(scenes.place(of: type)) : .instance(type))
    return targets
  }

  /// Adds the cases and the callback that the step stands in. A view's own `switch` counts only inside a destination.
  private func placed(_ original: Step, at scope: Int, within depth: Int = .max, in sketch: Sketch, of member: Member)
    -> Step
  {
    var step = original
    let role = member.owner.map(declarations.role) ?? .other
    if role != .controller, role != .uiKitView,
      let arm = sketch.scopes(around: scope).prefix(depth).first(where: { $0.kind == .arm })
    {
      step.cases = matchedCases.value(for: arm.span) { cases.cases(matchedBy: arm, in: sketch) }
    }
    guard role == .other || role == .launcher else { return step }
    var isInClosure = false
    for scope in sketch.scopes(around: scope) {
      isInClosure = isInClosure || scope.isClosure
      guard isInClosure, let callee = scope.callee, let type = screenType(calledBy: callee, in: sketch, of: member)
      else { continue }
      step.caller = scenes.place(of: type)
      break
    }
    return step
  }

  /// The controller, or the coordinator's view, that is given a closure: as it is made, or through a local that holds it.
  private func screenType(calledBy callee: Int, in sketch: Sketch, of member: Member) -> TypeInfo? {
    let start = sequence(first: callee) { sketch.mentions[$0].base }.reduce(callee) { $1 }
    let mention = sketch.mentions[start]
    let source = mention.path.count > 1 ? sketch.locals[mention.path[0]] ?? nil : nil
    guard case .instance(let type) = resolver.meaning(of: source ?? callee, in: sketch, of: member).receiver else {
      return nil
    }
    return declarations.role(of: type) == .controller ? type : view(offeredBy: type)
  }

  /// The one view that an object such as a coordinator hands out.
  func view(offeredBy type: TypeInfo) -> TypeInfo? {
    guard type.isReference, declarations.role(of: type) == .other else { return nil }
    if let known = offeredViews[ObjectIdentifier(type)] { return known }
    let views = type.declared.filter { $0.type?.name == "AnyView" && $0.parameters.isEmpty }.flatMap { member in
      member.allCode.map(resolver.sketch).flatMap { sketch in
        sketch.mentions.indices.compactMap { resolver.meaning(of: $0, in: sketch, of: member).made }
      }
    }
    let distinct = views.filter { TypeRole(of: $0) == .view }.uniqued(by: ObjectIdentifier.init)
    let offered = distinct.count == 1 ? distinct.first : nil
    offeredViews[ObjectIdentifier(type)] = .some(offered)
    return offered
  }
}
