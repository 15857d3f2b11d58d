#if canImport(UIKit)
  import SaysoKit
  import UIKit

  extension DeviceSettings {
    /// The device's settings at this moment.
    @MainActor
    public static var current: DeviceSettings {
      let features: [AssistiveFeature: Bool] = [
        .voiceOver: UIAccessibility.isVoiceOverRunning, .switchControl: UIAccessibility.isSwitchControlRunning,
        .boldText: UIAccessibility.isBoldTextEnabled,
        .closedCaptions: UIAccessibility.isClosedCaptioningEnabled, .monoAudio: UIAccessibility.isMonoAudioEnabled,
        .darkerColors: UIAccessibility.isDarkerSystemColorsEnabled, .grayscale: UIAccessibility.isGrayscaleEnabled,
        .guidedAccess: UIAccessibility.isGuidedAccessEnabled, .invertColors: UIAccessibility.isInvertColorsEnabled,
        .reduceMotion: UIAccessibility.isReduceMotionEnabled,
        .reduceTransparency: UIAccessibility.isReduceTransparencyEnabled,
        .speakScreen: UIAccessibility.isSpeakScreenEnabled, .speakSelection: UIAccessibility.isSpeakSelectionEnabled,
      ]
      let categories: [UIContentSizeCategory] = [
        .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
        .accessibilityMedium, .accessibilityLarge,
        .accessibilityExtraLarge, .accessibilityExtraExtraLarge, .accessibilityExtraExtraExtraLarge,
      ]
      let size = categories.firstIndex(of: UIApplication.shared.preferredContentSizeCategory).flatMap {
        TextSize.allCases[safe: $0]
      }
      return DeviceSettings(features: Set(features.filter(\.value).keys), textSize: size ?? .large)
    }
  }

  extension SimulatedDevice {
    /// Keeps this device's settings the same as the real one's. Call the result to stop.
    public func followSystem() -> () -> Void {
      let names: [Notification.Name] = [
        UIAccessibility.voiceOverStatusDidChangeNotification, UIAccessibility.switchControlStatusDidChangeNotification,
        UIAccessibility.boldTextStatusDidChangeNotification,
        UIAccessibility.closedCaptioningStatusDidChangeNotification,
        UIAccessibility.monoAudioStatusDidChangeNotification,
        UIAccessibility.darkerSystemColorsStatusDidChangeNotification,
        UIAccessibility.grayscaleStatusDidChangeNotification, UIAccessibility.guidedAccessStatusDidChangeNotification,
        UIAccessibility.invertColorsStatusDidChangeNotification,
        UIAccessibility.reduceMotionStatusDidChangeNotification,
        UIAccessibility.reduceTransparencyStatusDidChangeNotification,
        UIAccessibility.speakScreenStatusDidChangeNotification,
        UIAccessibility.speakSelectionStatusDidChangeNotification, UIContentSizeCategory.didChangeNotification,
      ]
      settings = .current
      let observers = names.map { name in
        NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) { [weak self] _ in
          MainActor.assumeIsolated { self?.settings = .current }
        }
      }
      return { for observer in observers { NotificationCenter.default.removeObserver(observer) } }
    }
  }

  extension FontFamily {
    /// The family's font for a text style, scaled for the user's text size.
    ///
    /// It follows later changes of the text size in a view that has `adjustsFontForContentSizeCategory` set.
    @MainActor
    public func uiFont(_ style: TextStyle, size: Double? = nil, weight: FontWeight? = nil) -> UIFont {
      let styles: [TextStyle: UIFont.TextStyle] = [
        .largeTitle: .largeTitle, .title1: .title1, .title2: .title2, .title3: .title3, .headline: .headline,
        .body: .body, .callout: .callout,
        .subheadline: .subheadline, .footnote: .footnote, .caption1: .caption1, .caption2: .caption2,
      ]
      let weights: [UIFont.Weight] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
      let chosen = font(style, size: size, weight: weight, settings: .current) { UIFont(name: $0, size: 12) != nil }
      let points = CGFloat(chosen.size ?? style.pointSize())
      let base =
        chosen.name.flatMap { UIFont(name: $0, size: points) }
        ?? .systemFont(ofSize: points, weight: weights[safe: (chosen.weight ?? .regular).rank] ?? .regular)
      return UIFontMetrics(forTextStyle: styles[style] ?? .body).scaledFont(for: base)
    }
  }
#endif
