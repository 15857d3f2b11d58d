import SaysoEvaluator

/// What Combine's subscribers get.
struct Subscriptions {
  private static let modules: Set<String> = ["Combine", "OpenCombine"]

  unowned let session: Session
  let observers: DeviceObservers

  private var interpreter: Interpreter { session.interpreter }

  /// Runs `sink` or `assign`. `nil` leaves it as a call that cannot be followed.
  func subscribe(_ call: ExternalCall) throws -> Value? {
    guard call.base != nil, !Self.modules.isDisjoint(with: session.project.imports), let arguments = call.arguments,
      let site = call.site
    else { return nil }
    let receiver = arguments.last?.value.function
    if let receiver, let name = call.chain.first(where: { $0.name == "publisher" })?.arguments?["for"],
      observers.observe(notification: name, with: receiver)
    {
      return .void
    }
    // A subscription is how a view gets its content, so the state to offer is the one after a delivery.
    guard interpreter.choices.isSearching else { return nil }
    guard let receiver else { return try assign(with: arguments, at: site) }
    try session.attempt { try receiver(published(named: receiver.parameterNames.first, at: site)) }
    return .void
  }

  private func assign(with arguments: [Argument], at site: Span) throws -> Value? {
    if case .reference(let place)? = arguments["to"], case .reference(let property) = try place.get() {
      try property.set(published(named: property.get().unknown?.name, at: site))
      return .void
    }
    guard case .keyPath(let path)? = arguments["to"], let last = path.last, let object = arguments["on"] else {
      return nil
    }
    let owner = try path.dropLast().reduce(object) { try interpreter.member($1, of: $0, at: site) }
    try interpreter.setMember(last, of: owner, to: published(named: last, at: site), at: site)
    return .void
  }

  private func published(named name: String?, at site: Span) -> Value {
    let given = name.flatMap { $0.first == "$" || $0 == "_" ? nil : $0 }
    return .outside(given ?? "published value", at: site)
  }
}
