import Foundation
import SaysoEvaluator
import SaysoKit
import SaysoLayout
import SaysoViews

/// Holds the parts of one run of a project's code, and what they tell each other.
final class Session {
  let project: SourceProject
  let interpreter: Interpreter
  var settings: DeviceSettings
  private(set) lazy var swiftUI: SwiftUIRenderer = SwiftUIRenderer(session: self)
  private(set) lazy var uiKit: UIKitRuntime = UIKitRuntime(session: self)
  private(set) lazy var reactive: ReactiveRuntime = ReactiveRuntime(session: self)
  private(set) lazy var text: Localizer = Localizer(session: self)
  private(set) lazy var styles: StyleReader = StyleReader(session: self)
  private(set) lazy var libraries: StateLibraries = StateLibraries(session: self)
  private lazy var frameworks = Frameworks(session: self)

  var handlers: [ElementID: Handlers] = [:]
  /// What the code has posted, each with the object that it names, if that has yet to be found on the screen.
  var posted: [(notification: AppNotification, target: Instance?)] = []
  /// What runs once the drawing is done, such as `onAppear`.
  var effects: [Handlers.Action] = []
  var usage: Usage = Usage()
  var notes: [String] = []
  var hiddenViews: [String] = []
  /// What it has read, beyond Swift.
  var inputs: Inputs = .nothing
  var asksTextSize: Bool = false
  /// Whether a view reports its size to the code, whose answer to that is not followed.
  var measuresViews: Bool = false
  /// That of the screen which is being drawn.
  lazy var layout: LayoutContext = newLayoutContext()

  init(project: SourceProject, choices: Choices) {
    self.project = project
    settings = DeviceSettings(features: [.voiceOver], textSize: project.layout.textSize)
    interpreter = Interpreter(index: project.index, shared: project.constants, choices: choices, locale: project.locale)
    interpreter.framework = frameworks
    interpreter.givens.all = project.givens
  }

  /// Looks a string up, and notes that the run rests on it.
  func entry(for key: String, interpolating kinds: [FormatString.Kind?] = [], table: String, in scope: ResourceScope)
    -> StringCatalog.Entry?
  {
    inputs.stringKeys.insert(Fingerprint(key))
    return project.strings.entry(for: key, interpolating: kinds, table: table, in: scope)
  }

  func newLayoutContext() -> LayoutContext { LayoutContext(textSize: settings.textSize, device: project.layout.device) }

  /// Runs project code. What it throws, traps on or waits for ends it there, and the budget ends the run.
  @discardableResult
  func attempt<Result>(_ body: () throws -> Result) throws -> Result? { try interpreter.attempt(body) }
}
