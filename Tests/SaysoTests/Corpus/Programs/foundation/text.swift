// swift-format-ignore-file
import Foundation

func case_text_casing() -> String {
  let turkey = Locale(identifier: "tr_TR")
  return line("old TOWN hall".capitalized, "old town".localizedCapitalized, "izmir".capitalized(with: turkey), "ab".localizedUppercase, "AB".localizedLowercase, "i".uppercased(with: turkey), "I".lowercased(with: turkey), "Crème".folding(options: [.diacriticInsensitive, .caseInsensitive], locale: nil))
}
func case_text_editing() -> String {
  let text = "one two one"
  return line("--x-".trimmingCharacters(in: ["-"]), text.replacingOccurrences(of: "one", with: "1"), text.replacingOccurrences(of: "ONE", with: "1", options: .caseInsensitive, range: text.range(of: "two one")), text.replacingOccurrences(of: #"(\w)\w+"#, with: "$1.", options: .regularExpression), text.replacingCharacters(in: ...text.startIndex, with: "O"), "7".padding(toLength: 4, withPad: "ab", startingAt: 1))
}
func case_text_components() -> String { "\("a, b".components(separatedBy: ", ")) \("a-b c".components(separatedBy: CharacterSet.letters.inverted))" }
func case_text_encodings() -> String {
  line("a b&é".addingPercentEncoding(withAllowedCharacters: .urlQueryAllowed)!, "a%20b".removingPercentEncoding!, "%zz".removingPercentEncoding ?? "bad", "Ærø é".applyingTransform(.stripDiacritics, reverse: false)!, "\("e\u{301}".precomposedStringWithCanonicalMapping.utf8.count) \("é".decomposedStringWithCanonicalMapping.utf8.count) \("é".lengthOfBytes(using: .utf8))", String(data: "hé".data(using: .utf8)!, encoding: .isoLatin1)!, String(bytes: [104, 105], encoding: .ascii)!, "\("é".data(using: .ascii) == nil)")
}
func case_text_searching() -> String {
  let text = "x Café au lait 42".dropFirst(2)
  return line(String(text[text.range(of: "a", options: .backwards)!.lowerBound...]), String(text[text.range(of: #"\d+"#, options: .regularExpression)!]), String(text[..<text.rangeOfCharacter(from: .whitespaces)!.lowerBound]), String(text[text.localizedStandardRange(of: "cafe")!]), "\(text.localizedStandardContains("CAFE")) \(text.localizedCaseInsensitiveContains("CAFE"))", "harbour".commonPrefix(with: "harp"))
}
func case_text_comparing() -> String {
  let names = ["file10", "File2", "éclair", "zebra"]
  let word = switch "a".compare("b") { case .orderedAscending: "before"; case .orderedSame: "same"; case .orderedDescending: "after" }
  return line(word, "\("a".caseInsensitiveCompare("A").rawValue)", names.sorted { $0.localizedStandardCompare($1) == .orderedAscending }.joined(), names.sorted { $0.localizedCaseInsensitiveCompare($1) == .orderedAscending }.joined(), "\("a".localizedCompare("b") == .orderedDescending)")
}
func case_text_paths() -> String {
  let path = "/notes/plan.v2.txt" as NSString
  return line(path.lastPathComponent, path.pathExtension, "\(path.pathComponents)", path.deletingLastPathComponent, path.deletingPathExtension, path.appendingPathComponent("x"), path.appendingPathExtension("zip")!)
}
func case_text_objects() -> String {
  let text = NSString(string: "12.5 kg")
  return line("\(text.length) \(text.integerValue) \(text.intValue) \(text.doubleValue) \(text.floatValue) \(text.boolValue) \(text.isEqual(to: "12"))", text.uppercased, text.lowercased, text.substring(from: 5), text.substring(to: 2), text.substring(with: text.range(of: ".5")), "\(text.range(of: "z").location == NSNotFound)", NSString(format: "%d", 4) as String)
}
func case_text_formats() -> String {
  line(String(format: "%5d|%-5d|%05d|%+d|% d|%#x|%o|%X", 1, 2, -3, 4, 5, 255, 8, 171), String(format: "%8.3f|%e|%g|%.0f%%", 3.14159, 1234.5, 0.00001, 2.5), String(format: "%2$@ %1$@", "a", "b"), String(format: "%*d|%.*f", 4, 7, 1, 2.25), String(format: "%d %ld %u %c", 1 << 33 + 1, 1 << 33, -1, 65), String(format: "%02hhx %.1f", UInt8(10), Float(1.5)), String(format: "%d/%d", arguments: [1, 2]), "n".appendingFormat("%d", 1))
}
func case_text_localFormats() -> String {
  line(String(format: "%.2f", locale: germany, 1.5), String(format: "%.1f", locale: us, arguments: [2.5]), String.localizedStringWithFormat("%d left", 3))
}
func case_text_standardSets() -> String {
  let sets: [CharacterSet] = [.whitespaces, .whitespacesAndNewlines, .newlines, .decimalDigits, .letters, .alphanumerics, .lowercaseLetters, .uppercaseLetters, .punctuationCharacters, .symbols, .controlCharacters, .urlQueryAllowed, .urlPathAllowed, .urlHostAllowed, .urlFragmentAllowed, .urlUserAllowed]
  return sets.map { set in String("aB1 \n?$/".unicodeScalars.filter { set.contains($0) }.count) }.joined()
}
func case_text_setAlgebra() -> String {
  var set = CharacterSet()
  set.insert(charactersIn: "abcx")
  set.remove(charactersIn: "x")
  set.formUnion(CharacterSet(charactersIn: "0"..."3"))
  set.subtract(CharacterSet("0".unicodeScalars))
  set.remove("1")
  let some = CharacterSet(charactersIn: "a2")
  return "\(set.isSuperset(of: some)) \(set.isSubset(of: some)) \(set.isDisjoint(with: some)) \(set.intersection(some).subtracting(some).isEmpty) \(set.union(.newlines).contains("1"))"
}
func case_text_hexColour() -> String {
  let scanner = Scanner(string: "#1E90FF")
  scanner.currentIndex = scanner.string.index(after: scanner.string.startIndex)
  var colour: UInt64 = 0
  return "\(scanner.scanHexInt64(&colour)) \(colour >> 16) \(scanner.isAtEnd)"
}
func case_text_oldScanner() -> String {
  let scanner = Scanner(string: "#ff 12 1.5")
  scanner.scanLocation = 1
  var hex: UInt32 = 0, whole = 0, part = 0.0
  return "\(scanner.scanHexInt32(&hex)) \(scanner.scanInt(&whole)) \(scanner.scanDouble(&part)) \(hex) \(whole) \(part)"
}
func case_text_scanning() -> String {
  let scanner = Scanner(string: "12 2.5kg of flour;x")
  scanner.charactersToBeSkipped = .whitespaces
  return line("\(scanner.scanInt()!) \(scanner.scanDouble()!)", scanner.scanCharacters(from: .letters)!, scanner.scanString("of")!, scanner.scanUpToString("r")!, scanner.scanUpToCharacters(from: .punctuationCharacters)!, String(scanner.scanCharacter()!))
}
func case_text_patterns() -> String {
  let text = "Bay 14, bay 7"
  let all = NSRange(text.startIndex..., in: text)
  let pattern = try! NSRegularExpression(pattern: #"bay (?<n>\d+)"#, options: .caseInsensitive)
  let first = pattern.firstMatch(in: text, range: all)!
  return line(pattern.matches(in: text, options: [], range: all).map { String(text[Range($0.range(at: 1), in: text)!]) }.joined(separator: "+"), "\(pattern.numberOfMatches(in: text, range: all)) \(pattern.rangeOfFirstMatch(in: text, range: all).length) \(first.numberOfRanges) \(first.range.upperBound) \(first.range(withName: "n").lowerBound)", pattern.stringByReplacingMatches(in: text, range: all, withTemplate: "#$1"), pattern.pattern, NSRegularExpression.escapedPattern(for: "a.b"), NSRegularExpression.escapedTemplate(for: "$1"), "\((try? NSRegularExpression(pattern: "(")) == nil)")
}
func case_text_ranges() -> String { "\(NSRange().length) \(NSMaxRange(NSMakeRange(2, 3))) \(NSRange(location: 1, length: 2).contains(3))" }
func case_text_attributed() -> String {
  var text = AttributedString()
  text.append(AttributedString(stringLiteral: "Low tide") + AttributedString(" at six"))
  text.replaceSubrange(text.range(of: "Low")!, with: AttributedString("High"))
  text.insert(AttributedString("!"), at: text.endIndex)
  text[text.startIndex..<text.endIndex].link = URL(string: "https://example.com")
  text.mergeAttributes(AttributeContainer())
  text.setAttributes(AttributeContainer())
  return String(text.mergingAttributes(AttributeContainer()).settingAttributes(AttributeContainer()).characters)
}
func case_text_attributedObjects() -> String {
  let text = NSMutableAttributedString(string: "Gate 4", attributes: [:])
  let start = NSRange(location: 0, length: 4)
  text.beginEditing()
  text.append(NSAttributedString(string: " shut"))
  text.addAttribute(NSAttributedString.Key("k"), value: 1, range: start)
  text.addAttributes([:], range: start)
  text.setAttributes(nil, range: start)
  text.removeAttribute(NSAttributedString.Key("k"), range: start)
  text.endEditing()
  let before = NSAttributedString(attributedString: text)
  text.replaceCharacters(in: start, with: "Pier")
  text.insert(NSAttributedString(string: "B"), at: 6)
  text.deleteCharacters(in: NSRange(location: 4, length: 1))
  let other = before.mutableCopy() as! NSMutableAttributedString
  other.setAttributedString(before.attributedSubstring(from: start))
  return line(before.string, (text.copy() as! NSAttributedString).string, "\(text.length)", other.string, NSMutableAttributedString(attributedString: other).string)
}
func case_text_sameOrder() -> String { "\("a".compare("a") == .orderedSame) \(ComparisonResult.orderedSame.rawValue)" }
