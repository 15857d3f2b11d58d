/// An option of the command line. Parsing and help both come from these.
struct Option: Hashable, Sendable {
  let name: String
  /// What its value is called in the help, or `nil` if it takes none.
  var valueName: String?
  var choices: [String] = []
  let help: String

  var usage: String { valueName.map { "\(name) \($0)" } ?? name }

  static func format(_ choices: String...) -> Option { format(choices) }

  static func format(_ choices: [String]) -> Option {
    Option(
      name: "--format", valueName: "FORMAT", choices: choices, help: "The output format. The default is \(choices[0]).")
  }

  static let help: Option = Option(name: "--help", help: "Show this help.")
  static let output: Option = Option(name: "--output", valueName: "FILE", help: "Write the result to this file.")
  static let preview: Option = Option(
    name: "--preview", valueName: "NAME",
    help: "Start from the preview with this name, or from that of the view with it.")
  static let given: Option = Option(
    name: "--given", valueName: "FILE", help: "A file of given lines, which supply data. It can be given again.")
  static let screen: Option = Option(
    name: "--screen", valueName: "NAME", help: "Only the screen with this name, or else those whose names contain it.")
  static let target: Option = Option(
    name: "--target", valueName: "NAME",
    help: "An Xcode target or a package's product. The default is the iOS apps and extensions.")
  static let only: Option = Option(
    name: "--only", valueName: "FILE", help: "Report on this file alone, still resolving against the whole project.")
  static let locale: Option = Option(
    name: "--locale", valueName: "TAG", help: "The device's language, such as de or pt-BR. The default is en.")
  static let jobs: Option = Option(
    name: "--jobs", valueName: "N", help: "How many threads to use. The default is one for each core.")
  static let noHints: Option = Option(
    name: "--no-hints", help: "Leave hints out, as VoiceOver does with Speak Hints off.")
  static let all: Option = Option(name: "--all", help: "List everything that text output would only count.")
  static let rule: Option = Option(
    name: "--rule", valueName: "ID", help: "Only the findings of this rule, each by itself. It can be given again.")
  static let task: Option = Option(
    name: "--task", valueName: "NAME", help: "With no script, walk only this task. It can be given again.")
  static let noEdits: Option = Option(
    name: "--no-edits", help: "Leave the edits out of JSON and SARIF, which saves proving them.")
  static let coverage: Option = Option(
    name: "--coverage", help: "Say how much could be worked out, and what the commonest unknowns are.")
  static let components: Option = Option(
    name: "--components", help: "Also read the views that are only parts of others.")
  static let config: Option = Option(
    name: "--config", valueName: "FILE",
    help: "The configuration. The default is .sayso.json in the folder given, or in the current one.")
  static let baseline: Option = Option(
    name: "--baseline", valueName: "FILE", help: "Report only the findings that are not in this file.")
  static let writeBaseline: Option = Option(
    name: "--write-baseline", valueName: "FILE", help: "Save the findings as a baseline, and report none.")
  static let screenshot: Option = Option(
    name: "--screenshot", valueName: "FILE", help: "A PNG or JPEG to show under the first screen of an HTML report.")
  static let noCache: Option = Option(name: "--no-cache", help: "Neither read nor write the cache.")
  static let strict: Option = Option(name: "--strict", help: "Exit with 2 if there is any problem with the input.")
  static let base: Option = Option(
    name: "--base", valueName: "REF", help: "Compare the work tree with the commit at which it left this git ref.")
  static let timeout: Option = Option(
    name: "--timeout", valueName: "SECONDS", help: "How long to wait for a device's answer. The default is 60.")
  static let transcript: Option = Option(
    name: "--transcript", valueName: "FILE", help: "A recorded walk, with one utterance on each line.")
  static let save: Option = Option(
    name: "--save", valueName: "FILE", help: "Save the screen and what VoiceOver said as a case file.")
  static let failOn: Option = Option(
    name: "--fail-on", valueName: "LEVEL", choices: ["error", "warning", "review", "never"],
    help: "Exit with 1 on findings of this severity or above. The default is error.")

  static let textSize: Option = Option(
    name: "--text-size", valueName: "SIZE",
    help: "The user's text size: xs, small, medium, large (the default), xl, xxl, xxxl, or ax1 to ax5.")
  static let device: Option = Option(
    name: "--device", valueName: "DEVICE",
    help:
      "The screen: a name such as iphone-se, or points such as 375x667. Add @ios18 for its lists. The default is iphone-17."
  )
  static let appearance: Option = Option(
    name: "--appearance", valueName: "NAME", choices: ["light", "dark"], help: "The appearance. The default is light.")
  static let state: Option = Option(
    name: "--state", valueName: "WORDS",
    help: "The first state whose name contains these words. The default is the start.")
  static let numbers: Option = Option(name: "--numbers", help: "Number the stops in swipe order.")
  static let pronounce: Option = Option(
    name: "--pronounce", help: "Give digits, symbols and emoji as the words that are heard.")
  static let audio: Option = Option(name: "--audio", valueName: "FILE", help: "Also write the speech to this WAV file.")
  static let speak: Option = Option(name: "--speak", help: "Speak aloud, through espeak-ng, or say on macOS.")
  static let plain: Option = Option(name: "--plain", help: "Print one line for each utterance, and draw nothing.")
  static let record: Option = Option(
    name: "--record", valueName: "FILE", help: "Save the gestures as a script for sayso run.")

  /// The options of every command that reads a project.
  static let project: [Option] = [
    .target, .screen, .only, .locale, .textSize, .device, .config, .given, .jobs, .noCache, .timeout, .strict,
  ]
}
