/// What an element is and how it behaves: `UIAccessibilityTraits`, with the private traits that change speech.
public struct ElementTraits: OptionSet, Hashable, Sendable {
  /// The bits. They are UIKit's own where UIKit's are known; the rest count down from the top.
  public let rawValue: UInt64

  /// Creates traits from their bits.
  public init(rawValue: UInt64) { self.rawValue = rawValue }

  private init(bit: UInt64) { rawValue = 1 << bit }

  /// Does something when activated.
  public static let button: Self = Self(bit: 0)
  /// Leads somewhere else.
  public static let link: Self = Self(bit: 1)
  /// A picture.
  public static let image: Self = Self(bit: 2)
  /// Currently chosen.
  public static let selected: Self = Self(bit: 3)
  /// Plays its own sound when activated.
  public static let playsSound: Self = Self(bit: 4)
  /// A key of a keyboard.
  public static let keyboardKey: Self = Self(bit: 5)
  /// Text that does not change.
  public static let staticText: Self = Self(bit: 6)
  /// Sums up the app when it starts.
  public static let summaryElement: Self = Self(bit: 7)
  /// Disabled, which is spoken as "dimmed".
  public static let notEnabled: Self = Self(bit: 8)
  /// Changes often, and is spoken again while it has focus.
  public static let updatesFrequently: Self = Self(bit: 9)
  /// A search field.
  public static let searchField: Self = Self(bit: 10)
  /// Starts media that speech should not talk over.
  public static let startsMediaSession: Self = Self(bit: 11)
  /// Has a value that swiping up and down changes.
  public static let adjustable: Self = Self(bit: 12)
  /// Takes touches directly.
  public static let allowsDirectInteraction: Self = Self(bit: 13)
  /// Turns the page once it has been read.
  public static let causesPageTurn: Self = Self(bit: 14)
  /// A container whose elements are tabs.
  public static let tabBar: Self = Self(bit: 15)
  /// A heading.
  public static let header: Self = Self(bit: 16)
  /// A text field.
  public static let textEntry: Self = Self(bit: 18)
  /// A text field that has the keyboard.
  public static let isEditing: Self = Self(bit: 21)
  /// A text field that hides what is typed.
  public static let secureText: Self = Self(bit: 24)
  /// The back button of a navigation bar.
  public static let backButton: Self = Self(bit: 27)
  /// An item of a tab bar.
  public static let tabBarItem: Self = Self(bit: 28)
  /// A text field of several lines.
  public static let textArea: Self = Self(bit: 47)
  /// Has an on or off state. With ``button`` it is spoken as a switch.
  public static let switchButton: Self = Self(bit: 53)
  /// Can be zoomed.
  public static let supportsZoom: Self = Self(bit: 59)
  /// The public toggle trait, spoken as a switch.
  public static let toggleButton: Self = Self(bit: 60)
  /// A button that opens a menu.
  public static let popUpButton: Self = Self(bit: 61)
  /// A wheel of a picker.
  public static let pickerItem: Self = Self(bit: 62)
  /// A container that is an alert.
  public static let alert: Self = Self(bit: 63)

  /// Either kind of switch.
  package static let switches: Self = [.switchButton, .toggleButton]
  /// The traits that tell a listener that an element can be operated.
  package static let controls: Self = [
    .button, .link, .adjustable, .switchButton, .toggleButton, .textEntry, .searchField, .keyboardKey, .tabBarItem,
    .backButton, .popUpButton,
  ]

  private static let named: [(name: String, trait: ElementTraits)] = [
    ("button", .button), ("link", .link), ("image", .image), ("selected", .selected), ("playsSound", .playsSound),
    ("keyboardKey", .keyboardKey), ("staticText", .staticText), ("summaryElement", .summaryElement),
    ("notEnabled", .notEnabled), ("updatesFrequently", .updatesFrequently), ("searchField", .searchField),
    ("startsMediaSession", .startsMediaSession), ("adjustable", .adjustable),
    ("allowsDirectInteraction", .allowsDirectInteraction), ("causesPageTurn", .causesPageTurn), ("tabBar", .tabBar),
    ("header", .header), ("textEntry", .textEntry), ("isEditing", .isEditing), ("secureText", .secureText),
    ("backButton", .backButton), ("tabBarItem", .tabBarItem), ("textArea", .textArea),
    ("switchButton", .switchButton), ("supportsZoom", .supportsZoom), ("toggleButton", .toggleButton),
    ("popUpButton", .popUpButton), ("pickerItem", .pickerItem), ("alert", .alert),
  ]

  private static let byLowercasedName: [String: ElementTraits] = named.reduce(into: [
    "none": [], "securetextfield": .secureText, "tabbutton": .tabBarItem, "toggle": .switchButton,
    "pickerelement": .pickerItem,
  ]) { $0[$1.name.lowercased()] = $1.trait }

  /// Finds a trait by its name in any case. The spellings of idb and AccessibilitySnapshot are accepted too.
  public init?(name: String) {
    guard let trait = Self.byLowercasedName[name.lowercased()] else { return nil }
    self = trait
  }

  /// Reads a mask that UIKit gave, leaving out the bits whose meaning is not known.
  package init(uiKitMask mask: UInt64) {
    self = Self(rawValue: mask & (1 << 54 - 1)).intersection(Self(Self.named.map(\.trait)))
  }

  /// The names of the traits, in a fixed order.
  public var names: [String] { Self.named.filter { contains($0.trait) }.map(\.name) }

  package func containsAny(of other: ElementTraits) -> Bool { !isDisjoint(with: other) }
}

extension ElementTraits: Codable {
  /// Reads an array of names.
  public init(from decoder: any Decoder) throws {
    self.init(
      try [String](from: decoder).map { name in
        guard let trait = ElementTraits(name: name) else {
          throw decoder.corruption("\"\(name)\" is no trait.\(name.suggestion(among: Self.named.map(\.name)))")
        }
        return trait
      })
  }

  /// Writes an array of names.
  public func encode(to encoder: any Encoder) throws { try names.encode(to: encoder) }
}
