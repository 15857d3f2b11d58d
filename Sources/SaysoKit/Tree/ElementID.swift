/// Names an element across states, refreshes and edits elsewhere on its screen.
public struct ElementID: RawRepresentable, Hashable, Codable, Sendable, ExpressibleByStringInterpolation {
  /// The name. An empty one asks the screen to derive a name from the element's place in the tree.
  public let rawValue: String

  /// The id of an element that has not been put on a screen, and was given none.
  public static let automatic: ElementID = ""

  /// Creates an id from any name that is unique on its screen.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Creates an id from a literal.
  public init(stringLiteral rawValue: String) { self.rawValue = rawValue }

  /// The id one step further down the structural path. It is a hash, so ids stay short at any depth.
  package func appending(_ step: String) -> ElementID {
    // FNV-1a, because the standard library's hashes differ from run to run.
    var hash: UInt64 = 0xcbf2_9ce4_8422_2325
    for byte in [rawValue, "/", step].lazy.flatMap(\.utf8) { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01b3 }
    return ElementID(rawValue: String(hash, radix: 36))
  }
}

extension ScreenElement {
  /// Gives each element below this one an id that no other has.
  ///
  /// A step of the path counts only siblings of the same name, so adding a label does not rename the buttons.
  mutating func identifyDescendants(taken: inout Set<ElementID>) {
    var counts: [String: Int] = [:]
    let parent = id
    func identify(_ list: inout [ScreenElement]) {
      for index in list.indices {
        while list[index].id == .automatic || !taken.insert(list[index].id).inserted {
          let name = list[index].structuralName
          counts[name, default: 0] += 1
          list[index].id = parent.appending("\(name)#\(counts[name, default: 0])")
        }
        list[index].identifyDescendants(taken: &taken)
      }
    }
    identify(&children)
    if var explicit = elements {
      identify(&explicit)
      elements = explicit
    }
  }

  private var structuralName: String {
    // Traits that come and go with state, such as selected, must not change the name.
    identifier ?? facts.kind ?? "\(isElement) \(traits.intersection([.controls, .header, .image]).rawValue)"
  }
}
