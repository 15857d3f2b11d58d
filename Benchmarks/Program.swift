import Foundation

/// Runs a program to its end, and measures it.
struct Program {
  /// What one run has taken.
  struct Cost {
    let seconds: Double
    let mebibytes: Double
  }

  /// A run that has crashed, or could not read its input.
  struct Failure: Error {
    let command: [String]
  }

  #if os(Linux)
    private static let memoryUnitsInMebibyte = 1024.0
  #else
    private static let memoryUnitsInMebibyte = 1024.0 * 1024
  #endif
  /// Exit status 1 only says that there are findings.
  private static let worstWaitStatus: Int32 = 1 << 8

  let path: String
  var cache: URL = FileManager.default.temporaryDirectory

  var environment: [String: String] {
    ProcessInfo.processInfo.environment.merging(["SAYSO_CACHE_DIR": cache.path]) { _, new in new }
  }

  /// `Process` does not give a child's memory, and `wait4` does.
  @discardableResult
  func run(_ arguments: [String]) throws -> Cost {
    let command = ["/bin/sh", "-c", #"exec "$@" >/dev/null 2>&1"#, "sh", path] + arguments
    let words = command.map { strdup($0) } + [nil]
    let settings = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for word in words + settings { free(word) } }
    var child = pid_t()
    var status = Int32()
    var usage = rusage()
    let start = Date()
    guard posix_spawn(&child, command[0], nil, nil, words, settings) == 0, wait4(child, &status, 0, &usage) == child,
      [0, Self.worstWaitStatus].contains(status)
    else { throw Failure(command: [path] + arguments) }
    return Cost(seconds: -start.timeIntervalSinceNow, mebibytes: Double(usage.ru_maxrss) / Self.memoryUnitsInMebibyte)
  }
}

extension [Double] {
  /// `nil` for no numbers.
  var median: Double? { isEmpty ? nil : (sorted()[count / 2] + sorted()[(count - 1) / 2]) / 2 }
}
