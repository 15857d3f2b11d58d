/// The words that the ready-made controls say themselves. Make a copy with your translations, and pass it in or set
/// it as ``current``.
public struct ControlWords: Sendable {
  /// The words of controls that are given none.
  @MainActor public static var current: ControlWords = ControlWords()

  /// When a message was sent.
  public var sentAt: @Sendable (_ time: String) -> String = { "sent at \($0)" }
  /// How many messages are unread. It is not asked for none.
  public var unread: @Sendable (_ count: Int) -> String = { $0.counting("unread message") }
  /// The value of a page control.
  public var page: @Sendable (_ index: Int, _ count: Int) -> String = { "page \($0) of \($1)" }
  /// What is wrong with a field.
  public var error: @Sendable (_ message: String) -> String = { "Error: \($0)" }
  /// The name of a field's clear button.
  public var clear: @Sendable (_ caption: String) -> String = { "Clear \($0)" }
  /// A share, in whole percent.
  public var percentage: @Sendable (_ percent: Int) -> String = { "\($0)%" }
  /// The value of a countdown.
  public var seconds: @Sendable (_ count: Int) -> String = { $0.counting("second") }
  /// The name of the countdown to a new code.
  public var resendIn: String = "Resend in"
  /// The name of the button that asks for a new code.
  public var resend: String = "Resend"
  /// The value of a chart with nothing in it.
  public var noData: String = "No data"
  /// The name of the rotor for a chart's extremes.
  public var highestAndLowest: String = "Highest and lowest"
  /// The names of a keypad's keys, by what they show. Any other key is named by what it shows.
  public var keys: [String: String] = [
    "+": "add", "-": "subtract", "−": "subtract", "×": "multiply", "*": "multiply", "÷": "divide", "/": "divide",
    "=": "equals", ".": "decimal", "%": "percent", "±": "plus, minus", "⌫": "Delete", "C": "clear", "AC": "all clear",
  ]

  /// Creates the English words.
  public init() {}

  /// A fraction as a percentage. One that is no number counts as nothing.
  func percentage(of fraction: Double) -> String {
    percentage(fraction > 0 ? Int((min(fraction, 1) * 100).rounded()) : 0)
  }
}
