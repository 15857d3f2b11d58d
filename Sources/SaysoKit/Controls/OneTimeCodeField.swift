/// A field for a code that is read digit by digit, with a countdown that hands focus to Resend when it ends.
open class OneTimeCodeField: LiveElement {
  /// The seconds until a new code can be asked for.
  public private(set) var secondsLeft: Int

  private let clock: VirtualClock
  private let field: ObservedField
  private let countdown: LiveElement
  private let resend: LiveElement

  /// Creates the field and starts its countdown.
  public init(
    label: SpokenText, length: Int = 6, resendAfter seconds: Int, clock: VirtualClock, words: ControlWords = .current,
    onComplete: @escaping (String) -> Void = { _ in }, onResend: @escaping () -> Void = {}
  ) {
    (secondsLeft, self.clock) = (max(seconds, 0), clock)
    field = ObservedField(ScreenElement(label: label, traits: .textEntry))
    countdown = LiveElement(label: SpokenText(words.resendIn), traits: .updatesFrequently)
    resend = LiveElement(label: SpokenText(words.resend), traits: .button)
    super.init(ScreenElement(children: []))
    properties.groupsChildren = true
    children = [field, countdown, resend]
    field.onInput = { [weak field] text in
      let code = String(text.filter(\.isNumber).prefix(max(length, 0)))
      field?.properties.value = SpokenText(code)
      if code.count == length { onComplete(code) }
    }
    // Spaces make every voice read the digits one by one.
    field.onDescribe = { $0.value = $0.value.mappingWords { $0.map(String.init).joined(separator: " ") } }
    countdown.onDescribe = { [weak self] in
      ($0.value, $0.isHidden) = (SpokenText(words.seconds(self?.secondsLeft ?? 0)), self?.secondsLeft == 0)
    }
    resend.onDescribe = { [weak self] in $0.isHidden = self?.secondsLeft != 0 }
    resend.onTap = { [weak self] in
      guard let self else { return }
      secondsLeft = max(seconds, 0)
      scheduleTick()
      app?.post(.layoutChanged(.focus(field.properties.id)))
      onResend()
    }
    scheduleTick()
  }

  /// The digits that have been typed.
  public var code: String { field.properties.value.description }

  private func scheduleTick() {
    guard secondsLeft > 0 else { return }
    clock.after(1) { [weak self] in
      guard let self else { return }
      secondsLeft -= 1
      scheduleTick()
      // Focus is not taken from someone who is in the middle of typing the code, or is elsewhere on the screen.
      if secondsLeft == 0, app?.focusedElement === countdown { app?.post(.layoutChanged(.focus(resend.properties.id))) }
    }
  }
}
