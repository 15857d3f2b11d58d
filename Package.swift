// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder in which the toolchain keeps its own build of SwiftSyntax. Using it saves a first build of ten minutes.
///
/// `SAYSO_SWIFT_SYNTAX` overrides the search: with such a folder, or with `package` for the swift-syntax package.
let hostLibraries: String? = {
  if let choice = Context.environment["SAYSO_SWIFT_SYNTAX"] { return choice == "package" ? nil : choice }
  // Only the first `swift` is in use. A later one may be another compiler, whose modules this one cannot load.
  let folders = (Context.environment["PATH"] ?? "").split(separator: ":")
  guard let swift = folders.map({ "\($0)/swift" }).first(where: FileManager.default.isExecutableFile) else {
    return nil
  }
  let bin = URL(fileURLWithPath: swift).resolvingSymlinksInPath().deletingLastPathComponent()
  let host = bin.deletingLastPathComponent().appendingPathComponent("lib/swift/host").path
  return FileManager.default.fileExists(atPath: host + "/SwiftParser.swiftmodule") ? host : nil
}()

/// SwiftPM resolves swift-syntax even for an app that takes only the libraries, so this has to admit the app's own pin.
let syntaxVersions: Range<Version> = "600.0.0"..<"605.0.0"

/// Every module above the evaluator has to find SwiftSyntax too.
let findsSyntax: [SwiftSetting] = hostLibraries.map { [.unsafeFlags(["-I", $0])] } ?? []
/// The interpreter is all classes, and checking each access to them takes a tenth of its time. Debug builds still check.
let interprets: [SwiftSetting] =
  findsSyntax + [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]
let linksSyntax: [LinkerSetting] =
  hostLibraries.map { [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])] } ?? []
let syntaxProducts: [Target.Dependency] =
  hostLibraries == nil ? ["SwiftSyntax", "SwiftParser"].map { .product(name: $0, package: "swift-syntax") } : []

let package = Package(
  name: "Sayso",
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [
    .library(name: "SaysoKit", targets: ["SaysoKit"]),
    .library(name: "SaysoAudit", targets: ["SaysoAudit"]),
    .library(name: "SaysoTesting", targets: ["SaysoTesting"]),
    .library(name: "SaysoUIKit", targets: ["SaysoUIKit"]),
    .executable(name: "sayso", targets: ["SaysoCLI"]),
    .plugin(name: "SaysoPlugin", targets: ["SaysoPlugin"]),
    .executable(name: "sayso-gallery", targets: ["Gallery"]),
  ],
  dependencies: hostLibraries == nil
    ? [.package(url: "https://github.com/swiftlang/swift-syntax.git", syntaxVersions)] : [],
  targets: [
    .target(name: "SaysoKit"),
    .target(name: "SaysoAudit", dependencies: ["SaysoKit"]),
    .target(name: "SaysoInput", dependencies: ["SaysoKit"]),
    .target(name: "SaysoCaptures", dependencies: ["SaysoInput"]),
    .target(name: "SaysoLayout", dependencies: ["SaysoKit"]),
    .target(name: "SaysoViews", dependencies: ["SaysoInput", "SaysoLayout"]),
    .target(
      name: "SaysoSyntax", dependencies: ["SaysoInput"] + syntaxProducts, swiftSettings: interprets,
      linkerSettings: linksSyntax),
    .target(name: "SaysoEvaluator", dependencies: ["SaysoSyntax"], swiftSettings: interprets),
    .target(name: "SaysoReferences", dependencies: ["SaysoSyntax", "SaysoViews"], swiftSettings: interprets),
    .target(name: "SaysoSource", dependencies: ["SaysoEvaluator", "SaysoReferences"], swiftSettings: interprets),
    .target(
      name: "SaysoEditing", dependencies: ["SaysoAudit", "SaysoInput"] + syntaxProducts, swiftSettings: findsSyntax,
      linkerSettings: linksSyntax),
    .target(name: "SaysoProject", dependencies: ["SaysoInput"]),
    .target(
      name: "SaysoAnalysis",
      dependencies: ["SaysoAudit", "SaysoCaptures", "SaysoEditing", "SaysoProject", "SaysoSource"],
      swiftSettings: findsSyntax),
    .target(
      name: "SaysoReports", dependencies: ["SaysoAudit", "SaysoViews"],
      resources: ["report.html", "report.css", "report.js", "parts.js", "screens.js"].map { .embedInCode("HTML/" + $0) }
    ),
    .plugin(
      name: "SaysoPlugin",
      capability: .command(intent: .custom(verb: "sayso", description: "Say what VoiceOver will say, and audit it.")),
      dependencies: ["SaysoCLI"]),
    .target(name: "SaysoTesting", dependencies: ["SaysoAudit"]),
    .target(name: "SaysoUIKit", dependencies: ["SaysoKit"]),
    .target(name: "SaysoTerminal", dependencies: ["SaysoReports"]),
    .target(name: "SaysoServer", dependencies: ["SaysoAnalysis", "SaysoReports"], swiftSettings: findsSyntax),
    .executableTarget(
      name: "SaysoCLI", dependencies: ["SaysoServer", "SaysoTerminal"], swiftSettings: findsSyntax),
    .executableTarget(
      name: "sayso-benchmark", dependencies: syntaxProducts, path: "Benchmarks", swiftSettings: findsSyntax,
      linkerSettings: linksSyntax),
    .executableTarget(name: "Gallery", dependencies: ["SaysoTerminal"], path: "Examples/Gallery"),
    .testTarget(
      name: "SaysoTests", dependencies: ["SaysoCLI", "SaysoTesting", "SaysoUIKit", "Gallery"] + syntaxProducts,
      exclude: ["Corpus", "Frozen"],
      swiftSettings: findsSyntax),
  ]
)

// A flag on the command line would have to be given to every command, or each would build the package again.
if Context.environment["SAYSO_WARNINGS_AS_ERRORS"] != nil {
  for target in package.targets where [.regular, .executable].contains(target.type) {
    target.swiftSettings = (target.swiftSettings ?? []) + [.treatAllWarnings(as: .error)]
  }
}
