import Foundation
import SaysoAudit
import SaysoKit

/// Drafts edits to a storyboard or a XIB, as Xcode would write them.
struct MarkupEditor {
  private static let configurationKey = "accessibilityConfiguration"
  private static let followsSize = "adjustsFontForContentSizeCategory"
  private static let styleNames: [TextStyle: String] = [.largeTitle: "Title0", .subheadline: "Subhead"]
  /// A list of traits takes the place of those that the view has by itself.
  private static let ownTraits = ["label": "staticText", "imageView": "image", "button": "button"]
  /// Bold text of these sizes is what the headline style is for.
  private static let headlineSizes = 15.0...19

  let job: EditJob
  let tag: MarkupTag

  func drafts(for aim: Remedy.Aim) -> [Edit] {
    switch aim {
    case .hide: [Edit(aim, "Hide it from VoiceOver", [hiding]).about(tag.range)]
    case .heading: [Edit(aim, "Make it a heading", [addingTrait("header")]).about(tag.range)]
    case .button: [Edit(aim, "Announce it as a button", [addingTrait("button")]).about(tag.range)]
    case .label: [label]
    case .scale(let font, let style): scaled(font, like: style, as: aim)
    case .followTextSize: [Edit(aim, "Follow a change of text size", [followingSize])]
    case .liftLineLimit(let showsMore) where tag.name == "label":
      [Edit(aim, "Let it take more lines", [tag.setting("numberOfLines", to: "0")]).changingLook(showsMore)]
    case .leastHeight where tag.isFixed("height"): [Edit(aim, "Make its height a minimum", [tag.relaxed])]
    case .recolor(let recoloring): [recolored(as: recoloring)].compactMap { $0 }.map { Edit(recoloring, [$0]) }
    default: []
    }
  }

  private var label: Edit {
    let action = tag.child("connections")?.child("action")?["selector"]?.prefix { $0 != ":" }
    let wording = job.wording(suggesting: action.flatMap { Wording.suggestion(fromAction: String($0)) })
    // A bar's item has no settings of its own for VoiceOver. With an image, its title is only spoken.
    let change =
      if tag.name.hasSuffix("Item") {
        tag.setting("title", to: wording.text)
      } else if let settings = tag.child(Self.configurationKey) {
        settings.setting("label", to: wording.text)
      } else {
        tag.adding(["<accessibility key=\"\(Self.configurationKey)\" label=\"\(wording.text.markupSafe)\"/>"])
      }
    return Edit(.label, "Give it a label", [change]).about(tag.range).writing(wording)
  }

  private var hiding: Edit.Change {
    tag.child(Self.configurationKey)?.child("isElement")?.setting("value", to: "NO")
      ?? configuring("<bool key=\"isElement\" value=\"NO\"/>")
  }

  private func addingTrait(_ name: String) -> Edit.Change {
    let traits = [name, Self.ownTraits[tag.name]].compactMap { $0 }.uniqued().map { " \($0)=\"YES\"" }.joined()
    return tag.child(Self.configurationKey)?.child("traits")?.setting(name, to: "YES")
      ?? configuring("<accessibilityTraits key=\"traits\"\(traits)/>")
  }

  private func configuring(_ setting: String) -> Edit.Change {
    tag.child(Self.configurationKey)?.adding([setting])
      ?? tag.adding(["<accessibility key=\"\(Self.configurationKey)\">", "\t" + setting, "</accessibility>"])
  }

  /// A button's inspector has no box for it.
  private var followingSize: Edit.Change {
    guard tag.name == "button" else { return tag.setting(Self.followsSize, to: "YES") }
    let list = "userDefinedRuntimeAttributes"
    let attribute =
      "<userDefinedRuntimeAttribute type=\"boolean\" keyPath=\"titleLabel.\(Self.followsSize)\" value=\"YES\"/>"
    return tag.child(list)?.adding([attribute]) ?? tag.adding(["<\(list)>", "\t" + attribute, "</\(list)>"])
  }

  /// Interface Builder cannot scale a face of the app's own.
  private func scaled(_ font: FontDescription, like nearest: TextStyle, as aim: Remedy.Aim) -> [Edit] {
    let old = tag.child("fontDescription")
    let hasDefaultFont = tag.name == "button" && tag.child("normal")?.child("attributedTitle") == nil
    guard font.name == nil, let size = font.size, old != nil || hasDefaultFont else { return [] }
    let isHeavy = [.semibold, .bold, .heavy, .black].contains(font.weight)
    let style = isHeavy && Self.headlineSizes.contains(size) ? .headline : nearest
    let name = Self.styleNames[style] ?? style.rawValue.prefix(1).uppercased() + style.rawValue.dropFirst()
    let keepsWeight = font.weight(boldText: false) == style.weight || style == .headline
    guard keepsWeight || !isHeavy else { return [] }
    let title = "Use the text style \(style.rawValue)" + (keepsWeight ? "" : ", which has a regular weight")
    let description = "<fontDescription key=\"fontDescription\" style=\"UICTFontTextStyle\(name)\"/>"
    let changes = [old?.replacing(with: description) ?? tag.adding([description]), followingSize]
    var edits = [Edit(aim, title, changes + tag.makingRoom)]
    func extend(_ words: String, with change: Edit.Change?) {
      guard let change, let last = edits.last else { return }
      edits.append(Edit(aim, last.title + ", and " + words, [change] + last.changes))
    }
    let widths = tag.name == "label" ? tag.fixedSizes("width") : []
    extend("let it get wider", with: widths.first?.relaxed)
    extend("let its row grow", with: LabelPins(for: tag)?.row)
    let isLimited = tag.name == "label" && tag["numberOfLines"] != "0"
    extend("let it take more lines", with: isLimited ? tag.setting("numberOfLines", to: "0") : nil)
    let isSameLook = size == style.pointSize() && font.weight(boldText: false) == style.weight
    return edits.map { $0.changingLook(!isSameLook) }
  }

  /// A colour that has a name is changed where that is defined.
  private func recolored(as recoloring: Remedy.Recoloring) -> Edit.Change? {
    let text = tag.child("textColor") ?? tag.child("normal")?.child("titleColor")
    guard recoloring.name == nil, !recoloring.spoilsDark,
      let old = recoloring.isBackground ? tag.child("backgroundColor") : text,
      old.name == "color"
    else { return nil }
    let channels = zip(["red", "green", "blue"], recoloring.color.channels).map { "\($0)=\"\($1)\"" }.joined(
      separator: " ")
    return old.replacing(
      with:
        "<color key=\"\(old["key"] ?? "")\" \(channels) alpha=\"1\" colorSpace=\"custom\" customColorSpace=\"sRGB\"/>")
  }
}

extension MarkupTag {
  /// What any font that grows needs: minimums for its own fixed heights, and for a label an end at each side.
  var makingRoom: [Edit.Change] {
    fixedSizes("height").map(\.relaxed) + [LabelPins(for: self)?.sides].compactMap { $0 }
  }

  fileprivate func fixedSizes(_ side: String) -> [MarkupTag] {
    (child("constraints")?.content.children ?? []).filter { $0.isFixed(side) }
  }

  fileprivate func isFixed(_ side: String) -> Bool {
    name == "constraint" && self["firstAttribute"] == side && self["secondItem"] == nil && self["relation"] == nil
  }

  fileprivate var relaxed: Edit.Change { setting("relation", to: "greaterThanOrEqual") }
}
