extension Int {
  /// The number with a noun in the right form: "1 stop", "2 stops".
  package func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(self) \(self == 1 ? singular : plural ?? singular + "s")"
  }
}

extension Double {
  /// The number to two decimal places at most, with no trailing zeros.
  package var shortDescription: String {
    let rounded = (self * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}
