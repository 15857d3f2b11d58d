import SaysoKit

/// What can be done to a string even if it has holes, whose known words are then kept.
enum PartialTextTable {
  static let table = LibraryTable("String", of: PartialText.self) { table in
    table.method("uppercased()") { text, _ in text.mappingWords { $0.uppercased() } }
    table.method("lowercased()") { text, _ in text.mappingWords { $0.lowercased() } }
    table.property("description") { $0 }
    table.property("isEmpty") { text -> Bool in
      guard text.spoken.runs.isEmpty || !text.words.isEmpty else { throw LibraryMiss.unknown }
      return text.words.isEmpty
    }
    table.method("appending(_:)") { text, call in try joined(text, in: call) }
    for signature in ["append(_:)", "append(contentsOf:)", "write(_:)"] {
      table.change(signature) { text, call in
        // A part of another string keeps that one's indices.
        guard call.receiver.value.text?.isSlice != true else { throw LibraryMiss.otherOverload }
        text = try joined(text, in: call)
      }
    }
    table.method("replacing(_:with:)") { text, call -> PartialText in
      guard let old = call.arguments[0].value.string, !old.isEmpty else { throw LibraryMiss.otherOverload }
      let pieces = text.spoken.runs.flatMap { run -> [Value] in
        guard case .words(let words, let language) = run else { return [text.with([run]).asValue] }
        let parts = words.split(separator: old, omittingEmptySubsequences: false)
        return Array(
          parts.map { [Value.spoken(SpokenText(String($0), language: language))] }.joined(separator: [call.closure]))
      }
      guard call.closure.array == nil else { throw LibraryMiss.otherOverload }
      return try PartialText(joining: pieces, in: call)
    }
    addQuestions(to: &table)
  }

  /// Known words can settle these. Texts with no holes go to other entries.
  private static func addQuestions(to table: inout TableBuilder<PartialText>) {
    table.method("hasPrefix(_:)") { text, call -> Bool in
      let wanted: String = try call[0]
      return try edge(text.spoken.runs.first, of: text, longerThan: wanted.count - 1).hasPrefix(wanted)
    }
    table.method("hasSuffix(_:)") { text, call -> Bool in
      let wanted: String = try call[0]
      return try edge(text.spoken.runs.last, of: text, longerThan: wanted.count - 1).hasSuffix(wanted)
    }
    table.method("prefix(_:)") { text, call -> String in
      let length = try SequenceTable.length(in: call, of: nil)
      return String(try edge(text.spoken.runs.first, of: text, longerThan: length - 1).prefix(length))
    }
    table.method("dropFirst(_?:)") { text, call -> PartialText in
      let length = try SequenceTable.length(in: call, of: nil)
      let start = try edge(text.spoken.runs.first, of: text, longerThan: length - 1)
      return text.with([.words(String(start.dropFirst(length)))] + text.spoken.runs.dropFirst())
    }
  }

  private static func edge(_ run: SpokenText.Run?, of text: PartialText, longerThan length: Int) throws -> String {
    guard text.spoken.hasHoles, case .words(let words, _)? = run, words.count > length else {
      throw LibraryMiss.otherOverload
    }
    return words
  }

  private static func joined(_ text: PartialText, in call: LibraryCall) throws -> PartialText {
    let more: Value = try call[0]
    guard more.text != nil || more.isUnknown else { throw LibraryMiss.otherOverload }
    return try PartialText(joining: [text.asValue, more], in: call)
  }
}
