import SaysoKit
import Testing

@MainActor
struct ReaderPropertyTests {
  private func tree(depth: Int, leaves: inout [LiveElement], using random: inout SeededGenerator) -> LiveElement {
    let frame = ScreenRect(
      x: .random(in: 0..<400, using: &random), y: .random(in: 0..<60, using: &random), width: 40, height: 20)
    guard depth > 0 else {
      let traits =
        [.button, .header, .adjustable, .textEntry, .link, []].randomElement(using: &random) as ElementTraits?
      leaves.append(
        LiveElement(
          label: "Leaf \(leaves.count)", traits: traits ?? [], frame: Bool.random(using: &random) ? frame : nil))
      return leaves[leaves.count - 1]
    }
    let children = (0..<Int.random(in: 1...4, using: &random)).map { _ in
      tree(depth: .random(in: 0..<depth, using: &random), leaves: &leaves, using: &random)
    }
    let container = LiveElement(frame: frame, children: children)
    container.containerType = (ContainerType.allCases + [nil]).randomElement(using: &random) ?? nil
    container.isScrollable = .random(using: &random)
    return container
  }

  private func gesture(using random: inout SeededGenerator) -> ScriptCommand {
    let point = ScreenPoint(x: .random(in: 0..<400, using: &random), y: .random(in: 0..<80, using: &random))
    let others: [ScriptCommand] = [
      .touch(point), .scroll(.down), .scroll(.left), .type("a"), .wait(1), .rotor("headings"), .rotor("containers"),
      .rotor("words"),
    ]
    return (ScriptCommand.Plain.allCases.map(ScriptCommand.plain) + others).randomElement(using: &random)
      ?? .plain(.next)
  }

  @Test(arguments: 0..<25 as Range<UInt64>)
  func everyStopIsReachedOnceAndPreviousUndoesNext(seed: UInt64) throws {
    var (random, leaves) = (SeededGenerator(state: seed), [LiveElement]())
    let (reader, _) = try started(tree(depth: 4, leaves: &leaves, using: &random))
    var visited = [reader.focus?.id]
    while try !reader.next().sounds.contains(.boundary) {
      try reader.previous()
      #expect(reader.focus?.id == visited.last ?? nil)
      try reader.next()
      visited.append(reader.focus?.id)
    }
    #expect(visited.count == leaves.count && Set(visited) == Set(leaves.map(\.properties.id)))
  }

  @Test(arguments: 0..<15 as Range<UInt64>)
  func focusNeverLeavesAModal(seed: UInt64) throws {
    var (random, behind, inside) = (SeededGenerator(state: seed), [LiveElement](), [LiveElement]())
    let modal = tree(depth: 3, leaves: &inside, using: &random)
    modal.isModal = true
    let (reader, _) = try started(modal, tree(depth: 3, leaves: &behind, using: &random))
    for _ in 0..<60 {
      _ = try gesture(using: &random).perform(on: reader)
      #expect(inside.contains { $0.properties.id == reader.focus?.id })
    }
  }

  @Test(arguments: 0..<25 as Range<UInt64>)
  func focusIsNeverOnARemovedElement(seed: UInt64) throws {
    var (random, leaves) = (SeededGenerator(state: seed), [LiveElement]())
    let (reader, app) = try started(tree(depth: 3, leaves: &leaves, using: &random))
    for _ in 0..<60 {
      let leaf = try #require(leaves.randomElement(using: &random))
      switch Int.random(in: 0..<10, using: &random) {
      case 0: (app.focusedElement ?? leaf).removeFromParent()
      case 1: leaf.isHidden.toggle()
      case 2: app.topController.view.children.append(tree(depth: 1, leaves: &leaves, using: &random))
      case 3: app.post(.layoutChanged(.focus(leaf.properties.id)))
      case 4: leaf.onTap = { leaf.removeFromParent() }
      case 5: app.push(LiveController([tree(depth: 1, leaves: &leaves, using: &random)]))
      default: break
      }
      _ = try gesture(using: &random).perform(on: reader)
      let stops = app.currentScreen().stops()
      #expect(stops.isEmpty ? reader.focus == nil : stops.contains { $0.id == reader.focus?.id })
    }
  }
}
