// swift-format-ignore-file
import Foundation

struct Berth: Codable, Equatable {
  enum Side: String, Codable { case port, starboard = "stbd" }
  enum Use: Codable, Equatable { case free, taken(by: String, Int) }
  var number = 0
  let kind = "berth"
  var side: Side
  var use: Use
  var boatName: String?
  var fees: [String: Decimal]
  var since: Date
}
func decoded<T: Decodable>(_ type: T.Type, _ json: String) throws -> T { try JSONDecoder().decode(type, from: Data(json.utf8)) }
func encoded(_ value: some Encodable) -> String {
  let encoder = JSONEncoder()
  encoder.outputFormatting = [.sortedKeys]
  encoder.keyEncodingStrategy = .convertToSnakeCase
  encoder.dateEncodingStrategy = .iso8601
  return (try? encoder.encode(value)).map { String(decoding: $0, as: UTF8.self) } ?? "failed"
}
let berth = Berth(number: 3, side: .starboard, use: .taken(by: "Kim", 2), boatName: "Wren", fees: ["night": 12.5], since: fair)
func case_coding_synthesized() -> String {
  let decoder = JSONDecoder()
  decoder.keyDecodingStrategy = .convertFromSnakeCase
  decoder.dateDecodingStrategy = .iso8601
  return "\(encoded(berth)) \((try? decoder.decode(Berth.self, from: Data(encoded(berth).utf8))) == berth)"
}
func case_coding_unorderedRoundTrip() -> String {
  let data = try! JSONEncoder().encode(berth)
  return "\(data.count) \(data.isEmpty) \(try! JSONDecoder().decode(Berth.self, from: data).boatName!)"
}
struct Tide: Codable {
  enum CodingKeys: String, CodingKey { case height = "h", note, place, times, gone }
  enum PlaceKeys: CodingKey { case name }
  var height: Double, note: String?, place: String, times: [Int] = [], facts = ""
  init(from decoder: Decoder) throws {
    let box = try decoder.container(keyedBy: CodingKeys.self)
    height = try box.decode(Double.self, forKey: .height)
    guard height >= 0 else { throw DecodingError.dataCorruptedError(forKey: .height, in: box, debugDescription: "Below zero") }
    note = try box.decodeIfPresent(String.self, forKey: .note)
    place = try box.nestedContainer(keyedBy: PlaceKeys.self, forKey: .place).decode(String.self, forKey: .name)
    var list = try box.nestedUnkeyedContainer(forKey: .times)
    while !list.isAtEnd { times.append(try list.decode(Int.self)) }
    facts = "\(box.contains(.note)) \(try box.decodeNil(forKey: .gone)) \(box.allKeys.count) \(list.count!) \(box.codingPath.count + decoder.codingPath.count)"
  }
  func encode(to encoder: Encoder) throws {
    var box = encoder.container(keyedBy: CodingKeys.self)
    try box.encode(height, forKey: .height)
    try box.encodeIfPresent(note, forKey: .note)
    try box.encodeNil(forKey: .gone)
    var inner = box.nestedContainer(keyedBy: PlaceKeys.self, forKey: .place)
    try inner.encode(place, forKey: .name)
  }
}
func case_coding_ownKeyed() -> String {
  let tide = try! decoded(Tide.self, #"{"h": 2, "place": {"name": "Ely"}, "times": [6, 18], "gone": null}"#)
  return "\(tide.times) \(tide.facts) \(encoded(tide))"
}
struct Knot: Codable { var name: String }
struct Wrapped: Codable {
  let knot: Knot
  init(from decoder: Decoder) throws { knot = try Knot(from: decoder) }
  func encode(to encoder: Encoder) throws { try knot.encode(to: encoder) }
}
struct Mooring: Codable {
  enum Keys: String, CodingKey { case name }
  let name: String, depth: Int?
  init(from decoder: Decoder) throws {
    var list = try decoder.unkeyedContainer()
    name = try list.nestedContainer(keyedBy: Keys.self).decode(String.self, forKey: .name)
    depth = try list.decodeIfPresent(Int.self)
  }
  func encode(to encoder: Encoder) throws {
    var list = encoder.unkeyedContainer()
    try list.encode(name)
    try list.encodeNil()
  }
}
struct Lenient: Codable {
  let text: String
  init(from decoder: Decoder) throws {
    let box = try decoder.singleValueContainer()
    text = box.decodeNil() ? "none at \(box.codingPath.last!.intValue!)" : try (try? box.decode(Int.self)).map(String.init) ?? box.decode(String.self)
  }
  func encode(to encoder: Encoder) throws {
    var box = encoder.singleValueContainer()
    try box.encode(text)
  }
}
func case_coding_otherContainers() -> String {
  line(encoded(try! decoded(Wrapped.self, #"{"name": "reef"}"#)), encoded(try! decoded(Mooring.self, #"[{"name": "A"}]"#)), encoded(try! decoded([Lenient].self, #"[1, "b", null]"#)))
}
func fault(_ work: () throws -> Void) -> String {
  do { try work(); return "fine" }
  catch DecodingError.keyNotFound(let key, _) { return "no \(key.stringValue)" }
  catch DecodingError.typeMismatch(_, let context) { return "wrong \(context.codingPath.map(\.stringValue))" }
  catch DecodingError.valueNotFound { return "null" }
  catch DecodingError.dataCorrupted(let context) { return context.codingPath.isEmpty ? "broken" : context.debugDescription }
  catch { return "other" }
}
func case_coding_errors() -> String {
  let context = DecodingError.Context(codingPath: [], debugDescription: "Odd")
  let made: [DecodingError] = [.dataCorrupted(context), .keyNotFound(Tide.CodingKeys.height, context), .typeMismatch(Int.self, context), .valueNotFound(Int.self, context)]
  return line(["{}", #"{"h": "x"}"#, #"{"h": null}"#, "{", #"{"h": -1}"#].map { json in fault { _ = try decoded(Tide.self, json) } }.joined(separator: ", "), made.map { error in fault { throw error } }.joined(separator: ", "))
}
func case_coding_serialization() -> String {
  let object = try! JSONSerialization.jsonObject(with: Data(#"{"n": 3, "x": 1.5, "ok": true, "all": [1, 2], "no": null}"#.utf8)) as! [String: Any]
  let data = try! JSONSerialization.data(withJSONObject: ["b": [1, 2], "a": NSNull()] as [String: Any], options: .sortedKeys)
  return "\(object["n"] as? Double ?? 0) \(object["x"] as? Int ?? -1) \(object["ok"] as? Bool ?? false) \((object["all"] as? [Int] ?? []).reduce(0, +)) \(object["no"] is NSNull) \(object["n"] as? String ?? "no text") \(String(data: data, encoding: .utf8)!)"
}
func case_coding_propertyList() -> String { "\(try! PropertyListDecoder().decode(Berth.self, from: PropertyListEncoder().encode(berth)) == berth)" }
struct Inferred: Codable { var names = [String](); var side = Berth.Side.port }
func case_coding_inferredTypes() -> String { encoded(try! decoded(Inferred.self, #"{"names": ["a"], "side": "stbd"}"#)) }
struct Pennant { let letter: Character }
extension KeyedDecodingContainer {
  func decode(_ type: Pennant.Type, forKey key: Key) throws -> Pennant { Pennant(letter: try decode(String.self, forKey: key).first!) }
}
struct Flagged: Decodable {
  enum Keys: CodingKey { case letter, count }
  let text: String
  init(from decoder: Decoder) throws {
    let box = try decoder.container(keyedBy: Keys.self)
    text = "\(try box.decode(Pennant.self, forKey: .letter).letter) \(try box.decode(Int.self, forKey: .count))"
  }
}
func case_coding_ownOverload() -> String { try! decoded(Flagged.self, #"{"letter": "QX", "count": 2}"#).text }
