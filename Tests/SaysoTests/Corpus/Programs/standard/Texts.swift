// swift-format-ignore-file
import Foundation

func case_madeStrings() -> String { line(String(), String(12), String(2.0), String(stringLiteral: "a"), String(describing: Meal.tea), String(reflecting: "a"), String(repeating: "ab", count: 2), String(-255, radix: 16, uppercase: true), String(decoding: [104, 105], as: UTF8.self), String(["a", "b"] as [Character]), Substring("c"), "a\n".debugDescription, "b".description) }
func case_stringQuestions() -> String { line("né".count, "".isEmpty, "Tide".hasPrefix("Ti"), "Tide".hasSuffix("Ti"), "Tide".contains("id"), "Tide".contains(""), "ß".uppercased(), "É".lowercased(), "Tide".first, "Tide".starts(with: "T"), "b" + "cba".sorted()) }
func case_stringParts() -> String {
  let text = "one two, one"
  return line(text.split(separator: " "), text.split(separator: ", "), text.split(separator: "o", maxSplits: 1, omittingEmptySubsequences: false), text.firstRange(of: "two").map { text[$0.upperBound...] }, text.ranges(of: "one").count, text.trimmingPrefix("one"), text.prefix(2), text.dropFirst(9), text.suffix(3))
}
func case_substringsShareIndices() -> String {
  let text = "key=välue"
  var rest = text.dropFirst(2)
  rest.removeFirst()
  guard let mark = rest.firstIndex(of: "ä") else { return "none" }
  return line(text[..<mark], text[rest.startIndex], text.distance(from: text.startIndex, to: mark), text[text.index(before: text.endIndex)], mark.utf16Offset(in: text), text[String.Index(utf16Offset: 1, in: text)], text.indices.map { text[$0] }.count)
}
func case_stringEditing() -> String {
  var text = "a-b-c"
  text.append("d"); text.append(contentsOf: "ef".reversed()); text.append(contentsOf: "g"); text.write("h"); text.replace("-", with: "+", maxReplacements: 1)
  text.insert(contentsOf: "<<", at: text.startIndex); text.remove(at: text.startIndex); text.replaceSubrange(...text.startIndex, with: "(")
  return line(text, text.replacing("+", with: ""), text.appending(")"), text.removeLast(), text)
}
func case_stringViews() -> String { line(Array("é".utf8), "😀".utf16.count, "ab".unicodeScalars.map(\.value), String(String.UnicodeScalarView("a1".unicodeScalars.filter { $0.properties.isAlphabetic }))) }
func case_characters() -> String {
  "aZ7 \n$+.½".map { c in
    [c.isLetter, c.isNumber, c.isWholeNumber, c.isHexDigit, c.isWhitespace, c.isNewline, c.isUppercase, c.isLowercase, c.isCased, c.isPunctuation, c.isSymbol, c.isMathSymbol, c.isCurrencySymbol, c.isASCII].map { $0 ? "1" : "0" }.joined() + line(c.asciiValue, c.wholeNumberValue, c.hexDigitValue)
  }.joined(separator: ",")
}
func case_scalars() -> String {
  let star: Unicode.Scalar = "⭐", facts = star.properties
  return line(Character(UnicodeScalar(66)), Character("c"), UnicodeScalar(UInt8(67)), Unicode.Scalar(0xD800 as UInt32), star.isASCII, facts.isEmoji, facts.isEmojiPresentation, facts.isWhitespace, facts.isUppercase, facts.isLowercase, facts.name)
}
func case_regexLiterals() -> String {
  let text = "Bay 14, gate 7", pair = #/(?<word>[a-z]+) (\d+)(!)?/#
  guard let match = text.firstMatch(of: pair.ignoresCase()) else { return "none" }
  return line(match.word, match.2, match.output.0, match.3, text[match.range], text.wholeMatch(of: pair) == nil, text.prefixMatch(of: #/B./#)?.output, text.matches(of: #/\d+/#).map { Int($0.output) ?? 0 },
    try? pair.firstMatch(in: text)?.1, try? pair.wholeMatch(in: "a 1")?.2, try? pair.prefixMatch(in: "a 2b")?.0)
}
func case_regexAlgorithms() -> String {
  let text = "a1b22", number = #/\d+/#
  return line(text.contains(number), text.starts(with: number), text.firstRange(of: number).map { text[$0] }, text.ranges(of: number).count, text.trimmingPrefix(#/[a-z]/#), text.split(separator: number), text.replacing(number, with: "#"), text.replacing(number, with: "#", maxReplacements: 1), text.replacing(number) { "<\($0.output)>" })
}
func case_regexFromString() -> String {
  let text = "x=42"
  guard let pattern = try? Regex("(?<key>.)=(\\d+)"), let match = text.firstMatch(of: pattern) else { return "none" }
  return line(match.output[2].substring, match["key"]?.substring, match.output.count, text[match.range], match.0, match[1].range.map { text[$0] })
}
