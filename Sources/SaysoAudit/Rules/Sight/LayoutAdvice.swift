import SaysoKit

/// Words and grades what goes wrong in a screen's layout.
struct LayoutAdvice {
  let fault: LayoutFault

  var severity: Severity {
    if fault.doubt != nil { return .review }
    if fault.isProvenOutOfReach { return .error }
    if fault.kind == .offScreen || fault.kind == .overlaps { return .warning }
    let mayTruncate = fault.isInListRow && fault.cause.kind == .lineLimit
    return fault.clearSize > .doubled || fault.firstSize == .large || mayTruncate ? .review : .warning
  }

  var message: String {
    switch fault.doubt {
    case nil: statement
    case .data:
      "\(fault.part.words.quoted) is limited to one line, so people who need large text lose its end if it is long."
    case .margin: statement + " Not proven: it is within the error of the estimate."
    case .measuring: statement + " Not proven: the screen measures its views, and may make room."
    }
  }

  private var statement: String {
    let when =
      fault.firstSize == .large ? "at the default text size" : "from the text size \(fault.firstSize.rawValue) on"
    let harm = fault.isProvenOutOfReach ? "cannot reach it" : "cannot read all of it"
    return "\(fault.summary) \(when), because \(reason), so people who need large text \(harm)."
  }

  /// A component's user decides how much room it has, and whether that scrolls.
  var dependsOnUse: Bool {
    fault.cause.kind == .noScrolling || fault.kind == .offScreen && fault.cause.kind == .unrelated
  }

  private var reason: String {
    let points = fault.cause.amount.map { "at \($0.rounded().shortDescription) points" } ?? "by its frame"
    return switch fault.cause.kind {
    case .lineLimit:
      fault.cause.amount == 1
        ? "it is limited to one line" : "it is limited to \((fault.cause.amount ?? 0).shortDescription) lines"
    case .height: "its height is fixed \(points)"
    case .rowHeight: "the height of its row is fixed \(points)"
    case .sheetHeight: "its sheet does not scroll"
    case .noScrolling: "the screen does not scroll"
    case .width: "its width is fixed \(points)"
    case .column: "its grid keeps its columns"
    case .row: "it stays in a row beside other views"
    case .idealWidth: "fixedSize keeps it from wrapping"
    case .unrelated: fault.kind == .overlaps ? "nothing keeps the two apart" : "nothing keeps it inside the screen"
    }
  }

  var fix: Fix {
    switch fault.cause.kind {
    case .lineLimit:
      Fix(
        interfaceBuilder: "In the Attributes inspector, set Lines to 0.", uiKit: "Set numberOfLines to 0.",
        swiftUI: "Remove the .lineLimit, or lift it at accessibility sizes."
      ).aiming(at: .liftLineLimit(showsMore: fault.firstSize == .large || fault.part.words.hasHoles))
    case .height:
      Fix(
        interfaceBuilder: "Give it a height constraint that is Greater Than or Equal.",
        uiKit: "Use constraint(greaterThanOrEqualToConstant:) for its height.",
        swiftUI: "Use .frame(minHeight:) in place of a fixed height."
      ).aiming(at: .leastHeight)
    case .rowHeight:
      Fix(
        interfaceBuilder: "In the Size inspector, set Row Height to Automatic.",
        uiKit: "Use UITableView.automaticDimension for the row's height.", swiftUI: "Let the row take its own height.")
    case .sheetHeight: Fix("Put the sheet's content in a ScrollView.")
    case .noScrolling:
      Fix(
        interfaceBuilder: "Embed the content in a scroll view.", uiKit: "Put the content in a UIScrollView.",
        swiftUI: "Put the content in a ScrollView.")
    case .width:
      Fix(
        interfaceBuilder: "Give it a width constraint that is Greater Than or Equal.",
        uiKit: "Use constraint(greaterThanOrEqualToConstant:) for its width.",
        swiftUI: "Use .frame(minWidth:), or scale the width with @ScaledMetric.")
    case .column: Fix("Use fewer columns at accessibility sizes.")
    case .row:
      Fix(
        uiKit: "Put the views below one another when preferredContentSizeCategory.isAccessibilityCategory is true.",
        swiftUI: "Stack the views at accessibility sizes, with ViewThatFits or AnyLayout.")
    case .idealWidth: Fix("Use .fixedSize(horizontal: false, vertical: true), or remove .fixedSize.")
    case .unrelated:
      Fix(
        interfaceBuilder: "Constrain it to its neighbour or to the margin, and set Lines to 0.",
        uiKit: "Constrain it to its neighbour or to the margin, and set numberOfLines to 0.",
        swiftUI: "Put the views in a stack that can wrap them, in place of an offset or an overlay.")
    }
  }
}

extension AuditedScreen {
  /// The faults of the kinds, each at its cause.
  func layoutFaults(of kinds: Set<LayoutFault.Kind>) -> [Fault] {
    (root.facts.layoutFaults ?? []).filter { kinds.contains($0.kind) }.map { found in
      let declared = nodes.filter { $0.element.origin == found.part.origin }
      let node = declared.first { $0.facts.visibleText == found.part.words } ?? declared.first
      let stop = node.flatMap { ([$0] + $0.ancestors).first(where: \.isStop) }
      var element = (stop ?? node)?.element ?? ScreenElement()
      element.origin = found.part.origin
      element.facts.technology = found.technology ?? element.facts.technology
      element.facts[placeOf: .height] = found.cause.origin ?? found.part.origin
      let advice = LayoutAdvice(fault: found)
      var fault = Fault(
        element, advice.severity, advice.message, fix: advice.fix, at: .height,
        related: [found.other?.origin, node?.facts[placeOf: .height]])
      fault.dependsOnUse = advice.dependsOnUse
      if found.doubt == .data { fault.sharedCause = Rule.dataOnOneLine }
      return fault
    }
  }
}

extension ScreenElement {
  /// For examples: a text with what layout has found at 200%.
  static func text(_ words: SpokenText, with kind: LayoutFault.Kind, because cause: LayoutFault.Cause.Kind)
    -> ScreenElement
  {
    var fault = LayoutFault(kind, of: LayoutFault.Part(words, at: nil), cause: LayoutFault.Cause(cause, at: nil))
    fault.firstSize = .doubled
    fault.clearSize = .doubled
    return text(words).changed { $0.facts.layoutFaults = [fault] }
  }
}
