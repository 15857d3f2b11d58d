import SaysoEvaluator
import SaysoViews

/// Joins the objects of a storyboard or XIB to code: runtime attributes, actions and outlets.
struct OutletConnector {
  let code: AppCode

  /// Connects the views under the roots, and wakes them from the inside out. `objects` are by their ids in the file.
  func awaken(_ objects: [String: Instance], roots: [Instance]) throws {
    let all = roots.flatMap(\.descendants).filter { $0.record.design.flatMap { objects[$0.id] } === $0 }
    for object in all {
      if let design = object.record.design { try connect(design.connections, of: object, among: objects) }
    }
    for object in all.reversed() { try code.send(.awakeFromNib, to: object) }
  }

  func connect(_ connections: Connections, of object: Instance, among objects: [String: Instance]) throws {
    for attribute in connections.attributes { try apply(attribute, to: object) }
    for (selector, destination, event) in connections.actions {
      guard let action = code.action(target: objects[destination].map(Value.object), selector: .string(selector)) else {
        continue
      }
      object.record.add(action, for: ControlEvent.all(in: event.map(Value.symbol)))
    }
    for (name, outlets) in Dictionary(grouping: connections.outlets, by: \.property).sorted(by: { $0.key < $1.key }) {
      let targets = outlets.compactMap { objects[$0.destination] }
      guard let first = targets.first else { continue }
      let value = outlets.contains(where: \.isCollection) ? Value.array(targets.map(Value.object)) : .object(first)
      guard let type = object.type, let property = type.members(named: name).first(where: \.isStored) else {
        object.fields[name] = value
        continue
      }
      for target in targets where target.record.holder == nil {
        target.record.holder = ViewRecord.Holder(property, in: type)
      }
      _ = try set(property, of: object, to: value)
    }
  }

  private func apply(_ attribute: RuntimeAttribute, to object: Instance) throws {
    guard let property = code.interpreter.property(named: attribute.key, of: .object(object)) else { return }
    let value: Value =
      switch attribute.value {
      case .text(let text): .string(text)
      case .flag(let flag): .bool(flag)
      case .number(let number): Int(exactly: number).map(Value.int) ?? .double(number)
      }
    if try set(property, of: object, to: value) { object.record.appliedAttributes.insert(attribute.key) }
  }

  /// Returns whether the setter ran to its end.
  private func set(_ property: Member, of object: Instance, to value: Value) throws -> Bool {
    let finished = try code.session.attempt {
      try code.interpreter.setMember(property.name, of: .object(object), to: value, at: property.site)
      return true
    }
    return finished ?? false
  }
}
