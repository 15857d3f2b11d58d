import SaysoKit

/// XCTest keeps the screen under a sheet or an alert in its tree, and has no field for a modal view.
enum Overlays {
  /// Makes the topmost overlay modal. Returns whether that silenced anything.
  static func silenceWhatIsCovered(in root: inout ScreenElement) -> Bool {
    let before = Screen(root: root).stops().count
    var covered = root
    guard markPath(in: &covered, window: nil) != nil, (1..<max(before, 1)).contains(Screen(root: covered).stops().count)
    else { return false }
    root = covered
    return true
  }

  private enum Overlay { case alert, sheet }

  private static func markPath(in element: inout ScreenElement, window: ScreenRect?) -> Overlay? {
    if ElementTypes.overlays.contains(element.facts.kind ?? "") { return .alert }
    let window = element.facts.kind == "Window" ? element.frame : window
    for index in element.children.indices.reversed() {
      guard let found = markPath(in: &element.children[index], window: window) else { continue }
      // The keyboard has a window of its own, and stays in reach beside a sheet.
      if found == .alert || element.children[index].facts.kind != "Window" { element.children[index].isModal = true }
      return found
    }
    // UIKit dims what is behind a sheet with a view three times the size of the window.
    guard let window, element.children.count > 1, let dimming = element.children.first?.frame,
      dimming.width >= window.width * 2.9, dimming.height >= window.height * 2.9
    else { return nil }
    return .sheet
  }
}
