import Foundation
import SaysoAudit
import SaysoInput
import SaysoKit
internal import SwiftSyntax

/// Drafts edits that put the nearest colour that passes into an asset catalog or into Swift.
struct ColorEditor {
  private static let channelNames = ["red", "green", "blue"]

  let job: EditJob
  let recoloring: Remedy.Recoloring

  var drafts: [Edit] { (inCatalog + inCode.map { [$0] }).map { Edit(recoloring, $0) } }

  /// A colour that serves both appearances keeps its old value in the dark one, if that mends the finding.
  private var inCatalog: [[Edit.Change]] {
    guard let source = recoloring.name.flatMap(job.editor.colorSet),
      let file = try? TextFile(path: source.path, data: Data(source.bytes)),
      let entries = try? JSONParser.parse(file.text[...], in: file).node["colors"]?.items
    else { return [] }
    func entry(_ appearances: [String]) -> JSONNode? {
      entries.first { $0["appearances"]?.items.compactMap { $0["value"]?.string } ?? [] == appearances }
    }
    // A fill that is the same in both appearances is a brand's colour, and mostly also text on a dark background.
    guard !recoloring.isBackground || entry(["dark"]) != nil else { return [] }
    guard let color = (entry([recoloring.isDark ? "dark" : "light"]) ?? entry([]))?["color"],
      color["color-space"]?.string?.hasSuffix("srgb") == true
    else { return [] }
    let changes = zip(Self.channelNames + ["alpha"], recoloring.color.channels + ["1.000"]).map { name, value in
      color["components"]?[name].flatMap { replacing($0, with: value, in: source) }
    }
    guard !changes.contains(nil) else { return [] }
    let plain = changes.compactMap { $0 }
    let shared = recoloring.isDark || entry(["dark"]) != nil ? nil : entry([])
    let split = shared.flatMap { darkCopy(of: $0, in: source) }.map { plain + [$0] }
    return [split, shared != nil && recoloring.spoilsDark ? nil : plain].compactMap { $0 }
  }

  /// The same entry for the dark appearance, laid out as Xcode does it.
  private func darkCopy(of entry: JSONNode, in source: SourceText) -> Edit.Change? {
    let start = source.code(onLine: entry.line)
    let outer = source.indentation(at: start.lowerBound)
    guard source.text(in: start) == "{",
      let end = source.bytes[start.upperBound...].firstRange(of: "\n\(outer)}".utf8)?.upperBound
    else { return nil }
    let appearance = [
      #""appearances" : ["#, "  {", #"    "appearance" : "luminosity","#, #"    "value" : "dark""#, "  }", "],",
    ]
    let rest = source.text(in: start.upperBound..<end).replacing("\r\n", with: "\n")
    return source.insertion(of: ",\n\(outer){" + appearance.map { "\n\(outer)  \($0)" }.joined() + rest, at: end)
  }

  /// Xcode writes each channel on a line of its own, as a fraction, a level or hexadecimal.
  private func replacing(_ old: JSONNode, with fraction: String, in source: SourceText) -> Edit.Change? {
    let line = source.extent(ofLine: old.line)
    let quotes = line.filter { source.bytes[$0] == UInt8(ascii: "\"") }
    guard quotes.count == 4, let written = old.string, let value = Double(fraction) else { return nil }
    let level = Int((value * 255).rounded())
    let text = written.contains(".") ? fraction : written.hasPrefix("0x") ? String(format: "0x%02X", level) : "\(level)"
    return source.change(quotes[2] + 1..<quotes[3], to: text)
  }

  /// Only a colour that is spelled out in numbers.
  private var inCode: [Edit.Change] {
    guard !recoloring.isBackground, !recoloring.spoilsDark, recoloring.name == nil, let origin = job.finding.origin,
      let file = job.swiftFile(at: origin)
    else { return [] }
    let channels = zip(Self.channelNames, recoloring.color.channels).map { "\($0): \($1)" }.joined(separator: ", ")
    return file.calls(onLine: origin.line).filter {
      ["Color", "UIColor"].contains($0.name) && ($0["red"] ?? $0["white"]) != nil
    }.map {
      file.replacing($0, with: "\($0.name)(\(channels)\($0.name == "UIColor" ? ", alpha: 1" : ""))")
    }
  }
}

extension ColorComponents {
  /// Red, green and blue as fractions, exact enough to give the same levels again.
  var channels: [String] { [red, green, blue].map { String(format: "%.4f", $0) } }
}

extension Edit {
  init(_ recoloring: Remedy.Recoloring, _ changes: [Change]) {
    let subject =
      recoloring.name.map { "the colour \($0)" } ?? (recoloring.isBackground ? "its background" : "its colour")
    self.init(.recolor(recoloring), "Change \(subject) to \(recoloring.color.hex)", changes)
    changesLook = true
  }
}
