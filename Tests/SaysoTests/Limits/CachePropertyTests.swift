import Foundation
import Testing

@MainActor
struct CachePropertyTests {
  /// The versions of each file of one app. Most differ only in what a screen looks at and does not run.
  private static let versions: [(path: String, texts: [String?])] = [
    (
      "Home.swift",
      [
        "struct Home: View { let model: Model; var body: some View { Row(mode: Settings.mode); if model.isOpen { Close() }; if model.note != nil { Text(Names.title) } } }",
        "struct Home: View { let model: Model; var body: some View { Image(model.sign); Image(model.title) } }",
        "struct Home: View { @Environment(\\.tone) var tone; var body: some View { Text(tone).card(); Close() } }",
      ]
    ),
    (
      "Row.swift",
      [
        "struct Row: View { let mode: Mode; var body: some View { Button(mode.rawValue) {}; if mode.isLoud { Close() } } }",
        "struct Row: View { let mode: Mode; @Stored var name = \"ic_a\"; var body: some View { Image(name) } }",
      ]
    ),
    (
      "Close.swift",
      [
        "struct Close: View { var body: some View { Button(action: {}) { Image(Names.icon) } } }",
        "struct Close: View { var body: some View { Button(\"close\") {} } }", nil,
      ]
    ),
    (
      "Model.swift",
      [
        "@Observable final class Model { var isOpen = false; var note: String? }",
        "final class Model { var isOpen = false; var note: String? }",
        "@Observable final class Model { var isOpen = true; var note: String? }",
      ]
    ),
    (
      "Model+More.swift",
      [
        nil, "extension Model { func open() { print(1) } }", "extension Model { func open() { isOpen = true } }",
        "extension Model { private func open() { isOpen = true } }",
        "extension Model { var title: String { \"ic_model\" } }",
        "extension Model { var sign: String { \"ic_sign\" } }",
        "extension Model { convenience init(a: Int) { self.init() } }",
        "extension Model { convenience init(a: Int) { self.init(); note = \"A\" } }",
      ]
    ),
    (
      "Mode.swift",
      [
        "enum Mode: String { case calm, loud }\nenum Settings { static let mode = Mode.calm }",
        "enum Mode: String { case calm = \"ic_calm\", loud }\nenum Settings { static let mode = Mode.calm }",
        "enum Mode: String { case calm, loud }\nenum Settings { static let mode = Mode.loud }",
      ]
    ),
    (
      "Mode+Loud.swift",
      ["self == .loud", "true", "Remote.isOn"].map { "extension Mode { var isLoud: Bool { \($0) } }" }
    ),
    (
      "Names.swift",
      ["\"ic_one\"", "Base.icon", "(1 +)"].map {
        "enum Names { static let icon = \($0); static let title = \"close\" }"
      }
    ),
    ("Base.swift", [nil] + ["ic_two", "Close"].map { "enum Base { static let icon = \"\($0)\" }" }),
    (
      "Stored.swift",
      [nil]
        + ["@propertyWrapper", ""].map {
          "\($0) struct Stored { init(wrappedValue: String) {}; var wrappedValue: String { \"ic_b\" } }"
        }
    ),
    (
      "Card.swift",
      [nil]
        + ["", "where Self == Image", "where Self == Text"].map {
          "extension View \($0) { func card() -> some View { accessibilityLabel(\"ic_card\") } }"
        }
    ),
    (
      "Tone.swift",
      [nil] + ["Warm", "ic_warm"].map { "extension EnvironmentValues { @Entry var tone = \"\($0)\" }" }
    ),
    (
      "Page.swift",
      [
        "class Page: UIViewController { let key = Key(); override func viewDidLoad() { view.addSubview(key) } }",
        "class Page: UIViewController { let key = Key(); override func viewDidLoad() { key.style(); view.addSubview(key) } }",
      ]
    ),
    ("Key.swift", ["class Key: UIButton {}", "\n\nclass Key: UIButton {}", "class Key: UILabel {}"]),
    (
      "Key+Label.swift",
      [nil]
        + ["", "@objc private func rename() { accessibilityLabel = \"Lock\" }", "private func rename() { print(1) }"]
        .map {
          "extension Key { \($0) }"
        }
    ),
    (
      "Style.swift",
      [nil]
        + ["accessibilityLabel = \"Go\"", "isHidden = true", ""].map { "extension UIView { func style() { \($0) } }" }
    ),
    (
      "Other.swift",
      [nil] + ["page.key.accessibilityLabel = \"A\"", "print(page)"].map { "func set(page: Page) { \($0) }" }
    ),
    (
      "Mode+More.swift",
      [
        nil, "extension Mode: CustomStringConvertible { var description: String { \"ic_mode\" } }",
        "extension Mode: Loud {}",
      ]
    ),
    (
      "Loud.swift",
      [nil]
        + ["", "var isOpen: Bool { true }"].map {
          "protocol Loud {}; extension Loud { \($0) }; extension Model: Loud {}"
        }
    ),
    ("Global.swift", [nil, "func close() {}", "struct Close: View { var body: some View { Text(\"Other\") } }"]),
    (
      "Page.xib",
      [nil]
        + [("Page", "Lock"), ("Page", "ic_lock"), ("Key", "Lock")].map {
          """
          <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
          <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="\($0)">
          <connections><outlet property="view" destination="v" id="o"/></connections></placeholder>
          <view id="v"><subviews><label text="\($1)" id="l"/></subviews></view></objects></document>
          """
        }
    ),
    (
      "Localizable.strings",
      [nil, #""other" = "Other";"#, #""close" = "Close";"#, #""close" = "Click here";"#, #""close" = "#]
    ),
  ]

  @Test(arguments: [1, 2, 3] as [UInt64])
  func afterAnyEditsTheCacheChangesNothing(seed: UInt64) throws {
    let edits = ProcessInfo.processInfo.environment["SAYSO_CACHE_EDITS"].flatMap { Int($0) } ?? 40
    var random = SeededGenerator(state: seed)
    let start = Self.versions.compactMap { file in file.texts.last?.map { (file.path, $0) } }
    try withFolder(Dictionary(uniqueKeysWithValues: start)) { folder in
      try withFolder(["Empty.swift": ""]) { empty in
        // A diff with nothing shows all speech as well as all findings.
        let command = ["diff", empty, folder, "--format", "json"]
        var results: Set<String> = []
        for step in 0..<edits {
          let file = try #require(Self.versions.randomElement(using: &random))
          if let text = file.texts.randomElement(using: &random) ?? nil {
            try write(text, to: folder + "/" + file.path)
          } else {
            try? FileManager.default.removeItem(atPath: folder + "/" + file.path)
          }
          let fresh = Run(command).output
          let cached = Run(command, cache: URL(fileURLWithPath: folder + "/.cache")).output
          try #require(cached == fresh, "edit \(step), of \(file.path)")
          results.insert(fresh)
        }
        #expect(results.count > 5)
      }
    }
  }
}
