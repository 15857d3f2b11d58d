import SaysoEvaluator
import SaysoKit

/// What code can ask about the device. Settings start as the options say, and their other side is a state.
struct DeviceFacts {
  /// The properties of `UIAccessibility`.
  private static let features: [String: AssistiveFeature] = [
    "isReduceMotionEnabled": .reduceMotion, "isReduceTransparencyEnabled": .reduceTransparency,
    "isBoldTextEnabled": .boldText, "isSwitchControlRunning": .switchControl,
    "isDarkerSystemColorsEnabled": .darkerColors, "isInvertColorsEnabled": .invertColors,
  ]
  private static let swiftUISizes: [String] =
    ["xSmall", "small", "medium", "large", "xLarge", "xxLarge", "xxxLarge"] + (1...5).map { "accessibility\($0)" }
  private static let uiKitSizes: [String] =
    ["extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge"]
    + ["Medium", "Large", "ExtraLarge", "ExtraExtraLarge", "ExtraExtraExtraLarge"].map { "accessibility" + $0 }
  private static let sizeTypes: Set<String> = ["DynamicTypeSize", "ContentSizeCategory", "UIContentSizeCategory"]
  private static let orderings: [String: @Sendable (Int, Int) -> Bool] = [
    "<": { $0 < $1 }, ">": { $0 > $1 }, "<=": { $0 <= $1 }, ">=": { $0 >= $1 },
  ]

  let session: Session

  private var interpreter: Interpreter { session.interpreter }
  private var sizeRank: Int { TextSize.allCases.firstIndex(of: session.settings.textSize) ?? 0 }

  func value(of call: ExternalCall) -> Value? {
    guard let arguments = call.arguments else {
      return call.base.flatMap { property(call.name, of: $0, at: call.site) }
    }
    if call.name == "UIAccessibilityIsVoiceOverRunning" { return .bool(session.settings[.voiceOver]) }
    // The app that people have is not run by a test.
    if call.name == "NSClassFromString", arguments.first?.value.string?.hasPrefix("XCTest") == true { return .null }
    guard arguments.count == 2, call.isGlobal, let test = Self.orderings[call.name] else { return nil }
    return rank(of: arguments[0].value, beside: arguments[1].value).flatMap { first in
      rank(of: arguments[1].value, beside: arguments[0].value).map { .bool(test(first, $0)) }
    }
  }

  /// The text size, as SwiftUI's environment has it under one of its two keys.
  func textSize(forKey key: String, at site: Span?) -> Value? {
    guard key == "dynamicTypeSize" || key == "sizeCategory" else { return nil }
    return key == "sizeCategory"
      ? textSize(key, of: "ContentSizeCategory", among: Self.uiKitSizes, at: site)
      : textSize(key, of: "DynamicTypeSize", among: Self.swiftUISizes, at: site)
  }

  private func textSize(_ name: String, of type: String, among names: [String], at site: Span?) -> Value {
    session.asksTextSize = true
    let size = ExternalCall(names[sizeRank], isImplicit: true, type: ValueType(type), site: site)
    return interpreter.setting(.call(size), named: name, at: site)
  }

  private func rank(of value: Value, beside other: Value) -> Int? {
    guard isTextSize(value) || isTextSize(other), let name = value.symbolName else { return nil }
    return Self.swiftUISizes.firstIndex(of: name) ?? Self.uiKitSizes.firstIndex(of: name)
  }

  private func isTextSize(_ value: Value) -> Bool { value.staticType.map { Self.sizeTypes.contains($0.name) } ?? false }

  private func property(_ name: String, of base: Value, at site: Span?) -> Value? {
    let owner = base.call?.root.name
    if owner == "UIAccessibility" {
      // What is read is what a VoiceOver user gets, so this does not vary.
      if name == "isVoiceOverRunning" { return .bool(session.settings[.voiceOver]) }
      return Self.features[name].map { interpreter.setting(.bool(session.settings[$0]), named: $0.rawValue, at: site) }
    }
    switch name {
    case "isiOSAppOnMac" where owner == "ProcessInfo", "isMacCatalystApp" where owner == "ProcessInfo":
      return .bool(false)
    // Only Xcode and tests launch an app with variables and arguments of its own.
    case "environment" where owner == "ProcessInfo": return .dictionary([])
    case "arguments" where owner == "ProcessInfo" || owner == "CommandLine": return .array([])
    case "userInterfaceIdiom" where owner == "UIDevice" || isTraitCollection(base): return .symbol("phone")
    case "preferredContentSizeCategory" where owner == "UIApplication" || isTraitCollection(base):
      return textSize(name, of: "UIContentSizeCategory", among: Self.uiKitSizes, at: site)
    case "isAccessibilitySize" where isTextSize(base), "isAccessibilityCategory" where isTextSize(base):
      let own = rank(of: base, beside: base).map { TextSize.allCases[$0] } ?? session.settings.textSize
      let answer = Value.bool(own.isAccessibilitySize)
      return base.unknown == nil ? answer : interpreter.setting(answer, named: "isAccessibilitySize", at: site)
    default: return nil
    }
  }

  private func isTraitCollection(_ value: Value) -> Bool {
    value.staticType?.name == "UITraitCollection" || value.call?.name == "traitCollection"
      || value.call?.root.name == "UITraitCollection"
  }
}
