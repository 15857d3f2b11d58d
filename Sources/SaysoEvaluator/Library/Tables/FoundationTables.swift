/// The tables of Foundation.
enum FoundationTables {
  static let all: [LibraryTable] = []
}
