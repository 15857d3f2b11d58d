import SaysoKit
import SaysoLayout

/// Elements with the boxes that give them their frames.
package struct Sketched {
  package var element: ScreenElement
  package let box: Box

  /// For what cannot be looked into.
  package init(gap element: ScreenElement) {
    self.init(element, in: Box(LeafLayout(width: nil, height: nil, ideal: .zero)))
    box.doubt = .estimate
  }

  package init(_ element: ScreenElement, in box: Box) {
    self.element = element
    self.box = box
  }

  /// The elements with their frames and lines. Boxes that the context has already placed stay where they are.
  package func arranged(in context: LayoutContext, isMirrored: Bool) -> ScreenElement {
    var result = element
    Arrangement(of: box, in: context, isMirrored: isMirrored).apply(to: &result)
    return result
  }
}

/// What screens are laid out for.
package struct LayoutSettings: Sendable {
  package var device: DeviceScreen = .standard
  package var textSize: TextSize = .large
  /// Whether each state is also laid out at larger sizes, to find what goes wrong there.
  package var findsFaults: Bool = false
  /// Whether the room of each text is found as well.
  package var findsRooms: Bool = false
  /// The sizes at which each state is drawn.
  package var pictureSizes: [TextSize] = []
  /// A part of the names of the screens that are drawn. With none, a later state is drawn only at the first size.
  package var picturedName: String?

  package init() {}

  package func context() -> LayoutContext { LayoutContext(textSize: textSize, device: device) }

  private func sizes(forPicturesOf screen: Screen) -> [TextSize] {
    guard let picturedName else { return screen.isFirstState ? pictureSizes : Array(pictureSizes.prefix(1)) }
    return screen.name.lowercased().contains(picturedName.lowercased()) ? pictureSizes : []
  }

  /// Adds to a state what is asked for beyond its frames.
  package func complete(_ screen: inout Screen, from subject: SizeTrial.Subject, by trial: inout SizeTrial) {
    screen.pictures = trial.pictures(of: subject, at: sizes(forPicturesOf: screen))
    if findsFaults { screen.root.facts.layoutFaults = trial.newFaults(in: subject) }
    if findsFaults, findsRooms { screen.root.facts.textRooms = trial.rooms(in: subject) }
  }
}

extension Screen {
  /// Says which stops may come in another order, because their frames are a guess.
  package var orderNote: String? {
    guard root.hasGuessedPlace else { return nil }
    let stops = stops()
    let guessed = stops.indices.filter { stops[$0].element.facts.placeDoubt != nil }
    guard stops.count > 1, let first = guessed.first, let reason = stops[first].element.facts.placeDoubt else {
      return nil
    }
    let others = guessed.count == 1 ? "" : ", and that of \((guessed.count - 1).counting("more stop")),"
    return "The place of stop \(first + 1) in the order\(others) is uncertain: \(reason)."
  }
}

extension ScreenElement {
  fileprivate var hasGuessedPlace: Bool {
    facts.placeDoubt != nil || children.contains(where: \.hasGuessedPlace)
      || elements?.contains(where: \.hasGuessedPlace) == true
  }
}
