import SaysoInput
import SaysoKit

/// A storyboard or a XIB, read into controllers and views.
package struct InterfaceDocument: Sendable {
  /// What a file that looks like Interface Builder's turns out to be.
  package enum Outcome: Sendable {
    case document(InterfaceDocument)
    case skipped(reason: String)
  }

  package let path: String
  /// The name that other storyboards refer to it by.
  package let name: String
  package var controllers: [UIKitController]
  package let initialController: String?
  package let idiom: Screen.Idiom
  package var direction: Screen.Direction = .leftToRight
  package var notes: [String] = []

  package static func recognizes(_ file: TextFile) -> Bool {
    let head = file.text.utf8.prefix(2000)
    return head.firstRange(of: "\"com.apple.InterfaceBuilder".utf8) != nil
      && head.first { $0 > 0x20 } == UInt8(ascii: "<")
      || [".storyboard", ".xib"].contains(where: file.path.lowercased().hasSuffix)
  }

  package static func read(_ file: TextFile, translations: [String: String], colors: ColorCatalog) throws(Problem)
    -> Outcome
  {
    let text = file.text.drop(while: \.isWhitespace)
    guard text.hasPrefix("<") else {
      if (try? StringsFile.entries(in: file))?.contains(where: { $0.key != $0.value }) == true {
        return .skipped(reason: "a strings table under the name of an Interface Builder file")
      }
      let isPointer = text.hasPrefix("version https://git-lfs")
      throw file.problem(
        isPointer
          ? "this is a Git LFS pointer: run git lfs pull"
          : "this is not an Interface Builder file: it does not start with XML")
    }
    let root = try MarkupNode.parse(text, in: file, firstLine: file.text[..<text.startIndex].count { $0 == "\n" } + 1)
    if root.name == "archive" { return .skipped(reason: "an Xcode 4 archive; opening it in a newer Xcode converts it") }
    guard root.name == "document", let runtime = root["targetRuntime"] else {
      throw file.problem(line: root.line, "this is not an Interface Builder file: its root is <\(root.name)>")
    }
    guard runtime.hasPrefix("iOS") else {
      let platforms = ["MacOSX.Cocoa": "macOS (AppKit)", "AppleTV": "tvOS", "watchKit": "watchOS"]
      return .skipped(reason: "made for \(platforms[runtime] ?? runtime), not for iOS")
    }
    if root["launchScreen"] == "YES" { return .skipped(reason: "a launch screen, which VoiceOver does not read") }

    let reader = ObjectReader(root: root, file: file, translations: translations, colors: colors)
    let controllers = reader.controllers(in: root)
    if controllers.isEmpty { return .skipped(reason: "an Interface Builder file with no scene or view") }
    let isPad = runtime.hasSuffix("iPad") || root.child(named: "device")?["id"]?.hasPrefix("ipad") == true
    return .document(
      InterfaceDocument(
        path: file.path, name: file.stem, controllers: controllers, initialController: root["initialViewController"],
        idiom: isPad ? .pad : .phone))
  }
}
