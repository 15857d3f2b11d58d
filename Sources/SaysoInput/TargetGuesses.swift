/// Every place where a path or an import stands in for the targets of an Xcode project, which Sayso does not read.
///
/// Whatever is left out here is listed as skipped, with its reason.
package enum TargetGuesses {
  package static let unrelatedReason: String = "no screen, dump or screen document"

  private static let dependencyFolders: Set<String> = ["Pods", "Carthage", "node_modules"]
  private static let buildFolders: Set<String> = ["build", "DerivedData"]
  private static let productSuffixes = [
    ".app", ".framework", ".xcframework", ".xcarchive", ".dSYM", ".storyboardc", ".nib",
  ]
  private static let projectSuffixes = [".xcodeproj", ".xcworkspace"]
  private static let otherPlatformFolders: Set<Substring> = ["Mac", "macOS", "OSX", "tvOS", "watchOS"]
  private static let otherPlatformModules: Set<String> = ["AppKit", "Cocoa", "WatchKit"]
  private static let testModules: Set<String> = ["XCTest", "Testing"]

  /// The folder of the target that a file is likely to be in: the one after `Sources`, or else the first.
  package static func module(ofFileAt path: String) -> String {
    let folders = path.split(separator: "/").dropLast()
    return folders.prefix(folders.lastIndex(of: "Sources").map { $0 + 2 } ?? 1).joined(separator: "/")
  }

  /// Why a folder is no part of the iOS app, if it is not.
  package static func reasonToSkip(folder name: String, holdsCode: () -> Bool) -> String? {
    if dependencyFolders.contains(name) { return "other people's code" }
    if name.hasSuffix("Tests"), holdsCode() { return "tests" }
    if buildFolders.contains(name) || productSuffixes.contains(where: name.hasSuffix) { return "build products" }
    return projectSuffixes.contains(where: name.hasSuffix) ? unrelatedReason : nil
  }

  /// Why a Swift file is no part of the iOS app, if it is not.
  package static func reasonToSkip(swiftFile path: String, imports: [String]) -> String? {
    if !testModules.isDisjoint(with: imports) { return "tests" }
    if imports.contains("PackageDescription") { return unrelatedReason }
    let isElsewhere =
      !otherPlatformModules.isDisjoint(with: imports)
      || !otherPlatformFolders.isDisjoint(with: path.split(separator: "/"))
    return isElsewhere && !imports.contains("UIKit") ? "made for another platform than iOS" : nil
  }
}
