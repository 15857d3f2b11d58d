/// What a scene leaves out, or may.
package enum SceneNote: Sendable, CustomStringConvertible {
  /// Views of these classes have no subviews in the file.
  case contentFromCode(classes: [String])
  case unreadClass(String)
  /// The hidden views that code can show.
  case hiddenViews([String])

  package var description: String {
    switch self {
    case .contentFromCode(let classes):
      "Code makes the content of \(classes.joined(separator: ", ")), so stops may be missing."
    case .unreadClass(let name): "The code of \(name) is not read. It may add or change stops."
    case .hiddenViews(let names): "Hidden at first, so not read: \(names.joined(separator: ", "))."
    }
  }
}

extension UIKitController {
  /// Hairlines and dots are decoration, whatever their class.
  private static let smallestContent: Double = 20

  package var notes: [SceneNote] {
    let views = view?.subtree ?? []
    let hidden = views.filter { $0.isHidden && !$0.doubts.isEmpty }.map {
      $0.outlet ?? $0.customClass ?? $0.kind.rawValue
    }
    let empty = views.filter { view in
      view.kind == .view && view.subviews.isEmpty && view.accessibility.isElement == nil && !view.isHidden
        && view.frame.map { min($0.width, $0.height) >= Self.smallestContent } ?? true
    }
    let custom = empty.compactMap(\.customClass)
    return [
      custom.isEmpty ? nil : .contentFromCode(classes: custom.uniqued()),
      customClass.map(SceneNote.unreadClass),
      hidden.isEmpty ? nil : .hiddenViews(hidden.uniqued()),
    ].compactMap { $0 }
  }
}
