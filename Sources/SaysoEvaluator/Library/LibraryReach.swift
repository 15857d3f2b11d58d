import SaysoKit

#if DEBUG
  /// Records whether an entry has taken a call, so that a test can find the entries that no case reaches.
  final class LibraryReach: Sendable {
    private let state = Locked(false)

    var isReached: Bool { state.update { $0 } }

    func reset() { state.update { $0 = false } }

    /// An entry has taken a call if it gives a result, or throws or crashes as the app would.
    func recording<Result>(_ body: () throws -> Result) throws -> Result {
      do {
        let result = try body()
        state.update { $0 = true }
        return result
      } catch let interruption as Interpreter.Interruption {
        state.update { $0 = true }
        throw interruption
      }
    }
  }
#endif
