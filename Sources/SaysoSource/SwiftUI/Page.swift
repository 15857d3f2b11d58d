import SaysoEvaluator

/// What the views of one screen put into the navigation around them.
final class Page {
  var title: Box?
  var leading: [Box] = []
  var principal: [Box] = []
  var trailing: [Box] = []
  var bottom: [Box] = []
  var search: Box?
  var hasScene: Bool = false
  var hidesBar: Bool = false
  var hidesBackButton: Bool = false
  var pushed: Presentation?
  /// What `navigationDestination(for:)` shows, by the name of the type.
  var destinations: [(type: String, content: Function, environment: ViewEnvironment)] = []
  /// Pushes a value on to the stack that the page is in.
  var push: ((Value) throws -> Void)?
}

/// Content that is showing over or after a screen.
struct Presentation {
  let content: (ViewEnvironment) throws -> [Box]
  let environment: ViewEnvironment
  let dismiss: Handlers.Action
}
