import Foundation

/// `DateFormatter` and `ISO8601DateFormatter`.
enum DateFormatterTables {
  static let all: [LibraryTable] = [settings, isoSettings] + [using, usingISO].map(\.inEveryTimeZone)

  private static let longestFormat = 200

  private static let settings = LibraryTable("DateFormatter", of: DateWriter.self, conformsTo: ["Formatter"]) { table in
    table.function("()") { call in DateWriter(locale: call.locale) }
    table.function("dateFormat(fromTemplate:options:locale:)") { call -> String? in
      try DateFormatter.dateFormat(fromTemplate: format(call[0]), options: 0, locale: call[2] as Locale? ?? call.locale)
    }
    table.variable("dateStyle", \.settings.dateStyle)
    table.variable("timeStyle", \.settings.timeStyle)
    table.variable("isLenient", \.settings.isLenient)
    table.settable("dateFormat") { writer, _ -> String in
      writer.settings.dateFormat as String? ?? ""
    } set: { writer, call in
      writer.settings.dateFormat = try format(call.assigned())
    }
    table.settable("locale") { writer, _ -> Locale in
      writer.settings.locale
    } set: { writer, call in
      writer.settings.locale = try call.assigned() as Locale? ?? call.locale
    }
    table.settable("amSymbol") { writer, _ -> String in
      writer.settings.amSymbol
    } set: { writer, call in
      writer.settings.amSymbol = try call.assigned() as String
    }
    table.settable("pmSymbol") { writer, _ -> String in
      writer.settings.pmSymbol
    } set: { writer, call in
      writer.settings.pmSymbol = try call.assigned() as String
    }
    table.settable("timeZone") { writer, _ in
      try inEveryZone { try writer.real.timeZone as TimeZone }
    } set: { writer, call in
      writer.timeZone = try assigned(TimeZone.self, call)
    }
    table.settable("calendar") { writer, _ -> Value in
      guard !writer.calendar.isNull else { throw LibraryMiss.unknown }
      return writer.calendar
    } set: { writer, call in
      writer.calendar = try assigned(Calendar.self, call)
    }
    table.change("setLocalizedDateFormatFromTemplate(_:)") { writer, call in
      writer.settings.setLocalizedDateFormatFromTemplate(try format(call[0]))
    }
  }

  private static let using = LibraryTable("DateFormatter", of: DateWriter.self) { table in
    table.function("localizedString(from:dateStyle:timeStyle:)") { call -> String in
      let date: Date = try call[0]
      let writer = DateWriter(locale: call.locale)
      writer.settings.dateStyle = try call[1]
      writer.settings.timeStyle = try call[2]
      return try writer.real.string(from: date)
    }
    table.method("string(from:)") { writer, call -> String in
      let date: Date = try call[0]
      return try writer.real.string(from: date)
    }
    table.method("date(from:)") { writer, call -> Date? in
      let text: String = try call[0]
      return try writer.real.date(from: text)
    }
    for (name, path) in CalendarTables.symbols {
      table.property(name) { writer -> [String] in
        var calendar = Calendar.from(writer.calendar) ?? writer.settings.locale.calendar
        calendar.locale = writer.settings.locale
        return calendar[keyPath: path]
      }
    }
  }

  private static let isoSettings = LibraryTable(
    "ISO8601DateFormatter", of: ISODateWriter.self, conformsTo: ["Formatter"]
  ) { table in
    table.function("()") { _ in ISODateWriter() }
    table.variable("formatOptions", \.options)
    table.settable("timeZone") { writer, _ in
      writer.timeZone.isNull ? TimeZone.gmt.asValue : writer.timeZone
    } set: { writer, call in
      writer.timeZone = try assigned(TimeZone.self, call)
    }
  }

  private static let usingISO = LibraryTable("ISO8601DateFormatter", of: ISODateWriter.self) { table in
    table.method("string(from:)") { writer, call in writer.real.string(from: try call[0]) }
    table.method("date(from:)") { writer, call in writer.real.date(from: try call[0]) }
  }

  private static func inEveryZone(_ work: () throws -> some Bridged) throws -> Value {
    try DeviceTimeZone.merged(DeviceTimeZone.results { try work().asValue })
  }

  /// What a setter is given, still open as to the device's zone.
  private static func assigned<Wanted: ZonedValue>(_ type: Wanted.Type, _ call: LibraryCall) throws -> Value {
    try inEveryZone { try call.assigned() as Wanted? }
  }

  private static func format(_ text: String) throws -> String {
    try ensure(text.utf8.count <= longestFormat, else: "the format is too long")
    return text
  }
}
