/// Bounds on input, far above real projects, that keep memory and recursion finite.
package enum Limits {
  package static let fileBytes: Int = 128 << 20
  /// Levels of XML elements, or of JSON objects and arrays.
  package static let nesting: Int = 400
  /// Expressions that are evaluated for one state of one screen, or for one event of a running app.
  package static let evaluationSteps: Int = 400_000
  /// Runs of one view, each for another state.
  package static let states: Int = 64
  /// Cases of a `switch` in another file than the view's that get a state.
  package static let helperCases: Int = 16
  /// Steps for a function of the model layer, after which its result is an unknown.
  package static let probeSteps: Int = 3000
  /// The same for one that has a result.
  package static let resultProbeSteps: Int = 30_000
  /// Passes of a loop that only an unknown can end.
  package static let vaguePasses: Int = 2
  /// Steps over all states of a view, after which the branches of its components are left to their own reading.
  package static let componentSteps: Int = 8000
  /// A reply of WebDriverAgent or Appium.
  package static let replyBytes: Int = 64 << 20
  /// All files in the cache folder together.
  package static let cacheBytes: Int = 200 << 20
  /// Items or bytes that one call of the standard library may make, and how many of them count as a step.
  package static let libraryItems: Int = 100_000
  package static let libraryItemsInStep: Int = 8
  /// The longest list that a search for states runs a closure over.
  package static let searchedItems: Int = 2000
  /// Runs from launch in the search for one route, the steps of them all, and the givens that it may add.
  package static let routeRuns: Int = 400
  package static let routeSteps: Int = 30_000_000
  package static let routeGivens: Int = 6
  /// Screens of an app whose map is made by running it.
  package static let mappedScreens: Int = 3000
  /// Rounds in which edits are proven. An edit that fails among others is tried again in the next, apart from them.
  package static let proofRounds: Int = 16
  /// One message to the language server or the MCP server.
  package static let messageBytes: Int = 64 << 20
  package static let callDepth: Int = 160
  /// Items in a range or list that is looped over.
  package static let loopCount: Int = 1000
}
