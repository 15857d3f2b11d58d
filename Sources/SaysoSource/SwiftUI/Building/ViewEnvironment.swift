import SaysoEvaluator
import SaysoKit

/// What a view inherits from those around it.
struct ViewEnvironment {
  /// The controls whose style is passed down.
  enum Styled {
    case button, label, toggle, picker, datePicker, tabView, list, textField
  }

  /// Whether a navigation stack is around the view. A screen that is read by itself does not say.
  enum Navigation {
    case present, absent, unknown
  }

  /// What the ids of elements are made from. It survives edits elsewhere in a file.
  var path: Fingerprint = Fingerprint()
  /// What the addresses of state are made from.
  var address: Fingerprint = Fingerprint()
  var text: TextEnvironment = TextEnvironment()
  var isEnabled: Bool = true
  var hidesLabels: Bool = false
  var styles: [Styled: Value] = [:]
  /// Values by their key, and objects by their type.
  var values: [String: Value] = [:]
  /// Where the components around the view are used, from the innermost outwards.
  var uses: [SourceOrigin] = []
  /// The innermost modifier around a view that has been passed in, which is where that view is used.
  var siteOfUse: Span?
  /// The project's views and modifiers that are being built.
  var ancestry: [TypeInfo] = []
  var modifiers: [TypeInfo] = []
  var page: Page = Page()
  var navigation: Navigation = .unknown
  var isInList: Bool = false
  var isInToolbar: Bool = false
  /// Whether the project's views are only noted, and not looked into, as for a tab that is not showing.
  var isShallow: Bool = false
  var tabs: TabCursor?
  /// Set where a view further out reads them.
  var preferences: Preferences?
  /// What `onDelete` does, for the next `ForEach`.
  var deleteRow: ((_ position: Int) throws -> Void)?
  /// What a field's return key sets off, from the innermost outwards.
  var submit: [Handlers.Action] = []
  /// Whether the next view of the project is a screen of its own.
  var expectsScreen: Bool = false

  /// Goes into one of several children, such as a row or a tab.
  mutating func enter(position: Int) {
    path = path.adding(position)
    address = address.adding(position)
  }

  mutating func provideDismissal(_ dismiss: @escaping Handlers.Action) {
    values["dismiss"] = .function(
      Function { _ in
        try dismiss()
        return .void
      })
  }

  var textAppearance: TextAppearance { text.appearance(isSystemSized: isInToolbar) }
}

/// The font, colour and limits that texts inherit, with the places that set them.
struct TextEnvironment {
  var font: FontDescription? = FontDescription(style: .body)
  var fontSite: Span?
  var weight: FontWeight?
  var largestSize: (size: TextSize, site: Span)?
  var foreground: (color: AdaptiveColor, site: Span?)?
  var lineLimit: (count: Int?, site: Span)?
  var leastScale: Double = 1
  var lineSpacing: Double = 0
  var alignment: Double = 0
  var isUppercased: Bool = false
  var isMonospaced: Bool = false

  /// Takes the font that the system gives a part of a list, unless the author has set one.
  mutating func restyle(as standard: FontDescription) { if fontSite == nil, font != nil { font = standard } }

  func appearance(isSystemSized: Bool) -> TextAppearance {
    var shown = font
    if let weight { shown?.weight = weight }
    shown?.largestTextSize = largestSize?.size
    return TextAppearance(
      font: shown, color: foreground?.color, lineLimit: lineLimit.map(\.count) ?? 0, leastScale: leastScale,
      lineSpacing: lineSpacing, alignment: alignment,
      isUppercased: isUppercased, isMonospaced: isMonospaced, isSystemSized: isSystemSized,
      fontOrigin: (font?.style == nil ? fontSite : largestSize?.site ?? fontSite)?.origin,
      colorOrigin: foreground?.site?.origin, lineLimitOrigin: lineLimit?.site.origin)
  }
}

/// A view's environment, kept with the instance for its wrapped properties to read.
final class EnvironmentHolder {
  let values: [String: Value]
  let isEnabled: Bool

  init(_ environment: ViewEnvironment) {
    values = environment.values
    isEnabled = environment.isEnabled
  }
}
