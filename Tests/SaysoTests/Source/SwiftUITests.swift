import Testing

@MainActor
struct SwiftUITests {
  @Test(arguments: [
    ("Part().background()", "var background: Color?", #"Text("A")"#, "A"),
    (
      "Part().redacted(reason: .placeholder)", #"@Environment(\.redactionReasons) var why"#,
      #"Text(why == .placeholder ? "Wait" : "A")"#, "Wait"
    ),
    ("Part()", #"@Environment(\.dynamicTypeSize) var typeSize"#, #"Text(typeSize > .xxxLarge ? "Big" : "A")"#, "A"),
    ("Part()", "var layout: some Layout { AnyLayout(HStackLayout()) }", #"layout { Text("A") }"#, "A"),
    ("Part()", #"@State var title = """#, #"Text("A").navigationTitle(title)"#, "A"),
  ])
  func aComponentStartsAsItsSurroundingsSay(use: String, members: String, body: String, expected: String) throws {
    let part = "struct Part: View {\n\(members)\nvar body: some View { \(body) } }"
    #expect(try speech(swiftUI(use, rest: part)) == [expected])
  }

  @Test func anAppShowsItsFirstSceneOnly() throws {
    let app =
      #"struct Home: App { var body: some Scene { WindowGroup { Text("A") }; WindowGroup(id: "b") { Text("B") } } }"#
    #expect(try speech(["Home.swift": app]) == ["A"])
  }

  @Test func aProtocolsDefaultDoesNotStandForAnUnknownsOwnVersion() throws {
    let rest = #"protocol Named { func name() -> String }; extension Named { func name() -> String { "Nameless" } }"#
    #expect(try speech(swiftUI("Text(item.name())", members: "let item: any Named", rest: rest)) == ["‹item.name()›"])
  }

  @Test func anOptionalOfAnObservedModelStartsAsNil() throws {
    let files = swiftUI(
      #"if let toast = model.toast { Text(toast) }; Text("A")"#, members: "let model: Model",
      rest: "@Observable class Model { var toast: String? }")
    #expect(try states(files).map(\.speech) == [["A"], ["‹model.toast›", "A"]])
  }

  @Test func aThemeInAnotherFileMakesNoStates() throws {
    var files = swiftUI(#"Text(isOn ? "On" : "Off").foregroundStyle(Theme.ink())"#, members: "let isOn: Bool")
    files["Theme.swift"] =
      "enum Theme { static var isDark = false; static func ink() -> Color { isDark ? .white : .black } }"
    let run = try Run("audit", files: files)
    #expect(run.output.contains("in 2 states"))
  }

  @Test func aTrailingClosureDoesNotFitAnOverloadThatTakesAModel() throws {
    let rest = #"protocol Post {}; extension View { func overlay(post: (any Post)?) -> some View { Text("Wrong") } }"#
    #expect(try speech(swiftUI(#"Circle().overlay { Text("A") }"#, rest: rest)) == ["A"])
  }

  @Test func anEnumsFlagAgreesWithItsCase() throws {
    let rest =
      "enum Phase { case busy, done; var isBusy: Bool { switch self { case .busy: true\ncase .done: false } } }"
    let body =
      #"if phase.isBusy { Text("Wait") }; switch phase { case .busy: Text("Busy")"# + "\n"
      + #"case .done: Text("Done") }"#
    #expect(
      try states(swiftUI(body, members: "let phase: Phase", rest: rest)).map(\.speech) == [["Wait", "Busy"], ["Done"]])
  }

  @Test func anotherTargetsViewDoesNotShadowOneOfSwiftUI() throws {
    var files = swiftUI(#"EmptyView(); Text("A")"#)
    files["Widget/Empty.swift"] = #"struct EmptyView: View { var body: some View { Text("Nothing saved") } }"#
    #expect(try speech(files) == ["A"])
  }

  @Test(arguments: [
    (#"Text("A") + Text("B").bold()"#, ["AB"]),
    (#"Image(decorative: "x"); Image("y", label: Text("Sun"))"#, ["Sun Image"]),
    (#"Label("Save", systemImage: "star").labelStyle(.iconOnly)"#, ["Save"]),
    (#"Link("Help", destination: url)"#, ["Help Button Link"]),
    (#"Button("Pay") {}.disabled(true)"#, ["Pay dimmed Button"]),
    (#"TextField("Name", text: .constant("Al"))"#, ["Al Text field"]),
    (#"SecureField("PIN", text: .constant("12"))"#, ["•• Secure text field"]),
    (#"Slider(value: .constant(4), in: 0...10) { Text("Volume") }"#, ["Volume 40% adjustable"]),
    (
      #"Picker("Size", selection: .constant(1)) { Text("S").tag(0); Text("L").tag(1) }.pickerStyle(.segmented)"#,
      ["S Button 1 of 2", "selected L Button 2 of 2"]
    ),
    (#"List { Section("Fruit") { Text("Fig") } }"#, ["Fruit Heading", "Fig"]),
    (#"VStack { Text("A"); Text("B") }.accessibilityElement(children: .combine)"#, ["A, B"]),
    (#"VStack { Text("A"); Text("B") }.accessibilityElement().accessibilityLabel("C")"#, ["C"]),
    (#"VStack { Text("A"); Text("B") }.accessibilityLabel("C")"#, ["C", "C"]),
    (#"VStack { Text("A"); Text("B").accessibilitySortPriority(1) }"#, ["B", "A"]),
    (#"HStack { VStack { Text("A"); Text("B") }; VStack { Text("C"); Text("D") } }"#, ["A", "C", "B", "D"]),
    (
      #"Text("A").opacity(0); Text("B").accessibilityHidden(true); Circle(); Circle().accessibilityLabel("Dot")"#,
      ["Dot"]
    ),
    (#"Circle().accessibilityRepresentation { Toggle("On", isOn: .constant(true)) }"#, ["On Switch button on"]),
    (
      #"Text("A").navigationTitle("T").toolbar { Button("R") {}; ToolbarItem(placement: .cancellationAction) { Button("L") {} } }"#,
      ["L Button", "T Heading", "R Button", "A"]
    ),
    (
      #"TabView { Text("A").tabItem { Text("One") }; Text("B").tabItem { Text("Two") } }"#,
      ["A", "Tab Bar selected One Tab 1 of 2", "Two Tab 2 of 2"]
    ),
    (#"RemoteImage(url: url).frame(width: 9)"#, ["‹RemoteImage›"]),
    (#"AsyncButton { await go() } label: { Text("Follow") }"#, ["Follow Button"]),
    (#"Text("A").transition(.opacity).padding()"#, ["A"]),
    (#"Text("^[\(3) task](inflect: true)"); Text("^[\(1) task](inflect: true)")"#, ["3 task‹ending›", "1 task"]),
    (#"Text("Rating \(4.5)")"#, ["Rating 4.500000"]),
    (#"List { Text("Inbox").badge(4) }"#, ["Inbox 4"]),
    (
      #"ForEach(["Milk", "Apples"].filter { $0.localizedStandardContains("app") }, id: \.self) { Text($0) }"#,
      ["Apples"]
    ),
    (#"(Text("A") + Text("B")).brandFont()"#, ["AB"]),
    (#"Text("*a* and **b**, 2 * 3 * 4")"#, ["a and b, 2 * 3 * 4"]),
    (#"Text("A").toolbar { ToolbarItem(placement: .keyboard) { Button("Done") {} } }"#, ["A"]),
    (#"Button(action: {}) { Text("Card"); Button("Inner") {} }"#, ["Card Button"]),
    (#"VStackLayout { Text("A"); Text("B") }"#, ["A", "B"]),
    (#"ForEach(["A", "A", "A", "A", "B"], id: \.self) { Text($0) }"#, ["A", "A", "A", "A", "B"]),
  ])
  func viewsAndModifiersAreHeard(body: String, expected: [String]) throws {
    #expect(try speech(swiftUI(body)) == expected)
  }

  @Test func aCombinedRowKeepsItsButtonsAsActions() throws {
    let files = swiftUI(#"HStack { Text("Hello"); Button("Reply") {} }.accessibilityElement(children: .combine)"#)
    #expect(try speech(files, hints: true) == ["Hello Button Actions available"])
  }

  @Test func helpersModifiersAndStylesAreFollowed() throws {
    let rest = """
      struct Titled: ViewModifier { func body(content: Content) -> some View { content.accessibilityAddTraits(.isHeader) } }
      extension View { func titled() -> some View { modifier(Titled()) } }
      struct IconOnly: ButtonStyle { func makeBody(configuration: Configuration) -> some View { Image("gear_16") } }
      extension ButtonStyle where Self == IconOnly { static var iconOnly: Self { .init() } }
      struct Card<Content: View>: View {
        @Environment(\\.isEnabled) var isEnabled
        @ViewBuilder let content: Content
        var body: some View { VStack { content; Text(isEnabled ? "Open" : "Locked") } }
      }
      """
    let files = swiftUI(
      #"Card { Text("A").titled(); Button("Lost") {}.buttonStyle(.iconOnly) }.disabled(true)"#, rest: rest)
    #expect(try speech(files) == ["A Heading", "gear_16 dimmed Button", "Locked"])
  }

  @Test func everyBranchIsHeardInANamedState() throws {
    let body =
      #"if isOn { Text("On") }; switch mode { case .list(let items): ForEach(items) { item in Text(item.title) }; case .empty: Text("None") }; if isOn { Text("Still") }"#
    let found = try states(
      swiftUI(body, members: "@State var isOn = false; let mode: Mode", rest: "enum Mode { case list([Item]), empty }"))
    #expect(found.map(\.name) == ["", "isOn", "mode is .empty"])
    #expect(found.map(\.speech) == [["‹item.title›"], ["On", "‹item.title›", "Still"], ["None"]])
  }

  @Test func aPreviewGivesTheArguments() throws {
    #expect(
      try speech(swiftUI("Text(name)", members: "let name: String", rest: #"#Preview { Home(name: "Ana") }"#)) == [
        "Ana"
      ])
  }

  @Test func readListsScreensAndLeavesOutComponents() throws {
    let rest =
      #"struct Row: View { var body: some View { Text("Row") } }; struct Sheet: View { var body: some View { Text("Sheet") } }"#
    let run = try Run(
      "read",
      files: swiftUI("Row().sheet(isPresented: $shown) { Sheet() }", members: "@State var shown = false", rest: rest),
      "--format", "json")
    #expect(try run.json()["screens"]?.items.map { $0["name"]?.string } == ["Home", "Sheet"])
  }

  @Test func coverageCountsGuessesAgainstCertainty() throws {
    let run = try Run(
      "read", files: swiftUI(#"Text("A"); Text(name); Absent()"#, members: "let name: String"), "--coverage")
    #expect(
      run.output.contains("certain: 1 of 3 (33%)") && run.output.contains("1 stop: the source of Absent is not here"))
  }

  @Test func stateBindingsAndModelsLive() throws {
    let files = swiftUI(
      #"Toggle("Sound", isOn: $model.isOn); Counter(count: $count); Text("Total \(count)")"#,
      members: "@State var count = 1; @State var model = Model()",
      rest:
        #"@Observable class Model { var isOn = false }; struct Counter: View { @Binding var count: Int; var body: some View { Button("More") { count += 1 } } }"#
    )
    #expect(try drive(files, "activate", "next", "activate", "next") == ["on", "More Button", "", "Total 2"])
  }

  @Test func linksPushAndSheetsAndAlertsClose() throws {
    let body = """
      NavigationStack {
        NavigationLink("Open", value: 7)
        Button("Ask") { asks = true }.navigationTitle("Start")
          .navigationDestination(for: Int.self) { Text("Page \\($0)") }
          .alert("Sure?", isPresented: $asks) { Button("Yes") {} }
      }
      """
    let heard = try drive(
      swiftUI(body, members: "@State var asks = false"), "next", "activate", "last", "escape", "last", "activate",
      "escape")
    #expect(
      heard == [
        "Open Button", "Start Back button", "Page 7", "Start Heading", "Ask Button", "Alert Sure?", "Start Heading",
      ])
  }

  @Test func announcementsFocusAndTimersWork() throws {
    let body = """
      Button("Save") {
        isSaved = true
        hasFocus = true
        Task { try? await Task.sleep(for: .seconds(5)); AccessibilityNotification.Announcement("Synced").post() }
      }
      if isSaved { Text("Saved").accessibilityFocused($hasFocus) }
      """
    #expect(
      try drive(
        swiftUI(body, members: "@State var isSaved = false; @AccessibilityFocusState var hasFocus: Bool"), "activate",
        "wait 6") == ["Saved", "Synced"])
  }
}
