/// What VoiceOver does with a node. Swipes, the rotor, transcripts and rules all go by this one decision.
package enum Reach {
  /// It stops here and does not look inside.
  case stop
  /// It passes through to these nodes. An explicit list is read as given; subviews are read by position.
  case container([ScreenElement], isExplicit: Bool)
  /// It leaves out the node and everything inside.
  case unreachable
}

extension ScreenElement {
  package var reach: Reach {
    if isConcealed { return .unreachable }
    // A view with no size at all can still show its subviews, unless it speaks for them itself.
    let hasNoSize = frame.map { $0.width == 0 && $0.height == 0 } ?? false
    if hasNoSize, isCertain(about: .frame), isElement || elements != nil { return .unreachable }
    if isElement { return .stop }
    let inside = elements ?? children
    let modal = inside.last { $0.isModal && !$0.isConcealed }
    return .container(modal.map { [$0] } ?? inside, isExplicit: elements != nil)
  }

  private var isConcealed: Bool { isHidden || hidesElements }

  var isTabBar: Bool { containerType == .tabBar || traits.contains(.tabBar) }

  /// Whether everything inside is read before anything outside that lies between.
  var formsGroup: Bool {
    if groupsChildren || elements != nil || isTabBar || isScrollable || isModal { return true }
    guard containerType == .semanticGroup else { return containerType != nil }
    return !label.isEmpty || !value.isEmpty || identifier != nil
  }
}
