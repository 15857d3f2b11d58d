import SwiftUI

struct TrailList: View {
  @State private var showsShortOnly = false

  private var trails: [Trail] { Trail.nearby.filter { !showsShortOnly || $0.kilometres < 5 } }

  var body: some View {
    NavigationStack {
      List(trails) { trail in
        NavigationLink {
          TrailDetail(trail: trail)
        } label: {
          VStack(alignment: .leading) {
            Text(trail.name)
            Text("\(trail.kilometres) kilometres").font(.footnote)
          }
        }
      }
      .navigationTitle("Trails")
      .toolbar {
        Button(action: { showsShortOnly.toggle() }) { Image("ic_filter") }
          .accessibilityLabel("Filter")
          .accessibilityAddTraits(showsShortOnly ? .isSelected : [])
      }
    }
  }
}
