/// A text field that is named by its caption, announces its error, and has a clear button while it holds text.
open class CaptionedField: LiveElement {
  /// The stop for the field itself.
  public let field: LiveElement
  /// What is wrong with the text. It is announced when it is set, and is part of the field's name until it is cleared.
  public var error: String? {
    didSet {
      if let error, error != oldValue { app?.post(.announcement(SpokenText(words.error(error)), priority: .queued)) }
    }
  }

  private let words: ControlWords

  /// Creates a field. `validate` returns an error, or `nil`, each time that something is typed.
  public init(
    caption: String, text: String = "", isSecure: Bool = false, words: ControlWords = .current,
    validate: @escaping (String) -> String? = { _ in nil }
  ) {
    self.words = words
    let field = ObservedField(
      ScreenElement(
        label: SpokenText(caption), value: SpokenText(text), traits: isSecure ? [.textEntry, .secureText] : .textEntry))
    self.field = field
    super.init(ScreenElement(children: []))
    properties.groupsChildren = true
    field.onInput = { [weak self] in self?.error = validate($0) }
    field.onDescribe = { [weak self] in
      $0.label = [$0.label, SpokenText(self?.error.map(words.error) ?? "")].joined(separator: ", ")
    }
    let clear = LiveElement(label: SpokenText(words.clear(caption)), traits: .button) { [weak self] in
      self?.text = ""
      self?.error = nil
      // The button is about to go, so focus has to be put somewhere sensible.
      self?.app?.post(.layoutChanged(.focus(field.properties.id)))
    }
    clear.onDescribe = { $0.isHidden = field.properties.value.isEmpty }
    children = [field, clear]
  }

  /// What the field holds.
  public var text: String {
    get { field.properties.value.description }
    set { field.properties.value = SpokenText(newValue) }
  }
}

/// A field that tells its owner of each change.
final class ObservedField: LiveElement {
  var onInput: (String) -> Void = { _ in }

  override func insertText(_ text: String) -> Bool {
    defer { onInput(properties.value.description) }
    return super.insertText(text)
  }
}
