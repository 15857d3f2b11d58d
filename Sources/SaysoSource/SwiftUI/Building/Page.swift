import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// What the views of one screen put into the navigation around them.
final class Page {
  /// What `navigationDestination(for:)` shows for values of a type.
  struct Destination {
    let typeName: String
    let content: Value
    let environment: ViewEnvironment
  }

  var title: (node: ViewNode, words: SpokenText)?
  var leading: [ViewNode] = []
  var principal: [ViewNode] = []
  var trailing: [ViewNode] = []
  var bottom: [ViewNode] = []
  var search: ViewNode?
  var hasScene: Bool = false
  var hidesBar: Bool = false
  var hasInlineTitle: Bool = false
  /// Decided only where there is a back button, since it makes no state of a screen that is read by itself.
  var hidesBackButton: Value?
  var pushed: Presentation?
  /// Whether another page has been pushed over it.
  var isCovered: Bool = false
  var destinations: [Destination] = []
  /// Pushes a value on to the stack that the page is in.
  var push: ((Value) throws -> Void)?
  /// That of its list.
  var selection: Reference?
  /// Opens the next column of the split view that the page is a column of.
  var didChoose: Handlers.Action?
  /// Whether it is a later column of a split view.
  var isColumn: Bool = false

  /// In a list with a selection, a link selects its value, unless the page has a destination for that.
  func follow(linkTo value: Value, inList isInList: Bool) throws {
    let hasDestination = destinations.contains { $0.typeName == value.staticType?.name }
    if let selection, isInList { try selection.set(value) }
    if let didChoose, isInList, !hasDestination { try didChoose() } else { try push?(value) }
  }
}

/// Content that is showing over or after a screen.
struct Presentation {
  let content: (ViewEnvironment) throws -> [ViewNode]
  let environment: ViewEnvironment
  var dismiss: Handlers.Action
  var manner: Presenter.Manner = .pushed
}
