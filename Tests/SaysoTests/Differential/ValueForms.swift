/// The expressions of numbers, texts, optionals and the program's own types, written as ``Grammar`` describes.
enum ValueForms {
  static let all: [String: Grammar.Forms] = [
    "Int": Grammar.Forms(
      simple: "«#0 1 2 3 5 7 12 40 255»", "(-«#1 4 9»)", inContext: "«#7 9» / 2", ".zero",
      compound: #"""
        («Int» «#&+ &- &* & ^» «Int»)
        («Int» «#/ % >> <<» «#2 3 7»)
        («Int» % 100 «#+ - *» «#2 11»)
        («Bool» ? «Int» : «Int»)
        («Int?» ?? «Int»)
        «#min max»(«Int», «Int»)
        abs(«Int» % 50)
        «Int».atMost(«~Int»)
        whole(«~Double»)
        Int(«UInt8»)
        Int(«Int32»)
        «String».«#count utf8.count»
        «[Int]».reduce(«#0 1», «#plus max»)
        «[String]».reduce(0, { t, s in plus(t, «Int|s:String») })
        «Set<Int>».count
        «[String: Int]».values.reduce(0, plus)
        «[String: Int]»[«~String», default: «#0 4»]
        «(Int, String)».0
        «(Int) -> Int»(«~Int»)
        either(«Bool», «Int», «Int»)
        log.note(«Int»)
        «Item§».«#size double edits»
        «Item§»[«#0 1 4»]
        «any Named§».score(«~Int»)
        «Node§».count
        «Shape§».size
        Int(«Level§».rawValue)
        """#),
    "Double": Grammar.Forms(
      simple: "«#0.5 1.0 2.25 0.1 10.0 1e3»", inContext: "«#0 2 7»", "«#1 3 7» / «#2 4»", "(«Bool» ? 1 : 0)", ".pi",
      compound: #"""
        («Double» «#+ - *» «~Double»)
        («Double» / «#2 3 0.5»)
        («#1 3» / 2 * «Double»)
        (-«Double»)
        Double(«Int»)
        Double(«Float»)
        «Double».rounded(«#.up .down .towardZero .toNearestOrEven»)
        «Double».magnitude.squareRoot()
        «Double».truncatingRemainder(dividingBy: «#2 0.75»)
        «#min max»(«Double», «#1 4»)
        («Bool» ? «Double» : «#1 2»)
        «[Int]».reduce(0, { (sum: Double, x: Int) in sum + Double(x) })
        (Double(«String») ?? «#0 3»)
        «Item§».weight
        """#),
    "Float": Grammar.Forms(
      simple: "Float(«#0.1 3 2.5»)", inContext: "«#1 0.3»", "1 / 3",
      compound: """
        («Float» «#+ - *» «~Float»)
        («Float» / 3)
        Float(«Int» % 1000)
        """),
    "UInt8": Grammar.Forms(
      simple: "UInt8(«#0 7 200 255»)", inContext: "«#3 0xF0»", ".max",
      compound: """
        («UInt8» «#&+ &- &* & ^» «~UInt8»)
        («UInt8» «#/ % >> <<» «#2 3»)
        (~«UInt8»)
        UInt8(«#truncatingIfNeeded clamping»: «Int»)
        («String».utf8.first ?? 0)
        """),
    "Int32": Grammar.Forms(
      simple: "Int32(«#-5 9 2_000_000_000»)", inContext: "«#4 -70000»", ".min",
      compound: """
        («Int32» «#&+ &- &*» «~Int32»)
        («Int32» «#/ % >>» «#2 5»)
        Int32(truncatingIfNeeded: «Int»)
        Int32(«UInt8»)
        """),
    "Bool": Grammar.Forms(
      simple: "«#true false»",
      compound: #"""
        («Int» «#< <= == != >» «Int»)
        («Double» «#< >=» «~Double»)
        («String» «#< == !=» «String»)
        («Bool» «#&& != ==» «Bool»)
        («Bool» || «Bool»)
        (!«Bool»)
        («Int?» «#== !=» «#nil 2»)
        «Int».isMultiple(of: «#2 3»)
        (1...«#3 9»).contains(«Int»)
        «String».«#hasPrefix hasSuffix contains»("«#a b 1»")
        «[Int]».contains(«~Int»)
        «[Int]».allSatisfy({ (x: Int) in «Bool|x:Int» })
        («[Int]» == «~[Int]»)
        «Set<Int>».«#isSubset isSuperset»(of: «Set<Int>»)
        («Item§» «#< == >=» «Item§»)
        («Shape§» == «~Shape§»)
        («Level§» != «~Level§»)
        («any Named§» is Node§)
        log.note(«Bool»)
        """#),
    "String": Grammar.Forms(
      simple: "\"«#a b ab Tide 12 3.5 é-ü a,b,,c»\"", "\"\"",
      compound: #"""
        («String» + «String»)
        "\(«Int»):\(«String»)"
        "\(«Double»)"
        "\(«Float»)"
        «String».«#uppercased() lowercased()»
        String(«String».«#prefix suffix dropFirst dropLast»(«#1 2»))
        String(«String».«#reversed() sorted()»)
        String(«String».filter(\.«#isLetter isNumber»))
        «String».replacing("«#a , 1»", with: "«#_ xy»")
        String(«Int», radix: «#2 16»)
        String(repeating: «String», count: «#0 2»)
        «[String]».joined(separator: "«#- ,»")
        («String?» ?? «String»)
        («Bool» ? «String» : «String»)
        «(Int, String)».1
        kind(of: «#1 2.5 [1] "s"»)
        kind(of: «Double»)
        «any Named§».«#summary name»
        «Node§».«#label summary»
        "\(«Level§»)"
        """#),
    "Int?": Grammar.Forms(
      simple: "Int(\"«#4 x -2»\")", inContext: "nil", "«Int»", ".some(3)",
      compound: #"""
        Int(«String»)
        «[Int]».«#first last min() max()»
        «[Int]»[safe: «#0 2»]
        «[Int]».«#first last firstIndex»(where: { (x: Int) in «Bool|x:Int» })
        «Int?».map({ (x: Int) in «Int|x:Int» })
        «String?».flatMap({ Int($0) })
        («String?»?.count)
        «[String: Int]»[«~String»]
        (try? checked(«~Int»))
        («Node§».next?.count)
        ((«any Named§» as? Item§)?.size)
        """#),
    "String?": Grammar.Forms(
      simple: "[\"«#k 8»\"].first", "[String]().last", inContext: "nil", "«String»",
      compound: #"""
        «[String]».«#first last max()»
        «Int?».map({ (x: Int) in «String|x:Int» })
        «String».first.map(String.init)
        («String?»?.uppercased())
        """#),
    "(Int, String)": Grammar.Forms(simple: "(«#1 6», \"«#p q»\")", compound: "(«Int», «String»)"),
    "(Int) -> Int": Grammar.Forms(
      simple: "({ (x: Int) -> Int in x &* «#2 3» })", inContext: "{ $0 &- 1 }",
      compound: """
        ({ (x: Int) -> Int in «Int|x:Int» })
        ({ () -> (Int) -> Int in var sum = «Int»; return { sum &+= $0; return sum } }())
        «Node§».score(_:)
        """),
    "Item§": Grammar.Forms(
      simple: "Item§(size: «#1 4 9»)", inContext: ".init(size: «~Int»)",
      compound: """
        Item§(name: «~String», size: «~Int», weight: «~Double»)
        Item§(size: «~Int», tags: «~[Int]»)
        («[Item§]».«#first max()» ?? «Item§»)
        """),
    "Node§": Grammar.Forms(
      simple: "Node§(name: \"«#n m»\")", inContext: "Leaf§(bonus: «~Int»)",
      compound: """
        Node§(name: «~String»)
        (Leaf§(bonus: «~Int») as Node§)
        («Node§».next ?? «Node§»)
        """),
    "any Named§": Grammar.Forms(
      simple: "(Item§(size: 2) as any Named§)", inContext: "«Item§»", "«Node§»",
      compound: """
        («Item§» as any Named§)
        («Node§» as any Named§)
        """),
    "Shape§": Grammar.Forms(
      simple: "Shape§.dot", "Shape§.line(«#2 8»)", inContext: ".dot", ".box(width: «~Double», label: «~String»)",
      compound: """
        Shape§.line(«~Int»)
        Shape§.box(width: «~Double», label: «~String»)
        Shape§.pair(«~Shape§», «~Shape§»)
        («Bool» ? «Shape§» : .dot)
        """),
    "Level§": Grammar.Forms(
      simple: "Level§.«#low middle high»", inContext: ".«#low high»",
      compound: """
        (Level§(rawValue: «#1 2 3 7») ?? .high)
        Level§.allCases[«#0 1 2»]
        """),
  ]
}
