/// The methods of the Language Server Protocol that are served.
enum EditorMethod: String {
  case initialize, initialized, shutdown, exit
  case cancel = "$/cancelRequest"
  case didOpen = "textDocument/didOpen"
  case didChange = "textDocument/didChange"
  case didSave = "textDocument/didSave"
  case didClose = "textDocument/didClose"
  case filesChanged = "workspace/didChangeWatchedFiles"
  case hover = "textDocument/hover"
  case inlayHint = "textDocument/inlayHint"
  case codeAction = "textDocument/codeAction"
  case codeLens = "textDocument/codeLens"
  case executeCommand = "workspace/executeCommand"
}

extension Message {
  var editorMethod: EditorMethod? { EditorMethod(rawValue: method) }
  /// The address of the document that it is about.
  var uri: String? { parameters["textDocument"]?["uri"]?.string }
  /// The document's whole text, if it opens or changes one.
  var text: String? { (parameters["contentChanges"]?.items.last ?? parameters["textDocument"])?["text"]?.string }
}
