/// Objects are never freed here, so a weak reference to one that nothing else holds is only taken to be still set.
struct WeakReferences {
  private static let mostValues = 2000

  unowned(unsafe) let run: Interpreter

  func check(_ value: Value, heldBy property: Member) {
    // What was there before this phase, or is a part of the interface, is held by something that is not followed.
    guard let object = value.object, object.epoch == run.heap.epoch, object.externalClass == nil,
      !run.scheduler.isHandlingEvent,
      !isHeld(object)
    else { return }
    run.evidence.raise(Doubt("nothing may hold what \(property.name) refers to"))
  }

  private func isHeld(_ wanted: Instance) -> Bool {
    var pending = run.stack.frames.flatMap(contents) + run.heap.globals.values.map(\.value)
    var seen: Set<ObjectIdentifier> = []
    for _ in 0..<Self.mostValues {
      guard let value = pending.popLast() else { return false }
      switch value.initial {
      case .object(let object):
        if object === wanted { return true }
        guard seen.insert(ObjectIdentifier(object)).inserted else { continue }
        pending += object.held.filter { !$0.property.modifiers.contains(.weak) }.map(\.value)
      case .reference(let storage): pending.append(storage.cell.value)
      case .dictionary(let entries): pending += entries.map(\.value)
      case .tuple(let parts): pending += parts.map(\.value)
      case .enumCase(let known): pending += known.payload.map(\.value)
      default: pending += value.array ?? []
      }
    }
    return true
  }

  private func contents(of frame: Frame) -> [Value] {
    frame.slots.map(\.value) + [frame.activation.receiver?.value ?? .void]
  }
}
