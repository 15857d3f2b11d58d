import SaysoKit

/// A control that looks different in two states.
struct LookChange {
  private static let stateWords: Set<Substring> = [
    "selected", "chosen", "checked", "current", "active", "on", "off", "enabled", "disabled", "expanded", "collapsed",
  ]

  let before: Node
  let after: Node
  private let decision: Decision

  init?(from before: Node, to after: Node, by decision: Decision) {
    let isOperated =
      after.isControl || after.facts.gestures?.contains(.tap) == true || after.facts.labelSource == .explicit
      || after.facts.kind == "UITableViewCell"
    guard isOperated, let look = after.facts.look, look != before.facts.look else { return nil }
    self.before = before
    self.after = after
    self.decision = decision
    guard after.isControl || after.facts.gestures != nil || showsIcon || hasUIKitLabel else { return nil }
  }

  private var hasUIKitLabel: Bool { after.facts.labelSource == .explicit && after.facts.technology != .swiftUI }

  var isSilent: Bool {
    guard !after.traits.containsAny(of: [.textEntry, .switches, .adjustable]), !after.value.hasHoles,
      after.traits == before.traits, after.value == before.value
    else { return false }
    let soundsTheSame =
      (after.label == before.label || onlyRevealsText) && after.hint == before.hint
      && after.customActions == before.customActions && (after.isExpanded == true) == (before.isExpanded == true)
    return soundsTheSame || fillsSymbol && [before, after].allSatisfy { $0.facts.labelSource == .symbolName }
  }

  /// Whether touching it changes what its look depends on.
  var isOwnDoing: Bool {
    if case .content = decision.kind { return false }
    return decision.isChanged(by: after.facts.response)
  }

  /// Whether an icon comes or goes with a property of the app's data. A flag that a view is given may be only its style.
  var showsIconOfData: Bool { showsIcon && decision.isAboutProperty }

  /// Whether a picture of the app's own comes or goes in it with a flag or a case.
  var showsIcon: Bool {
    switch decision.kind {
    case .flag: Self.icons(in: before) != Self.icons(in: after)
    case .equality: decision.isAboutCase && Self.icons(in: before) != Self.icons(in: after)
    default: false
    }
  }

  /// Whether a colour changes, and no picture, font or text does.
  var isOnlyInColor: Bool {
    let (old, new) = (before.shown.map(\.facts), after.shown.map(\.facts))
    return old.elementsEqual(new) { ($0.imageName, $0.font, $0.visibleText) == ($1.imageName, $1.font, $1.visibleText) }
      && !old.elementsEqual(new) { ($0.foreground, $0.background) == ($1.foreground, $1.background) }
  }

  var changedParts: [LookPart] { (after.facts.lookParts ?? []).filter { before.facts.lookParts?.contains($0) != true } }

  /// Whether the choice of one item among others brings more of its text to light, none of which names a state.
  private var onlyRevealsText: Bool {
    guard isOwnDoing, decision.kind == .condition(true), !changedParts.isEmpty, after.facts.labelSource != .explicit,
      after.label.description.hasPrefix(before.label.description)
    else { return false }
    return Self.stateWords.isDisjoint(with: after.label.words.dropFirst(before.label.words.count))
  }

  private static func icons(in node: Node) -> Int {
    node.shown.dropFirst().count {
      // A picture that comes from data, such as an avatar, is content.
      let isOwn = $0.facts.technology == .uiKit ? $0.facts[placeOf: .image] != nil : $0.facts.imageName != nil
      return $0.traits.contains(.image) && (isOwn || $0.facts.technology == .swiftUI)
    }
  }

  var isPlainImage: Bool { after.traits.contains(.image) && !after.isControl && after.facts.gestures == nil }

  /// Whether it shows only a picture, and all of its label is data that can come anew with each state. A SwiftUI view
  /// is made again from its arguments, while a UIKit view changes in place and keeps the label that it was given.
  var mayBeRenamedByCaller: Bool {
    after.facts.technology == .swiftUI && after.facts.labelSource == .explicit && after.facts.visibleText == nil
      && after.label.hasHoles && after.label.words.isEmpty
  }

  /// Whether it goes between an SF Symbol and its filled variant, which is how iOS shows a choice.
  var fillsSymbol: Bool {
    guard let old = before.facts.imageName, let new = after.facts.imageName else { return false }
    return old != new && old.replacing(".fill", with: "") == new.replacing(".fill", with: "")
  }

  /// Whether the two exchange their looks, as the buttons of one choice do.
  func isReverse(of other: LookChange) -> Bool {
    guard before.facts.look != other.after.facts.look || after.facts.look != other.before.facts.look else {
      return true
    }
    return !changedParts.isEmpty && before.facts.lookParts == other.after.facts.lookParts
      && after.facts.lookParts == other.before.facts.lookParts
  }
}

extension Decision {
  fileprivate var isAboutCase: Bool { subject.contains(" .") }
  fileprivate var isAboutProperty: Bool { subject.prefix { $0 != " " }.contains(".") }
}
