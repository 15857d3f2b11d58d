/// One stop whose value swiping up and down changes, within bounds. It stands for a stepper, a page control or a dropdown.
open class AdjustableValue: LiveElement {
  /// The values that it can take.
  public var bounds: ClosedRange<Int> { didSet { number = min(max(number, bounds.lowerBound), bounds.upperBound) } }
  /// The current value, which stays within the bounds.
  public var number: Int { didSet { number = min(max(number, bounds.lowerBound), bounds.upperBound) } }
  /// Hears of each change that a swipe makes.
  public var onChange: (Int) -> Void

  private let step: Int
  private let format: (Int) -> String

  /// Creates a counter.
  public init(
    label: SpokenText, value: Int, in bounds: ClosedRange<Int>, step: Int = 1,
    format: @escaping (Int) -> String = { String($0) },
    onChange: @escaping (Int) -> Void = { _ in }
  ) {
    (self.bounds, self.step, self.format, self.onChange) = (bounds, max(step, 1), format, onChange)
    number = min(max(value, bounds.lowerBound), bounds.upperBound)
    super.init(ScreenElement(label: label, traits: .adjustable))
  }

  /// Creates a dropdown, whose value is the index of an option.
  public convenience init(
    label: SpokenText, options: [String], selection: Int = 0, onChange: @escaping (Int) -> Void = { _ in }
  ) {
    self.init(
      label: label, value: selection, in: 0...max(options.count - 1, 0), format: { options[safe: $0] ?? "" },
      onChange: onChange)
  }

  /// Creates a page control, whose value is the index of a page.
  public convenience init(
    label: SpokenText, pages: Int, current: Int = 0, words: ControlWords = .current,
    onChange: @escaping (Int) -> Void = { _ in }
  ) {
    self.init(
      label: label, value: current, in: 0...max(pages, 1) - 1, format: { words.page($0 + 1, max(pages, 1)) },
      onChange: onChange)
  }

  /// Adds the value.
  open override func describe(_ element: inout ScreenElement) {
    element.value = SpokenText(format(number))
    super.describe(&element)
  }

  /// Goes up by a step.
  open override func increment() -> Bool { move(by: step) }

  /// Goes down by a step.
  open override func decrement() -> Bool { move(by: -step) }

  private func move(by amount: Int) -> Bool {
    let (old, sum) = (number, number.addingReportingOverflow(amount))
    number = sum.overflow ? (amount > 0 ? .max : .min) : sum.partialValue
    if number != old { onChange(number) }
    return true
  }
}
