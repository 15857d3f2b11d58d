import Foundation
import SaysoKit

/// When a transcript snapshot is written. A test that writes one also fails, so that someone reads it.
public enum TranscriptRecording: String, Sendable {
  case all, failed, missing, never

  /// The mode that the environment variable `SAYSO_RECORD` names, or else ``missing``.
  public static var environment: TranscriptRecording {
    ProcessInfo.processInfo.environment["SAYSO_RECORD"].flatMap(TranscriptRecording.init) ?? .missing
  }
}

/// Checks the screen's transcript against `__Transcripts__/File/test.txt` beside the test's file.
///
/// A test that checks more than one screen gives each a name.
public func expectTranscriptSnapshot(
  of screen: Screen, named name: String? = nil, record: TranscriptRecording = .environment,
  options: SpeechOptions = SpeechOptions(), testName: String = #function, fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
) {
  let source = URL(fileURLWithPath: "\(filePath)")
  let stem = [String(testName.prefix { $0 != "(" }), name].compactMap { $0 }.joined(separator: ".")
  let file = source.deletingLastPathComponent().appendingPathComponent("__Transcripts__")
    .appendingPathComponent(source.deletingPathExtension().lastPathComponent)
    .appendingPathComponent(String(stem.map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" }) + ".txt")
  guard let message = verifyTranscript(Transcript(of: screen, options: options), against: file, record: record) else {
    return
  }
  CallSite(fileID: fileID, filePath: filePath, line: line, column: column).fail(message)
}

/// Compares a transcript with a file that has one line for each stop. Returns what is wrong, or `nil`.
public func verifyTranscript(_ transcript: Transcript, against file: URL, record: TranscriptRecording = .environment)
  -> String?
{
  let heard = transcript.lines.map { $0.isEmpty ? "(silent)" : $0 }
  let stored = (try? Data(contentsOf: file)).map { data in
    String(decoding: data, as: UTF8.self).drop { $0 == "\u{FEFF}" }.split(whereSeparator: \.isNewline).map(String.init)
  }
  if stored == heard, record != .all { return nil }
  let difference = stored.map { "\n" + describeDifference(from: $0, to: heard) } ?? ""
  guard record == .all || record == .failed || record == .missing && !FileManager.default.fileExists(atPath: file.path)
  else {
    let state = stored == nil ? "There is no transcript at" : "The transcript differs from"
    return "\(state) \(file.path). To accept what is heard now, run with SAYSO_RECORD=failed.\(difference)"
  }
  do {
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(heard.map { $0 + "\n" }.joined().utf8).write(to: file, options: .atomic)
    return "Recorded \(file.path). Read it, then run the test again.\(difference)"
  } catch {
    return "Cannot write \(file.path): \(error.localizedDescription)"
  }
}
