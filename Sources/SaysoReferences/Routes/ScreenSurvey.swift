import SaysoKit
import SaysoSyntax

/// What the code of one screen refers to: its own, that of its parts, and what they call.
struct ScreenSurvey {
  /// A screen that the code puts up, perhaps only for some cases of an enum.
  struct Offer {
    let route: Route
    let cases: [Member]
  }

  /// An enum case that the code makes, perhaps only in the arm of a `switch` for other cases.
  private struct MadeCase {
    let member: Member
    let origin: SourceOrigin
    let under: [Member]
  }

  /// A member, and how it was come to.
  private struct Visit {
    let member: Member
    var position: Position
    /// Whether the code is the screen's own, and not that of a part.
    var isOwn: Bool = false
    var isConditional: Bool = false
    /// Whether code that is no view's makes the view, so that it is a screen if it looks like one.
    var isOffered: Bool = false
    var cases: [Member] = []
    var caller: Place?
    var transition: Transition?
    /// How many calls away from the code of a view it is.
    var distance: Int = 0
  }

  private struct Seen: Hashable {
    let member: ObjectIdentifier
    let position: Position
    let firstCase: ObjectIdentifier?
    let caller: Place?
  }

  /// Further out, nearly every screen reaches the same shared code.
  private static let farthest = 6
  private static let farthestMaker = 2

  private(set) var offers: [Offer] = []
  private var madeCases: [MadeCase] = []
  /// The types that it only wraps.
  private(set) var wrapped: [TypeInfo] = []
  private(set) var parts: Set<ObjectIdentifier> = []

  private let place: Place
  private let declarations: Declarations
  private let finder: StepFinder
  private var pending: ArraySlice<Visit> = []
  private var seen: Set<Seen> = []
  /// The views that its own code gives as its whole content, or that are made to fill the screen.
  private var fillers: [(type: TypeInfo, step: Step, visit: Visit)] = []

  init(of place: Place, in declarations: Declarations, finder: StepFinder) {
    self.place = place
    self.finder = finder
    self.declarations = declarations
    offers = finder.scenes.routes(from: place).map { Offer(route: $0, cases: []) }
    if let type = place.type { enter(type, isOwn: true) }
    if let scene = place.scene {
      let path = declarations.scenes[scene].origin.file
      for name in declarations.classNames(in: scene) {
        if let type = declarations.swiftClass(named: name, for: path), type !== place.type { enter(type, isOwn: false) }
      }
    }
    while !pending.isEmpty {
      while let visit = pending.popFirst() { for step in finder.steps(of: visit.member) { take(step, in: visit) } }
      settleFillers()
    }
  }

  /// Each case that is made, with the screen whose doing that is: `nil` for this one. What a router's arm sets up
  /// belongs to the screen that the arm shows.
  var makers: [(made: ObjectIdentifier, place: Place?, origin: SourceOrigin)] {
    var shown: [ObjectIdentifier: [Place]] = [:]
    for offer in offers { for key in offer.cases { shown[ObjectIdentifier(key), default: []].append(offer.route.to) } }
    let all = madeCases.sorted { $0.origin < $1.origin }.map { made in
      let places = made.under.flatMap { shown[ObjectIdentifier($0)] ?? [] }
      return (made: ObjectIdentifier(made.member), place: places.first, origin: made.origin)
    }
    return all.uniqued { [AnyHashable($0.made), AnyHashable($0.place)] }
  }

  private mutating func enter(_ type: TypeInfo, isOwn: Bool, from outer: Visit? = nil) {
    let role = declarations.role(of: type)
    if !isOwn { parts.insert(ObjectIdentifier(type)) }
    for entrance in finder.entrances(of: type) {
      if let part = entrance.outlet, !parts.contains(ObjectIdentifier(part)) { enter(part, isOwn: false) }
      guard let member = entrance.member else { continue }
      let isContent = member.name == "body" || member.name == "makeUIViewController" || member.kind == .initializer
      var visit = Visit(member: member, position: isOwn && isContent ? .result : .part, isOwn: isOwn)
      if role == .other, let outer {
        visit.cases = outer.cases
        visit.caller = outer.caller
        visit.distance = outer.distance + 1
        // Such as a coordinator that is asked for its screen.
        visit.isOffered = ["AnyView", "View"].contains(member.type?.name)
      }
      add(visit)
    }
  }

  private mutating func add(_ visit: Visit) {
    guard visit.distance <= Self.farthest else { return }
    let key = Seen(
      member: ObjectIdentifier(visit.member), position: visit.position,
      firstCase: visit.cases.first.map(ObjectIdentifier.init), caller: visit.caller)
    if seen.insert(key).inserted { pending.append(visit) }
  }

  private mutating func take(_ step: Step, in outer: Visit) {
    // The cases that far-off code makes are not this screen's doing.
    if case .enumCase = step.target, outer.distance > Self.farthestMaker { return }
    var visit = outer
    visit.position = step.position == .result ? outer.position : step.position
    visit.isConditional = step.isConditional || step.position == .result && outer.isConditional
    visit.cases = step.cases.isEmpty ? outer.cases : step.cases
    visit.caller = step.caller ?? outer.caller
    switch step.target {
    case .enumCase(let member):
      // Nor are an enum's lists of its own cases.
      guard member.owner !== outer.member.owner else { return }
      madeCases.append(MadeCase(member: member, origin: step.origin, under: visit.cases))
    case .member(let member): call(member, in: visit)
    case .controller(let destination):
      guard destination != place, place.type.map({ type in destination.type.map(type.inherits) == true }) != true else {
        return
      }
      if outer.member.name == "makeUIViewController", let type = destination.type {
        return visit.isOwn ? wrap(type) : enter(type, isOwn: false)
      }
      offer(destination, by: finder.transition(in: outer.member) ?? outer.transition ?? .show, step: step, visit: visit)
    case .instance(let type): make(type, step: step, in: visit)
    }
  }

  private mutating func call(_ member: Member, in outer: Visit) {
    let role = member.owner.map(declarations.role) ?? .other
    let isSameType = member.owner === outer.member.owner
    let distance = outer.distance + (isSameType || role != .other ? 0 : 1)
    guard distance <= Self.farthest else { return }
    if role == .controller, !isSameType, !member.isStatic {
      // What another screen does when it is told something is its own affair, unless it is this one's delegate.
      let isInherited = member.owner.map { place.type?.inherits(from: $0) == true } == true
      guard isInherited || member.meetsRequirement else { return }
    }
    guard !finder.handsOutScreen(member) || place.type.map(TypeRole.init) == .launcher else { return }
    // A singleton is made once, and not by each screen that uses it.
    guard !(member.isStatic && member.isStored) || member.type?.name == "Array" || member.owner?.kind == .enum else {
      return
    }
    var visit = Visit(member: member, position: outer.position, isOwn: outer.isOwn && (isSameType || role == .other))
    visit.isConditional = outer.isConditional
    visit.cases = outer.cases
    visit.caller = outer.caller
    visit.transition = finder.transition(in: outer.member) ?? outer.transition
    visit.distance = distance
    if member.type == nil || member.isStored && !member.isStatic { visit.position = .part }
    add(visit)
  }

  private mutating func make(_ type: TypeInfo, step: Step, in visit: Visit) {
    guard type !== place.type, !type.isExternal else { return }
    let role = declarations.role(of: type)
    guard role == .view else {
      if role != .launcher { enter(type, isOwn: false, from: visit) }
      return
    }
    if case .presented(let transition) = visit.position, !Self.takesContent(type) {
      let how = transition == .show ? finder.transition(in: visit.member) ?? visit.transition ?? .show : transition
      let isInUIKitView = visit.member.owner.map(TypeRole.init) == .uiKitView && how != .present && how != .push
      if how == .embed, visit.isOwn, !visit.isConditional {
        fillers.append((type, step, Visit(member: visit.member, position: .result)))
      } else if how == .embed || isInUIKitView {
        enter(type, isOwn: false)
      } else {
        offer(Place(type: type), by: how, step: step, visit: visit)
      }
    } else if visit.isOwn, visit.position == .result || finder.looksLikeScreen(type), !Self.takesContent(type) {
      fillers.append((type, step, visit))
    } else if visit.isOffered, step.position == .result,
      finder.looksLikeScreen(type) || visit.member.owner.flatMap(finder.view(offeredBy:)) === type
    {
      offer(Place(type: type), by: .show, step: step, visit: visit)
    } else {
      enter(type, isOwn: false)
    }
  }

  /// A view that is given its content is a frame around that, and no screen.
  private static func takesContent(_ type: TypeInfo) -> Bool {
    type.storedProperties.contains { property in
      let result = property.type.map { $0.name == TypeName.function ? $0.arguments.last?.name : $0.name } ?? nil
      return result.map(type.isViewParameter) == true
    }
  }

  /// One filler is the screen under another name. Several that take turns are screens of their own.
  private mutating func settleFillers() {
    let all = fillers
    fillers = []
    let large = all.filter { finder.looksLikeScreen($0.type) }
    let candidates = large.isEmpty ? all.filter { !$0.visit.isConditional } : large
    let isSingle = Set(candidates.map { ObjectIdentifier($0.type) }).count == 1
    let isWhole = candidates.contains { $0.visit.position == .result || !$0.visit.isConditional }
    for (type, step, visit) in all {
      if isSingle, isWhole, type === candidates.first?.type {
        wrap(type)
      } else if visit.isConditional, finder.looksLikeScreen(type) {
        offer(Place(type: type), by: .swap, step: step, visit: visit)
      } else {
        enter(type, isOwn: false)
      }
    }
  }

  private mutating func wrap(_ type: TypeInfo) {
    guard !wrapped.contains(where: { $0 === type }) else { return }
    wrapped.append(type)
    offers += finder.scenes.routes(from: finder.scenes.place(of: type)).map {
      Offer(route: Route(from: place, to: $0.to, transition: $0.transition, origin: $0.origin), cases: [])
    }
    enter(type, isOwn: true)
  }

  private mutating func offer(_ destination: Place, by transition: Transition, step: Step, visit: Visit) {
    let route = Route(from: visit.caller ?? place, to: destination, transition: transition, origin: step.origin)
    offers.append(Offer(route: route, cases: visit.cases))
  }
}

extension Member {
  /// Whether one of the project's protocols that its type conforms to has a member of its name.
  var meetsRequirement: Bool {
    owner?.ancestors.contains { $0.kind == .protocol && $0.members[symbol] != nil } == true
  }
}
