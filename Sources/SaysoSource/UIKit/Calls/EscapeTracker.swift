import SaysoEvaluator

/// Puts in doubt the views that are handed to code which cannot be followed.
struct EscapeTracker {
  private static let adders: Set<String> = ["addSubview", "addArrangedSubview", "insertSubview"]

  let stage: Stage
  let imports: Set<String>

  func note(_ arguments: [Argument], handedTo call: ExternalCall) {
    noteControllers(in: arguments, handedTo: call)
    let views = arguments.filter { $0.label != "delegate" }.flatMap { $0.value.array ?? [$0.value] }
      .compactMap(\.object).filter(\.isViewOrBarItem)
    guard !views.isEmpty else { return }
    if Self.adders.contains(call.name) {
      for view in views { view.record.addedAt = call.site }
      stage.floating += views
      return
    }
    let isUIKitMethod = call.base?.object != nil && HarmlessCalls.methods.contains(call.name)
    guard !isUIKitMethod, !HarmlessCalls.isHarmless(taker: call.name, imports: imports) else { return }
    // Whoever uses the subject has it anyway, and what that leaves open is said where it is described.
    for view in views where view !== stage.subject && view.record.doubt == nil {
      view.record.doubt = .other("it is handed to \(call.name), which cannot be followed")
    }
  }

  /// An object that is given a controller which is showing, and one which is not, may be a container such as a drawer.
  private func noteControllers(in arguments: [Argument], handedTo call: ExternalCall) {
    let holder = call.root
    guard holder.isGlobal, holder.arguments != nil, !HarmlessCalls.isHarmless(taker: call.name, imports: imports) else {
      return
    }
    for controller in arguments.compactMap(\.value.object) where controller.isKind(of: "UIViewController") {
      stage.handedOver.append((holder.site?.key ?? holder.key, controller, !controller.record.isLoaded))
    }
  }
}

extension Instance {
  var isViewOrBarItem: Bool { isKind(of: "UIView") || isKind(of: "UIBarItem") }
}
