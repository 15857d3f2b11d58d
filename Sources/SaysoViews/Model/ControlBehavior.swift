import SaysoKit

extension UIKitView {
  /// Whether the view takes touches itself, so that they do not reach the view around it.
  var isControl: Bool {
    [.button, .barItem, .toggle, .slider, .stepper, .textField, .textView, .searchBar].contains(kind)
  }

  /// The ids of the stops that stand for parts of this control.
  package var operableParts: [String] {
    switch kind {
    case .stepper: [id + ".increment", id + ".decrement"]
    case .segmentedControl: subviews.map(\.id)
    default: []
    }
  }

  /// Does what UIKit does when the element with the id, which may be a part of this view, is double-tapped.
  package mutating func activate(_ element: String) -> Bool {
    guard isEnabled else { return false }
    switch kind {
    case .toggle where element == id: isOn.toggle()
    case .textField where element == id, .searchBar where element == id, .textView where element == id && isEditable:
      isEditing = true
    case .stepper where element == id + ".increment": level.move(by: level.step)
    case .stepper where element == id + ".decrement": level.move(by: -level.step)
    case .segmentedControl:
      guard let chosen = subviews.firstIndex(where: { $0.id == element }) else { return false }
      for index in subviews.indices { subviews[index].isSelected = index == chosen }
      level.value = Double(chosen)
    default: return false
    }
    return true
  }

  /// Does what UIKit does on a swipe up or down. A slider moves by a tenth of its range.
  package mutating func adjust(upwards: Bool) -> Bool {
    guard isEnabled, kind == .slider || kind == .pageControl else { return false }
    level.move(by: (upwards ? 1 : -1) * (kind == .slider ? (level.maximum - level.minimum) / 10 : 1))
    return true
  }
}
