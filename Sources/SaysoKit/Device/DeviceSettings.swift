/// A switch among the device's accessibility settings.
public enum AssistiveFeature: String, CaseIterable, Sendable {
  case voiceOver, switchControl, boldText, closedCaptions, monoAudio, darkerColors, grayscale, guidedAccess
  case invertColors, reduceMotion, reduceTransparency, speakScreen, speakSelection
}

/// The device's accessibility settings.
public struct DeviceSettings: Hashable, Sendable {
  /// The features that are switched on.
  public var features: Set<AssistiveFeature>
  /// The content size category.
  public var textSize: TextSize

  /// Creates settings.
  public init(features: Set<AssistiveFeature> = [], textSize: TextSize = .large) {
    self.features = features
    self.textSize = textSize
  }

  /// Whether the feature is switched on.
  public subscript(feature: AssistiveFeature) -> Bool {
    get { features.contains(feature) }
    set { if newValue { features.insert(feature) } else { features.remove(feature) } }
  }

  func changes(since old: DeviceSettings) -> [DeviceChange] {
    AssistiveFeature.allCases.filter { self[$0] != old[$0] }.map { .feature($0, isOn: self[$0]) }
      + (textSize == old.textSize ? [] : [.textSize(textSize)])
  }
}

/// Something about the device that has changed.
public enum DeviceChange: Hashable, Sendable {
  case feature(AssistiveFeature, isOn: Bool)
  case textSize(TextSize)
  case orientation(isLandscape: Bool)
}
