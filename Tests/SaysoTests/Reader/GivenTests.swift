import Testing

/// Data that a script supplies, what is said where a gesture leads nowhere, and routes.
@MainActor
struct GivenTests {
  private static let app: String = #"""
    import SwiftUI
    @main struct Shelf: App { var body: some Scene { WindowGroup { Home() } } }
    struct Book: Identifiable { let id: String; let title: String; let minutes: Int; let cover: URL }
    protocol Catalog { func fetchAll() async throws -> [Book] }
    final class Server: Catalog {
      func fetchAll() async throws -> [Book] { try await Network.get("books") }
      func check(_ password: String) async throws -> Bool { try await Network.post("login", password) }
      func renew(completion: @escaping (Result<Int, Error>) -> Void) { Network.send("renew") { completion($0) } }
    }
    enum Account {
      static var name: String { Keychain.read("name") }
      static var isPro = false
    }
    struct Home: View {
      @State private var books: [Book] = []
      @State private var status = "Welcome"
      let server = Server()
      var body: some View {
        NavigationStack {
          Text(status)
          Text("Hello \(Account.name)")
          Button("Nothing") {}
          Button("Renew") { server.renew { if case .success(let days) = $0 { status = "\(days) days" } } }
          Button("Sign in") { Task { await signIn() } }
          ForEach(books) { NavigationLink("\($0.title), \($0.minutes) minutes, \($0.id)") { Detail() } }
          NavigationLink("Help") { Help() }
          if Account.isPro { NavigationLink("Statistics") { Statistics() } }
        }
      }
      func signIn() async {
        do {
          guard try await server.check("x") == true else { return }
          books = try await server.fetchAll()
        } catch { status = "Offline" }
      }
    }
    struct Help: View { var body: some View { Text("Ask us").navigationTitle("Help") } }
    struct Statistics: View { var body: some View { Text("Ten hours").navigationTitle("Statistics") } }
    struct Detail: View { var body: some View { Text("Chapter one").navigationTitle("Book") } }
    """#

  private func run(_ lines: String...) throws -> Run {
    try withFolder(["App.swift": Self.app]) { Run(["run", "-", $0], input: lines.joined(separator: "\n")) }
  }

  private func withGivens(_ text: String, _ words: String...) throws -> Run {
    try withFolder(["App/App.swift": Self.app, "givens.txt": text]) {
      Run(words + [$0 + "/App", "--given", $0 + "/givens.txt"])
    }
  }

  @Test func aPropertyHoldsFromLaunch() throws {
    #expect(try run(#"given Account.name = "Ada # 1""#, #"focus "Hello Ada 1""#).status == 0)
  }

  @Test func aProtocolsResultLeavesArgumentsUnknown() throws {
    let run = try run(
      "given Server.check(_:) = true", #"given Catalog.fetchAll() = [Book(title: "Dune", minutes: 95)]"#,
      #"focus "Sign in""#, "activate", "next")
    #expect(run.output.contains("Dune, 95 minutes, ‹id›, Button"))
  }

  @Test func aLaterGivenTakesThePlaceOfAnError() throws {
    let run = try run(
      "given Server.check(_:) throws URLError(.timedOut)", #"focus "Sign in""#, "activate", #"focus "Offline""#,
      "given Server.check(_:) = true", #"given Server.fetchAll() = [Book(title: "Emma")]"#, #"focus "Sign in""#,
      "activate", #"focus "Emma""#)
    #expect(run.status == 0)
  }

  @Test func aDeadEndOffersTheLineThatGetsPastIt() throws {
    let line = "given Server.renew(completion:) = .success(1)"
    let stuck = try run(#"focus "Renew""#, "activate").output
    #expect(stuck.contains("App.swift:8: send is outside the project, and does not call back. To say, add: \(line)"))
    #expect(try run(line, #"focus "Renew""#, "activate", #"focus "1 days""#).status == 0)
    #expect(try run(#"focus "Sign in""#, "activate").output.contains("add: given Server.check(_:) = true"))
  }

  @Test func anAppThatDoesNothingIsToldApart() throws {
    #expect(try run(#"focus "Nothing""#, "activate").output.contains("The action ran, and changed nothing"))
    #expect(try run("activate").output.contains("No action of this stop was found."))
    #expect(try !run(#"focus "Help""#, "activate").output.contains("Note:"))
  }

  @Test(arguments: [
    ("given Acount.name = 1", "the project has no type Acount. Did you mean Account?"),
    ("given Server.check() = true", "Server has no check(). Did you mean check(_:)?"),
    ("given Account.name = [1,", "[1, is no Swift expression"), ("given name", "write this as: given Type.property"),
  ])
  func aMistakeNamesItsLineAndCause(line: String, cause: String) throws {
    let run = try run("next", line)
    #expect(run.status == 2 && run.errors.contains("-:2: " + cause))
  }

  @Test func aFileOfGivensHoldsInEveryState() throws {
    let run = try withGivens("# Ada\r\ngiven Account.name = \"Ada\"\r\ngiven Book.cover = nil\r\n", "read")
    #expect(run.heard.contains("Hello Ada"))
    #expect(run.errors.contains("givens.txt:3: nothing used this given"))
  }

  @Test func aRouteIsAScriptThatPasses() throws {
    let route = try withGivens("given Account.isPro = true", "route", "Statistics")
    #expect(
      route.output.hasPrefix("# From launch to Statistics: 6 swipes and 1 double tap.\ngiven Account.isPro = true\n"))
    let replay = try run(route.output, #"focus "Ten hours""#)
    #expect(route.status == 0 && replay.status == 0)
  }

  @Test func aRouteSaysWhatBlocksIt() throws {
    let route = try withGivens("given Account.isPro = false", "route", "Statistics")
    #expect(route.status == 1 && route.errors.contains("leads on to Statistics, but no control"))
    #expect(try withGivens("", "route", "Statistcs").errors.contains("Did you mean Statistics?"))
  }

  @Test func aFirstTabNeedsNoGesture() throws {
    let app = """
      import SwiftUI
      @main struct Shelf: App { var body: some Scene { WindowGroup { Tabs() } } }
      struct Tabs: View {
        var body: some View { TabView { Books().tabItem { Text("Books") }; Help().tabItem { Text("Help") } } }
      }
      struct Books: View { var body: some View { Text("Dune") } }
      struct Help: View { var body: some View { Text("Ask us") } }
      """
    let route = try withFolder(["App.swift": app]) { Run(["route", "Books", $0]) }
    #expect(route.status == 0 && route.output.hasSuffix("0 double taps.\nexpect \"Dune\"\n"))
  }

  @Test func aRouteFindsTheGivensThatItNeeds() throws {
    let route = try withGivens("", "route", "Detail")
    #expect(route.status == 0 && route.output.contains("\ngiven "))
    #expect(try run(route.output, #"focus "Chapter one""#).status == 0)
  }

  @Test func aGivenCanUseSelfAndBuildWhatIsOnlyDecoded() throws {
    let rest = """
      struct Song: Decodable { let title: String; let year: Int; init(from decoder: Decoder) throws { fatalError() } }
      @Observable final class Player { var song: Song?; func play(_ name: String) { Engine.start(name) } }
      """
    let files = swiftUI(
      #"Button(player.song.map { "\($0.title), \($0.year)" } ?? "Play") { player.play("Aria") }"#,
      members: "@State var player = Player()", rest: rest)
    #expect(try drive(files, "given Player.play(_:) = song = Song(title: name)", "activate") == ["Aria, ‹year› Button"])
  }

  @Test func exploringOffersOutcomesJumpsAndRecordsBoth() throws {
    try withFolder(["App/App.swift": Self.app]) { folder in
      let keys = #"1\r/Renew\r\r2/Sign in\r\r1vServer.fetchAll() = [Book(title: \"Emma\")]\r\r/Emma\rq"#
      let explore = "'\(Paths.program)' explore App --plain --record"
      let heard = try shell(
        "printf \"\(keys)\" | \(explore) walk.txt; printf '1\\rnHelp\\rq' | \(explore) jump.txt", in: folder
      ).output
      #expect(
        heard.contains("Press 1 if it succeeds, 2 if it fails, 3 if it is empty.")
          && heard.contains("From launch to Help"))
      let script = try String(contentsOfFile: folder + "/walk.txt", encoding: .utf8)
      #expect(
        script.contains("given Server.renew(completion:) = .failure(")
          && script.contains("given Server.check(_:) = true\nactivate"))
      #expect(script.contains(#"focus "Emma""#))
      for name in ["walk", "jump"] { #expect(Run(["run", "\(folder)/\(name).txt", folder + "/App"]).status == 0) }
    }
  }

  @Test(arguments: [
    (#"= "Rain""#, "Rain"), (#"= { city in "Sun in " + city }"#, "Sun in Oslo"), ("throws CancellationError()", "None"),
  ])
  func aClosureIsGivenAsItselfOrByItsResult(given: String, heard: String) throws {
    let files = swiftUI(
      #"Button(text) { text = (try? Weather.live.forecast("Oslo")) ?? "None" }"#, members: #"@State var text = "Ask""#,
      rest:
        "struct Weather { var forecast: (String) throws -> String; static let live = Weather(forecast: Network.get) }")
    #expect(try drive(files, "given Weather.forecast " + given, "activate") == [heard + " Button"])
  }

  @Test func aGivenCanNameWhatTheProjectAddsToAnotherType() throws {
    let files = swiftUI(
      #"Text("Shop"); Text(Bundle.main.edition)"#,
      rest: #"extension Bundle { var edition: String { Plist.read("edition") } }"#)
    #expect(try drive(files, #"given Bundle.edition = "Pro""#, "next") == ["Pro"])
  }
}
