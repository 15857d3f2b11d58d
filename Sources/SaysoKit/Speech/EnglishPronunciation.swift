import Foundation

/// How an English voice reads what is not a word. `docs/text.md` says which of these rest on evidence.
struct EnglishPronunciation {
  let locale: String
  let decimalWord: String

  private static let address = TextPattern(
    #"\b(?:[a-z]+://|www\.)\S*[\w/]|\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\b[\w-]{1,64}\.(?:com|org|net|io|png|jpe?g|pdf)\b(?:/\S*\w)?"#
  )
  private static let abbreviation = TextPattern(#"\b([A-Z][b-df-hj-np-tv-xz]?)\.(?=[0-9])"#)
  private static let time = TextPattern(#"(?<![0-9:])([0-9]{1,2}):([0-5][0-9])(?![0-9])(:(?=[0-9]))?"#)
  private static let ordinal = TextPattern(#"\b([0-9]{1,9})(?:st|nd|rd|th)\b"#)
  private static let number = TextPattern(
    #"((?<![\w)])[-−])?([$€£¥])?([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)((?:\.[0-9]+)*)(?: ?(km/h|kcal|mph|mm|cm|km|kg|ml|mi|ft|lb|MB|GB|°C|°F|m|g)(?![\w'’]))?"#
  )

  private static let symbols: [Character: String] = [
    "%": "percent", "&": "and", "@": "at", "+": "plus", "=": "equals", "#": "number", "/": "slash", "•": "bullet",
    "°": "degrees", "×": "times", "÷": "divided by", "$": "dollar", "€": "euro", "£": "pound", "¥": "yen",
  ]

  private var speller: NumberSpeller { NumberSpeller(locale: "en") }

  func apply(to original: String) -> String {
    var text = Self.address.replacing(in: original.filter { $0 != "\0" }) { groups in
      groups[0].map {
        [":": "colon", ".": "dot", "_": "underscore", "?": "question mark"][$0].map(padded) ?? String($0)
      }.joined()
    }
    if text.contains(where: \.isNumber) {
      text = Self.abbreviation.replacing(in: text) { $0[1].uppercased() + " dot " }
      text = Self.time.replacing(in: text) { padded(timeWords(hour: $0[1], minute: $0[2], hasSeconds: !$0[3].isEmpty)) }
      text = Self.ordinal.replacing(in: text) { padded(ordinalWords(Int($0[1]) ?? 0)) }
      text = Self.number.replacing(in: text) { padded(amountWords($0)) }
    }
    text = text.map { (Self.symbols[$0] ?? $0.emojiName).map(padded) ?? String($0) }.joined()
    return spaced(text)
  }

  /// Marks new words at both ends. Whether a space is needed there is settled once all are in.
  private func padded(_ words: String) -> String { "\0\(words)\0" }

  private func spaced(_ text: String) -> String {
    text.split(separator: "\0").reduce(into: "") { result, piece in
      if let last = result.last, let next = piece.first, !last.isWhitespace, !"(\"“-".contains(last),
        !next.isWhitespace, !".,;:!?)\"”-".contains(next)
      {
        result += " "
      }
      result += piece
    }
  }

  private func timeWords(hour: String, minute: String, hasSeconds: Bool) -> String {
    let minutes = Int(minute) ?? 0
    let rest =
      minutes == 0 && !hasSeconds ? "o'clock" : minutes < 10 ? "oh " + speller.spell(minutes) : speller.spell(minutes)
    return "\(speller.spell(Int(hour) ?? 0)) \(rest)"
  }

  private func ordinalWords(_ value: Int) -> String {
    let words = speller.spell(value)
    let endings = [
      ("one", "first"), ("two", "second"), ("three", "third"), ("five", "fifth"), ("eight", "eighth"),
      ("nine", "ninth"), ("twelve", "twelfth"), ("y", "ieth"),
    ]
    return endings.first { words.hasSuffix($0.0) }.map { words.dropLast($0.0.count) + $0.1 } ?? words + "th"
  }

  /// The groups are the sign, the currency, the whole part, what follows a point, and the unit.
  private func amountWords(_ groups: [String]) -> String {
    let (currency, digits, unit) = (groups[2], groups[3].filter(\.isNumber), SpokenUnit(rawValue: groups[5]))
    let fractions = groups[4].split(separator: ".")
    let isCode =
      digits == groups[3] && currency.isEmpty && (digits.count > 4 || digits.count > 1 && digits.hasPrefix("0"))
    let value = isCode || digits.count > 15 ? nil : Int(digits)
    var words = [groups[1].isEmpty ? "" : "minus", value.map(speller.spell) ?? speller.spellEach(digits)]
    let isOne = value == 1 && fractions.isEmpty
    if let symbol = currency.first, let name = Self.symbols[symbol] {
      let plural = value == 1 || symbol == "¥" ? name : name + "s"
      if fractions.count == 1, fractions[0].count == 2, symbol != "¥", let cents = Int(fractions[0]) {
        let small = symbol == "£" ? (cents == 1 ? "penny" : "pence") : cents == 1 ? "cent" : "cents"
        return (words + [plural, cents == 0 ? "" : "and \(speller.spell(cents)) \(small)"]).joined(separator: " ")
          .collapsingWhitespace
      }
      words += fractions.map { "\(decimalWord) \(speller.spellEach($0))" } + [fractions.isEmpty ? plural : name + "s"]
    } else {
      words += fractions.map { "\(decimalWord) \(speller.spellEach($0))" }
    }
    if let unit, let name = UnitWords.byLanguage["en"]?.name(of: unit, for: isOne ? 1 : 2) {
      words.append(locale.uppercased().hasSuffix("US") ? name.inAmericanSpelling : name)
    }
    return words.joined(separator: " ").collapsingWhitespace
  }
}

extension String {
  var inAmericanSpelling: String { replacing("metre", with: "meter").replacing("litre", with: "liter") }
}

extension Character {
  /// Unicode's name for an emoji, in lower case. Apple's own names differ for some.
  fileprivate var emojiName: String? {
    let scalars = Array(unicodeScalars)
    guard let first = scalars.first, !first.isASCII, first.properties.isEmoji else { return nil }
    if scalars.count == 2, scalars.allSatisfy({ (0x1F1E6...0x1F1FF).contains($0.value) }) {
      let region = String(String.UnicodeScalarView(scalars.compactMap { Unicode.Scalar($0.value - 0x1F1A5) }))
      return "flag of \(Locale(identifier: "en").localizedString(forRegionCode: region) ?? region)"
    }
    let pictures = scalars.filter { $0.properties.isEmoji && !$0.properties.isEmojiModifier }
    let common: [UInt32: String] = [
      0x2764: "red heart", 0x1F44D: "thumbs up", 0x1F44E: "thumbs down", 0x2B50: "star", 0x2705: "check mark",
    ]
    return pictures.compactMap { common[$0.value] ?? $0.properties.name?.lowercased() }.joined(separator: " ")
  }
}
