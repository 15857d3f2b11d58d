import Foundation
import SaysoKit

/// Runs work on threads whose stacks are deep enough for input at the nesting limit on every platform.
package enum Workers {
  private static let stackBytes = 64 << 20

  /// Runs one piece of work and waits for it.
  package static func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) throws -> Value {
    try map([work], jobs: 1) { work in Swift.Result { try work() } }[0].get()
  }

  /// Transforms each item on up to `jobs` threads. The results keep the order of the items.
  package static func map<Item: Sendable, Result: Sendable>(
    _ items: [Item], jobs: Int, _ transform: @escaping @Sendable (Item) -> Result
  ) -> [Result] {
    let state = Locked((next: 0, results: [Result?](repeating: nil, count: items.count)))
    let group = DispatchGroup()
    for _ in 0..<min(max(jobs, 1), items.count) {
      group.enter()
      let thread = Thread {
        while true {
          let index = state.update { state in
            state.next += 1
            return state.next - 1
          }
          guard index < items.count else { return group.leave() }
          let result = transform(items[index])
          state.update { $0.results[index] = result }
        }
      }
      thread.stackSize = stackBytes
      thread.start()
    }
    group.wait()
    return state.update { $0.results.compactMap { $0 } }
  }
}
