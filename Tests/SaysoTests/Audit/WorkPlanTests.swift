import Testing

/// How the audit orders and groups what it finds.
@MainActor
struct WorkPlanTests {
  private let paleTexts: [String: String] = swiftUI(
    (1...6).map { "Text(\"Note \($0)\").foregroundStyle(Color(white: 0.6)).background(.white)" }.joined(separator: "\n")
  )

  @Test func usesOfOneColourAreOneJob() throws {
    let text = try Run("audit", files: paleTexts).output
    #expect(text.ranges(of: "[low-contrast]").count == 1)
    #expect(text.contains("6 uses of ") && text.contains("which passes on #FFFFFF"))
    #expect(text.contains("--rule ID lists each finding of one rule"))
  }

  @Test func aChosenRuleListsEachPlace() throws {
    #expect(try Run("audit", files: paleTexts, "--rule", "low-contrast").output.ranges(of: "[low-contrast]").count == 6)
    #expect(try Run("audit", files: paleTexts, "--rule", "fixed-font").status == 0)
    #expect(try Run("audit", files: paleTexts, "--rule", "low-contrasts").errors.contains("low-contrast?"))
  }

  @Test func theOnlyWayToAScreenLocksPeopleOut() throws {
    let locked = try Run("audit", files: harbour(otherWay: "")).output
    #expect(locked.contains("error: This view responds to a tap"))
    #expect(locked.contains("It is the only way to Tides, which touch can reach and VoiceOver cannot."))
    let open = try Run("audit", files: harbour(otherWay: #"Button("Tides") { showsTides = true }"#)).output
    #expect(!open.contains("only way"))
  }

  @Test func whatIsNearerLaunchComesFirst() throws {
    let files = [
      "App.swift": "import SwiftUI\n@main struct Harbour: App { var body: some Scene { WindowGroup { Start() } } }",
      "A.swift": buttonView("Deep"),
      "Z.swift": """
      import SwiftUI
      struct Start: View {
        var body: some View {
          NavigationStack { NavigationLink("Tides") { Deep() }; Button(action: {}) { Circle() } }
        }
      }
      """,
    ]
    #expect(try Run("audit", files: files).output.hasPrefix("Z.swift:4: error"))
  }

  @Test func aStoryboardFindingNamesItsSceneAndObject() {
    #expect(Run(["audit", Paths.pantry]).output.contains("It is the object awake-switch in Settings."))
  }

  @Test func aLabelThatNoCatalogHasIsUntranslated() throws {
    var files = swiftUI(#"Button {} label: { Image(systemName: "gear") }.accessibilityLabel("Options")"#)
    files["Localizable.xcstrings"] = #"{"sourceLanguage": "en", "strings": {}}"#
    #expect(try Run("audit", files: files, "--locale", "de").output.contains("[missing-translation]"))
    #expect(try !Run("audit", files: files).output.contains("[missing-translation]"))
  }

  private func harbour(otherWay: String) -> [String: String] {
    [
      "App.swift": """
      import SwiftUI
      @main struct Harbour: App { var body: some Scene { WindowGroup { Start() } } }
      struct Start: View {
        @State private var showsTides = false
        var body: some View {
          VStack {
            Text("Harbour")
            Circle().frame(width: 44, height: 44).onTapGesture { showsTides = true }
            \(otherWay)
          }
          .sheet(isPresented: $showsTides) { Tides() }
        }
      }
      struct Tides: View { var body: some View { Text("High water at six") } }
      """
    ]
  }
}
