import SaysoKit

/// The parts of Swift's standard library and of Foundation that are modelled, by owner, name and labels.
enum Library {
  /// The name of the table of free functions.
  static let freeFunctions: String = "Swift"

  static let all: [LibraryTable] = StandardTables.all + FoundationTables.all + ConcurrencyTables.all

  /// For each name of a type, its own tables and then those of what it conforms to.
  private static let chains: [Fingerprint: Chain] = {
    let named = Dictionary(grouping: all.flatMap { table in table.names.map { ($0, table) } }, by: \.0)
    var chains: [Fingerprint: Chain] = [:]
    for (name, entries) in named {
      let own = entries.map(\.1)
      let conformances = (own.flatMap(\.conformances) + StandardProtocols.implied(by: name)).uniqued()
      let inherited = conformances.flatMap { named[$0]?.map(\.1) ?? [] }
      chains[Fingerprint(name)] = Chain(tables: own + inherited, names: (own.flatMap(\.names) + conformances).uniqued())
    }
    return chains
  }()

  private static let mutators: Set<Fingerprint> = Set(
    all.flatMap { $0.members.values.joined() }.filter { $0.effect == .writesReceiver }.map(\.name.key))

  /// All that applies to one type.
  final class Chain: Sendable {
    /// The type's names, and those of what it conforms to.
    let names: [String]
    let members: [Fingerprint: [LibraryEntry]]
    let statics: [Fingerprint: [LibraryEntry]]
    let literal: (@Sendable (Value) -> Value?)?
    let elements: (@Sendable (Value) throws -> [Value]?)?

    fileprivate init(tables: [LibraryTable], names: [String]) {
      self.names = names
      members = tables.reduce(into: [:]) { $0.merge($1.members, uniquingKeysWith: +) }
      statics = tables.reduce(into: [:]) { $0.merge($1.statics, uniquingKeysWith: +) }
      literal = tables.lazy.compactMap(\.literal).first
      elements = tables.lazy.compactMap(\.elements).first
    }
  }

  static func chain(of typeName: String) -> Chain? { chains[Fingerprint(typeName)] }
  static func chain(of typeName: Name) -> Chain? { chains[typeName.key] }

  static func hasFreeFunction(_ name: Name) -> Bool { chain(of: freeFunctions)?.statics[name.key] != nil }

  /// Whether any type has a method of this name that changes its receiver.
  static func hasMutatingMethod(_ name: Name) -> Bool { mutators.contains(name.key) }
}
