import SaysoEvaluator
import SaysoKit

/// Concurrency, bindings, notifications to VoiceOver, and the device.
extension Session {
  static let runtimeMeanings: [String: Meaning] = [
    "Task": runsNow, "withAnimation": runsNow, "withTransaction": runsNow, "detached": runsNow, "async": runsNow,
    "sync": runsNow, "run": runsNow, "assumeIsolated": runsNow, "performWithoutAnimation": runsNow,
    "asyncAfter": { session, _, arguments in
      guard let work = arguments.last?.value.function else { return nil }
      session.timers.append((arguments["deadline"].flatMap(seconds) ?? 0.1, work))
      return .void
    },
    "sleep": { session, _, arguments in
      let delay =
        arguments["nanoseconds"]?.number.map { $0 / 1e9 } ?? arguments.first.flatMap { seconds($0.value) } ?? 1
      session.interpreter.pause = { [unowned session] in session.timers.append((delay, $0)) }
      return .void
    },
    "Binding": { session, term, arguments in
      guard let read = arguments["get"] ?? arguments.trailing, let site = term.site else {
        return arguments.first?.value
      }
      let interpreter = session.interpreter
      return .reference(
        Reference(
          get: { [unowned interpreter] in try interpreter.call(read, with: [], at: site) },
          set: { [unowned interpreter] in
            _ = try interpreter.call(arguments["set"] ?? .null, with: [Argument(nil, $0)], at: site)
          }))
    },
    "constant": { _, term, arguments in
      guard term.base?.term?.name == "Binding", let value = arguments.first?.value else { return nil }
      return .reference(Reference(get: { value }, set: { _ in }))
    },
    "Bindable": { _, _, arguments in arguments.first.map { .reference(Reference(holding: $0.value)) } },
    "AnyView": { _, _, arguments in arguments.first?.value },
    "post": { session, term, arguments in
      if let kind = arguments["notification"] { return session.post(kind.symbolName, arguments["argument"]) }
      guard let made = term.base?.term, made.root.name == "AccessibilityNotification" else { return nil }
      return session.post(made.name, made.arguments?.first?.value)
    },
    "UIAccessibilityPostNotification": { session, _, arguments in
      session.post(arguments.first.flatMap { $0.value.symbolName ?? $0.value.term?.name }, arguments[safe: 1]?.value)
    },
    "scanHexInt64": scansHex, "scanHexInt32": scansHex,
    "userInterfaceIdiom": { _, _, _ in .symbol("phone") },
    "isiOSAppOnMac": { _, _, _ in .bool(false) }, "isMacCatalystApp": { _, _, _ in .bool(false) },
    "isVoiceOverRunning": isVoiceOverOn, "UIAccessibilityIsVoiceOverRunning": isVoiceOverOn,
    "isReduceMotionEnabled": feature(.reduceMotion), "isReduceTransparencyEnabled": feature(.reduceTransparency),
    "isBoldTextEnabled": feature(.boldText), "isSwitchControlRunning": feature(.switchControl),
    "isDarkerSystemColorsEnabled": feature(.darkerColors), "isInvertColorsEnabled": feature(.invertColors),
    "isAccessibilitySize": isLargeText, "isAccessibilityCategory": isLargeText,
  ]

  private static let runsNow: Meaning = { session, term, arguments in
    guard term.root.kind == .global, let work = arguments.first(where: { $0.value.function != nil })?.value.function
    else { return nil }
    let result = try session.attempt { try work() }
    return term.name == "sync" || term.name == "assumeIsolated" ? result : .void
  }

  /// This is how most apps turn "FF8800" into a colour.
  private static let scansHex: Meaning = { _, term, arguments in
    guard let text = term.base?.term?.arguments?["string"]?.string, let number = UInt32(text, radix: 16),
      case .reference(let result)? = arguments.first?.value
    else { return nil }
    try result.set(.int(Int(number)))
    return .bool(true)
  }

  /// What is read is what a VoiceOver user gets, so this does not vary.
  private static let isVoiceOverOn: Meaning = { session, _, _ in .bool(session.settings[.voiceOver]) }

  private static let isLargeText: Meaning = { session, term, _ in
    session.setting("isAccessibilitySize", .bool(session.settings.textSize.isAccessibilitySize), at: term.site)
  }

  private static func feature(_ feature: AssistiveFeature) -> Meaning {
    { session, term, _ in session.setting(feature.rawValue, .bool(session.settings[feature]), at: term.site) }
  }

  /// The seconds in `.now() + 2`, `.seconds(2)` or `.milliseconds(200)`.
  private static func seconds(_ value: Value) -> Double? {
    let last = value.term?.kind == .operation ? value.term?.arguments?.last?.value : value
    return last?.number
      ?? last?.term?.arguments?.first?.value.number.map { last?.term?.name == "milliseconds" ? $0 / 1000 : $0 }
  }

  private func post(_ kind: String?, _ argument: Value?) -> Value {
    let name = kind?.lowercased() ?? ""
    let target = argument?.object
    let text = argument.flatMap { $0.isNull || target != nil ? nil : interpreter.spoken($0) }
    if name.contains("screenchanged") {
      posted.append((.screenChanged(text.map { .speak($0) }), target))
    } else if name.contains("layoutchanged") {
      posted.append((.layoutChanged(text.map { .speak($0) }), target))
    } else {
      posted.append((name.contains("pagescrolled") ? .pageScrolled(text ?? "") : .announcement(text ?? ""), nil))
    }
    return .void
  }
}
