import Foundation
import SwiftParser

/// The times of every kind of run on a copy of one app.
struct AppTrial {
  /// What the benchmark needs of `sayso map`.
  private struct Map: Decodable {
    struct Screen: Decodable {
      let name: String
      let file: String
    }

    let screens: [Screen]
  }

  static let cold: String = "`audit`, no cache"
  static let keystroke: String = "`lsp`, after a keystroke"
  /// Each figure of a warm run is the median over so many screens, spread evenly over the map.
  private static let screensTried = 3

  /// The seconds that SwiftParser takes over each of the app's Swift files, on one thread.
  private(set) var baseline: Double = 0
  /// By the kind of run, in the order in which they were made.
  private(set) var seconds: [(run: String, median: Double)] = []
  private(set) var mebibytes: Double = 0
  private let sayso: Program
  private let copy: URL

  init(of app: URL, sayso path: String, in scratch: URL) throws {
    sayso = Program(path: path, cache: scratch.appendingPathComponent("cache"))
    copy = scratch.appendingPathComponent("app")
    try FileManager.default.copyItem(at: app.resolvingSymlinksInPath(), to: copy)
    let paths = try FileManager.default.subpathsOfDirectory(atPath: copy.path).filter { !$0.contains("Tests/") }
    let files = paths.sorted().map(copy.appendingPathComponent)
    let texts = files.filter { $0.pathExtension == "swift" }.compactMap { try? String(contentsOf: $0, encoding: .utf8) }
    let start = Date()
    for text in texts { _ = Parser.parse(source: text) }
    baseline = -start.timeIntervalSinceNow

    try Data(#"{"include": ["\#(Change.newFileName)"]}"#.utf8).write(to: copy.appendingPathComponent(".sayso.json"))
    let author = ["-c", "user.name=B", "-c", "user.email=b@example.invalid"]
    for step in [["init"], ["add", "-A"], author + ["commit", "-m", "Base"]] {
      try Program(path: "git").run(["-C", copy.path] + step)
    }
    let screens = try screens(listedAt: scratch.appendingPathComponent("map.json"), among: paths.sorted())
    note(Self.cold, [try run(["audit", "--no-cache"])])
    for command in [["audit"], ["diff", "--base", "HEAD"]] {
      _ = try run(command)
      for change in Change.allCases {
        let edits = screens.compactMap { change.applied(near: copy.appendingPathComponent($0.file), among: files) }
        let distinct = Dictionary(edits) { first, _ in first }
        note("`\(command[0])` after \(change.rawValue)", try distinct.map { try run(command, writing: $1, to: $0) })
      }
    }
    note("`read --screen`", try screens.map { try run(["read", "--screen", $0.name]) })
    note("`render`", screens.compactMap { try? run(["render", "--screen", $0.name]) })
    note(
      Self.keystroke,
      try screens.flatMap { try Typist(sayso: sayso, folder: copy).times(in: copy.appendingPathComponent($0.file)) })
  }

  subscript(run: String) -> Double? { seconds.first { $0.run == run }?.median }

  /// A scene of a storyboard goes with the file of its class.
  private func screens(listedAt file: URL, among paths: [String]) throws -> [Map.Screen] {
    try sayso.run(["map", copy.path, "--no-run", "--format", "json", "--output", file.path])
    let listed = try JSONDecoder().decode(Map.self, from: Data(contentsOf: file)).screens
    let inSwift = listed.filter { $0.file.hasSuffix(".swift") }
    let scenes = listed.compactMap { screen in
      paths.first { $0.hasSuffix("/\(screen.name).swift") }.map { Map.Screen(name: screen.name, file: $0) }
    }
    let all = inSwift.isEmpty ? scenes : inSwift
    return all.isEmpty ? [] : (1...Self.screensTried).map { all[all.count * $0 / (Self.screensTried + 1)] }
  }

  private mutating func note(_ run: String, _ times: [Double]) {
    if let median = times.median { seconds.append((run, median)) }
  }

  private mutating func run(_ command: [String]) throws -> Double {
    let cost = try sayso.run(command + [copy.path])
    mebibytes = max(mebibytes, cost.mebibytes)
    return cost.seconds
  }

  private mutating func run(_ command: [String], writing text: String, to file: URL) throws -> Double {
    let old = try? Data(contentsOf: file)
    try Data(text.utf8).write(to: file)
    let seconds = try run(command)
    try old?.write(to: file) ?? FileManager.default.removeItem(at: file)
    return seconds
  }
}
