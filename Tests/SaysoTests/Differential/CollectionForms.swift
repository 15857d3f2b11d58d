/// The expressions of arrays, sets and dictionaries, written as ``Grammar`` describes.
enum CollectionForms {
  static let all: [String: Grammar.Forms] = [
    "[Int]": Grammar.Forms(
      simple: "[«#3 8», 1, «#2 1 -6»]", "[Int]()", "Array(1...«#2 4»)", inContext: "[]",
      compound: #"""
        [«Int», «Int»]
        («[Int]» + «[Int]»)
        «[Int]».map({ (x: Int) in «Int|x:Int» })
        «[Int]».filter({ (x: Int) in «Bool|x:Int» })
        «[Int]».«#sorted() sorted(by:>)»
        Array(«[Int]».«#reversed() dropFirst() prefix(2) suffix(2) indices dropFirst().indices»)
        Array(«[Int]».«#prefix drop»(while: { $0 > 1 }))
        Array(«[Int]».lazy.map({ plus($0, $0) }).filter({ $0 > 2 }))
        «[Int]».flatMap({ [$0, $0 / 2] })
        «[Int]».reduce(into: [Int](), { $0.insert($1, at: 0) })
        «[String]».compactMap({ s in «Int?|s:String» })
        zip(«[Int]», «[Int]»).map(«#plus max»)
        «Set<Int>».sorted()
        «[String: Int]».values.sorted()
        «[Item§]».map(\.size)
        «Item§».tags
        """#),
    "[String]": Grammar.Forms(
      simple: "[\"«#b 7»\", \"a\", \"«#Cy 10»\"]", inContext: "[]",
      compound: #"""
        [«String», «String»]
        «[Int]».map({ (x: Int) in «String|x:Int» })
        «[Int]».map(String.init)
        «[String]».sorted(by: { $0.count «#< >» $1.count })
        «[String]».enumerated().map({ "\($0.offset)\($0.element)" })
        «String».split(separator: "«#, a -»").map(String.init)
        «String».map({ String($0) })
        «[String: Int]».keys.sorted()
        Level§.allCases.map({ "\($0)" })
        """#),
    "Set<Int>": Grammar.Forms(
      simple: "Set([1, «#1 2 5», 3])", inContext: "[]", "[«Int», 2]",
      compound: """
        Set(«[Int]»)
        «Set<Int>».«#union intersection subtracting symmetricDifference»(«Set<Int>»)
        Set(«Set<Int>».map({ $0 % 2 }))
        """),
    "[String: Int]": Grammar.Forms(
      simple: "[\"a\": «#1 4», \"«#b 12»\": 2]", inContext: "[:]",
      compound: #"""
        [«String»: «Int»]
        «[String: Int]».mapValues({ plus($0, «#2 -1») })
        «[String: Int]».merging(«[String: Int]», uniquingKeysWith: «#plus max»)
        Dictionary(zip(«[String]», «[Int]»), uniquingKeysWith: { a, _ in a })
        Dictionary(grouping: «[Int]», by: { "k\($0 % 2)" }).mapValues(\.count)
        «[String]».reduce(into: [String: Int](), { $0[$1, default: 0] += 1 })
        """#),
    "[Item§]": Grammar.Forms(
      simple: "[Item§(size: 5), Item§(size: «#2 7»)]", inContext: "[]", "[.init(size: 3)]",
      compound: """
        [«Item§», «Item§»]
        «[Int]».map({ Item§(size: $0) })
        «[Item§]».sorted()
        «[Item§]».filter({ item in «Bool|item:Item§» })
        """),
  ]
}
