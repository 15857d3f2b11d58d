/// The templates of generated programs, one to a line.
///
/// `«T»` is an expression of type `T`, and `«~T»` one that may rely on its place for that type. `«=T»` is that in an assignment, `«!T»` a variable,
/// `«{}»` some statements, and `«#a b»` one of those words. `|x:T` in a hole adds a constant to its scope.
/// `§` is the program's number, which keeps its types apart from those of the others in its batch.
enum Grammar {
  /// The expressions of one type.
  struct Forms {
    let simple: [String]
    let inContext: [String]
    let compound: [String]

    init(simple: String..., inContext: String..., compound: String) {
      self.simple = simple
      self.inContext = inContext
      self.compound = Grammar.lines(of: compound)
    }
  }

  static let forms: [String: Forms] = ValueForms.all.merging(CollectionForms.all) { first, _ in first }
  static let types: [String] = forms.keys.sorted() + ["Int", "String", "[Int]", "Item§"]

  /// An expression for the text of a variable that is the same in every launch.
  static func shown(_ name: String, of type: String) -> String? {
    switch type {
    case "Log": nil
    // Swift would print a shape inside another with the name of its module.
    case "Shape§": "String(\(name).size)"
    case "Set<Int>": "\"\\(\(name).sorted())\""
    case "[String: Int]": "\(name).sorted { $0.key < $1.key }.map { \"\\($0.key):\\($0.value)\" }.joined()"
    case "(Int) -> Int": "String(\(name)(3))"
    case "Item§", "Node§", "any Named§": "\(name).summary"
    case "[Item§]": "\(name).map(\\.summary).joined()"
    default: "String(describing: \(name))"
    }
  }

  static let prelude: String = #"""
    final class Log {
      private var lines: [String] = []
      var text: String { "[" + lines.joined(separator: "|") + "]" }
      func add(_ line: String) { lines.append(line) }
      func note<Value>(_ value: Value) -> Value { lines.append("\(value)"); return value }
    }
    enum Fault: Error, Equatable { case empty, large(Int) }
    func checked(_ number: Int) throws -> Int {
      if number % 4 == 0 { throw Fault.empty }
      guard number < 9 else { throw Fault.large(number) }
      return number
    }
    struct Stack<Element> {
      private(set) var items: [Element] = []
      mutating func push(_ item: Element) { items.append(item) }
      mutating func pop() -> Element? { items.popLast() }
      func map<Other>(_ change: (Element) -> Other) -> Stack<Other> { Stack<Other>(items: items.map(change)) }
    }
    extension Stack where Element == Int { var total: Int { items.reduce(0, &+) } }
    extension Collection { subscript(safe index: Index) -> Element? { indices.contains(index) ? self[index] : nil } }
    extension Comparable { func atMost(_ limit: Self) -> Self { self > limit ? limit : self } }
    @propertyWrapper struct Small {
      private var number = 0
      var wrappedValue: Int { get { number } set { number = newValue % 10 } }
      init(wrappedValue: Int) { self.wrappedValue = wrappedValue }
    }
    func either<Value>(_ flag: Bool, _ first: Value, _ second: @autoclosure () -> Value) -> Value { flag ? first : second() }
    func change<Value>(_ value: inout Value, by step: (Value) -> Value) { value = step(value) }
    func kind(of value: Int) -> String { "int" }
    func kind(of value: Double) -> String { "double" }
    func kind(of value: String) -> String { "text" }
    func kind<Value>(of value: [Value]) -> String { "list" }
    func plus(_ first: Int, _ second: Int) -> Int { first &+ second }
    func whole(_ number: Double) -> Int { number.isFinite && abs(number) < 1e9 ? Int(number) : 0 }

    """#

  static let declarations: String = #"""
    protocol Named§ { var name: String { get }; func score(_ extra: Int) -> Int }
    extension Named§ {
      func score(_ extra: Int) -> Int { «Int|extra:Int|name:String» }
      var summary: String { "\(name)/\(score(1))" }
    }
    struct Item§: Named§, Equatable, Comparable {
      var name: String = «~String»
      var size: Int { didSet { edits = edits &+ oldValue % 3 &+ 1 } }
      var weight: Double = «~Double»
      var tags: [Int] = «~[Int]»
      var edits = 0
      var summary: String { "\(name)/\(size)/\(weight)/\(tags)/\(edits)" }
      var double: Int { get { size &* 2 } set { size = newValue / 2 } }
      subscript(position: Int) -> Int {
        get { tags[safe: position] ?? «~Int|size:Int» }
        set { if tags.indices.contains(position) { tags[position] = newValue } else { tags.append(newValue) } }
      }
      mutating func grow(by amount: Int = «~Int») { size = «=Int|size:Int|amount:Int|tags:[Int]» }
      static func < (left: Self, right: Self) -> Bool { (left.size, left.name) «#< >» (right.size, right.name) }
    }
    class Node§: Named§ {
      var name: String
      var next: Node§?
      @Small var count = «#3 14 27»
      lazy var label: String = name + «String»
      init(name: String) { self.name = name }
      func score(_ extra: Int) -> Int { «Int|extra:Int|count:Int» }
    }
    final class Leaf§: Node§ {
      let bonus: Int
      init(bonus: Int) { self.bonus = bonus; super.init(name: «~String|bonus:Int») }
      override func score(_ extra: Int) -> Int { super.score(extra) &+ bonus }
    }
    enum Level§: «#Int Int8 UInt16», CaseIterable { case low = «#0 1 2», middle, high = «#7 9» }
    indirect enum Shape§: Equatable {
      case dot, line(Int), box(width: Double, label: String), pair(Shape§, Shape§)
      var size: Int {
        switch self {
        case .dot: «~Int»
        case .line(let length) where length > 4: «Int|length:Int»
        case .line: 1
        case let .box(width, label): «Int|width:Double|label:String»
        case .pair(let first, let second): first.size &+ second.size
        }
      }
    }
    """#

  static let statements: [String] = lines(
    of: #"""
      log.add(«~String»)
      log.add("\(«Int»),\(«Double»),\(«Bool»)")
      log.add("\(«[Int]»),\(«UInt8»),\(«Int?»)")
      if «Bool» { «{}» } else { «{}» }
      if let x = «Int?», «Bool|x:Int» { «{}|x:Int» }
      if case .line(let n) = «Shape§» { «{}|n:Int» } else { «{}» }
      for i in 0..<«#1 2 3» { «{}|i:Int» }
      for (i, s) in «[String]».prefix(2).enumerated() where («Bool|i:Int») { «{}|i:Int|s:String» }
      for i in stride(from: 5, to: 0, by: -2) { if «Bool|i:Int» { «#continue break» }; «{}|i:Int» }
      do { outer: for i in 1...2 { for j in 1...2 { if «Bool|i:Int|j:Int» { «#continue break» outer }; log.add("\(i)\(j)") } } }
      do { var turns = 0; while turns < 2 { turns += 1; «{}» } }
      do { var turns = 0; repeat { defer { turns += 1 }; «{}» } while turns < 2 }
      do { defer { «{}» }; «{}» }
      switch «Int» { case ..<0: «{}»; case 0, 1: log.add("small"); fallthrough; case 2...5: «{}»; default: «{}» }
      switch («Bool», «Int?») { case (true, let x?): «{}|x:Int»; case (_, nil): log.add("none"); default: «{}» }
      switch «Shape§» { case .box(let w, let s): «{}|w:Double|s:String»; case .pair(.dot, _), .dot: «{}»; default: break }
      switch «any Named§» { case let leaf as Leaf§: log.add("leaf\(leaf.bonus)"); case is Item§: «{}»; default: log.add("node") }
      do { let x = try checked(«~Int»); «{}|x:Int» } catch Fault.large(let n) { «{}|n:Int» } catch { log.add("\(error)") }
      switch Result(catching: { try checked(«~Int») }) { case .success(let x): «{}|x:Int»; case .failure: log.add("failed") }
      do { let run: () -> Void = { «{}» }; run(); run() }
      do { func step(_ x: Int, s: String = "d") { guard «Bool|x:Int» else { return }; «{}|x:Int|s:String» }; step(«~Int»); step(2, s: "e") }
      do { let (a, b) = «(Int, String)»; «{}|a:Int|b:String» }
      do { var stack = Stack<Int>(); stack.push(«~Int»); stack.push(«~Int»); log.add("\(stack.total)\(stack.map { "<\($0)>" }.items)\(stack.pop() ?? 0)") }
      «!Int» = «=Int»
      «!Int» «#&+= &-= &*= ^= &=» «~Int»
      change(&«!Int») { $0 &+ «#1 2 3» }
      do { let before = { [«!Int»] in «!Int» }, after = { «!Int» }; «!Int» &+= 1; log.add("\(before()),\(after())") }
      «!Double» «#= += -= *=» «=Double»
      «!Double».«#round() round(.down) negate()»
      «!Float» «#= += *=» «=Float»
      «!UInt8» «#= &+= &*= &-= ^=» «=UInt8»
      «!Int32» «#= &+= &*=» «=Int32»
      do { func bump() -> Int { «!Int» &+= 1; return 2 }; «!Int» &*= bump() }
      if !«![Int]».isEmpty { «![Int]».append(«![Int]».removeFirst()) }
      «!Bool».toggle()
      «!String» += String(«String».prefix(8))
      «!String».insert("«#x é #»", at: «!String».«#startIndex endIndex»)
      «!String».removeAll { $0 «#== >» "a" }
      _ = «!String».popLast()
      «!Int?» = «=Int?»
      «!Int?»? &+= «#1 5»
      «!String?»?.append("!")
      «![Int]».append(«~Int»)
      «![Int]» += «[Int]».prefix(3)
      «![Int]».«#sort() reverse() sort(by:>) removeAll()»
      «![Int]».insert(«~Int», at: «![Int]».count / 2)
      if «![Int]».count > 2 { «![Int]».swapAt(0, 2); let gone = «![Int]».removeFirst(); «![Int]»[1] &+= gone }
      do { var copy = «![Int]»; copy.append(1); swap(&copy, &«![Int]»); log.add("\(copy)") }
      for i in «![String]».indices { «![String]»[i] += "\(i)" }
      «![String]».append(«~String»)
      log.add("\(«!Set<Int>».insert(«~Int»).inserted)")
      «!Set<Int>».«#formUnion subtract formIntersection formSymmetricDifference»(«[Int]»)
      «![String: Int]»[«~String»] = «~Int?»
      «![String: Int]»["«#a b k»", default: «#0 5»] &+= «#1 2»
      «![String: Int]».merge(«[String: Int]») { «#$0&+$1 $1&-$0» }
      «!(Int, String)».0 &+= «~Int»
      «!Item§».grow(«#by:2 by:-7»)
      «!Item§».grow()
      «!Item§».«#size double» «#= &+=» «~Int»
      «!Item§».weight «#= /=» «#2 4 0.5»
      «!Item§»[«#0 1 5»] &+= «#1 2»
      «!Item§»[keyPath: \.name] = «~String»
      do { var copy = «!Item§»; copy.tags.append(«~Int»); log.add(copy.summary + "\(copy == «!Item§»)") }
      if !«![Item§]».isEmpty { «![Item§]»[0].size = «#1 8»; «![Item§]».sort() }
      «![Item§]».append(«~Item§»)
      «!Node§».count = «~Int»
      «!Node§».next = «~Node§»
      «!Node§».next?.name += "+"
      do { let same = «!Node§»; same.name = «~String»; log.add(«!Node§».label + "\(same === «!Node§»)") }
      «!Shape§» = «=Shape§»
      «!Level§» = «=Level§»
      «!any Named§» = «=any Named§»
      """#)

  private static func lines(of text: String) -> [String] { text.split(separator: "\n").map(String.init) }
}
