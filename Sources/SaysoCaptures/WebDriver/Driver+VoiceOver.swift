import SaysoInput
import SaysoKit

extension Driver {
  /// What real VoiceOver says from the first stop to the last. VoiceOver is left on or off as it was found.
  ///
  /// Nothing signals the end, where the last utterance only repeats. So a walk ends when an utterance has come more often
  /// in a row than the model's stops explain.
  package func walk(expecting model: [String], isCancelled: () -> Bool = { false }) throws(Problem) -> [String] {
    let state = try voiceOver("enabled", orScript: "isVoiceOverEnabled")
    let wasOn = (state?["enabled"] ?? state)?.bool == true
    func restore() throws(Problem) { if !wasOn { _ = try voiceOver("disable", orScript: "disableVoiceOver", [:]) } }
    let twins = model.reduce(into: (run: 0, most: 1, last: "")) { state, line in
      state.run = line.prefix(64) == state.last.prefix(64) ? state.run + 1 : 1
      (state.most, state.last) = (max(state.most, state.run), line)
    }.most
    func moves(_ direction: String) throws(Problem) -> [String] {
      var heard: [String] = []
      while heard.count < 3 * model.count + 100, heard.count < twins + 2 || Set(heard.suffix(twins + 2)).count > 1 {
        guard !isCancelled() else { throw Problem(file: name, "the walk was interrupted") }
        let reply = try voiceOver("move", orScript: "voiceOverMove", ["direction": direction])
        heard.append((reply?["utterance"] ?? reply)?.string ?? "")
      }
      return heard
    }
    let heard: [String]
    do {
      if !wasOn { _ = try voiceOver("enable", orScript: "enableVoiceOver", [:]) }
      heard = try moves("backward").suffix(1) + moves("forward")
    } catch {
      try? restore()
      throw error
    }
    try restore()
    return heard
  }
}
