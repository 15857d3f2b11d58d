/// Option sets from elsewhere, such as traits and edges. Only the names of their options are known.
enum ExternalOptionTable {
  /// The table in which a constant from elsewhere is looked up.
  static let name: String = "ExternalOption"

  static let single = LibraryTable(name, of: Names.self, addEditing)
  static let lists = LibraryTable("Array", of: Names.self, addEditing)

  /// One constant, or an array literal of them.
  struct Names: Bridged {
    var options: [Value]

    static var valueType: ValueType? { nil }
    var asValue: Value { .array(options) }

    static func from(_ value: Value) -> Names? {
      let options = value.array ?? [value.initial]
      return options.allSatisfy { $0.call?.arguments == nil && $0.symbolName != nil } ? Names(options: options) : nil
    }

    func adding(_ other: Names) -> Names { Names(options: options + other.removing(self).options) }

    func removing(_ other: Names) -> Names {
      Names(options: options.filter { option in !other.options.contains { $0.symbolName == option.symbolName } })
    }
  }

  private static func addEditing(to table: inout TableBuilder<Names>) {
    table.method("union(_:)") { names, call in names.adding(try call[0]) }
    table.method("subtracting(_:)") { names, call in names.removing(try call[0]) }
    for signature in ["insert(_:)", "formUnion(_:)"] {
      table.mutating(signature) { names, call -> Operand in
        names = names.adding(try call[0])
        return call.unknownResult("insert", type: nil)
      }
    }
    for signature in ["remove(_:)", "subtract(_:)"] {
      table.mutating(signature) { names, call -> Operand in
        names = names.removing(try call[0])
        return call.unknownResult("remove", type: nil)
      }
    }
  }
}
