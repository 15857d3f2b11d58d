// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Sayso",
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [
    .library(name: "SaysoKit", targets: ["SaysoKit"]),
    .library(name: "SaysoAudit", targets: ["SaysoAudit"]),
    .library(name: "SaysoTesting", targets: ["SaysoTesting"]),
    .executable(name: "sayso", targets: ["SaysoCLI"]),
    .executable(name: "sayso-gallery", targets: ["Gallery"]),
  ],
  targets: [
    .target(name: "SaysoKit"),
    .target(name: "SaysoAudit", dependencies: ["SaysoKit"]),
    .target(name: "SaysoInput", dependencies: ["SaysoKit"]),
    .target(name: "SaysoCaptures", dependencies: ["SaysoInput"]),
    .target(name: "SaysoViews", dependencies: ["SaysoInput"]),
    .target(name: "SaysoReports", dependencies: ["SaysoAudit", "SaysoInput"]),
    .target(name: "SaysoTesting", dependencies: ["SaysoAudit"]),
    .target(name: "SaysoTerminal", dependencies: ["SaysoReports"]),
    .executableTarget(name: "SaysoCLI", dependencies: ["SaysoCaptures", "SaysoTerminal", "SaysoViews"]),
    .executableTarget(name: "Gallery", dependencies: ["SaysoTerminal"], path: "Examples/Gallery"),
    .testTarget(name: "SaysoTests", dependencies: ["SaysoCLI", "SaysoTesting", "Gallery"], exclude: ["Frozen"]),
  ]
)
