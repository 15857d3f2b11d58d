import Foundation
import SaysoKit

/// An HTTP server on the loopback interface, for as long as a test needs it.
final class StandInServer: Sendable {
  typealias Handler = @Sendable (_ request: String, _ body: String) -> (status: Int, body: String)?

  let port: UInt16
  /// Each request's method and path, and its whole head.
  let requests = Locked<[(line: String, head: String)]>([])
  private let listener: Int32

  var address: String { "http://127.0.0.1:\(port)" }

  /// With no handler the port is held but refuses connections. A handler that gives `nil` never answers.
  init(_ handler: Handler?) {
    #if os(Linux)
      let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #else
      let listener = socket(AF_INET, SOCK_STREAM, 0)
    #endif
    var place = sockaddr_in()
    (place.sin_family, place.sin_addr.s_addr) = (sa_family_t(AF_INET), UInt32(0x7F00_0001).bigEndian)
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    withUnsafeMutablePointer(to: &place) { pointer in
      pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        _ = (bind(listener, $0, size), getsockname(listener, $0, &size))
      }
    }
    (self.listener, port) = (listener, UInt16(bigEndian: place.sin_port))
    guard let handler else { return }
    listen(listener, 8)
    Thread.detachNewThread { [requests] in
      while case let client = accept(listener, nil, nil), client >= 0 {
        Self.serve(client, with: handler, noting: requests)
      }
    }
  }

  deinit { shutdown(listener, Int32(SHUT_RDWR)) }

  private static func serve(
    _ client: Int32, with handler: Handler, noting requests: Locked<[(line: String, head: String)]>
  ) {
    defer { close(client) }
    var (text, buffer) = ("", [UInt8](repeating: 0, count: 4096))
    while case let count = read(client, &buffer, buffer.count), count > 0 {
      text += String(decoding: buffer[..<count], as: UTF8.self)
      let parts = text.components(separatedBy: "\r\n\r\n")
      let length =
        parts[0].lowercased().components(separatedBy: "content-length: ").dropFirst().first.flatMap {
          Int($0.prefix(while: \.isNumber))
        } ?? 0
      guard parts.count == 2, parts[1].utf8.count >= length else { continue }
      let line = parts[0].split(separator: " ").prefix(2).joined(separator: " ")
      requests.update { $0.append((line, parts[0])) }
      guard let (status, body) = handler(line, parts[1]) else { continue }
      let reply = Array(
        "HTTP/1.1 \(status) X\r\nLocation: /elsewhere\r\nContent-Length: \(body.utf8.count)\r\nConnection: close\r\n\r\n\(body)"
          .utf8)
      send(client, reply, reply.count, Int32(MSG_NOSIGNAL))
      return
    }
  }
}
