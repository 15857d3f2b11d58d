import Foundation
import SaysoKit

/// Tells a person at a terminal how far a long run has come.
struct ProgressLine: Sendable {
  private static let interval: TimeInterval = 1

  private let console: Console
  private let shown = Locked((at: Date(), isVisible: false))

  init(on console: Console) { self.console = console }

  @Sendable func update(done: Int, total: Int) {
    guard console.isInteractive else { return }
    shown.update { shown in
      guard Date().timeIntervalSince(shown.at) > Self.interval else { return }
      shown = (Date(), true)
      console.writeError("\rRead \(done) of \(total) views")
    }
  }

  func erase() { if shown.update({ $0.isVisible }) { console.writeError("\r\u{1B}[K") } }
}
