import SwiftUI

@main
struct TrailsApp: App {
  var body: some Scene {
    WindowGroup { TrailList() }
  }
}

struct Trail: Identifiable {
  let id: Int
  let name: String
  let kilometres: Int

  static let nearby: [Trail] = [
    Trail(id: 1, name: "Heron Lake", kilometres: 4),
    Trail(id: 2, name: "Windy Ridge", kilometres: 11),
  ]
}
