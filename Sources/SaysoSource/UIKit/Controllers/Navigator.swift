import SaysoEvaluator
import SaysoViews

/// Keeps the trail of screens, as controllers push, present and close each other.
final class Navigator {
  /// A screen that is showing, or is under the one that is.
  struct Step {
    let controller: Instance
    let isPushed: Bool
  }

  enum Method: String, CaseIterable {
    case present, pushViewController, show, showDetailViewController, performSegue
    case dismiss, popViewController, popToRootViewController
  }

  private let archives: ArchiveLoader
  private(set) var trail: [Step] = []

  init(archives: ArchiveLoader) { self.archives = archives }

  var front: Step? { trail.last }

  private var session: Session { archives.factory.code.session }
  private var scenes: SceneGraph { session.project.scenes }

  /// Another screen is no state of this one: it is read by itself.
  private var offersOtherScreens: Bool { !session.interpreter.choices.isSearching }

  func start(at controller: Instance) { trail = [Step(controller: controller, isPushed: false)] }

  func start(at placement: SceneGraph.Placement) throws { start(at: try archives.controller(at: placement)) }

  func perform(_ method: Method, from source: Instance, with arguments: [Argument]) throws {
    let first = arguments.first?.value
    switch method {
    case .present, .pushViewController, .show, .showDetailViewController:
      if let next = first?.object { open(next, isPushed: method != .present) }
    case .performSegue:
      let segues = source.record.placement.map { scenes[$0.content].segues } ?? []
      if let segue = segues.first(where: { $0.identifier == first?.string }) {
        try follow(segue, sender: arguments["sender"] ?? .null)
      }
    case .dismiss, .popViewController, .popToRootViewController:
      guard offersOtherScreens else { return }
      if method == .popToRootViewController { popToRoot() } else { try goBack(outOfPresentation: method == .dismiss) }
      try arguments.last?.value.function?()
    }
  }

  func follow(_ segue: Segue, sender: Value) throws {
    guard offersOtherScreens, segue.kind != .embed, let source = front?.controller,
      let placement = source.record.placement
    else { return }
    if segue.kind == .unwind {
      if try !goBack(outOfPresentation: true) { try goBack(outOfPresentation: false) }
      return
    }
    guard let target = scenes.follow(segue, from: placement, in: placement.content.document) else { return }
    let next = try archives.controller(at: target)
    let described = Value.tuple([
      Argument("identifier", segue.identifier.map(Value.string) ?? .null), Argument("destination", .object(next)),
      Argument("source", .object(source)),
    ])
    try archives.factory.code.send(.prepare, to: source, Argument("for", described), Argument("sender", sender))
    trail.append(Step(controller: next, isPushed: target.previous != nil))
  }

  /// Closes the presented screens, or pops one. Returns whether there was any.
  @discardableResult
  func goBack(outOfPresentation: Bool) throws -> Bool {
    if outOfPresentation, let presented = trail.indices.dropFirst().last(where: { !trail[$0].isPushed }) {
      trail.removeSubrange(presented...)
    } else if !outOfPresentation, trail.count > 1 {
      trail.removeLast()
    } else if let own = trail.first?.controller.record.placement, (own.previous == nil) == outOfPresentation,
      let earlier = session.project.placements.first(where: { $0.content == own.cameFrom })
    {
      try start(at: earlier)
    } else {
      return false
    }
    front?.controller.record.hasAppeared = false
    return true
  }

  private func open(_ next: Instance, isPushed: Bool) {
    // An alert exists only here, so it is a state of the screen that shows it.
    let isOwnAlert =
      next.isKind(of: "UIAlertController") && trail.count == 1 && front?.controller.record.hasAppeared == true
    guard offersOtherScreens || isOwnAlert else { return }
    let inner = next.isKind(of: "UINavigationController") ? next[.viewControllers]?.array?.last?.object : nil
    trail.append(Step(controller: inner ?? next, isPushed: isPushed))
  }

  private func popToRoot() {
    while trail.count > 1, front?.isPushed == true { trail.removeLast() }
    front?.controller.record.hasAppeared = false
  }
}
