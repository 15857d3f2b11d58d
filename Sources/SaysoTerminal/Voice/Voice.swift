import Foundation
import SaysoInput
import SaysoKit

/// Speaks utterances, or records them, each run in its own language.
package final class Voice: Sendable {
  package struct Failure: Error, CustomStringConvertible {
    package let description: String
  }

  private let engine: SpeechEngine
  private let queue = DispatchQueue(label: "voice")
  /// Stopping starts a new generation, which ends whatever the earlier one still had to say.
  private let state = Locked<(generation: Int, process: Process?)>((0, nil))

  package init(searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "") throws {
    engine = try SpeechEngine(searchPath: searchPath)
  }

  /// Starts speaking, after anything that is still being said.
  package func speak(_ utterances: [Utterance]) {
    let generation = state.update { $0.generation }
    queue.async { try? self.play(utterances, generation: generation) }
  }

  package func speakAndWait(_ utterances: [Utterance]) throws {
    try play(utterances, generation: state.update { $0.generation })
  }

  /// Cuts speech off.
  package func stop() {
    state.update { state in
      state.generation += 1
      // A process that was started from a dispatch queue has inherited a mask that blocks gentler signals.
      if let process = state.process, process.isRunning { kill(process.processIdentifier, SIGKILL) }
    }
  }

  /// The utterances as a WAV file, with a pause after each.
  package func recording(of utterances: [Utterance]) throws -> Data {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent("sayso-\(UUID().uuidString).wav")
    defer { try? FileManager.default.removeItem(at: file) }
    var wave = WaveFile()
    for utterance in utterances {
      for run in utterance.voiceRuns {
        try engine.finish(engine.start(run.text, language: run.language, writingTo: file))
        guard wave.append(try Data(contentsOf: file)) else {
          throw Failure(description: "\(engine.name) wrote no audio that can be read.")
        }
      }
      wave.appendSilence(seconds: 0.4)
    }
    return wave.data
  }

  private func play(_ utterances: [Utterance], generation: Int) throws {
    for run in utterances.flatMap(\.voiceRuns) {
      guard state.update({ $0.generation == generation }) else { return }
      let process = try engine.start(run.text, language: run.language, writingTo: nil)
      state.update { state in
        state.process = process
        if state.generation != generation { kill(process.processIdentifier, SIGKILL) }
      }
      try engine.finish(process)
    }
  }
}

extension Utterance {
  /// What a voice says, with neighbours in one language joined.
  package var voiceRuns: [(text: String, language: String)] {
    var runs: [(text: String, language: String)] = []
    for part in pronounced().parts {
      for run in part.text.runs {
        let (text, language) =
          if case .words(let words, let language) = run { (words, language ?? "en") } else { (" unknown ", "en") }
        if runs.last?.language == language { runs[runs.count - 1].text += text } else { runs.append((text, language)) }
      }
      if !runs.isEmpty { runs[runs.count - 1].text += ", " }
    }
    return runs
  }
}
