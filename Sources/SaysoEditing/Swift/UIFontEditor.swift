import SaysoAudit
import SaysoKit
internal import SwiftSyntax

/// Drafts edits to UIKit code that make a font grow with the text size.
struct UIFontEditor {
  private static let followsSize = "adjustsFontForContentSizeCategory = true"
  private static let systemFonts: Set<String> = [
    "systemFont", "boldSystemFont", "italicSystemFont", "monospacedSystemFont", "monospacedDigitSystemFont",
  ]
  private static let scaling = "Scale its font with the text size"

  let job: EditJob
  let aim: Remedy.Aim

  /// Those that let it grow without limit come first.
  var drafts: [Edit] {
    guard case .scale(let font, let style) = aim else {
      return followingSize.isEmpty ? [] : [Edit(aim, "Follow a change of text size", followingSize)]
    }
    let free = Metrics(style: style, most: nil)
    // Apple's criteria ask for twice the size.
    let capped = font.size.map { Metrics(style: style, most: 2 * $0) }
    let wrapping = job.remedy.kind == "UILabel" ? atOutlet(font, by: free, wraps: true) : nil
    return inPlace(by: free) + [atOutlet(font, by: free), wrapping].compactMap { $0 }
      + (capped.map { inPlace(by: $0) + [atOutlet(font, by: $0)].compactMap { $0 } } ?? [])
  }

  /// Font metrics keep the face and the default size, which a text style would not.
  private struct Metrics {
    let style: TextStyle
    let most: Double?

    func scaling(_ font: String) -> String {
      let limit = most.map { ", maximumPointSize: \($0.shortDescription)" } ?? ""
      return "UIFontMetrics(forTextStyle: .\(style.rawValue)).scaledFont(for: \(font)\(limit))"
    }
  }

  /// For each view that the font is given to.
  private var followingSize: [Edit.Change] {
    ([job.finding.origin].compactMap { $0 } + job.finding.related).compactMap { place in
      guard let view = job.swiftFile(at: place).flatMap({ ViewSetUp.givingFont(onLine: place.line, in: $0) }) else {
        return nil
      }
      let setting = view.prefix + Self.followsSize
      return view.isFollowed(by: setting) ? nil : view.adding([setting])
    }.uniqued()
  }

  /// Changes the code that makes the font.
  private func inPlace(by metrics: Metrics) -> [Edit] {
    guard let origin = job.finding.origin, let file = job.swiftFile(at: origin) else { return [] }
    let style = metrics.style
    return file.calls(onLine: origin.line).compactMap { call in
      let forced = call.parent?.as(ForceUnwrapExprSyntax.self).map(Syntax.init)
      let whole = forced ?? Syntax(call)
      let isStyle =
        metrics.most == nil && call.name == "systemFont" && call["weight"] == nil
        && call["ofSize"].flatMap { Double($0.expression.trimmedDescription) } == style.pointSize()
      let text: String
      if isStyle {
        text = "\(call.base?.trimmedDescription ?? "").preferredFont(forTextStyle: .\(style.rawValue))"
      } else if call.name == "UIFont", call["name"] != nil, forced == nil {
        text = "\(whole.trimmedDescription).map { \(metrics.scaling("$0")) }"
      } else if Self.systemFonts.contains(call.name) || call.name == "UIFont" && call["size"] != nil {
        text = metrics.scaling(whole.trimmedDescription)
      } else {
        return nil
      }
      let title = isStyle ? "Use the text style \(style.rawValue)" : Self.scaling
      return edit(title, by: metrics, [file.replacing(whole, with: text)] + followingSize)
    }
  }

  /// Sets the font that Interface Builder has given, once more and scaled.
  private func atOutlet(_ font: FontDescription, by metrics: Metrics, wraps: Bool = false) -> Edit? {
    guard job.finding.origin == job.remedy.declaration, job.remedy.technology == .interfaceBuilder,
      let outlet = job.outlet, font.name == nil, let size = font.size
    else { return nil }
    let text = outlet.prefix + (job.remedy.kind == "UIButton" ? "titleLabel?." : "")
    let weight = font.weight.flatMap { $0 == .regular ? nil : ", weight: .\($0.rawValue)" } ?? ""
    let scaled = metrics.scaling(".systemFont(ofSize: \(size.shortDescription)\(weight))")
    let settings = ["font = " + scaled, Self.followsSize] + (wraps ? ["numberOfLines = 0"] : [])
    let title = Self.scaling + (wraps ? ", and let it take more lines" : "")
    return outlet.adding(settings.map { text + $0 }).map { edit(title, by: metrics, [$0]) }
  }

  private func edit(_ title: String, by metrics: Metrics, _ changes: [Edit.Change]) -> Edit {
    var edit = Edit(aim, title + (metrics.most == nil ? "" : ", up to 200%"), changes + job.makingRoom)
    edit.isCapped = metrics.most != nil
    return edit
  }
}
