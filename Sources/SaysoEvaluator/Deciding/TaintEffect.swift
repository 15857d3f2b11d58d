extension Taint {
  /// What becomes of storage that code could have written.
  enum Effect {
    /// It is unknown. With no doubt, storage that lasts has outside data, and only fresh storage is a guess.
    case unknown(Doubt?)
    /// It keeps its value, as a guess: a branch was taken, or left, on a guess.
    case doubted(Doubt)
    /// A loop of unknown length has run once, so a list has its items as samples, and anything else is unknown.
    case blurred(Doubt?)
    /// A loop has run over a set or a dictionary, so the order of what it has joined is a guess.
    case reordered

    static let orderDoubt = Doubt("a set or dictionary has another order in each launch")

    /// For storage that cannot hold an unknown. `nil` if it is left alone.
    var doubtAboutKeptValues: Doubt? {
      switch self {
      case .unknown(let cause): cause ?? Doubt("code that cannot be followed may set it")
      case .doubted(let cause): cause
      case .blurred, .reordered: nil
      }
    }

    /// Returns whether the cell is another now. `replacement` is the unknown that it gets, if it gets one.
    func apply(to cell: inout Cell, replacement: Unknown, in run: Interpreter) -> Bool {
      let value = cell.value.initial
      switch self {
      case .doubted(let doubt):
        cell.doubt = value.keeping(doubt)
        return true
      case .reordered:
        if case .array(let items) = value { cell.value = .collection(KnownCollection(.unordered, items)) }
        if value.text != nil { cell.doubt = Self.orderDoubt }
        return true
      case .unknown(let doubt):
        // A view that is made later is still the one that the screen will have.
        guard !run.prober.isInterface(value), value.function == nil else { return false }
        // A driven app has to go on with the objects that it has made, or no later gesture would reach their code.
        if !run.choices.isSearching, value.object?.isReference == true {
          cell.doubt = doubtAboutKeptValues
          return true
        }
        let isFresh = cell.epoch >= run.heap.epoch
        replacement.doubt =
          doubt ?? (isFresh ? Doubt("code that cannot be followed may change \(replacement.name)") : nil)
      case .blurred(let doubt):
        let isVagueAlready = value.isSymbolic || value.text?.spoken.hasHoles == true
        guard !isVagueAlready, value.object?.isReference != true, value.function == nil else { return false }
        replacement.doubt = doubt
        replacement.samples = value.array ?? []
      }
      run.heap.noteWrite()
      cell.value = .unknown(replacement)
      return true
    }
  }
}
