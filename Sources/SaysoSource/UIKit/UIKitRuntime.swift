import SaysoEvaluator
import SaysoKit
import SaysoViews

/// UIKit's objects while a project's code runs. Each is a bag of the properties that were set on it, and a record.
final class UIKitRuntime {
  /// A screen that is showing, or is under the one that is.
  struct Step {
    let controller: Instance
    let isPushed: Bool
  }

  /// The name of a term for an object whose class only a cast will give.
  static let unmade: String = "dequeued or loaded object"

  unowned let session: Session
  var trail: [Step] = []
  var observers: [(name: String, call: Function)] = []
  var loadedDocuments: Set<Int> = []
  /// The view or controller that is being read.
  var subject: Instance?
  var editing: Instance?
  /// Views that code has added to something unknown, such as a window.
  var floating: [Instance] = []
  var nestedLoads: Int = 0
  private var idCounts: [Fingerprint: Int] = [:]
  var lastDrawn: ScreenElement?

  init(session: Session) { self.session = session }

  var interpreter: Interpreter { session.interpreter }
  var scenes: SceneGraph { session.project.scenes }
  var depthOfScreens: Fingerprint { trail.last.map { Fingerprint(id(of: $0.controller)) } ?? Fingerprint() }

  /// An id that comes from Interface Builder or from the line that creates the object, and not from its number.
  func id(of instance: Instance) -> String {
    let record = instance.record
    if record.id.isEmpty {
      let base =
        record.design.map { Fingerprint($0.id) }
        ?? (instance.site?.fingerprint ?? Fingerprint()).adding(record.holder?.name ?? instance.typeName)
      idCounts[base, default: 0] += 1
      let count = idCounts[base] ?? 0
      record.id = count == 1 ? record.design?.id ?? base.description : base.adding(count).description
    }
    return record.id
  }

  func firstStop(of instance: Instance) -> ElementID? {
    let own = ElementID(rawValue: id(of: instance))
    return lastDrawn?.subtree.first { $0.id == own }.flatMap {
      Screen(root: ScreenElement(children: [$0])).stops().first?.id
    }
  }

  func new(_ className: String, at site: Span?, _ fields: [String: Value] = [:]) -> Instance {
    let instance = interpreter.makeInstance(of: nil, external: className, at: site)
    instance.fields = fields
    return instance
  }

  /// Calls a method that the project's class has, with the labels given.
  @discardableResult
  func send(_ name: String, to instance: Instance, _ arguments: Argument...) throws -> Value? {
    let members = instance.type?.members(named: name).filter { $0.body != nil && $0.kind == .function } ?? []
    guard let member = members.first(where: { $0.parameters.map(\.label) == arguments.map(\.label) }) else {
      return nil
    }
    return try session.attempt {
      try interpreter.invoke(member, on: .object(instance), with: arguments, at: member.site).result
    }
  }

  /// A target and a selector as a function that takes the sender.
  func action(target: Value?, selector: Value?) -> Function? {
    guard let name = selector?.term?.arguments?.first?.value.string ?? selector?.string, let object = target?.object
    else { return nil }
    let words = name.split(separator: ":").first.map(String.init) ?? name
    return Function { [unowned self] arguments in
      // Objective-C spells `save(sender:)` as `saveWithSender:`.
      let names = [words, words.components(separatedBy: "With")[0]]
      guard
        let member = names.lazy.compactMap({
          object.type?.members(named: $0).first { $0.body != nil && $0.parameters.count <= 2 }
        }).first
      else { return .void }
      let given = member.parameters.enumerated().map {
        Argument($1.label, arguments[safe: $0]?.value ?? .unknown($1.name))
      }
      return try interpreter.invoke(member, on: .object(object), with: given, at: member.site).result
    }
  }

  func deliver(_ change: DeviceChange) throws {
    let wanted =
      switch change {
      case .feature(let feature, _): feature.rawValue.lowercased()
      case .textSize: "contentsizecategory"
      case .orientation: "orientation"
      }
    for observer in observers where observer.name.lowercased().contains(wanted) {
      try observer.call(.unknown("notification"))
    }
  }

  private static let harmlessCalls: [String] = [
    "NSLayoutConstraint", "constraint", "addObserver", "removeObserver", "post", "animate", "transition", "convert",
    "delegate",
    "dataSource", "source", "present", "push", "UI", "bring", "send", "didMove", "store", "contains", "append", "pin",
    "remove", "first",
    "inputAccessoryView", "setCustomSpacing", "isDescendant", "tableView", "collectionView", "#",
  ]

  /// A view that code which cannot be followed has been given may have any properties from then on.
  func didLoseTrack(of arguments: [Argument], in call: Term) {
    // A size whose constraint is given a low priority or a new constant is no longer fixed.
    if call.name == "priority" || call.name == "constant", let constraint = call.base?.term,
      constraint.name == "constraint",
      let record = constraint.root.base?.object?.record, constraint.base?.term?.name == "heightAnchor",
      !["required", "999", "1000"].contains(where: arguments.map(\.value.description).joined().contains)
    {
      record.size.height = nil
    }
    for object in arguments.flatMap({ $0.value.array ?? [$0.value] }).compactMap(\.object)
    where object.isKind(of: "UIView") || object.isKind(of: "UIBarItem") {
      if ["addSubview", "addArrangedSubview", "insertSubview"].contains(call.name) {
        floating.append(object)
      } else if object !== subject, !Self.harmlessCalls.contains(where: call.name.hasPrefix),
        arguments.first?.label != "delegate"
      {
        object.record.doubt = object.record.doubt ?? "it is handed to \(call.name), which cannot be followed"
      }
    }
  }
}
