import Foundation
import SaysoAnalysis
import SaysoProject

/// Refuses to write over a file that the result is made from.
struct OutputGuard {
  let analysis: Analysis
  let configuration: ConfigurationFile?

  func check(_ arguments: Arguments) throws(Failure) {
    let outputs = [.output, .audio, .record, .save].flatMap(arguments.all)
    let named = [.baseline, .writeBaseline, .transcript, .screenshot].flatMap(arguments.all)
    let others = Set((named + [configuration?.text.path].compactMap { $0 }).map(Self.realPath))
    if let clash = (outputs + arguments.all(.writeBaseline)).first(where: isProjectInput)
      ?? outputs.first(where: { others.contains(Self.realPath($0)) })
    {
      throw Failure("will not write over \(clash), which is part of the input.")
    }
  }

  private func isProjectInput(_ output: String) -> Bool {
    guard let file = analysis.texts.snapshot.file(at: output) else { return false }
    return file.isNamed || ![.candidate, .unrelated].contains(file.kind)
      || analysis.reading.screens.contains { $0.files.contains(file.path) }
  }

  private static func realPath(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
}
