// swift-tools-version: 6.2
import PackageDescription

// The tests of the UIKit bridge, which need an iOS simulator. They stand apart because the tool does not build for iOS.
let package = Package(
  name: "Simulator", platforms: [.iOS(.v17)], dependencies: [.package(name: "Sayso", path: "../..")],
  targets: [
    .testTarget(name: "BridgeTests", dependencies: [.product(name: "SaysoUIKit", package: "Sayso")], path: "Tests")
  ])
