import Foundation

// The names of what a date format style can show.

extension Date.FormatStyle.DateStyle: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["omitted": .omitted, "numeric": .numeric, "abbreviated": .abbreviated, "long": .long, "complete": .complete]
  }
}

extension Date.FormatStyle.TimeStyle: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["omitted": .omitted, "shortened": .shortened, "standard": .standard, "complete": .complete]
  }
}

extension Date.FormatStyle.Symbol.Era: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow] }
}

extension Date.FormatStyle.Symbol.Year: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits] }
}

extension Date.FormatStyle.Symbol.Quarter: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["oneDigit": .oneDigit, "twoDigits": .twoDigits, "abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow]
  }
}

extension Date.FormatStyle.Symbol.Month: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "abbreviated": .abbreviated, "wide": .wide,
      "narrow": .narrow,
    ]
  }
}

extension Date.FormatStyle.Symbol.Day: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "ordinalOfDayInMonth": .ordinalOfDayInMonth]
  }
}

extension Date.FormatStyle.Symbol.Weekday: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    [
      "abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow, "short": .short, "oneDigit": .oneDigit,
      "twoDigits": .twoDigits,
    ]
  }
}

extension Date.FormatStyle.Symbol.Hour.AMPMStyle: NamedConstant {
  static var named: KeyValuePairs<String, Self> {
    ["omitted": .omitted, "narrow": .narrow, "abbreviated": .abbreviated, "wide": .wide]
  }
}

extension Date.FormatStyle.Symbol.Minute: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits] }
}

extension Date.FormatStyle.Symbol.Second: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits] }
}

extension Date.ISO8601FormatStyle.DateSeparator: NamedConstant {
  static var named: KeyValuePairs<String, Self> { ["dash": .dash, "omitted": .omitted] }
}
