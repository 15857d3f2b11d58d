import Foundation
import SaysoInput
import SaysoKit
import Testing

@testable import SaysoCLI

/// Places that tests read from.
enum Paths {
  static let repository: URL = (0..<4).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
    url.deletingLastPathComponent()
  }
  static let pantry: String = repository.appendingPathComponent("Examples/Pantry").path
  /// The built command, for what only a process of its own can show.
  static let program: String = repository.appendingPathComponent(".build/debug/sayso").path

  /// Reference cases and samples from other projects, which are not distributed with this one.
  static let reference: URL = repository.deletingLastPathComponent().appendingPathComponent("shared")
  static let hasReference: Bool = FileManager.default.fileExists(atPath: reference.appendingPathComponent("cases").path)

  static func text(_ path: String) throws -> String {
    try String(contentsOf: repository.appendingPathComponent(path), encoding: .utf8)
  }
}

/// One run of the command line, in this process.
struct Run {
  let status: Int32
  let output: String
  let errors: String

  @MainActor
  init(_ words: [String], input: String = "", cache: URL? = nil) {
    let streams = Locked((output: "", errors: ""))
    let answers = Locked(input.split(separator: "\n", omittingEmptySubsequences: false)[...])
    let console = Console(
      writeOutput: { text in streams.update { $0.output += text } },
      writeError: { text in streams.update { $0.errors += text } },
      readInput: { Data(input.utf8) }, readAnswer: { answers.update { $0.popFirst().map(String.init) } },
      cacheFolder: cache)
    status = Program.run(words, console: console).rawValue
    (output, errors) = streams.update { $0 }
  }

  /// Runs a command on a new folder that holds the files.
  @MainActor
  init(_ command: String, files: [String: String], _ options: String...) throws {
    self = try withFolder(files) { Run([command, $0] + options) }
  }

  func json() throws -> JSONNode { try JSONParser.parse(output[...], in: TextFile(path: "output", text: output)).node }

  /// What text output gives for each stop, without its number or its mark.
  var heard: [String] {
    output.split(separator: "\n").compactMap { line in
      guard let number = line.range(of: #"^  \d+\. "#, options: .regularExpression) else { return nil }
      return line[number.upperBound...].components(separatedBy: "  [")[0]
    }
  }

  /// Each finding of text output as `line severity rule`.
  var findings: [String] {
    output.split(separator: "\n").filter { $0.hasSuffix("]") && !$0.hasPrefix(" ") }.map {
      $0.replacingOccurrences(
        of: #"^[^:]*:(\d+): (\w+): .*\[([a-z-]+)\]$"#, with: "$1 $2 $3", options: .regularExpression)
    }
  }
}

func withFolder<Result>(_ files: [String: String], _ body: (String) throws -> Result) throws -> Result {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("sayso-\(UUID().uuidString)")
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  for (path, text) in files {
    let url = folder.appendingPathComponent(path)
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: url)
  }
  return try body(folder.path)
}

/// SplitMix64, so that a failing property test can be run again.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
    return value ^ (value >> 31)
  }
}

extension ScreenElement {
  func with(_ change: (inout ScreenElement) -> Void) -> ScreenElement {
    var element = self
    change(&element)
    return element
  }

  static func text(_ label: SpokenText, x: Double = 0, y: Double) -> ScreenElement {
    ScreenElement(label: label, frame: ScreenRect(x: x, y: y, width: 40, height: 20))
  }
}

func heard(_ elements: ScreenElement..., options: SpeechOptions = SpeechOptions()) -> [String] {
  Transcript(of: Screen(elements: elements), options: options).lines
}
