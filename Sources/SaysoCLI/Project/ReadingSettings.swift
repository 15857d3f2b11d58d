import Foundation
import SaysoKit
import SaysoViews

/// The options and configuration that decide how a project is read, checked.
struct ReadingSettings: Sendable {
  let locale: LocaleTag
  let speech: SpeechOptions
  let textSize: TextSize
  let jobs: Int
  let timeout: Double
  let usesCache: Bool
  let namesScreen: Bool
  let configuration: Configuration

  init(_ arguments: Arguments, locale name: String?, configuration: Configuration) throws(Failure) {
    let tag = name ?? arguments[.locale] ?? "en"
    guard LocaleTag.isValid(tag) else {
      throw Failure("--locale takes a language tag such as de or pt-BR, not \(tag).")
    }
    guard let count = arguments[.jobs].map({ Int($0) }) ?? ProcessInfo.processInfo.activeProcessorCount, count > 0
    else {
      throw Failure("--jobs takes a whole number from 1 up, not \(arguments[.jobs] ?? "").")
    }
    guard let size = TextSize(name: arguments[.textSize] ?? "large") else {
      throw Failure("--text-size takes one of: \(TextSize.allCases.map(\.rawValue).joined(separator: ", ")).")
    }
    guard let seconds = Double(arguments[.timeout] ?? "60"), (0.01...86_400).contains(seconds) else {
      throw Failure("--timeout takes a number of seconds.")
    }
    (locale, textSize, jobs, timeout, usesCache) = (
      LocaleTag(tag), size, min(count, 64), seconds, !arguments.has(.noCache)
    )
    speech = SpeechOptions(language: locale.description, speaksHints: !arguments.has(.noHints))
    (self.configuration, namesScreen) = (configuration, arguments.has(.screen))
  }

  /// Changes with anything here that can change a result.
  var fingerprint: Fingerprint {
    configuration.fingerprint.adding("\(locale) \(textSize.rawValue) \(speech.speaksHints)")
  }
}
