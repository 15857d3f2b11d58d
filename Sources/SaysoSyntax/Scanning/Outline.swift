/// What one file declares at its top level.
struct Outline {
  var members: [Member] = []
  var types: [TypeInfo] = []
  var imports: [String] = []
  var hasTestableImport: Bool = false
  /// Of the infix operators that it declares.
  var precedenceGroups: [String: String] = [:]
  var previews: [Range<Int>] = []
  var previewDeclarations: [PreviewDeclaration] = []
  /// Where each declaration at any depth stands, with its attributes and modifiers.
  var extents: [DeclarationDigester.Extent] = []
}
