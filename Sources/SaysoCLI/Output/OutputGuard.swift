import Foundation
import SaysoAnalysis
import SaysoInput
import SaysoProject

/// Refuses to write where something would be lost.
struct OutputGuard {
  private let outputs: [(path: String, kind: OutputKind)]
  /// The files that options name to be read.
  private let inputs: [String]

  init(for arguments: Arguments) {
    let results: [String: OutputKind] = [Command.export.name: .screenDocument, Command.render.name: .picture]
    let kinds: [(Option, OutputKind)] = [
      (.output, results[arguments.command] ?? .report), (.writeBaseline, .baseline),
      (.audio, .recording), (.record, .script), (.save, .comparison),
    ]
    outputs = kinds.compactMap { option, kind in arguments[option].map { ($0, kind) } }.filter { $0.0 != "-" }
    inputs = [.transcript, .screenshot, .given].flatMap(arguments.all)
  }

  /// Only an earlier result of the same kind, or an empty file, may be replaced. This takes no time, so it comes first.
  func checkKinds() throws(Failure) {
    var taken = Set(inputs.map(\.realPath))
    for (path, kind) in outputs {
      let url = URL(fileURLWithPath: path.realPath)
      let type = FileAttributeType(ofFileAt: url)
      guard type == nil || type == .typeRegular else { continue }
      guard taken.insert(url.path).inserted else { throw Failure("will not write over \(path), which is named twice.") }
      guard type == .typeRegular else { continue }
      let isSource = ![.candidate, .unrelated].contains(FileKind(path: url.path, url: url, isNamed: false))
      guard !isSource, let data = try? TextFile.contents(of: url, shownAs: path), data.isEmpty || kind.describes(data)
      else {
        throw Failure(
          "will not write over \(path), which is not \(kind.rawValue). Give another name, or delete it first.")
      }
    }
  }

  /// A screen document can be both what is read and what is written.
  func check(against analysis: Analysis) throws(Failure) {
    for (path, _) in outputs {
      guard let file = analysis.texts.snapshot.file(at: path),
        file.isNamed || analysis.reading.screens.contains(where: { $0.files.contains(file.path) })
      else { continue }
      throw Failure("will not write over \(path), which is part of the input.")
    }
  }
}
