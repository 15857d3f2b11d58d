import Foundation
import SaysoKit

enum StringLibrary {
  static func member(_ term: Term, of text: SpokenText, in interpreter: Interpreter) throws -> Value? {
    let first = term.arguments?.first?.value
    switch term.name {
    case "uppercased", "localizedUppercase": return .spoken(text.mappingWords { $0.uppercased() })
    case "lowercased", "localizedLowercase": return .spoken(text.mappingWords { $0.lowercased() })
    case "capitalized", "localizedCapitalized": return .spoken(text.mappingWords(\.capitalized))
    case "description", "string": return .spoken(text)
    case "appending": return first.map { .spoken(text + interpreter.spoken($0)) }
    case "trimmingCharacters" where first?.symbolName?.hasPrefix("whitespaces") == true:
      return .spoken(text.known.map { SpokenText($0.trimmingCharacters(in: .whitespacesAndNewlines)) } ?? text)
    case "replacingOccurrences", "replacing":
      guard let old = first?.string, !old.isEmpty, let new = term.arguments?["with"], term.arguments?["options"] == nil
      else { return nil }
      let runs = text.runs.flatMap { run -> [SpokenText.Run] in
        guard case .words(let words, _) = run else { return [run] }
        return Array(
          words.components(separatedBy: old).map { [.words($0)] }.joined(separator: interpreter.spoken(new).runs))
      }
      return .spoken(SpokenText(runs: runs))
    case "isEmpty" where text.runs.contains { if case .words = $0 { true } else { false } }: return .bool(false)
    default: break
    }
    guard let known = text.known else { return nil }
    switch term.name {
    case "isEmpty": return .bool(known.isEmpty)
    case "count": return .int(known.count)
    case "first" where term.arguments == nil: return known.first.map { .string(String($0)) } ?? .null
    case "last" where term.arguments == nil: return known.last.map { .string(String($0)) } ?? .null
    case "hasPrefix": return first?.string.map { .bool(known.hasPrefix($0)) }
    case "hasSuffix": return first?.string.map { .bool(known.hasSuffix($0)) }
    case "contains": return first?.string.map { .bool(known.contains($0)) }
    case "localizedCaseInsensitiveContains", "localizedStandardContains":
      let options: String.CompareOptions =
        term.name.hasSuffix("StandardContains") ? [.caseInsensitive, .diacriticInsensitive] : .caseInsensitive
      return first?.string.map { .bool(known.range(of: $0, options: options) != nil) }
    case "components", "split":
      return first?.string.flatMap {
        $0.isEmpty
          ? nil
          : .array(known.components(separatedBy: $0).filter { term.name != "split" || !$0.isEmpty }.map(Value.string))
      }
    case "prefix", "suffix", "dropFirst", "dropLast":
      return CollectionLibrary.slice(Array(known), term).map { .string(String($0)) }
    default: return nil
    }
  }
}
