import Foundation

/// A way in which a made-up app can be ten times as large.
enum Growth: String, CaseIterable {
  case project = "the project"
  case states = "the states"
  case views = "the views on a screen"

  private static let factor = 10

  /// How many times the time and the memory of an audit grow.
  func cost(with sayso: Program, in scratch: URL) throws -> (time: Double, memory: Double) {
    let costs = try [1, Self.factor].map { scale in
      let folder = scratch.appendingPathComponent("\(self)-\(scale)")
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      for number in 0..<(self == .project ? 40 * scale : 40) {
        let text = Self.screen(number, cases: self == .states ? 4 * scale : 4, rows: self == .views ? 10 * scale : 10)
        try Data(text.utf8).write(to: folder.appendingPathComponent("Screen\(number).swift"))
      }
      return try sayso.run(["audit", folder.path, "--no-cache"])
    }
    return (costs[1].seconds / costs[0].seconds, costs[1].mebibytes / costs[0].mebibytes)
  }

  private static func screen(_ number: Int, cases: Int, rows: Int) -> String {
    """
    import SwiftUI
    enum Mode\(number) { case \((0..<cases).map { "m\($0)" }.joined(separator: ", ")) }
    struct Screen\(number): View {
      let mode: Mode\(number)
      var body: some View {
        ScrollView {
          switch mode {
          \((0..<cases).map { "case .m\($0): Text(\"Mode \($0)\")" }.joined(separator: "\n"))
          }
          \((0..<rows).map { "HStack { Text(\"Row \($0)\"); Button(\"Open \($0)\") {} }" }.joined(separator: "\n"))
        }
      }
    }
    """
  }
}
