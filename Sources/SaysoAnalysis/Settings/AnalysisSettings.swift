import SaysoAudit
import SaysoKit
import SaysoProject
import SaysoViews

/// The device and the configuration that a project is read with.
package struct AnalysisSettings: Sendable {
  package var locale: LocaleTag = LocaleTag("en")
  package var speaksHints: Bool = true
  package var layout: LayoutSettings = LayoutSettings()
  package var configuration: Configuration = Configuration()
  package var targets: TargetChoice = TargetChoice()
  /// What `--screen` says.
  package var screen: String?
  /// The name of the previews to start from, and to read alone.
  package var preview: String?
  /// What `--given` files say, each with its place.
  package var givens: [(line: GivenLine, origin: SourceOrigin)] = []
  /// Whether the rules that the configuration leaves off run too, for the evidence.
  package var runsEveryRule: Bool = false
  /// How many threads to use.
  package var jobs: Int = 1

  /// Asked before each screen. What has been read by then stays in the cache.
  package var isCancelled: @Sendable () -> Bool = { false }

  package init() {}

  package var speech: SpeechOptions { SpeechOptions(language: locale.description, speaksHints: speaksHints) }

  var rules: [Rule] { runsEveryRule ? Rule.all : configuration.activeRules }

  /// Changes with anything here that can change a result.
  var fingerprint: Fingerprint {
    configuration.fingerprint.adding(
      "\(locale) \(layout.textSize.rawValue) \(layout.device) \(speaksHints) \(targets.names) \(targets.isMainOnly) \(runsEveryRule)"
    )
  }
}
