import SaysoEvaluator
import SaysoKit

/// A `NavigationSplitView` as an iPhone shows it: a stack, on to which choosing a row pushes the next column.
struct SplitView {
  let call: ViewCall

  /// Builds one of its columns, counting from the sidebar, and pushes the next one if that is open.
  func column(_ position: Int, in environment: ViewEnvironment) throws -> [ViewNode] {
    let columns = [call["sidebar"] ?? call.closure(), call["content"], call["detail"]].compactMap { $0 }
    let page = environment.page
    page.isColumn = position > 0
    let nodes = try call.builder.build(columns[safe: position] ?? .void, in: environment)
    // The views in later columns are read by themselves, and so make no state here.
    guard position + 1 < columns.count, !call.interpreter.choices.isSearching, let selection = page.selection else {
      return nodes
    }
    let chosen = try selection.get()
    let address = call.address.adding("column").adding(position)
    let atFirst = call.builder.store.state(at: address.adding("first")) { Reference(holding: chosen) }
    let isChosen = call.builder.store.state(at: address) { Reference(holding: .bool(false)) }
    page.didChoose = { try isChosen.set(.bool(true)) }
    // What is selected from the start is a default for wide windows.
    let isSetByCode = try chosen.isConstant && chosen.key != atFirst.get().key
    guard !chosen.isNull, try isSetByCode || isChosen.get().bool == true else { return nodes }
    var inner = environment
    inner.enter(position: position + 1)
    inner.expectsScreen = true
    let goBack: Handlers.Action = {
      try isChosen.set(.bool(false))
      try atFirst.set(.null)
      try selection.set(.null)
    }
    page.pushed =
      page.pushed ?? Presentation(content: { try column(position + 1, in: $0) }, environment: inner, dismiss: goBack)
    return nodes
  }
}
