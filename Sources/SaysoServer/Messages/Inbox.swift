import Foundation

/// Hands items from the threads that read them to the one that works on them.
final class Inbox<Item: Sendable>: @unchecked Sendable {
  private let condition = NSCondition()
  private var items: ArraySlice<Item> = []

  var waiting: [Item] { condition.withLock { Array(items) } }

  func add(_ item: Item) {
    condition.withLock {
      items.append(item)
      condition.signal()
    }
  }

  /// `nil` if none comes within that many seconds.
  func next(within seconds: Double) -> Item? {
    let deadline = Date(timeIntervalSinceNow: seconds)
    return condition.withLock {
      while items.isEmpty, condition.wait(until: deadline) {}
      return items.popFirst()
    }
  }

  /// Adds each LSP message of the stream, and then the item that says it has ended, from a thread of its own.
  func receive(from handle: FileHandle, as item: @escaping @Sendable (Data?) -> Item, then end: Item) {
    let thread = Thread { [self] in
      var stream = MessageStream(handle)
      while let frame = stream.nextFrame() { add(item(frame)) }
      add(end)
    }
    // JSON may be nested deeply, and other threads have little stack on a Mac.
    thread.stackSize = 16 << 20
    thread.start()
  }
}
