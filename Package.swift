// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder in which the toolchain keeps its own build of SwiftSyntax. Using it saves a first build of ten minutes.
///
/// `SAYSO_SWIFT_SYNTAX` overrides the search: with such a folder, or with `package` for the swift-syntax package.
let hostLibraries: String? = {
  if let choice = Context.environment["SAYSO_SWIFT_SYNTAX"] { return choice == "package" ? nil : choice }
  return (Context.environment["PATH"] ?? "").split(separator: ":").lazy.map { folder in
    URL(fileURLWithPath: "\(folder)/swift").resolvingSymlinksInPath().deletingLastPathComponent()
      .deletingLastPathComponent().appendingPathComponent("lib/swift/host").path
  }.first { FileManager.default.fileExists(atPath: $0 + "/SwiftParser.swiftmodule") }
}()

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
    ? [.package(url: "https://github.com/swiftlang/swift-syntax.git", "602.0.0"..<"604.0.0")] : [],
  targets: [
    .target(name: "SaysoKit"),
    .target(name: "SaysoAudit", dependencies: ["SaysoKit"]),
    .target(name: "SaysoInput", dependencies: ["SaysoKit"]),
    .target(name: "SaysoCaptures", dependencies: ["SaysoInput"]),
    .target(name: "SaysoViews", dependencies: ["SaysoInput"]),
    .target(
      name: "SaysoSyntax", dependencies: ["SaysoInput"] + syntaxProducts, swiftSettings: interprets,
      linkerSettings: linksSyntax),
    .target(name: "SaysoEvaluator", dependencies: ["SaysoSyntax"], swiftSettings: interprets),
    .target(name: "SaysoSource", dependencies: ["SaysoEvaluator", "SaysoViews"], swiftSettings: interprets),
    .target(name: "SaysoProject", dependencies: ["SaysoInput"]),
    .target(
      name: "SaysoAnalysis", dependencies: ["SaysoAudit", "SaysoCaptures", "SaysoProject", "SaysoSource"],
      swiftSettings: findsSyntax),
    .target(
      name: "SaysoReports", dependencies: ["SaysoAudit", "SaysoInput"],
      resources: ["html", "css", "js"].map { .embedInCode("HTML/report.\($0)") }),
    .plugin(
      name: "SaysoPlugin",
      capability: .command(intent: .custom(verb: "sayso", description: "Say what VoiceOver will say, and audit it.")),
      dependencies: ["SaysoCLI"]),
    .target(name: "SaysoTesting", dependencies: ["SaysoAudit"]),
    .target(name: "SaysoUIKit", dependencies: ["SaysoKit"]),
    .target(name: "SaysoTerminal", dependencies: ["SaysoReports"]),
    .executableTarget(
      name: "SaysoCLI", dependencies: ["SaysoAnalysis", "SaysoTerminal"], swiftSettings: findsSyntax),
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
