/// A member's types, resolved. Generic parameters are left for each call to fill in.
package final class Signature: Sendable {
  /// A condition on a generic parameter, such as `Element == String` or `Self: Shape`.
  package struct Condition: Sendable {
    package let name: String
    package let type: ValueType
  }

  package let parameters: [ValueType]
  /// The project's result builder on each parameter.
  package let parameterBuilders: [ValueType?]
  /// A property's type, or a function's result unless that is `Void`.
  package let result: ValueType?
  /// The project's result builder on the body.
  package let builder: ValueType?
  package let conditions: [Condition]
  /// Whether any of its types has to be filled in.
  package let isGeneric: Bool

  init(of member: Member, resolver: TypeResolver) {
    func builder(among attributes: [String]) -> ValueType? {
      attributes.lazy.compactMap { resolver.declaredType(named: $0) }.first {
        $0.info?.attributes.contains("resultBuilder") == true
      }
    }
    parameters = member.parameters.map { resolver.resolve($0.type) }
    parameterBuilders = member.parameters.map { builder(among: $0.attributes) }
    result = member.type.map(resolver.resolve)
    self.builder = builder(among: member.attributes.map(\.name))
    conditions = member.constraints.compactMap { condition in
      condition.constraint.map { Condition(name: condition.name, type: resolver.resolve($0)) }
    }
    isGeneric = result?.hasParameters == true || parameters.contains(where: \.hasParameters)
  }
}
