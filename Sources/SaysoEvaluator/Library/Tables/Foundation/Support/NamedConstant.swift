/// A setting of Foundation's, such as `.long`, that stays a name until an entry needs the real thing.
protocol NamedConstant: Bridged, Equatable {
  static var named: KeyValuePairs<String, Self> { get }
}

extension NamedConstant {
  static var valueType: ValueType? { nil }
  var asValue: Value { Self.named.first { $0.value == self }.map { .symbol($0.key) } ?? Self.unnamed }
  static func from(_ value: Value) -> Self? { constant(value) }

  fileprivate static var unnamed: Value { .unmodelled("setting", because: "the setting has no name") }

  fileprivate static func constant(_ value: Value) -> Self? {
    // With no type to go by, `.none` may have been taken for `nil`.
    let name = value.initial.isNull ? "none" : value.constantName
    return named.first { $0.key == name }?.value
  }
}

/// The same for an option set, which is one name or an array of them.
protocol NamedOptions: NamedConstant, OptionSet {}

extension NamedOptions {
  var asValue: Value { .array(Self.named.filter { isSuperset(of: $0.value) }.map { .symbol($0.key) }) }

  static func from(_ value: Value) -> Self? {
    let names = value.array ?? [value]
    let options = names.compactMap(constant)
    return options.count == names.count ? options.reduce(Self()) { $0.union($1) } : nil
  }
}

extension Value {
  /// `long` for `.long` and `DateFormatter.Style.long`, but nothing for a call or for one of the project's cases.
  var constantName: String? { initial.call.flatMap { $0.arguments == nil ? symbolName : nil } }
}
