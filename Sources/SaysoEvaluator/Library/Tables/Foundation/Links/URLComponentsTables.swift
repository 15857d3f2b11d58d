import Foundation

/// `URLComponents` and `URLQueryItem`.
enum URLComponentsTables {
  static let all: [LibraryTable] = [components, items]

  private static let components = LibraryTable("URLComponents", of: URLComponents.self, conformsTo: ["Hashable"]) {
    table in
    table.function("()") { _ in URLComponents() }
    table.function("(string:)") { call in URLComponents(string: try call[0]) }
    table.function("(url:resolvingAgainstBaseURL:)") { call in
      try URLComponents(url: call[0], resolvingAgainstBaseURL: call[1])
    }
    table.property("url") { $0.url }
    table.property("string") { $0.string }
    table.property("percentEncodedPath") { $0.percentEncodedPath }
    table.method("url(relativeTo:)") { parts, call in parts.url(relativeTo: try call[0]) }
    table.variable("host", \.host)
    table.variable("user", \.user)
    table.variable("password", \.password)
    table.variable("path", \.path)
    table.variable("query", \.query)
    table.variable("queryItems", \.queryItems)
    table.variable("fragment", \.fragment)
    table.settable("scheme") { parts, _ in
      parts.scheme
    } set: { parts, call in
      let scheme: String? = try call.assigned()
      try ensure(scheme.map(isScheme) ?? true, else: "the scheme is not valid")
      parts.scheme = scheme
    }
    table.settable("port") { parts, _ in
      parts.port
    } set: { parts, call in
      let port: Int? = try call.assigned()
      try call.require((port ?? 0) >= 0)
      parts.port = port
    }
    table.settable("percentEncodedQuery") { parts, _ in
      parts.percentEncodedQuery
    } set: { parts, call in
      let query: String? = try call.assigned()
      try ensure(
        query.map { URLComponents(string: "?" + $0)?.percentEncodedQuery == $0 } ?? true, else: "the query is not valid"
      )
      parts.percentEncodedQuery = query
    }
  }

  private static let items = LibraryTable("URLQueryItem", of: URLQueryItem.self, conformsTo: ["Hashable"]) { table in
    table.function("(name:value:)") { call in try URLQueryItem(name: call[0], value: call[1]) }
    // As in `pairs.map(URLQueryItem.init)`.
    table.function("(_:)") { call -> URLQueryItem in
      guard case .tuple(let pair) = try call[0] as Value, pair.count == 2 else { throw LibraryMiss.otherOverload }
      return try URLQueryItem(name: call.bridged(pair[0]), value: call.bridged(pair[1]))
    }
    table.variable("name", \.name)
    table.variable("value", \.value)
  }

  private static func isScheme(_ text: String) -> Bool {
    text.first?.isLetter == true && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "+-.".contains($0)) }
  }
}

extension URLComponents: NativeValue {}
extension URLQueryItem: NativeValue {}
