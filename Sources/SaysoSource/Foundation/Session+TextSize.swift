import SaysoEvaluator
import SaysoKit

/// Conditions on the text size. They start as `--text-size` says, and the other side is a state.
extension Session {
  static let textSizeMeanings: [String: Meaning] = [
    "<": comparing(<), ">": comparing(>), "<=": comparing(<=), ">=": comparing(>=),
  ]

  private static let sizeNames: [[String]] = [
    ["xSmall", "small", "medium", "large", "xLarge", "xxLarge", "xxxLarge"] + (1...5).map { "accessibility\($0)" },
    ["extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge"]
      + ["Medium", "Large", "ExtraLarge", "ExtraExtraLarge", "ExtraExtraExtraLarge"].map { "accessibility" + $0 },
  ]

  private static func comparing(_ test: @escaping @Sendable (Int, Int) -> Bool) -> Meaning {
    { session, term, arguments in
      guard arguments.count == 2, let subject = arguments[0].value.term, let name = arguments[1].value.symbolName,
        ["TypeSize", "izeCategory"].contains(where: subject.name.hasSuffix),
        let rank = sizeNames.lazy.compactMap({ $0.firstIndex(of: name) }).first
      else { return nil }
      let truth = Value.bool(test(TextSize.allCases.firstIndex(of: session.settings.textSize) ?? 0, rank))
      term.presumed = truth
      return session.isLive ? truth : .term(term)
    }
  }
}
