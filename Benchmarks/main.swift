import Foundation
import SwiftParser

// Times whole runs of sayso on an app, beside P: SwiftParser parsing each of the app's Swift files once, on one thread.

let words = Array(CommandLine.arguments.dropFirst())
guard words.count >= 2 else {
  print("usage: sayso-benchmark SAYSO APP...")
  exit(2)
}

func seconds(_ body: () throws -> Void) rethrows -> Double {
  let start = Date()
  try body()
  return Date().timeIntervalSince(start)
}

func median(of body: () throws -> Double) rethrows -> Double { try (0..<3).map { _ in try body() }.sorted()[1] }

func run(_ arguments: [String], of program: String = words[0], cache: URL) throws -> Double {
  let process = Process()
  (process.executableURL, process.arguments) = (URL(fileURLWithPath: program), arguments)
  process.environment = ProcessInfo.processInfo.environment.merging(["SAYSO_CACHE_DIR": cache.path]) { _, new in new }
  (process.standardOutput, process.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
  let finished = DispatchSemaphore(value: 0)
  process.terminationHandler = { _ in finished.signal() }
  let time = try seconds {
    try process.run()
    finished.wait()
  }
  guard process.terminationReason == .exit, process.terminationStatus < 2 else { throw CocoaError(.executableLoad) }
  return time
}

for app in words.dropFirst() {
  // The edits go to a copy.
  let scratch = FileManager.default.temporaryDirectory.appendingPathComponent("sayso-benchmark-\(UUID().uuidString)")
  let (copy, cache) = (scratch.appendingPathComponent("app"), scratch.appendingPathComponent("cache"))
  try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: scratch) }
  try FileManager.default.copyItem(at: URL(fileURLWithPath: app), to: copy)
  let paths = try FileManager.default.subpathsOfDirectory(atPath: copy.path).filter {
    $0.hasSuffix(".swift") && !$0.contains("Tests/")
  }.sorted()
  let files = try paths.map {
    (
      url: copy.appendingPathComponent($0),
      text: String(decoding: try Data(contentsOf: copy.appendingPathComponent($0)), as: UTF8.self)
    )
  }
  let baseline = median { seconds { for file in files { _ = Parser.parse(source: file.text) } } }
  let read = try median { try run(["read", copy.path], cache: cache) }
  let cold = try median { try run(["audit", copy.path, "--no-cache"], cache: cache) }
  for step in [
    ["init"], ["add", "-A"], ["-c", "user.name=B", "-c", "user.email=b@example.invalid", "commit", "-m", "Base"],
  ] {
    _ = try run(["git", "-C", copy.path] + step, of: "/usr/bin/env", cache: cache)
  }
  let views = files.filter { $0.text.contains("var body: some View") || $0.text.contains("viewDidLoad") }
  /// The median over nine files of views, spread evenly, each edited by itself.
  func afterOneEdit(_ command: [String]) throws -> Double {
    guard !views.isEmpty else { return .nan }
    _ = try run(command, cache: cache)
    return try (1...9).map { number in
      let file = views[views.count * number / 10]
      try Data(("// Edited.\n" + file.text).utf8).write(to: file.url)
      defer { try? Data(file.text.utf8).write(to: file.url) }
      return try run(command, cache: cache)
    }.sorted()[4]
  }
  let (warm, diff) = (try afterOneEdit(["audit", copy.path]), try afterOneEdit(["diff", "--base", "HEAD", copy.path]))
  func figure(_ time: Double) -> String { String(format: "%.2f s (%.2f P)", time, time / baseline) }
  print(
    "\(app): \(files.count) files, P \(String(format: "%.2f", baseline)) s; read \(figure(read)); audit \(figure(cold)); "
      + "after one edit, audit \(figure(warm)) and diff \(figure(diff))"
  )
}
var usage = rusage()
getrusage(-1, &usage)
#if os(Linux)
  print("Peak memory of any run: \(usage.ru_maxrss >> 10) MiB")
#else
  print("Peak memory of any run: \(usage.ru_maxrss >> 20) MiB")
#endif
