import SaysoEvaluator
import SaysoKit

/// What a view inherits from those around it.
struct ViewEnvironment {
  /// The structural path, from which ids and the places of state come.
  var path: Fingerprint = Fingerprint()
  var font: FontDescription? = FontDescription(style: .body)
  var fontSite: Span?
  var weight: FontWeight?
  var largestTextSize: (size: TextSize, site: Span?)?
  var foreground: (color: AdaptiveColor, site: Span?)?
  var lineLimit: (count: Int?, site: Span?)?
  var shrinksToFit: Bool = false
  var isUppercased: Bool = false
  var isEnabled: Bool = true
  /// Styles by the name of their modifier, and values and objects by their key or type.
  var values: [String: Value] = [:]
  /// Where the components around the view are used, and their types.
  var uses: [SourceOrigin] = []
  var ancestry: [TypeInfo] = []
  var modifiers: [TypeInfo] = []
  var page: Page = Page()
  var isInList: Bool = false
  var isInToolbar: Bool = false
  /// Whether the project's views are only noted, and not looked into, as for a tab that is not showing.
  var isShallow: Bool = false
  var shownTab: TabCursor?
  /// Whether the next view of the project is a screen of its own.
  var expectsScreen: Bool = false

  func appending(_ step: Fingerprint) -> ViewEnvironment {
    var result = self
    result.path = path.adding(step)
    return result
  }
}

/// A view's environment, kept with the instance for its wrapped properties to read.
final class EnvironmentHolder {
  let environment: ViewEnvironment

  init(_ environment: ViewEnvironment) { self.environment = environment }
}
