/// The tables of Foundation.
enum FoundationTables {
  static let all: [LibraryTable] = [
    TextChangeTables.all, TextSearchTables.all, TextObjectTables.all, FormatTables.all, CharacterSetTables.all,
    ScannerTables.all, PatternTables.all, AttributedTables.all, NumberStyleTables.all, OtherStyleTables.all,
    DurationStyleTables.all, NumberFormatterTables.all, DecimalTables.all, DateTables.all, CalendarTables.all,
    DateComponentsTables.all, DateFormatterTables.all, DateStyleTables.all, LocaleTables.all, URLTables.all,
    URLComponentsTables.all, DataTables.all, SmallValueTables.all, GeometryTables.all, MeasurementTables.all,
    ErrorTables.all, DefaultsTables.all, CodingErrors.all, DecodingTables.all, EncodingTables.all,
    SerializationTables.all, PropertyListTables.all, DateRangeTables.all,
  ].flatMap { $0 }
}
