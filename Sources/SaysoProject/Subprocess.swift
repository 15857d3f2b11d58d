import Foundation
import SaysoKit

/// One finished run of a program on the `PATH`. It talks through pipes, so an interrupted run leaves no file behind.
package struct Subprocess {
  package let status: Int32
  package let output: Data
  package let errors: String

  package init(_ words: [String], in folder: String? = nil, environment: [String: String], input: Data) throws(Failure)
  {
    let process = Process()
    let pipes = (input: Pipe(), output: Pipe(), errors: Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = words
    process.environment = environment
    if let folder { process.currentDirectoryURL = URL(fileURLWithPath: folder) }
    process.standardInput = pipes.input
    process.standardOutput = pipes.output
    process.standardError = pipes.errors
    // `waitUntilExit` polls, which adds a twentieth of a second to each run.
    let finished = DispatchGroup()
    finished.enter()
    process.terminationHandler = { _ in finished.leave() }
    do { try process.run() } catch {
      finished.leave()
      throw Failure("\(words[0]) could not be started: \(error.localizedDescription)")
    }
    // A pipe holds little, so all three have to move at once.
    let complaints = Locked(Data())
    finished.enter()
    Thread.detachNewThread {
      complaints.update { $0 = pipes.errors.fileHandleForReading.readDataToEndOfFile() }
      finished.leave()
    }
    Thread.detachNewThread {
      try? pipes.input.fileHandleForWriting.write(contentsOf: input)
      try? pipes.input.fileHandleForWriting.close()
    }
    output = pipes.output.fileHandleForReading.readDataToEndOfFile()
    finished.wait()
    status = process.terminationStatus
    errors = String(decoding: complaints.update { $0 }, as: UTF8.self)
  }
}
