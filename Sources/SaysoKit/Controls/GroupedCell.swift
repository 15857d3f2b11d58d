/// One stop for a cell with several texts. Its buttons become custom actions.
open class GroupedCell: LiveElement {
  /// Creates a cell. With `onSelect` it is a button.
  public init(actions: [Action] = [], onSelect: (() -> Void)? = nil, @LabelBuilder parts: () -> [SpokenText]) {
    super.init(ScreenElement(label: parts().joined(separator: ", "), traits: onSelect == nil ? [] : .button))
    self.actions = actions
    onTap = onSelect
  }

  /// A row of a list of chats: sender, message, time, and the number of unread messages if there are any.
  public static func chatRow(
    sender: String, message: String, time: String, unread: Int = 0, words: ControlWords = .current,
    actions: [Action] = [],
    onSelect: (() -> Void)? = nil
  ) -> GroupedCell {
    GroupedCell(actions: actions, onSelect: onSelect) {
      sender
      message
      if !time.isEmpty { words.sentAt(time) }
      if unread > 0 { words.unread(unread) }
    }
  }

  /// A day of a calendar, such as ``SpokenForms/day(_:timeZone:)`` gives, with what is noted on it.
  public static func calendarDay(
    _ day: String, details: [String] = [], isSelected: Bool = false, actions: [Action] = [],
    onSelect: @escaping () -> Void
  ) -> GroupedCell {
    let cell = GroupedCell(actions: actions, onSelect: onSelect) {
      day
      for detail in details { detail }
    }
    if isSelected { cell.properties.traits.insert(.selected) }
    return cell
  }
}
