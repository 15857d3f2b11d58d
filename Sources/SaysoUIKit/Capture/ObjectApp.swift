import SaysoKit

/// Drives a tree of objects as VoiceOver drives UIKit's.
@MainActor
package final class ObjectApp<Object: AccessibleObject>: DrivableApp {
  private static var deepestNesting: Int { 150 }

  package let device: SimulatedDevice = SimulatedDevice()
  private let name: String
  private let root: () -> Object
  /// For each element, its object and those around it, innermost first.
  private var chains: [ElementID: [Object]] = [:]
  private var numbers: [ObjectIdentifier: Int] = [:]
  private var screen: Screen?
  private var shownRoot: ObjectIdentifier?

  /// `root` gives what is in front at the moment.
  package init(name: String, root: @escaping () -> Object) {
    self.name = name
    self.root = root
  }

  package func currentScreen() -> Screen {
    // The last tree's objects are held until the new one is made, so that none of their addresses is used again.
    let held = chains
    defer { withExtendedLifetime(held) {} }
    chains = [:]
    let top = root()
    shownRoot = shownRoot ?? top.identity
    let made = Screen(name: name, root: element(for: top, inside: []) ?? ScreenElement(children: [])).succeeding(screen)
    screen = made
    return made
  }

  private func element(for object: Object, inside outer: [Object]) -> ScreenElement? {
    let number = numbers[object.identity] ?? numbers.count
    numbers[object.identity] = number
    let id = ElementID(rawValue: "object.\(number)")
    guard outer.count < Self.deepestNesting, chains[id] == nil else { return nil }
    let chain = [object] + [object.owner].compactMap { $0 } + outer
    chains[id] = chain
    var element = object.properties
    element.id = id
    element.elements = object.listedObjects?.compactMap { self.element(for: $0, inside: chain) }
    // UIKit builds its controls of further controls, which are not the author's.
    if !element.isElement { element.children = object.subobjects.compactMap { self.element(for: $0, inside: chain) } }
    return element
  }

  package func perform(_ action: ElementAction, on element: ElementID?) -> Bool {
    let chain = element.flatMap { chains[$0] } ?? [root()]
    switch action {
    case .escape, .magicTap, .scroll, .tap: return chain.contains { $0.perform(action) }
    default: return chain.first?.perform(action) ?? false
    }
  }

  /// What an app posts to UIKit cannot be overheard, but a change of the screen in front can be seen.
  package func takeNotifications() -> [AppNotification] {
    let now = root().identity
    defer { shownRoot = now }
    return shownRoot == nil || shownRoot == now ? [] : [.screenChanged()]
  }
}
