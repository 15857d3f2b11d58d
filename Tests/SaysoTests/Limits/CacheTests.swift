import Foundation
import SaysoInput
import SaysoKit
import SaysoProject
import Testing

@MainActor
struct CacheTests {
  private let app = [
    "Home.swift": #"struct Home: View { var body: some View { Close(); Button(action: {}) { Image(Names.icon) } } }"#,
    "Close.swift": #"struct Close: View { var body: some View { Button("close") {} } }"#,
    "Names.swift": #"enum Names { static let icon = "ic_one" }"#,
    "en.lproj/Localizable.strings": #""close" = "Close";"#,
  ]

  private func audit(_ folder: String, cache: String, _ options: String...) -> String {
    Run(["audit", folder, "--format", "json"] + options, cache: URL(fileURLWithPath: cache)).output
  }

  @Test(arguments: [
    ("Names.swift", #"enum Names { static let icon = "ic_two" }"#),
    ("en.lproj/Localizable.strings", #""close" = "Click here";"#),
    ("Close.swift", "\n\n" + #"struct Close: View { var body: some View { Button(action: {}) { Circle() } } }"#),
    ("New.swift", #"struct Image: View { init(_ name: String) {}; var body: some View { Text("Shadowed") } }"#),
    (".sayso.json", #"{"rules": {"file-name-as-label": "off"}}"#),
    ("Names.swift", "enum Names { static let icon = (1 +) }"),
  ])
  func anEditShowsThroughTheCache(path: String, text: String) throws {
    try withFolder([:]) { cache in
      try withFolder(app) { folder in
        let before = audit(folder, cache: cache)
        try Data(text.utf8).write(to: URL(fileURLWithPath: folder + "/" + path))
        let fresh = audit(folder, cache: cache, "--no-cache", "--jobs", "1")
        #expect(fresh != before)
        #expect([audit(folder, cache: cache), audit(folder, cache: cache, "--jobs", "5")] == [fresh, fresh])
      }
    }
  }

  /// Code that no screen runs, and whose edit changes no declaration that another file can see.
  @Test(arguments: [
    (
      "struct Home: View { let model = Model(); var body: some View { if model.isOpen { Button {} label: { Circle() } } } }",
      "@Observable final class Model { var isOpen = false }",
      ["func open(_ model: Model) { print(model) }", "func open(_ model: Model) { model.isOpen = true }"]
    ),
    (
      "struct Home: View { let model: Model; var body: some View { Button {} label: { Image(model.icon) } } }",
      "struct Model {}",
      ["extension Model {}", #"extension Model { var icon: String { "ic_one" } }"#]
    ),
    (
      "struct Home: View { var body: some View { Box<Int>().key() } }",
      "struct Box<Item> {}",
      ["String", "Int"].map { "extension Box where Item == \($0) { func key() -> some View { Image(\"ic_one\") } }" }
    ),
    (
      "class Home: UIViewController { override func viewDidLoad() { view.addSubview(Key()) } }",
      "class Key: UIButton {}",
      ["extension Key {}", #"extension Key { @objc private func rename() { accessibilityLabel = "Lock" } }"#]
    ),
  ])
  func anEditToCodeThatNeverRanShowsThroughTheCache(home: String, part: String, versions: [String]) throws {
    for order in [versions, versions.reversed()] {
      try withFolder(["Home.swift": home, "Part.swift": part]) { folder in
        var results: Set<String> = []
        for version in order {
          try Data(version.utf8).write(to: URL(fileURLWithPath: folder + "/Other.swift"))
          let fresh = audit(folder, cache: folder + "/.cache", "--no-cache")
          #expect(audit(folder, cache: folder + "/.cache") == fresh)
          results.insert(fresh)
        }
        #expect(results.count == versions.count)
      }
    }
  }

  @Test func aDamagedOrUnusableCacheChangesNothing() throws {
    try withFolder(["file": ""]) { cache in
      try withFolder(app) { folder in
        let expected = audit(folder, cache: cache)
        let file = try #require(
          FileManager.default.contentsOfDirectory(atPath: cache).first { $0.hasSuffix(".sayso-cache") })
        let stored = try String(contentsOfFile: cache + "/" + file, encoding: .utf8)
        try #require(stored.contains("ic_one"))
        for damaged in [stored.replacing("ic_one", with: "ic_bad"), String(stored.dropLast(40)), "\t\t\n"] {
          try Data(damaged.utf8).write(to: URL(fileURLWithPath: cache + "/" + file))
          #expect(audit(folder, cache: cache) == expected)
        }
        #expect(audit(folder, cache: cache + "/file/below") == expected)
      }
    }
  }

  @Test func theCacheKeepsToItsSizeAndLeavesOtherFilesAlone() throws {
    let left = try withFolder(["notes.txt": String(repeating: "x", count: 5000)]) { folder in
      for number in 0..<5 {
        let cache = CacheFolder(at: URL(fileURLWithPath: folder), mostBytes: 2500)
        cache.save(Array(repeating: 0x41, count: 1000), for: Fingerprint().adding(number))
      }
      return try FileManager.default.contentsOfDirectory(atPath: folder)
    }
    #expect(left.count == 3 && left.contains("notes.txt"))
  }
}
