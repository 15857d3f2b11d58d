/// A change inside one body or initial value, which leaves every declaration as it was.
///
/// An index can take it in place, and so keep the code that it has parsed in all other files. That is for a keystroke.
package struct BodyEdit {
  private let file: SourceFile
  private let edited: SourceFile
  /// The code that it lies in, as it was.
  private let body: Range<Int>

  /// `nil` if the edited file differs from the one in the index in any other way.
  package init?(to edited: SourceFile, in index: SourceIndex) {
    guard let file = index.files.first(where: { $0.path == edited.path }), file.declarations == edited.declarations,
      file.writtenNames == edited.writtenNames, file.mergeConflict == nil, edited.mergeConflict == nil
    else { return nil }
    let start = zip(file.bytes, edited.bytes).prefix { $0 == $1 }.count
    let kept = zip(file.bytes[start...].reversed(), edited.bytes[start...].reversed()).prefix { $0 == $1 }.count
    let bodies = file.declaredMembers.flatMap(\.allCode).map(\.range)
    guard let body = bodies.first(where: { $0.lowerBound <= start && file.bytes.count - kept <= $0.upperBound }) else {
      return nil
    }
    self.file = file
    self.edited = edited
    self.body = body
    guard edited.declaredMembers.flatMap(\.allCode).map(\.range) == bodies.map(moved) else { return nil }
  }

  /// Nothing may be running on the index, and what has been worked out from the file's code no longer holds.
  package func apply() {
    let members = file.declaredMembers
    let nested = sequence(first: file.outline.types) { $0.isEmpty ? nil : $0.flatMap(\.nested) }.joined()
    let types = nested.filter { $0.site.file === file }.uniqued(by: ObjectIdentifier.init)
    let own = members.flatMap { $0.allCode + $0.attributes.compactMap(\.arguments) } + types.compactMap(\.deinitializer)
    for code in own.uniqued(by: ObjectIdentifier.init) { code.move(to: moved(code.range)) }
    for member in members { member.site = Span(moved(member.site.range), in: file) }
    for type in types { type.site = Span(moved(type.site.range), in: file) }
    var outline = file.outline
    outline.previews = outline.previews.map(moved)
    outline.previewDeclarations = outline.previewDeclarations.map {
      PreviewDeclaration(type: $0.type, arguments: $0.arguments.map(moved), body: moved($0.body))
    }
    file.takeText(of: edited, outline: outline)
  }

  private func moved(_ range: Range<Int>) -> Range<Int> {
    let growth = edited.bytes.count - file.bytes.count
    let start = range.lowerBound + (range.lowerBound > body.lowerBound ? growth : 0)
    return start..<max(start, range.upperBound + (range.upperBound >= body.upperBound ? growth : 0))
  }
}
