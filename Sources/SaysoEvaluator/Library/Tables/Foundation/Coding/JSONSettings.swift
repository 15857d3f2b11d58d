import Foundation
import SaysoKit

/// The strategies of a `JSONDecoder` or a `JSONEncoder`.
class JSONSettings {
  enum DateStrategy {
    case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601
    case formatted(DateWriter)
    case custom(Value)

    init(_ strategy: Value, _ call: LibraryCall) throws {
      switch (strategy.symbolName, strategy.call?.arguments?.first) {
      case ("deferredToDate", nil): self = .deferredToDate
      case ("secondsSince1970", nil): self = .secondsSince1970
      case ("millisecondsSince1970", nil): self = .millisecondsSince1970
      case ("iso8601", nil): self = .iso8601
      case ("formatted", let formatter?): self = .formatted(try call.bridged(formatter))
      case ("custom", let closure?): self = .custom(closure.value)
      default: throw LibraryMiss.otherOverload
      }
    }
  }

  final class Decoding: JSONSettings, NativeValue {
    static var typeName: String { "JSONDecoder" }
  }

  final class Encoding: JSONSettings, NativeValue {
    static var typeName: String { "JSONEncoder" }
    var formatting: JSONEncoder.OutputFormatting = []
  }

  /// How deep values may nest, so that the stack holds.
  static let deepestValue: Int = 48

  var usesSnakeCase: Bool = false
  var dates: DateStrategy = .deferredToDate

  func setKeyStrategy(_ strategy: Value) throws {
    guard let name = strategy.constantName,
      ["useDefaultKeys", "convertFromSnakeCase", "convertToSnakeCase"].contains(name)
    else { throw LibraryMiss.otherOverload }
    usesSnakeCase = name != "useDefaultKeys"
  }
}

/// JSON whose keys come in another order in each launch. It can be decoded, but its bytes are not known.
struct UnorderedJSON: NativeValue, NativeText, CustomStringConvertible {
  static var typeName: String { "Data" }
  /// With the keys sorted.
  let sorted: Data

  var words: SpokenText { SpokenText(sorted.description) }
  var description: String { String(decoding: sorted, as: UTF8.self) }

  static func from(_ value: Value) -> UnorderedJSON? {
    value.native?.value as? UnorderedJSON ?? Data.from(value).map(Self.init)
  }

  /// Plain data where the order is fixed, or there is only one.
  func value(isOrdered: Bool) -> Value {
    func hasOneOrder(_ json: Any) -> Bool {
      if let object = json as? [String: Any] { return object.count < 2 && object.values.allSatisfy(hasOneOrder) }
      return (json as? [Any])?.allSatisfy(hasOneOrder) ?? true
    }
    let isPlain =
      isOrdered
      || (try? JSONSerialization.jsonObject(with: sorted, options: .fragmentsAllowed)).map(hasOneOrder) == true
    return isPlain ? sorted.asValue : asValue
  }
}

extension JSONEncoder.OutputFormatting: NamedOptions {
  static var named: KeyValuePairs<String, Self> {
    ["prettyPrinted": .prettyPrinted, "sortedKeys": .sortedKeys, "withoutEscapingSlashes": .withoutEscapingSlashes]
  }
}
