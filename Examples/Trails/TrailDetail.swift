import SwiftUI

struct TrailDetail: View {
  let trail: Trail
  @State private var isSaved = false
  @State private var isBooked = false

  var body: some View {
    VStack(spacing: 16) {
      Text("A walk of \(trail.kilometres) kilometres")
      Toggle("Save for offline use", isOn: $isSaved)
      HStack {
        Button("Book a guide") { isBooked = true }
        Button(action: {}) { Image("ic_share_24") }
      }
      if isBooked {
        Text("Your guide is booked.")
      }
    }
    .padding()
    .navigationTitle(trail.name)
  }
}

#Preview {
  TrailDetail(trail: Trail.nearby[0])
}
