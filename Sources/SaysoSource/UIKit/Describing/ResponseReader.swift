import SaysoEvaluator
import SaysoKit
import SaysoSyntax
import SaysoViews

/// Reads what the app's code does when a view is touched.
struct ResponseReader {
  /// What a class overrides to follow a finger by itself.
  private static let trackers: [Callback] = [.continueTracking, .touchesMoved]

  let interpreter: Interpreter
  let instance: Instance

  private var record: ViewRecord { instance.record }

  func read(into view: inout UIKitView) {
    view.facts.reuse = record.reuse
    let ofGestures = record.recognizers.flatMap { $0.recognizer.object?.record.actions ?? [] }
    let actions = record.actions + record.handlers + ofGestures
    view.facts.response = record.rowResponse ?? (actions.isEmpty ? nil : survey(actions).response)
    if view.kind == .view { readTracking(into: &view) }
    if view.kind == .slider, !instance.responds(to: .accessibilityIncrement) { readLift(into: &view) }
  }

  private func survey(_ actions: [Function]) -> ActionSurvey { ActionSurvey(of: actions, in: interpreter) }

  private func readTracking(into view: inout UIKitView) {
    guard let method = Self.trackers.lazy.compactMap({ instance.type?.members(named: $0.rawValue).first }).first,
      let response = ActionSurvey(of: method, on: instance, in: interpreter).response, response.followsFinger == true,
      !response.writes.isEmpty
    else { return }
    view.gestures = [.drag]
    view.facts.response = response
    view.facts[placeOf: .gesture] = method.site.origin
  }

  /// An action for the lift that takes the value, and does something with it that no adjustment does.
  private func readLift(into view: inout UIKitView) {
    let adjusting = record.actions { !$0.isDisjoint(with: ControlEvent.adjustment) }
    let lifting = record.actions.filter { record.events[ObjectIdentifier($0)]?.contains(.touchUpInside) == true }
    let onLift = survey(lifting)
    guard onLift.names.contains(UIKitProperty.value.rawValue), !onLift.calls.isSubset(of: survey(adjusting).calls)
    else {
      return
    }
    var response = view.facts.response ?? TouchResponse()
    response.waitsForLift = true
    view.facts.response = response
    view.facts[placeOf: .gesture] = lifting.first?.home.member?.site.origin
  }
}
