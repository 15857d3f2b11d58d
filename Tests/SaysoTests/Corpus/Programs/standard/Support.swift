// swift-format-ignore-file
import Foundation

func line(_ parts: Any?...) -> String { parts.map { $0.map { "\($0)" } ?? "nil" }.joined(separator: "|") }
let digits = [3, 1, 4, 1, 5]
struct Guest: Hashable, Comparable {
  var name: String
  var age: Int
  static func < (a: Guest, b: Guest) -> Bool { a.age < b.age }
}
let guests = [Guest(name: "Cy", age: 40), Guest(name: "Al", age: 9), Guest(name: "Bo", age: 40)]
enum Meal: Hashable { case tea, lunch(Int) }
enum Snag: Error { case late, lost(Int) }
