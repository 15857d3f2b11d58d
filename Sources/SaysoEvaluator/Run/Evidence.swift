/// Tracks the guesses that the value being worked out, and the branch being run, rest on.
final class Evidence {
  /// The first doubt that the present expression has met.
  var current: Doubt?
  /// Set while running code that is reached only by a guess.
  var branch: Doubt?

  /// Set once code has thrown, or has not thrown, only by a guess. Whatever would catch the error takes it.
  var possibleError: Doubt?

  /// Set once a guess has kept a result builder's `if` from giving anything, which no value can then tell.
  var omission: Doubt?

  func takePossibleError() -> Doubt? {
    defer { possibleError = nil }
    return possibleError
  }

  func raise(_ doubt: Doubt?) {
    if current == nil { current = doubt }
  }

  /// The result with its doubt, which whatever it is a part of has too.
  @inline(__always) func watching<Result>(_ body: () throws -> Result) rethrows -> (result: Result, doubt: Doubt?) {
    let outer = current
    current = nil
    defer { if outer != nil { current = outer } }
    return (try body(), current)
  }

  /// The result with its doubt, which goes no further: the caller keeps it with whatever it touches.
  @inline(__always) func containing<Result>(_ body: () throws -> Result) rethrows -> (result: Result, doubt: Doubt?) {
    let outer = current
    current = nil
    defer { current = outer }
    return (try body(), current)
  }

  /// Runs a branch that the doubt, if there is one, has led to.
  @inline(__always) func under<Result>(_ doubt: Doubt?, _ body: () throws -> Result) rethrows -> Result {
    let outer = branch
    branch = doubt ?? outer
    defer { branch = outer }
    return try body()
  }

  /// Runs code that would do the same whatever has led to it, such as an initial value.
  func apart<Result>(_ body: () throws -> Result) rethrows -> (result: Result, doubt: Doubt?) {
    let outer = branch
    branch = nil
    defer { branch = outer }
    return try containing(body)
  }
}
