import SaysoKit
import Testing

struct DynamicTypeTests {
  @Test func bodyRunsFromFourteenToFiftyThree() {
    #expect(TextSize.allCases.map(TextStyle.body.pointSize) == [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53])
    #expect(TextStyle.allCases.map { $0.pointSize() } == [34, 28, 22, 20, 17, 17, 16, 15, 13, 12, 11])
  }

  @Test func eighteenOfTheNineteenPublishedMeasurementsMatch() {
    let values: [(TextStyle, TextSize, Double, Double)] = [
      (.body, .extraSmall, 18, 15.667), (.body, .extraExtraExtraLarge, 18, 23.667),
      (.body, .accessibility2, 18, 32.667),
      (.body, .medium, 17, 16.333), (.footnote, .extraExtraExtraLarge, 18, 24),
      (.caption2, .extraExtraExtraLarge, 18, 30.333),
      (.caption2, .accessibility2, 8, 18), (.title2, .accessibility5, 18, 42.333),
      (.largeTitle, .extraSmall, 24, 22.333),
      (.largeTitle, .accessibility2, 24, 33.333),
    ]
    let fonts: [(TextStyle, TextSize, Double, Double)] = [
      (.headline, .extraSmall, 18, 16), (.headline, .extraExtraExtraLarge, 18, 24),
      (.headline, .accessibility2, 18, 33),
      (.callout, .extraSmall, 16, 14), (.callout, .extraExtraExtraLarge, 16, 21), (.callout, .accessibility2, 16, 30),
      (.footnote, .extraSmall, 13, 12), (.footnote, .accessibility2, 13, 24), (.body, .accessibility5, 17, 48),
    ]
    let misses =
      values.filter { abs(FontMetrics(style: $0.0).scaledValue($0.2, at: $0.1) - $0.3) > 0.001 }
      + fonts.filter { FontMetrics(style: $0.0).scaledFontSize($0.2, at: $0.1) != $0.3 }
    #expect(misses.map { "\($0.0) \($0.1)" } == ["caption2 accessibility2"])
  }

  @Test func aFamilyTakesAHeavierFaceForBoldTextAndFallsBackToTheSystem() {
    let family = FontFamily(faces: [.regular: "Inter-Regular", .bold: "Inter-Bold"])
    #expect(family.font(.body).name == "Inter-Regular")
    #expect(family.font(.body, settings: DeviceSettings(features: [.boldText])).name == "Inter-Bold")
    #expect(family.font(.body).pointSize(at: .accessibility5) == 48)
    let fallback = family.font(.body) { _ in false }
    #expect(
      fallback.name == nil && fallback.pointSize(at: .accessibility5) == 53
        && fallback.weight(boldText: true) == .semibold)
    #expect(FontDescription(style: .body, maximumSize: 30).pointSize(at: .accessibility5) == 30)
  }

  @Test(arguments: [
    ("AX5", TextSize.accessibility5), ("accessibilityMedium", .accessibility1),
    ("accessibility-large", .accessibility2), ("xxxLarge", .extraExtraExtraLarge),
    ("accessibilityExtraLarge", .accessibility3), ("accessibility4", .accessibility4),
  ])
  func sizesGoByManyNames(name: String, size: TextSize) { #expect(TextSize(name: name) == size) }

  @MainActor @Test func aChangeOfSizeReachesEveryViewWithinItsLimits() {
    let (free, capped) = (LiveElement(label: "Free"), LiveElement(label: "Capped"))
    let bar = LiveElement(children: [capped])
    bar.textSizeLimits = .small ... .accessibility1
    var sizes: [TextSize] = []
    for element in [free, capped] { element.onTextSizeChange = { sizes.append($0) } }
    let app = LiveApp([free, bar])
    app.device.settings.textSize = .accessibility5
    #expect(sizes == [.accessibility5, .accessibility1])
  }

  @MainActor @Test func readGivesEachStopsFontSize() throws {
    let stops = try Run(["read", Paths.pantry, "--screen", "Steps", "--text-size", "ax5", "--format", "json"]).json()[
      "screens"]?.items[0]["stops"]
    #expect(stops?.items.map { $0["fontSize"]?.number } == [58, 53, 15])
  }
}
