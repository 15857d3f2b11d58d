import Foundation

/// The names that the engine quotes, which are Apple's. A case that declares one may also use Apple's of that name.
enum ModelledNames {
  private static let modules = ["SaysoEvaluator", "SaysoSource", "SaysoViews"]

  private static let names: Set<String> = Set(
    modules.flatMap { module -> [String] in
      let folder = Paths.repository.appendingPathComponent("Sources/\(module)").path
      let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
      return paths.filter { $0.hasSuffix(".swift") }.flatMap {
        quotedWords(in: Array(FileManager.default.contents(atPath: "\(folder)/\($0)") ?? Data()))
      }
    })

  static func contains(_ name: String) -> Bool { names.contains(name) || UIKitVocabulary.all.contains(name) }

  private static func quotedWords(in bytes: [UInt8]) -> [String] {
    var words: [String] = []
    var start: Int?
    var index = 0
    while index < bytes.count {
      switch Unicode.Scalar(bytes[index]) {
      case "a"..."z", "A"..."Z", "0"..."9": break
      case let end:
        if let start, end == "\"" || end == "(" { words.append(String(decoding: bytes[start..<index], as: UTF8.self)) }
        start = end == "\"" ? index + 1 : nil
      }
      index += 1
    }
    return words
  }
}
