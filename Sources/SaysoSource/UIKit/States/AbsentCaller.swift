import SaysoEvaluator
import SaysoKit

/// Does to a class that is read by itself what the code that uses it would do, with stand-ins for the data.
struct AbsentCaller {
  private let code: AppCode
  private let instance: Instance
  private let effects: ClassEffects

  /// `nil` for an object that has no code of the project's.
  init?(code: AppCode, instance: Instance) {
    guard let type = instance.type else { return nil }
    self.code = code
    self.instance = instance
    effects = code.session.project.effects.of(type)
    for member in type.declared {
      for file in effects[member].files { code.interpreter.depend(on: file) }
    }
  }

  private var interpreter: Interpreter { code.interpreter }
  private var members: [Member] { (instance.type?.declared ?? []).filter { !$0.isStatic } }

  /// Whoever shows a controller first gives it the models that its own code never sets.
  func supplyModels() {
    for member in members
    where member.isStored && member.type?.isOptional == true && !member.hasInitialValue && member.attributes.isEmpty
      && !member.modifiers.contains(.private) && instance[member] == nil && !effects.isStoredByMethod(member)
    {
      let value = standIn(for: member)
      guard let type = value.unknown?.type?.info, !FrameworkTypes.isInterface(type) else { continue }
      instance[member] = value
    }
  }

  /// A view is never shown before it has its content, so the methods and properties that give it are run first.
  func giveContent() throws {
    for member in members where member.modifiers.isDisjoint(with: [.private, .override]) && !hasRun(member) {
      if member.kind == .function {
        if givesMissingContent(member) { try code.run(member, on: instance) }
      } else if member.didSet != nil || member.isSettable, !member.has(attribute: "IBOutlet"),
        instance.writes[member.name] == nil, try flag(member) == nil
      {
        try set(member, to: interpreter.unwrapped(standIn(for: member)))
      }
    }
  }

  /// Each flag with an observer, and each method that changes what is shown and has not run, gives a state.
  func offerOtherStates() throws {
    for member in members.filter({ !hasRun($0) }) {
      if member.didSet != nil, !isTouchFeedback(member), let current = try flag(member) {
        let chosen = interpreter.truth(
          of: interpreter.varying(.bool(current), named: member.name, address: address(of: member), at: member.site),
          at: member.site)
        // The observer runs in both states, as it does once the flag has been set either way.
        try set(member, to: .bool(chosen))
      } else if isEvent(member),
        interpreter.hasHappened("\(member.name)() has run", address: address(of: member), at: member.site)
      {
        try code.run(member, on: instance)
      }
    }
  }

  private func address(of member: Member) -> Fingerprint { instance.address.adding(member.site.key) }

  private func hasRun(_ member: Member) -> Bool { interpreter.called[ObjectIdentifier(member)] != nil }

  /// UIKit highlights a view only while a finger is on it.
  private func isTouchFeedback(_ member: Member) -> Bool {
    member.modifiers.contains(.override) && UIKitProperty(rawValue: member.name) == .isHighlighted
  }

  /// A private helper runs as a part of the methods that call it.
  private func isEvent(_ member: Member) -> Bool {
    member.kind == .function && member.type == nil && effects[member].changesScreen && !effects[member].isHelper
      && (!member.modifiers.contains(.override) || overridesOwnCode(member))
  }

  /// UIKit calls the overrides of its own methods. The app calls those of the methods that it has declared.
  private func overridesOwnCode(_ method: Member) -> Bool {
    instance.type?.members(named: method.name).contains {
      !$0.modifiers.contains(.override) && !$0.isRequirement
        && $0.parameters.map(\.label) == method.parameters.map(\.label)
    } == true
  }

  /// Whether the method takes data, and puts it where the view has none so far.
  private func givesMissingContent(_ method: Member) -> Bool {
    let own = effects[method]
    guard method.type == nil, takesData(method), !own.removesSelf else { return false }
    return own.filled.contains(where: isMissing) || own.stored.contains(where: isUnset)
      || own.filled.isEmpty && own.passesOn && !own.hidesSelf
  }

  /// An action or a delegate's method is told of an event instead.
  private func takesData(_ method: Member) -> Bool {
    guard let first = method.parameters.first, !method.has(attribute: "objc"), !method.has(attribute: "IBAction")
    else { return false }
    let takesSender = first.label == nil && UIKitClasses.isModelled(first.type.name)
    return !takesSender && method.parameters.contains { $0.type.name != "Bool" && $0.type.name != TypeName.function }
  }

  private func isMissing(_ place: MemberEffects.Place) -> Bool {
    guard let holder = place.holder else { return isEmpty(instance[place.property]) }
    guard let view = instance[holder]?.object else { return true }
    let isHidden = view[.isHidden]?.bool ?? view.record.design?.isHidden ?? false
    return !isHidden && isEmpty(view[place.property])
  }

  private func isUnset(_ property: Member) -> Bool {
    instance.writes[property.name] == nil && property.type?.name != "Bool" && isEmpty(instance[property])
  }

  private func isEmpty(_ value: Value?) -> Bool {
    guard let value = value?.initial else { return true }
    return value.isNull || value.string == "" || value.array?.isEmpty == true
  }

  /// The value of a stored `Bool` property.
  private func flag(_ member: Member) throws -> Bool? {
    guard member.isStored else { return nil }
    guard member.modifiers.contains(.override) else { return try interpreter.storage(of: member, in: instance).bool }
    return member.type?.name == "Bool"
      ? instance.fields[member.name]?.bool ?? (UIKitProperty(rawValue: member.name) == .isEnabled) : nil
  }

  private func standIn(for property: Member) -> Value {
    interpreter.standIn(named: property.name, type: property.type, for: property)
  }

  private func set(_ property: Member, to value: Value) throws {
    try code.session.attempt {
      try interpreter.setMember(property.name, of: .object(instance), to: value, at: property.site)
    }
  }
}
