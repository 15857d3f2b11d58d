import Testing

/// A small project, with what has to be heard and found in it.
struct CorpusCase: Sendable, CustomTestStringConvertible {
  struct File: Sendable {
    let path: String
    /// Without its markers.
    var text: String

    var isSwift: Bool { path.hasSuffix(".swift") }
  }

  /// A command of a script, and what it makes VoiceOver say, if that is checked.
  struct Step: Sendable {
    let command: String
    let heard: String?
  }

  let document: String
  let title: String
  /// The line of its title in the document.
  var line: Int = 1
  var screen: String = "Home"
  var options: [String] = []
  var isRenamed: Bool = true
  /// The rule that must find nothing in it, not even for review.
  var mendedRule: String?
  var files: [File] = []
  /// What some of the files hold after each finding of the rule has had its edit, with the words if it needs any.
  var fix: (rule: String, words: String?, files: [File]) = ("", nil, [])
  var markers: [Marker] = []
  var scripts: [[Step]] = []
  /// What is wrong with the way it is written.
  var mistakes: [String] = []

  var testDescription: String { "\(document):\(line) \(title)" }
  var swiftFiles: [File] { files.filter(\.isSwift) }

  mutating func addFile(_ path: String, lines: some Sequence<Substring>) {
    var code: [Substring] = []
    for (offset, line) in lines.enumerated() {
      let (rest, found) = Marker.taken(from: line, file: path, number: offset + 1)
      code.append(found.isEmpty || rest.last != " " ? rest : rest.dropLast())
      markers += found
    }
    files.append(File(path: path, text: code.joined(separator: "\n") + "\n"))
  }

  mutating func addScript(lines: some Sequence<Substring>) {
    let steps = lines.filter { !$0.trimmed.isEmpty && !$0.trimmed.hasPrefix("#") }.map { line in
      guard let arrow = line.firstRange(of: "=>") else { return Step(command: line.trimmed, heard: nil) }
      return Step(command: line[..<arrow.lowerBound].trimmed, heard: line[arrow.upperBound...].trimmed)
    }
    scripts.append(steps)
  }
}

extension CorpusCase {
  /// A case that is built in code. The files may hold markers.
  init(_ title: String, files: [String: String], screen: String = "Home", options: [String] = []) {
    self.init(document: "code", title: title, screen: screen, options: options)
    for (path, text) in files.sorted(by: { $0.key < $1.key }) { addFile(path, lines: text.lines) }
  }

  /// The cases of a Markdown document.
  static func all(in markdown: String, named document: String) -> [CorpusCase] {
    var cases: [CorpusCase] = []
    var lines = markdown.lines[...]
    while let line = lines.popFirst() {
      if line.hasPrefix("## ") {
        cases.append(CorpusCase(document: document, title: line.dropFirst(3).trimmed, line: lines.startIndex))
      } else if line.hasPrefix("```") {
        let fence = line.prefix { $0 == "`" }
        let block = lines.prefix { $0.trimmed != fence }
        lines = lines.dropFirst(block.count + 1)
        guard !cases.isEmpty else { continue }
        cases[cases.count - 1].addBlock(block, heading: line.dropFirst(fence.count))
      } else if !cases.isEmpty {
        cases[cases.count - 1].readSetting(line)
      }
    }
    return cases
  }

  private static let afterFix = " fixed"

  private mutating func addBlock(_ lines: ArraySlice<Substring>, heading: Substring) {
    let words = heading.split(separator: " ", maxSplits: 1)
    if words == ["script"] {
      addScript(lines: lines)
    } else if words.count == 2, words[1].hasSuffix(Self.afterFix) {
      fix.files.append(
        File(path: words[1].dropLast(Self.afterFix.count).trimmed, text: lines.joined(separator: "\n") + "\n"))
    } else if words.count == 2 {
      addFile(words[1].trimmed, lines: lines)
    } else {
      mistakes.append("a fenced block needs a language and a path, or the word script")
    }
  }

  private mutating func readSetting(_ line: Substring) {
    let parts = line.split(separator: ":", maxSplits: 1).map(\.trimmed)
    guard parts.count == 2 else { return }
    switch parts[0] {
    case "screen": screen = parts[1]
    case "options": options = parts[1].split(separator: " ").map(String.init)
    case "mends": mendedRule = parts[1]
    case "fix": fix.rule = parts[1]
    case "words": fix.words = parts[1]
    case "renamed": isRenamed = parts[1] != "no"
    default: break
    }
  }
}

extension StringProtocol {
  var trimmed: String { String(drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed()) }
}

extension String {
  fileprivate var lines: [Substring] { split(separator: "\n", omittingEmptySubsequences: false) }
}
