import Foundation

// Times whole runs of sayso, beside P: SwiftParser parsing each of an app's Swift files once, on one thread.

let words = Array(CommandLine.arguments.dropFirst())
guard let sayso = words.first, words.count > 1 else {
  print("usage: sayso-benchmark SAYSO APP...")
  exit(2)
}

func inScratchFolder<Result>(_ body: (URL) throws -> Result) throws -> Result {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("sayso-benchmark-\(UUID().uuidString)")
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  return try body(folder)
}

func row(_ cells: [String]) { print("| " + cells.joined(separator: " | ") + " |") }
func figure(_ value: Double?, _ unit: String) -> String { value.map { String(format: "%.2f ", $0) + unit } ?? "" }

let apps = words.dropFirst().map { URL(fileURLWithPath: $0) }
let trials = try apps.map { app in try inScratchFolder { try AppTrial(of: app, sayso: sayso, in: $0) } }
let header = ["Run", "Aim", "Median", "Slowest"] + apps.map(\.lastPathComponent)
row(header)
row(header.map { _ in "---" })
row(["P", "", "", ""] + trials.map { figure($0.baseline, "s") })
for run in trials.map(\.seconds).max(by: { $0.count < $1.count })?.map(\.run) ?? [] {
  let shares = trials.compactMap { trial in trial[run].map { $0 / trial.baseline } }
  let aim = [AppTrial.cold: "0.5 P, and 1 P at the slowest", AppTrial.keystroke: "0.05 P"][run] ?? "0.1 P"
  row([run, aim, figure(shares.median, "P"), figure(shares.max(), "P")] + trials.map { figure($0[run], "s") })
}
let memory = trials.map(\.mebibytes)
row(["Peak memory", "400 MiB"] + ([memory.median ?? 0, memory.max() ?? 0] + memory).map { "\(Int($0)) MiB" })
for growth in Growth.allCases {
  let cost = try inScratchFolder { try growth.cost(with: Program(path: sayso), in: $0) }
  row([
    "Ten times \(growth.rawValue)", "12 times",
    "\(figure(cost.time, "times the time")), \(figure(cost.memory, "the memory"))",
  ])
}
