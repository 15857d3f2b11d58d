// swift-format-ignore-file
import SwiftUI

struct Server { let guests: [Guest]; let ages: [String: Int] }
let server = [Server(guests: [], ages: [:]), Server(guests: guests, ages: [:])].randomElement()!

func case_unknownParts() -> String {  // maybe
  let some = server.guests.lazy.filter { $0.age > 1 }.sorted().sorted(using: KeyPathComparator(\.age)).reversed().shuffled()
  return line(some.prefix(3).prefix(while: { $0.age > 1 }).suffix(2).dropFirst().dropLast().drop { $0.age > 1 }.count)
}
func case_unknownElements() -> String {  // maybe
  let all = server.guests
  return "\(all.first?.name) \(all.last?.name) \(all.first { $0.age > 1 }?.name) \(all.last { $0.age > 1 }?.name) \(all.min()?.name) \(all.max()?.name) \(all.randomElement()?.name) \(all[0].name) \(all.indices)"
}
func case_unknownTransforms() -> String {  // maybe
  var names = server.guests.map(\.name).compactMap { Int($0) }.enumerated().map { "\($0.offset)" }
  names.append("a"); names.append(contentsOf: server.ages.keys)
  return "\(names.count) \(server.ages.values.count)"
}
func case_countedInAnUnknownLoop() -> String {  // maybe
  var count = 0
  server.guests.forEach { _ in count += 1 }
  return "\(count)"
}
func case_wordsBesideAHole() -> String {  // says: true|true|false|HELLO
  let text = "hello \(Backend.name)!"
  return line(text.hasPrefix("he"), text.hasSuffix("!"), text.isEmpty, text.prefix(1).uppercased() + text.dropFirst().uppercased().prefix(4))
}
