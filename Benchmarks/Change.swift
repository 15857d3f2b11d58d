import Foundation

/// An ordinary edit to an app.
enum Change: String, CaseIterable {
  case literal = "a literal"
  case property = "a new property"
  case view = "a new view"
  case file = "a new file"
  case string = "a new string"
  case storyboard = "a storyboard change"

  /// The configuration includes it, as adding it to a target would.
  static let newFileName: String = "AddedByBenchmark.swift"
  private static let newView =
    "\nimport SwiftUI\nstruct AddedByBenchmark: View { var body: some View { Text(\"Added\") } }\n"

  static var startOfLiteral: Regex<Substring> { /[(= ]"(?=[A-Za-z][^"\\\n]*")/ }

  /// The file to write and its text, for an edit at or near a screen's file. `nil` if the app has nothing to change so.
  func applied(near screen: URL, among files: [URL]) -> (file: URL, text: String)? {
    switch self {
    case .literal: Self.inserting("x", after: Self.startOfLiteral, in: screen)
    case .property: Self.inserting("\nlet addedByBenchmark = 1\n", after: /(struct|class) \w+: [^{]*\{/, in: screen)
    case .view: Self.inserting(Self.newView, after: /\z/, in: screen)
    case .file: (screen.deletingLastPathComponent().appendingPathComponent(Self.newFileName), Self.newView)
    case .string:
      files.lazy.compactMap { file in
        file.path.contains(/(en|Base)\.lproj\/Localizable\.strings$/)
          ? Self.inserting("\n\"added\" = \"Added\";\n", after: /\z/, in: file)
          : file.lastPathComponent == "Localizable.xcstrings"
            ? Self.inserting(#""Added by benchmark" : {},"#, after: /"strings" ?: \{(?=\s*")/, in: file) : nil
      }.first
    case .storyboard:
      files.lazy.filter { $0.pathExtension == "storyboard" && !$0.lastPathComponent.contains("Launch") }
        .compactMap { Self.inserting("x", after: /\ text="/, in: $0) }.first
    }
  }

  private static func inserting(_ words: String, after pattern: some RegexComponent, in file: URL) -> (URL, String)? {
    guard var text = try? String(contentsOf: file, encoding: .utf8), let match = text.firstRange(of: pattern) else {
      return nil
    }
    text.insert(contentsOf: words, at: match.upperBound)
    return (file, text)
  }
}
