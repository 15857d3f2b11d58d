import Foundation
import SaysoKit
import Testing

struct SpokenFormTests {
  @Test(arguments: [
    (
      "en",
      "five hundred twenty thousand two hundred fifteen|two point five|1st|sixty-four percent|one million Indonesian rupiahs|December 1, 2026|December 1st|3:05 PM|1 hour, 5 minutes|five kilometres|2 of 5|four zero A"
    ),
    (
      "id",
      "lima ratus dua puluh ribu dua ratus lima belas|dua koma lima|ke-1|enam puluh empat persen|satu juta Rupiah Indonesia|1 Desember 2026|1 Desember|15.05|1 jam, 5 menit|lima kilometer|2 dari 5|empat nol A"
    ),
    (
      "fr",
      "cinq cent vingt mille deux cent quinze|deux virgule cinq|1er|soixante-quatre pour cent|un million roupies indonésiennes|1 décembre 2026|1er décembre|15:05|1 heure et 5 minutes|cinq kilomètres|2 sur 5|quatre zéro A"
    ),
    (
      "de",
      "fünfhundertzwanzigtausendzweihundertfünfzehn|zwei Komma fünf|1.|vierundsechzig Prozent|eine Million Indonesische Rupiah|1. Dezember 2026|1. Dezember|15:05|1 Stunde und 5 Minuten|fünf Kilometer|2 von 5|vier null A"
    ),
    ("ja", "五十二万二百十五|二・五|第1|六十四パーセント|百万インドネシア ルピア|2026年12月1日|12月1日|15:05|1時間 5分|五キロメートル|5個中2番目|四 〇 A"),
  ])
  func formsAreInTheLocalesWords(language: String, expected: String) throws {
    let forms = try SpokenForms(language: language)
    let moment = try Date("2026-12-01T15:05:00Z", strategy: .iso8601)
    let spoken = try [
      forms.number(520215), forms.decimal(2.5), forms.ordinal(1), forms.percentage(0.64),
      forms.currency(1_000_000, code: "IDR"),
      forms.date(moment, timeZone: .gmt), forms.day(moment, timeZone: .gmt), forms.time(moment, timeZone: .gmt),
      forms.duration(seconds: 3900), forms.measurement(5, .kilometers), forms.position(2, of: 5), forms.digits("40-A"),
    ]
    #expect(spoken.joined(separator: "|") == expected)
  }

  @Test func whatCannotBeSaidIsATypedError() throws {
    let forms = try SpokenForms(language: "en-US")
    #expect(throws: SpokenForms.Failure.unspeakableNumber) { try forms.decimal(.nan) }
    #expect(throws: SpokenForms.Failure.unspeakableNumber) { try forms.duration(seconds: .infinity) }
    #expect(throws: SpokenForms.Failure.unknownCurrency("ZZZ")) { try forms.currency(1, code: "ZZZ") }
    #expect(throws: SpokenForms.Failure.unknownLocale("qq")) { try SpokenForms(language: "qq") }
    #expect(try forms.currency(-1, code: "usd") == "minus one US dollar")
    #expect(try forms.measurement(1, .meters) == "one meter")
    #expect(try SpokenForms(language: "it").measurement(3, .kilograms) == "tre kg")
  }

  @Test func aLabelSkipsEmptyPartsAndKeepsLanguages() {
    let missing: String? = nil
    let label = SpokenText.joining {
      "Word"
      missing
      ""
      SpokenText("chat", language: "fr")
    }
    #expect(label.runs == [.words("Word, "), .words("chat", language: "fr")])
  }

  @Test(arguments: [
    ("520215", "five two zero two one five"), ("520,215", "five hundred twenty thousand two hundred fifteen"),
    ("1.0", "one point zero"), ("Rp.1,000,000", "RP dot one million"), ("10/27", "ten slash twenty-seven"),
    ("https://a.com/b", "https colon slash slash a dot com slash b"), ("Up 12%.", "Up twelve percent."),
    ("Nice 👍🏽🇫🇷", "Nice thumbs up flag of France"),
    ("5m ago", "five metres ago"), ("5 min", "five min"),
    ("$1,234.50", "one thousand two hundred thirty-four dollars and fifty cents"),
    ("21st at 6:05", "twenty-first at six oh five"), ("-3°C", "minus three degrees Celsius"),
    ("A4 (2)", "A four (two)"), ("Done.", "Done."),
  ])
  func englishIsPronounced(text: String, expected: String) {
    #expect(Pronouncer().pronounce(SpokenText(text)).description == expected)
  }

  @Test func pronunciationFollowsLanguageAndSettingsAndLeavesHoles() {
    #expect(Pronouncer(decimalWord: "dot").pronounce("4.5 " + .hole("row2")).description == "four dot five ‹row2›")
    #expect(
      Pronouncer().pronounce(SpokenText("1.000,5 %", language: "de")).description == "eintausend Komma fünf Prozent")
  }

  @MainActor @Test func readShowsPronunciation() {
    #expect(Run(["read", Paths.pantry, "--screen", "Steps", "--pronounce"]).heard.first == "Step one, Heading")
  }
}
