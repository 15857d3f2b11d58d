/// A common unit of measure. The raw value is its symbol.
public enum SpokenUnit: String, CaseIterable, Sendable {
  case millimeters = "mm"
  case centimeters = "cm"
  case meters = "m"
  case kilometers = "km"
  case feet = "ft"
  case miles = "mi"
  case grams = "g"
  case kilograms = "kg"
  case pounds = "lb"
  case milliliters = "ml"
  case liters = "l"
  case celsius = "°C"
  case fahrenheit = "°F"
  case kilometersPerHour = "km/h"
  case milesPerHour = "mph"
  case kilocalories = "kcal"
  case megabytes = "MB"
  case gigabytes = "GB"
}

/// The words that Foundation does not give on every platform. Linux has no measurement formatter.
struct UnitWords: Sendable {
  var percent: String
  var position: String
  /// What stands for 1 before a noun. Where the word depends on the noun's gender, the digit lets the voice choose.
  var one: String?
  var space: String = " "
  /// Whether all under 2 is singular, as in French.
  var hasWideSingular: Bool = false
  /// In the order of `SpokenUnit`. A plural that differs stands after a bar.
  var names: [String]

  func name(of unit: SpokenUnit, for value: Double) -> String {
    let forms = SpokenUnit.allCases.firstIndex(of: unit).flatMap { names[safe: $0] }?.split(separator: "|") ?? []
    return (abs(value) == 1 || hasWideSingular && abs(value) < 2 ? forms.first : forms.last).map(String.init)
      ?? unit.rawValue
  }

  static let byLanguage: [String: UnitWords] = [
    "en": UnitWords(
      percent: "{0} percent", position: "{0} of {1}",
      names: [
        "millimetre|millimetres", "centimetre|centimetres", "metre|metres", "kilometre|kilometres", "foot|feet",
        "mile|miles",
        "gram|grams", "kilogram|kilograms", "pound|pounds", "millilitre|millilitres", "litre|litres",
        "degree Celsius|degrees Celsius", "degree Fahrenheit|degrees Fahrenheit",
        "kilometre per hour|kilometres per hour",
        "mile per hour|miles per hour", "kilocalorie|kilocalories", "megabyte|megabytes", "gigabyte|gigabytes",
      ]),
    "de": UnitWords(
      percent: "{0} Prozent", position: "{0} von {1}", one: "1",
      names: [
        "Millimeter", "Zentimeter", "Meter", "Kilometer", "Fuß", "Meile|Meilen", "Gramm", "Kilogramm", "Pfund",
        "Milliliter",
        "Liter", "Grad Celsius", "Grad Fahrenheit", "Kilometer pro Stunde", "Meile pro Stunde|Meilen pro Stunde",
        "Kilokalorie|Kilokalorien", "Megabyte", "Gigabyte",
      ]),
    "fr": UnitWords(
      percent: "{0} pour cent", position: "{0} sur {1}", one: "1", hasWideSingular: true,
      names: [
        "millimètre|millimètres", "centimètre|centimètres", "mètre|mètres", "kilomètre|kilomètres", "pied|pieds",
        "mile|miles",
        "gramme|grammes", "kilogramme|kilogrammes", "livre|livres", "millilitre|millilitres", "litre|litres",
        "degré Celsius|degrés Celsius", "degré Fahrenheit|degrés Fahrenheit",
        "kilomètre par heure|kilomètres par heure",
        "mile par heure|miles par heure", "kilocalorie|kilocalories", "mégaoctet|mégaoctets", "gigaoctet|gigaoctets",
      ]),
    "id": UnitWords(
      percent: "{0} persen", position: "{0} dari {1}",
      names: [
        "milimeter", "sentimeter", "meter", "kilometer", "kaki", "mil", "gram", "kilogram", "pon", "mililiter", "liter",
        "derajat Celsius", "derajat Fahrenheit", "kilometer per jam", "mil per jam", "kilokalori", "megabita",
        "gigabita",
      ]),
    "ja": UnitWords(
      percent: "{0}パーセント", position: "{1}個中{0}番目", space: "",
      names: [
        "ミリメートル", "センチメートル", "メートル", "キロメートル", "フィート", "マイル", "グラム", "キログラム", "ポンド", "ミリリットル", "リットル", "度", "度（華氏）",
        "キロメートル毎時", "マイル毎時", "キロカロリー", "メガバイト", "ギガバイト",
      ]),
  ]
}
