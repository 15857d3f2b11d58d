// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Sayso",
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [
    .library(name: "SaysoKit", targets: ["SaysoKit"]),
    .library(name: "SaysoAudit", targets: ["SaysoAudit"]),
    .executable(name: "sayso", targets: ["SaysoCLI"]),
  ],
  targets: [
    .target(name: "SaysoKit"),
    .target(name: "SaysoAudit", dependencies: ["SaysoKit"]),
    .target(name: "SaysoInput", dependencies: ["SaysoKit"]),
    .target(name: "SaysoCaptures", dependencies: ["SaysoInput"]),
    .target(name: "SaysoViews", dependencies: ["SaysoInput"]),
    .target(name: "SaysoReports", dependencies: ["SaysoAudit", "SaysoInput"]),
    .executableTarget(name: "SaysoCLI", dependencies: ["SaysoCaptures", "SaysoReports", "SaysoViews"]),
    .testTarget(name: "SaysoTests", dependencies: ["SaysoCLI"], exclude: ["Frozen"]),
  ]
)
