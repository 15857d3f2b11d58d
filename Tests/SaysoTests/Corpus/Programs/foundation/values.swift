// swift-format-ignore-file
import Foundation

func case_values_linkParts() -> String {
  let url = URL(string: "https://kim:pw@example.com:8080/a%20b/c.pdf?q=x%20y#top")!
  return line(url.scheme!, url.host!, "\(url.port!) \(url.isFileURL) \(url.hasDirectoryPath) \(url.pathComponents)", url.user!, url.password!, url.path, url.query!, url.fragment!, url.lastPathComponent, url.pathExtension, url.host()!, url.path(), url.query(percentEncoded: false)!, url.fragment()!, url.description)
}
func case_values_relativeLink() -> String {
  let url = URL(string: "../b", relativeTo: URL(string: "https://example.com/x/y/"))!
  return line(url.absoluteString, url.relativeString, url.relativePath, url.baseURL!.path, url.absoluteURL.path, URL(string: "https://example.com/a/../b")!.standardized.path)
}
func case_values_linkCopies() -> String {
  URL(string: "https://example.com/a/b.txt")!.deletingPathExtension().deletingLastPathComponent().appendingPathComponent("c d").appending(path: "e/f").appending(component: "g/h").appending(components: "i", "j").appendingPathExtension("zip").appending(queryItems: [URLQueryItem(name: "n", value: "1")]).absoluteString
}
func case_values_linkChanges() -> String {
  var url = URL(fileURLWithPath: "/shelf/b.txt")
  url.deletePathExtension()
  url.deleteLastPathComponent()
  url.appendPathComponent("c", isDirectory: true)
  url.append(path: "d")
  url.append(component: "e")
  url.appendPathExtension("md")
  url.append(queryItems: [.init(name: "v", value: nil)])
  return line(url.absoluteString, URL(filePath: "/shelf", directoryHint: .isDirectory).absoluteString)
}
func case_values_linkBuilding() -> String {
  var parts = URLComponents()
  parts.scheme = "https"
  parts.host = "example.com"
  parts.port = 81
  parts.user = "kim"
  parts.password = nil
  parts.path = "/a b"
  parts.fragment = "end"
  parts.percentEncodedQuery = "q=a%20b"
  parts.queryItems?.append(URLQueryItem(name: "n", value: "é"))
  let read = URLComponents(url: parts.url!, resolvingAgainstBaseURL: false)!
  return line(parts.string!, read.query!, read.percentEncodedPath, read.queryItems!.first { $0.name == "n" }!.value!, URLComponents(string: "x")!.url(relativeTo: parts.url)!.absoluteString)
}
func case_values_bytes() -> String {
  var data = Data()
  data.append(Data([1, 2]) + Data(repeating: 9, count: 2))
  data.append(7)
  data.append(contentsOf: Data(count: 1))
  data[0] = 5
  let tail = data.dropFirst(2)
  let text = "\(Array(data)) \(tail.startIndex) \(tail.endIndex) \(tail[2]) \(data[1...2].count) \(Array(data.prefix(1) + data.suffix(1))) \(data.dropLast().description) \(Array(data.subdata(in: 3..<5))) \(data.base64EncodedString()) \(Data(base64Encoded: data.base64EncodedData()) == data) \(Data(base64Encoded: "?") == nil)"
  data.removeAll()
  return text + " \(data.isEmpty)"
}
func case_values_identifiers() -> String {
  let known = UUID(uuidString: "0f8fad5b-d9cb-469f-a165-70867728950e")!, drawn = UUID()
  return "\(known.uuidString) \(known.description) \(drawn == known) \(Set([drawn, drawn, UUID()]).count) \(UUID(uuidString: "x") == nil)"
}
func case_values_names() -> String {
  var name = PersonNameComponents()
  name.givenName = "Ada"
  name.familyName = "King"
  return [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix, name.nickname].compactMap { $0 }.joined(separator: " ")
}
func case_values_indexSets() -> String {
  var rows = IndexSet()
  rows.insert(4)
  rows = rows.union(IndexSet(integersIn: 0..<3)).subtracting(IndexSet(integer: 1))
  rows.remove(0)
  return "\(Array(rows)) \(rows.count) \(rows.isEmpty) \(rows.first!) \(rows.last!) \(rows.contains(2)) \(rows == IndexSet([2, 4]))"
}
func case_values_geometry() -> String {
  var frame = CGRect(origin: CGPoint(x: 1, y: 2), size: CGSize(width: 10, height: 5))
  frame.origin.x += 0.5
  frame.size.height = 6
  let other = CGRect(x: 0, y: 0, width: 4, height: 4)
  return "\([frame.minX, frame.midX, frame.maxX, frame.minY, frame.midY, frame.maxY, frame.origin.y, frame.size.width]) \(frame.integral.width) \(frame.standardized.insetBy(dx: 1, dy: 1).offsetBy(dx: 2, dy: 0).height) \(frame.union(other).width) \(frame.intersection(other).height) \(frame.intersects(other)) \(other.contains(CGPoint.zero)) \(other.contains(frame)) \(CGRect.zero.isEmpty) \(CGRect.null.isNull) \(CGRect().size == .zero) \(CGSize() == .zero) \(CGPoint().x)"
}
enum Mishap: LocalizedError {
  case spilled
  var errorDescription: String? { "It spilled" }
}
struct Quiet: LocalizedError {}
func case_values_errors() -> String {
  let quiet = Quiet()
  let error = NSError(domain: NSURLErrorDomain, code: 4, userInfo: [NSLocalizedDescriptionKey: "Lost", NSLocalizedFailureReasonErrorKey: "Fog", NSUnderlyingErrorKey: quiet])
  return line(Mishap.spilled.localizedDescription, quiet.errorDescription ?? quiet.failureReason ?? quiet.recoverySuggestion ?? quiet.helpAnchor ?? "nothing", error.localizedDescription, error.localizedFailureReason!, error.localizedRecoverySuggestion ?? "no advice", "\(error.code) \(error.domain == NSCocoaErrorDomain) \(error.userInfo[NSLocalizedRecoverySuggestionErrorKey] == nil)")
}
func case_values_networkError() -> String {
  let error: Error = URLError(.timedOut)
  switch (error as? URLError)?.code {
  case .notConnectedToInternet: return "Offline"
  case .timedOut: return "Slow"
  default: return "Other"
  }
}
func case_values_linkInitializersAsFunctions() -> String { "\(["a:b", ""].compactMap(URL.init).count) \([("n", "1")].map(URLQueryItem.init)[0].name)" }
