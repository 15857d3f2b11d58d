import Foundation
import PackagePlugin

/// `swift package sayso …` runs the tool in the package's folder. With no arguments it audits the package.
@main
struct SaysoPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    let process = Process()
    // SwiftPM knows the tool by the name of its target or of its product, depending on its version.
    process.executableURL = try ((try? context.tool(named: "SaysoCLI")) ?? context.tool(named: "sayso")).url
    process.arguments = arguments.isEmpty ? ["audit", "."] : arguments
    process.currentDirectoryURL = context.package.directoryURL
    // The sandbox lets a plugin write only here.
    process.environment = ProcessInfo.processInfo.environment.merging([
      "SAYSO_CACHE_DIR": context.pluginWorkDirectoryURL.path
    ]) { _, new in new }
    try process.run()
    process.waitUntilExit()
    if process.terminationStatus != 0 { Diagnostics.error("sayso exited with \(process.terminationStatus)") }
  }
}
