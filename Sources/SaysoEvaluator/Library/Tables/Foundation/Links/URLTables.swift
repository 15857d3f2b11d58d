import Foundation

/// `URL`, which is only ever parsed. Each call says whether a path is a folder, or Foundation would look on disk.
enum URLTables {
  static let all: [LibraryTable] = [making, parts, changing]

  private static let making = LibraryTable("URL", "NSURL", of: URL.self, conformsTo: ["Hashable", "Codable"]) { table in
    table.function("(string:)") { call in URL(string: try call[0]) }
    // As in `compactMap(URL.init)`.
    table.function("(_:)") { call -> URL? in
      guard call.arguments[0].fitsAnyLabel else { throw LibraryMiss.otherOverload }
      return URL(string: try call[0])
    }
    table.function("(string:relativeTo:)") { call in try URL(string: call[0], relativeTo: call[1]) }
    table.function("(fileURLWithPath:isDirectory?:)") { call in try file(call) }
    table.function("(filePath:directoryHint?:)") { call in try file(call) }
  }

  private static let parts = LibraryTable("URL", of: URL.self) { table in
    table.property("absoluteString") { $0.absoluteString }
    table.property("relativeString") { $0.relativeString }
    table.property("description") { $0.description }
    table.property("absoluteURL") { $0.absoluteURL }
    table.property("baseURL") { $0.baseURL }
    table.property("standardized") { $0.standardized }
    table.property("scheme") { $0.scheme }
    table.property("host") { $0.host }
    table.property("port") { $0.port }
    table.property("user") { $0.user }
    table.property("password") { $0.password }
    table.property("path") { $0.path }
    table.property("relativePath") { $0.relativePath }
    table.property("query") { $0.query }
    table.property("fragment") { $0.fragment }
    table.property("pathComponents") { $0.pathComponents }
    table.property("lastPathComponent") { $0.lastPathComponent }
    table.property("pathExtension") { $0.pathExtension }
    table.property("isFileURL") { $0.isFileURL }
    table.property("hasDirectoryPath") { $0.hasDirectoryPath }
    table.method("host(percentEncoded?:)") { url, call in url.host(percentEncoded: try isEncoded(call)) }
    table.method("path(percentEncoded?:)") { url, call in url.path(percentEncoded: try isEncoded(call)) }
    table.method("query(percentEncoded?:)") { url, call in url.query(percentEncoded: try isEncoded(call)) }
    table.method("fragment(percentEncoded?:)") { url, call in url.fragment(percentEncoded: try isEncoded(call)) }
  }

  private static let changing = LibraryTable("URL", of: URL.self) { table in
    // Each has a form that gives a copy, and one that changes the receiver.
    func add(_ copying: String, _ mutating: String, _ change: @escaping @Sendable (URL, LibraryCall) throws -> URL) {
      table.method(copying, change)
      table.change(mutating) { url, call in url = try change(url, call) }
    }
    add("appendingPathComponent(_:isDirectory?:)", "appendPathComponent(_:isDirectory?:)") { url, call in
      try url.appendingPathComponent(call[0], isDirectory: isFolder(call))
    }
    add("appending(path:directoryHint?:)", "append(path:directoryHint?:)") { url, call in
      try url.appending(path: call[0] as String, directoryHint: isFolder(call) ? .isDirectory : .notDirectory)
    }
    add("appending(component:directoryHint?:)", "append(component:directoryHint?:)") { url, call in
      try url.appending(component: call[0] as String, directoryHint: isFolder(call) ? .isDirectory : .notDirectory)
    }
    table.method("appending(components:_...:)") { url, call in
      try call.arguments.reduce(url) {
        $0.appending(component: try call.bridged($1) as String, directoryHint: .inferFromPath)
      }
    }
    add("appending(queryItems:)", "append(queryItems:)") { url, call in url.appending(queryItems: try call[0]) }
    add("appendingPathExtension(_:)", "appendPathExtension(_:)") { url, call in url.appendingPathExtension(try call[0])
    }
    add("deletingLastPathComponent()", "deleteLastPathComponent()") { url, _ in url.deletingLastPathComponent() }
    add("deletingPathExtension()", "deletePathExtension()") { url, _ in url.deletingPathExtension() }
  }

  private static func file(_ call: LibraryCall) throws -> URL {
    let path: String = try call[0]
    try ensure(!path.isEmpty && !path.hasPrefix("~"), else: "the path depends on the device")
    // An iOS app's working folder is the root.
    let base = path.hasPrefix("/") ? nil : URL(fileURLWithPath: "/", isDirectory: true)
    return URL(fileURLWithPath: path, isDirectory: try isFolder(call), relativeTo: base)
  }

  private static func isFolder(_ call: LibraryCall) throws -> Bool {
    switch try call.labelled("directoryHint", as: Value.self)?.constantName {
    case "isDirectory": true
    case "notDirectory": false
    default: try call.labelled("isDirectory") ?? (call[0] as String).hasSuffix("/")
    }
  }

  private static func isEncoded(_ call: LibraryCall) throws -> Bool { try call.labelled("percentEncoded") ?? true }
}

extension URL: NativeValue {}
