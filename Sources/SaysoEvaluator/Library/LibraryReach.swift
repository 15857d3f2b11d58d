import SaysoKit

#if DEBUG
  /// Records whether an entry has taken a call, so that a test can find the entries that no case reaches.
  final class LibraryReach: Sendable {
    private let state = Locked(false)

    var isReached: Bool { state.update { $0 } }

    func reset() { state.update { $0 = false } }

    /// An entry has taken a call if it gives a result, or throws, sleeps or crashes as the app would.
    func recording<Result>(_ body: () throws -> Result) throws -> Result {
      do {
        let result = try body()
        state.update { $0 = true }
        return result
      } catch let error where error is Interpreter.Interruption || error is Suspension {
        state.update { $0 = true }
        throw error
      }
    }
  }
#endif
