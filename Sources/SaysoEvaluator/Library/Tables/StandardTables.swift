/// The tables of Swift's standard library.
enum StandardTables {
  static let all: [LibraryTable] = []
}
