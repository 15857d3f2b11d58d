import Foundation
import Testing

extension String {
  fileprivate static func * (text: String, count: Int) -> String { String(repeating: text, count: count) }
}

@MainActor
struct LimitTests {
  nonisolated private static let excesses: [String: (files: [String: String], cause: String)] = [
    "nested closures": (swiftUI("VStack { " * 20_000 + "Text(\"a\")" + " }" * 20_000), "deep"),
    "a long chain": (swiftUI("Text(\"a\")" + "\n.padding()" * 50_000), "deep"),
    "a long sum": (swiftUI("Text(\"a\"" + " + \"a\"" * 50_000 + ")"), "deep"),
    "recursion": (swiftUI("Text(more(1))", members: "func more(_ n: Int) -> String { more(n + 1) }"), "nested more"),
    "doubling calls": (
      swiftUI("Text(f(60))", members: "func f(_ n: Int) -> String { n == 0 ? \"\" : f(n - 1) + f(n - 1) }"), "steps"
    ),
    "a merge conflict": (swiftUI("Text(\"a\")\n<<<<<<< HEAD\nText(\"b\")\n=======\n>>>>>>> other"), "merge conflict"),
  ]

  @Test(arguments: excesses.keys.sorted())
  func whatIsTooMuchIsAProblemThatNamesTheFile(name: String) throws {
    let (files, cause) = try #require(Self.excesses[name])
    let run = try Run("read", files: files)
    #expect(run.errors.hasPrefix("Home.swift:") && run.errors.contains(cause))
  }

  @Test(arguments: [
    #"ForEach(0..<2_000_000_000) { Text("Row \($0)") }"#,
    #"Text("\(Int.max + 1) \(Int.min / -1) \(1 << 900) \(5 % 0) \(Int(1e300)) \(-Int.min) \(abs(Int.min))")"#,
    #"Text("Wide").frame(width: .infinity, height: 0.0 / 0.0).padding(-1e308).offset(x: 1e308 * 10)"#,
    #"Text(String(repeating: "ab", count: 2_000_000_000)); Text("\(Array(repeating: 1, count: Int.max).count)")"#,
    #"Text((0..<60).reduce("a") { text, _ in text + text })"#,
    #"Text("\((0..<60).reduce([1]) { list, _ in list + list }.count)")"#,
    #"Text("\((0..<60).reduce([1]) { list, _ in [list, list] })")"#,
    #"ForEach(Array(stride(from: 0, to: 9, by: 0)), id: \.self) { Text("\([1][$0 - 5]) \("a".prefix(-1))") }"#,
    #"Home(); Home()"#,
    #"Text({ func g<T>(_ x: T) -> String { g((x, x)) }; return g(1) }())"#,
    #"Text("n \(1 << 63) \(-9223372036854775807 - 1)"); ForEach(0..<9223372036854775807) { Text("\($0)") }"#,
    #"Text(Names.Title(wrong: 1))"#,
  ])
  func whatWouldCrashOrNeverEndLeavesTheRestOfTheScreen(code: String) throws {
    let run = try Run(
      "read", files: swiftUI(#"Text("Before"); Part(); Text("After")"#, rest: part(code)), "--screen", "Home")
    #expect(run.status == 0)
    #expect(run.heard.first == "Before")
    #expect(run.heard.last == "After")
    #expect(run.heard.count > 2, "what could not be evaluated has to be a stop, and not nothing")
  }

  private func part(_ code: String) -> String {
    "struct Part: View { var body: some View { \(code) } }\nenum Names { static func Title(a: Int, b: Int) -> String { \"\" } }"
  }

  @Test func statesThatTakeTooLongAreListedAsNotRead() throws {
    let flags = (0..<8).map { "let flag\($0): Bool" }.joined(separator: "\n")
    let rows = (0..<8).map { "if flag\($0) { Text(\"Row \($0)\") }" }.joined(separator: "\n")
    let slow = "func slow() -> String { _ = Array(repeating: 0, count: 90_000); return \"a\" }"
    let body = "Text((0..<14).map { _ in slow() }.joined())\n" + rows
    let run = try Run("read", files: swiftUI(body, members: flags + "\n" + slow))
    #expect(run.output.contains("Its states take too long to read, so"))
  }

  @Test func aBudgetThatIsHitWhileDrivingIsAProblem() throws {
    let files = swiftUI(#"Button("Go") { _ = more(1) }"#, members: "func more(_ n: Int) -> String { more(n + 1) }")
    let run = try withFolder(files) { Run(["run", "-", $0], input: "activate") }
    #expect(run.errors.contains("Home.swift:3: calls are nested"))
  }

  @Test func anEndlessLoopOnAnUnknownEndsWhileDriving() throws {
    let run = try withFolder(uiKit("while true { total += 1 }")) { Run(["run", "-", $0], input: "next") }
    #expect(run.errors.contains("evaluation stopped after"))
  }

  @Test func anUnknownCanBeSetToItsOwnOpposite() throws {
    let load =
      #"store.flag = !store.flag; let label = UILabel(); label.text = store.flag ? "On" : "Off"; view.addSubview(label)"#
    #expect(try states(uiKit(load, members: "let store: Store")).map(\.speech) == [["On"], ["Off"]])
  }

  @Test(arguments: ["swift", "SWIFT"], [String.Encoding.utf8, .utf16, .utf16BigEndian])
  func sourceAndStringsReadTheSameHoweverTheyAreSaved(suffix: String, encoding: String.Encoding) throws {
    let source =
      "import SwiftUI\nstruct Home: View {\nvar body: some View {\nText(\"key\")\nText(\"\"\"\n  Café\n  \"\"\")\n}\n}"
    let run = try withFolder(["Été 1/en.lproj/Keep": ""]) { folder in
      for (path, text) in [
        ("Home.\(suffix)", source), ("en.lproj/Localizable.strings", "/* a */\n\"key\" = \"Crème\";\n"),
      ] {
        let saved = (encoding == .utf16 ? "" : "\u{FEFF}") + text.replacingOccurrences(of: "\n", with: "\r\n")
        try saved.data(using: encoding)?.write(to: URL(fileURLWithPath: "\(folder)/Été 1/\(path)"))
      }
      return Run(["read", folder])
    }
    #expect(run.heard == ["Crème", "Café"] && run.errors.isEmpty)
  }

  @Test(arguments: [
    ("next\n", 20_001, "-:20001: a script may have at most 20000 lines"),
    ("given Home.a = 1\n", 1001, "-:1001: a script may have at most 1000 givens"),
  ])
  func aScriptThatIsTooLongIsRefused(line: String, count: Int, message: String) throws {
    let run = try withFolder(swiftUI(#"Text("Hi")"#)) {
      Run(["run", "-", $0], input: String(repeating: line, count: count))
    }
    #expect(run.status == 2 && run.errors.contains(message))
  }

  @Test func anAppWithTooManyScreensIsOnlyMappedByReferences() throws {
    let files = [
      "All.swift": (0...3000).map { "struct V\($0): View { var body: some View { Text(\"A\") } }\n" }.joined()
    ]
    #expect(try Run("map", files: files).errors.contains("3001 screens, and at most 3000 are run"))
  }

  @Test(arguments: ["read", "fix"])
  func manySquareBracketsInARowAreAProblemAndNoHang(command: String) throws {
    let deep = String(repeating: "[ ", count: 40) + "1" + String(repeating: "]", count: 40)
    let run = try Run(
      command, files: swiftUI(#"Image("bg_leaves"); Text("\(count)")"#, members: "var count: Int { \(deep).count }"))
    #expect(run.errors.contains("Home.swift:3: ") && run.errors.contains("the file is read as far as it goes"))
  }
}
