/// The weight of a font, from the lightest to the heaviest.
public enum FontWeight: String, CaseIterable, Codable, Sendable {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

  /// The weight with Bold Text on. The three lightest rise by one step, and the others by two.
  public var withBoldText: FontWeight { Self.allCases[safe: rank + (rank < 3 ? 1 : 2)] ?? .black }

  package var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}

/// An app's own typeface, with a face for each weight that it has.
public struct FontFamily: Hashable, Sendable {
  /// The PostScript name of each face.
  public var faces: [FontWeight: String]

  /// Creates a family.
  public init(faces: [FontWeight: String]) { self.faces = faces }

  /// A font of this family that scales with a text style.
  ///
  /// With Bold Text it takes the nearest heavier face. A weight with no face, or a face that is not installed, falls back
  /// to the system font, whose `name` is `nil`.
  public func font(
    _ style: TextStyle, size: Double? = nil, weight: FontWeight? = nil, settings: DeviceSettings = DeviceSettings(),
    isInstalled: (String) -> Bool = { _ in true }
  ) -> FontDescription {
    let asked = weight ?? style.weight
    var font = FontDescription(style: style, size: size ?? style.pointSize(), weight: asked, updatesLive: true)
    let heavier =
      FontWeight.allCases[asked.withBoldText.rank...]
      + FontWeight.allCases[asked.rank..<asked.withBoldText.rank].dropFirst().reversed()
    let candidates = settings[.boldText] ? Array(heavier) : [asked]
    if let face = candidates.first(where: { faces[$0].map(isInstalled) ?? false }) {
      (font.name, font.weight) = (faces[face], face)
    } else {
      font.size = size
    }
    return font
  }
}
