import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoProject
import Testing

private let projectPath = "Ferry.xcodeproj/project.pbxproj"

private func view(_ name: String, _ body: String? = nil, importing module: String = "SwiftUI") -> String {
  "import \(module)\npublic struct \(name): View { var body: some View {\n\(body ?? "Text(\"\(name)\")")\n} }"
}

private func manifest(_ arguments: String, before: String = "") -> String {
  "import PackageDescription\n\(before)\nlet package = Package(name: \"Kit\", \(arguments))"
}

private func project(_ describe: (inout ProjectSketch) -> Void) -> String {
  var sketch = ProjectSketch()
  describe(&sketch)
  return sketch.text
}

@MainActor
@Suite struct TargetTests {
  private let fleet = [
    projectPath: project {
      $0.target("Wrist", sources: ["Wrist/Home.swift"], settings: "SDKROOT = watchos;")
      $0.target("Ferry", sources: ["Mac/Home.swift", "LabTests/Result.swift", "build/Row.swift"])
      $0.target("Widget", type: "app-extension", sources: ["Widget/Glance.swift", "Widget/Row.swift"])
      $0.target("Checks", type: "bundle.unit-test", sources: ["Checks/Stub.swift"])
    },
    "Wrist/Home.swift": view("Home", "#if os(watchOS)\nText(\"On the wrist\")\n#endif"),
    "Mac/Home.swift": view("Home", "Row(); Result()"), "LabTests/Result.swift": view("Result"),
    "build/Row.swift": view("Row", #"Text("App row")"#), "Widget/Glance.swift": view("Glance", "Row()"),
    "Widget/Row.swift": view("Row", #"Text("Widget row")"#), "Checks/Stub.swift": view("Stub"),
    "Mac/Draft.swift": view("Draft"),
  ]

  @Test func theAppsAndExtensionsForIOSAreReadWithTheirOwnNames() throws {
    let run = try Run("read", files: fleet)
    #expect(run.heard == ["App row", "Result", "Widget row"])
    #expect(run.output.contains("Targets: Ferry, Widget. Left out: Wrist."))
    #expect(run.output.contains("Skipped Mac/Draft.swift: in no target."))
    #expect(run.output.contains("Skipped Checks/Stub.swift: tests."))
    #expect(run.output.contains("Skipped Wrist/Home.swift: in the watchOS app Wrist"))
  }

  @Test func aTargetCanBeChosen() throws {
    #expect(try Run("read", files: fleet, "--target", "Wrist").heard == ["On the wrist"])
    let wrong = try Run("read", files: fleet, "--target", "Wrists")
    #expect(wrong.status == 2 && wrong.errors.contains("no target is called Wrists. Did you mean Wrist?"))
  }

  @Test func aProjectStandsForItsFolder() throws {
    let run = try withFolder(fleet) { Run(["read", $0 + "/Ferry.xcodeproj/"]) }
    #expect(run.heard == ["App row", "Result", "Widget row"])
  }

  @Test func aRunTakesTheMainAppAlone() throws {
    try withFolder(fleet) { folder in
      #expect(Run(["run", "-", folder], input: "expect \"App row\"\n").status == 0)
      #expect(Run(["run", "-", folder, "--screen", "Glance"], input: "next\n").status == 2)
    }
  }

  @Test func whatIsNamedOrIncludedIsRead() throws {
    var files = fleet
    try withFolder(files) { folder in
      #expect(Run(["read", folder, folder + "/Mac/Draft.swift"]).heard.contains("Draft"))
      #expect(Run(["read", folder + "/Mac/Draft.swift", folder]).heard.contains("Draft"))
    }
    files["Pods/Ours/Own.swift"] = view("Own")
    files["Pods/Theirs/Other.swift"] = view("Other")
    files[".sayso.json"] = #"{"include": ["Draft.swift", "Pods/Ours/"]}"#
    #expect(Set(try Run("read", files: files).heard).intersection(["Draft", "Own", "Other"]) == ["Draft", "Own"])
  }

  @Test(arguments: ["{ objects = {", "{}", "", "{\n<<<<<<< HEAD\n}"])
  func aDamagedProjectIsAProblemAndTheFolderIsStillRead(text: String) throws {
    let run = try Run("read", files: [projectPath: text, "Home.swift": view("Home")])
    #expect(run.heard == ["Home"])
    #expect(run.errors.contains(projectPath) && run.errors.contains("read without its targets"))
  }

  @Test func anExceptionTakesAFileOutOfAFolderOrPutsItIn() throws {
    let text = project {
      let set = "isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = Ferry;"
      let removing = $0.add(
        set + #"membershipExceptions = (Old.swift); platformFiltersByRelativePath = { "Menu.swift" = (macos); };"#)
      let adding = $0.add(set + "membershipExceptions = (Lent.swift);")
      let own = $0.file("App", class: "PBXFileSystemSynchronizedRootGroup", "exceptions = (\(removing));")
      _ = $0.file("Other", class: "PBXFileSystemSynchronizedRootGroup", "exceptions = (\(adding));")
      let filtered = "fileRef = \($0.file("Desk.swift")); platformFilter = maccatalyst;"
      $0.target("Ferry", entries: [filtered], fields: "fileSystemSynchronizedGroups = (\(own));")
    }
    var files = [projectPath: text, "Desk.swift": view("Desk")]
    for (folder, name) in [("App/Deep", "Home"), ("App", "Old"), ("App", "Menu"), ("Other", "Lent"), ("Other", "Kept")]
    {
      files["\(folder)/\(name).swift"] = view(name)
    }
    #expect(try Run("read", files: files).heard == ["Home", "Lent"])
  }

  @Test func flagsComeFromTheReleaseConfiguration() throws {
    let flags = ["BASE", "STORE", "DEVICE", "OTHER", "DEBUG", "BETA", "SIMULATED"]
    let files = [
      projectPath: project {
        $0.target(
          "Ferry", sources: ["Home.swift", "Panel+Debug.swift"],
          settings: #"OTHER_SWIFT_FLAGS = "-D OTHER"; EXCLUDED_SOURCE_FILE_NAMES = "*+Debug.swift";"#,
          base: "Config/App.xcconfig")
      },
      "Config/App.xcconfig": """
      #include "../Base.xcconfig"
      #include? "Local.xcconfig"
      EDITION_Release = STORE // Not BETA
      SWIFT_ACTIVE_COMPILATION_CONDITIONS = $(inherited) $(EDITION_$(CONFIGURATION))
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=iphoneos*] = $(inherited) DEVICE;
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[config=Debug][sdk=*] = $(inherited) SIMULATED
      """,
      "Base.xcconfig": "#include \"Config/App.xcconfig\"\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = BASE",
      "Home.swift": view("Home", flags.map { "#if \($0)\nText(\"\($0)\")\n#endif" }.joined(separator: "\n")),
      "Panel+Debug.swift": view("Panel"),
    ]
    #expect(try Run("read", files: files).heard == ["BASE", "STORE", "DEVICE", "OTHER"])
  }

  @Test func whatOlderSystemsShowIsAState() throws {
    func read(onAtLeast version: Int) throws -> String {
      let files = [
        projectPath: project {
          $0.target("Ferry", sources: ["Home.swift"], settings: "IPHONEOS_DEPLOYMENT_TARGET = \(version).0;")
        },
        "Home.swift": view("Home", #"if #available(iOS 18, *) { Text("New") } else { Text("Old") }"#),
      ]
      return try Run("read", files: files).output
    }
    #expect(try read(onAtLeast: 17).contains("When iOS is older than 18"))
    #expect(try !read(onAtLeast: 18).contains("Old"))
  }

  @Test func codeUnderAFlagIsAnErrorOnlyIfTheFlagIsKnown() throws {
    var files = ["Home.swift": view("Home", "#if !STORE\nButton(action: {}) { Circle() }\n#endif")]
    #expect(try Run("audit", files: files).status == 0)
    files[projectPath] = project { $0.target("Ferry", sources: ["Home.swift"]) }
    #expect(try Run("audit", files: files).status == 1)
    files[projectPath] = project { $0.target("Ferry", sources: ["Home.swift"], base: "Absent.xcconfig") }
    #expect(try Run("audit", files: files).status == 0)
  }

  @Test func aChangeToTheProjectShowsInADiffAndThroughTheCache() throws {
    let files = [
      projectPath: project { $0.target("Ferry", sources: ["Home.swift"], base: "App.xcconfig") }, "App.xcconfig": "",
      "Home.swift": view("Home", "Text(\"Home\")\n#if STORE\nButton(action: {}) { Circle() }\n#endif"),
    ]
    try withRepository(files) { folder in
      let cache = URL(fileURLWithPath: folder + "/.cache")
      try write(view("New", "Button(action: {}) { Circle() }"), to: folder + "/New.swift")
      let before = Run(["diff", "--base", "HEAD", folder], cache: cache)
      #expect(before.status == 0 && before.output.contains("Skipped New.swift: in no target."))
      try write("OTHER_SWIFT_FLAGS = -DSTORE", to: folder + "/App.xcconfig")
      #expect(Run(["diff", "--base", "HEAD", folder], cache: cache).status == 1)
      #expect(Run(["hook", folder], cache: cache).status == 1)
    }
  }

  @Test func eachTargetHasItsOwnStrings() throws {
    let files = [
      projectPath: project {
        $0.target("Ferry", sources: ["Home.swift"], resources: ["B/Localizable.strings"])
        $0.target("Widget", type: "app-extension", sources: ["B/Glance.swift"], resources: ["Localizable.strings"])
      },
      "Home.swift": view("Home", #"Text("Go")"#), "B/Glance.swift": view("Glance", #"Text("Go"); Text("Stop")"#),
      "B/Localizable.strings": #""Go" = "App"; "Stop" = "Halt";"#, "Localizable.strings": #""Go" = "Widget";"#,
    ]
    #expect(try Run("read", files: files).heard == ["Widget", "Stop", "App"])
  }

  @Test func aChangeToBundledJSONShowsThroughTheCache() throws {
    let words = """
      let words = try! JSONDecoder().decode(
        [String].self, from: Data(contentsOf: Bundle.main.url(forResource: "words", withExtension: "json")!))
      """
    let files = ["Words.swift": words, "Home.swift": view("Home", "Button(words[0]) {}"), "words.json": #"["Pay"]"#]
    try withFolder(files) { folder in
      let cache = URL(fileURLWithPath: folder + "/.cache")
      #expect(Run(["audit", folder, "--fail-on", "review"], cache: cache).status == 0)
      try write(#"[""]"#, to: folder + "/words.json")
      #expect(Run(["audit", folder, "--fail-on", "review"], cache: cache).status == 1)
    }
  }

  @Test func aSharedFileIsReadOnceAsTheMainAppBuildsIt() throws {
    let files = [
      projectPath: project {
        $0.target("Lite", sources: ["Home.swift"], settings: "SWIFT_ACTIVE_COMPILATION_CONDITIONS = LITE;")
        $0.target("Ferry", sources: ["Home.swift"])
      },
      "Home.swift": view("Home", "#if LITE\nText(\"Lite\")\n#else\nText(\"Full\")\n#endif"),
    ]
    try withFolder(files) { folder in
      #expect(Run(["read", folder]).heard == ["Full"])
      #expect(Run(["read", folder, "--target", "Lite"]).heard == ["Lite"])
    }
  }

  @Test func onlyTheModulesThatAreLinkedShip() throws {
    let files = [
      projectPath: project { $0.target("Ferry", sources: ["Home.swift"], products: ["Kit"]) },
      "Home.swift": view("Home"),
      "Kit/Package.swift": manifest(
        """
        products: [.library(name: "Kit", targets: names), .library(name: "Lab", targets: ["Lab"])],
        targets: [
          .target(
            name: "Tickets", dependencies: ["Core", .target(name: "Desk", condition: .when(platforms: [.macOS]))],
            exclude: ["Old"], swiftSettings: [.define("LIVE"), .define("TRACE", .when(configuration: .debug))]),
          .target(name: "Core", path: "Base", sources: ["Core.swift"]),
        ] + [.target(name: "Desk"), .target(name: "Lab"), .target(name: "Found")]
        """, before: #"let names: [String] = ["Tickets"]"#),
      "Kit/Sources/Tickets/Ticket.swift": view("Ticket", "#if LIVE && !TRACE\nText(\"Live\")\n#endif"),
      "Kit/Sources/Tickets/Old/Old.swift": view("Old"), "Kit/Base/Core.swift": view("Core", importing: "Found"),
      "Kit/Base/Spare.swift": view("Spare"), "Kit/Sources/Desk/Desk.swift": view("Desk"),
      "Kit/Sources/Lab/Lab.swift": view("Lab"), "Kit/Sources/Found/Found.swift": view("Found"),
    ]
    #expect(try Run("read", files: files).heard == ["Home", "Core", "Found", "Live"])
    #expect(try Run("read", files: files, "--target", "Lab").heard == ["Lab"])
  }

  @Test func aManifestThatComputesItsTargetsIsReadByItsLayout() throws {
    let files = [
      projectPath: project { $0.target("Ferry", sources: ["Package.swift"], products: ["Tickets"]) },
      "Package.swift": view("Package"), "Kit/Package.swift": manifest("targets: modules.map { .target(name: $0) }"),
      "Kit/Sources/Tickets/Ticket.swift": view("Ticket", importing: "Core"),
      "Kit/Sources/Core/Core.swift": view("Core"), "Kit/Sources/Lab/Lab.swift": view("Lab"),
    ]
    #expect(try Run("read", files: files).heard == ["Core", "Ticket", "Package"])
  }

  @Test func aProjectSpeaksOnlyForItsOwnFolderOrItsWorkspaces() throws {
    var files = [
      "App/" + projectPath: project { $0.target("Ferry", sources: ["Home.swift"]) }, "App/Home.swift": view("Home"),
      "App/Pod/Pod.podspec": "", "App/Pod/Pod.swift": view("Pod"), "Tools/Tool.swift": view("Tool"),
    ]
    #expect(try Run("read", files: files).heard == ["Home", "Pod", "Tool"])
    files["All.xcworkspace/contents.xcworkspacedata"] =
      #"<Workspace><Group location="group:App"><FileRef location="group:Ferry.xcodeproj"/></Group></Workspace>"#
    #expect(try Run("read", files: files).heard == ["Home", "Pod"])
  }

  @Test func withNoProjectTheNearestDeclarationWins() throws {
    let files = [
      "Code/Phone/Home.swift": view("Home", "Row()"), "Code/Phone/Row.swift": view("Row", #"Text("Near")"#),
      "Code/Watch/Row.swift": view("Row", #"Text("Far")"#), "Code/Tie.swift": view("Tie", "Row()"),
    ]
    #expect(try Run("read", files: files, "--screen", "Home").heard == ["Near"])
    #expect(try Run("read", files: files, "--screen", "Tie").output.contains("the name Row is ambiguous"))
  }

  @Test func theInfoPropertyListNamesWhatLaunches() throws {
    let files = [
      projectPath: project {
        $0.target("Ferry", sources: ["Home.swift"], settings: #"INFOPLIST_FILE = "$(SRCROOT)/Info.plist";"#)
        $0.target("Lite", sources: ["Home.swift"], settings: "INFOPLIST_KEY_UIMainStoryboardFile = Small;")
      },
      "Home.swift": view("Home"),
      "Info.plist": """
      { UIApplicationSceneManifest = { UISceneConfigurations = { UIWindowSceneSessionRoleApplication = (
        { UISceneStoryboardFile = Deck; UISceneDelegateClassName = "$(PRODUCT_MODULE_NAME).Pilot"; }); }; }; }
      """,
    ]
    let targets = try withFolder(files) { folder in
      let snapshot = try Workspace(roots: [Workspace.Root(folder)]).snapshot()
      return try Workers.run { try Analysis(of: snapshot, settings: AnalysisSettings(), needs: .screens).targets }
    }
    #expect(targets.chosen.map(\.mainStoryboard) == ["Deck", "Small"])
    #expect(targets.main?.namedClasses == ["Pilot"])
    #expect(targets.all.allSatisfy { targets.contains("Home.swift", in: $0) })
  }
}
