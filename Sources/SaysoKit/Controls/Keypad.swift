/// A custom keypad whose keys behave as the keyboard's do, and whose operators have names.
open class Keypad: LiveElement {
  /// Creates a keypad from rows of what its keys show. The keys share the frame evenly.
  public init(
    rows: [[String]], frame: ScreenRect? = nil, words: ControlWords = .current, onKey: @escaping (String) -> Void
  ) {
    super.init(ScreenElement(frame: frame, children: []))
    properties.groupsChildren = true
    children = rows.enumerated().flatMap { row, keys in
      keys.enumerated().map { column, key in
        let element = LiveElement(label: SpokenText(words.keys[key] ?? key), traits: [.button, .keyboardKey]) {
          onKey(key)
        }
        element.frameInContainer = frame.map { frame in
          let (width, height) = (frame.width / Double(keys.count), frame.height / Double(rows.count))
          return ScreenRect(x: width * Double(column), y: height * Double(row), width: width, height: height)
        }
        return element
      }
    }
  }
}
