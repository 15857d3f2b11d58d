extension String {
  /// Lines of at most so many characters, unless one word is longer. All but the first start with the indentation.
  package func wrapped(to width: Int, indentation: String = "") -> [String] {
    split(separator: " ").reduce(into: [String]()) { lines, word in
      if let last = lines.last, last.count + word.count < width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append((lines.isEmpty ? "" : indentation) + word)
      }
    }
  }
}
