import Testing

@MainActor
struct LanguageTests {
  @Test(arguments: [
    (
      #"enum Size: String { case small, large = "Big" }"#, #"Size.allCases.map(\.rawValue).joined(separator: "/")"#,
      "small/Big"
    ),
    (
      "enum E { case a(Int), b }\nfunc f(_ e: E) -> Int { switch e { case .a(let n) where n > 1: n * 2\ndefault: 0 } }",
      "f(.a(4))", "8"
    ),
    (
      #"protocol P { var n: String { get } }; extension P { var hi: String { "Hi " + n } }; struct S: P { let n: String }"#,
      #"S(n: "Al").hi"#, "Hi Al"
    ),
    ("class A { func n() -> Int { 1 } }; class B: A { override func n() -> Int { super.n() + 1 } }", "B().n()", "2"),
    (
      "struct C { var n = 0; mutating func up(by k: Int = 2) { n += k } }\nfunc f() -> Int { var a = C(); let b = a; a.up(); return a.n * 10 + b.n }",
      "f()", "20"
    ),
    ("func f() -> Int { var n = 1; fillIn(&n); return n }", "f()", "‹fillIn›"),
    (#"func f() -> Int { var n = 0; Scanner(string: "FF").scanHexInt64(&n); return n }"#, "f()", "255"),
    ("let a = UUID(); let b = UUID()", #"a == b ? "same" : a == a ? "other" : "none""#, "other"),
    ("func f(_ x: Int?) -> Int { guard let x else { return -1 }; return x }", "f(nil) + f(3)", "2"),
    ("func sum(_ n: Int) -> Int { var t = 0; for i in 1...n where i % 2 == 1 { t += i }; return t }", "sum(5)", "9"),
    (
      "struct Box<T> { let v: T; func map<U>(_ f: (T) -> U) -> Box<U> { Box<U>(v: f(v)) } }",
      "Box(v: 2).map { $0 + 1 }.v", "3"
    ),
    (#"extension String { var loud: String { uppercased() + "!" } }"#, #""hey".loud"#, "HEY!"),
    ("func f(_ n: inout Int) { n = 7 }; func g() -> Int { var n = 1; f(&n); return n }", "g()", "7"),
    ("#if os(macOS)\nlet name = 1\n#elseif os(iOS) && !DEBUG\nlet name = 2\n#else\nlet name = 3\n#endif", "name", "2"),
    (
      "struct T { var n = 0 { didSet { m = oldValue + n } }; var m = 0 }\nfunc f() -> Int { var t = T(); t.n = 4; t.n = 5; return t.m }",
      "f()", "9"
    ),
    ("func f() throws -> Int { throw E.x }; enum E: Error { case x }", "(try? f()) ?? 6", "6"),
    ("", "1 + 2 * 3 == 7 && 2 > 1 ? 10 - 4 - 3 : 0", "3"), ("", "Elsewhere.value", "‹Elsewhere.value›"),
  ])
  func codeIsEvaluated(declarations: String, expression: String, expected: String) throws {
    let files = swiftUI("Text(verbatim: \"\\(\(expression))\")").merging(["Other.swift": declarations]) { first, _ in
      first
    }
    #expect(try speech(files) == [expected])
  }

  @Test func aConditionInsideAModifierChainIsResolvedForIOS() throws {
    #expect(
      try speech(
        swiftUI("Text(\"A\")\n#if os(iOS)\n.accessibilityLabel(\"B\")\n#else\n.accessibilityLabel(\"C\")\n#endif")) == [
          "B"
        ])
  }

  @Test func aNameResolvesInItsOwnModuleFirst() throws {
    let files = [
      "App/Home.swift": "struct Home: View { var body: some View { Row() } }",
      "App/Row.swift": #"struct Row: View { var body: some View { Text("App") } }"#,
      "Widget/Row.swift": #"struct Row: View { var body: some View { Text("Widget") } }"#,
    ]
    #expect(try speech(files) == ["App"])
  }

  @Test func aFileWithAnErrorIsReadAsFarAsItGoes() throws {
    let run = try Run("read", files: swiftUI("Text(\"Before\")\nText(\"After\" +)"))
    #expect(run.heard.first == "Before")
    #expect(run.errors.contains("Home.swift:6: the Swift here is not valid"))
  }

  @Test func testsAndIgnoredFilesAreListedAsSkipped() throws {
    let view = #"struct Other: View { var body: some View { Text("No") } }"#
    let files = swiftUI(#"Text("Yes")"#).merging([
      ".gitignore": "/Generated\n", "Generated/A.swift": view, "AppTests/B.swift": view,
    ]) { first, _ in first }
    let run = try Run("read", files: files)
    #expect(run.heard == ["Yes"])
    #expect(
      run.output.contains("Skipped Generated: ignored by git.") && run.output.contains("Skipped AppTests: tests."))
  }

  @Test func stringsTablesGiveTextsAndPlurals() throws {
    let catalog = """
      {"sourceLanguage": "en", "strings": {"%lld items": {"localizations": {"de": {"variations": {"plural": {
        "one": {"stringUnit": {"value": "%lld Ding"}}, "other": {"stringUnit": {"value": "%lld Dinge"}}}}}}}}}
      """
    let plurals = """
      <plist><dict><key>days</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
      <key>n</key><dict><key>one</key><string>%d Tag</string><key>other</key><string>%d Tage</string></dict></dict></dict></plist>
      """
    let body = #"""
      Text("\(1) items"); Text("\(3) items"); Text(L10n.hello("Al"))
      Text(String.localizedStringWithFormat(NSLocalizedString("days", tableName: "More", comment: ""), 2))
      """#
    let files = swiftUI(
      body,
      rest:
        #"enum L10n { static func hello(_ p: Any) -> String { L10n.tr("More", "hello", String(describing: p)) }; static func tr(_ t: String, _ k: String, _ a: CVarArg...) -> String { lookUp() } }"#
    )
    .merging([
      "Localizable.xcstrings": catalog, "de.lproj/More.strings": #""hello" = "Hallo %1$@";"#,
      "de.lproj/More.stringsdict": plurals,
    ]) { first, _ in first }
    #expect(try speech(files, locale: "de") == ["1 Ding", "3 Dinge", "Hallo Al", "2 Tage"])
  }
}
