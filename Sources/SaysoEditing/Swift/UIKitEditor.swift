import SaysoAudit
import SaysoKit
internal import SwiftSyntax

/// Drafts edits to UIKit code, also for a view from Interface Builder that has an outlet.
struct UIKitEditor {
  private static let followsSize = "adjustsFontForContentSizeCategory = true"
  private static let systemFonts: Set<String> = [
    "systemFont", "boldSystemFont", "italicSystemFont", "monospacedSystemFont", "monospacedDigitSystemFont",
  ]
  private static let leastRelations = [
    "equalToConstant": "greaterThanOrEqualToConstant", "equalTo": "greaterThanOrEqualTo",
  ]

  let job: EditJob

  private var remedy: Remedy { job.remedy }
  private var file: SwiftFile? { job.finding.origin.flatMap(job.swiftFile) }
  private var line: Int { job.finding.origin?.line ?? 0 }
  private var becomingStop: [String] { remedy.isStop ? [] : ["isAccessibilityElement = true"] }

  func drafts(for aim: Remedy.Aim) -> [Edit] {
    switch aim {
    case .hide: setting(aim, "Hide it from VoiceOver", ["isAccessibilityElement = false"])
    case .heading: setting(aim, "Make it a heading", ["accessibilityTraits.insert(.header)"])
    case .button: setting(aim, "Announce it as a button", ["accessibilityTraits.insert(.button)"])
    case .modal: setting(aim, "Keep VoiceOver inside it", ["accessibilityViewIsModal = true"])
    case .escape: [escape].compactMap { $0 }.map { Edit(aim, "Close it on the escape gesture", [$0]) }
    case .label: setUps.compactMap(label)
    case .scale(_, let style):
      scaledFonts(like: style, as: aim) + scaledOutlet(like: style, as: aim)
    case .followTextSize: followingSize.isEmpty ? [] : [Edit(aim, "Follow a change of text size", followingSize)]
    case .liftLineLimit(let showsMore):
      (liftedLimit.map { [Edit(aim, "Let it take more lines", [$0])] }
        ?? setting(aim, "Let it take more lines", ["numberOfLines = 0"]))
        .map { $0.changingLook(showsMore) }
    case .leastHeight: leastHeights.map { Edit(aim, "Make its height a minimum", [$0]) }
    case .group, .nameGroup, .selected, .liftSizeCap, .recolor: []
    }
  }

  private var outlet: ViewSetUp? {
    remedy.outlet.flatMap { place in job.swiftFile(at: place).flatMap { ViewSetUp.outlet(onLine: place.line, in: $0) } }
  }

  private var setUps: [ViewSetUp] {
    let places = ([remedy.declaration, job.finding.origin].compactMap { $0 } + job.finding.related).uniqued()
    return [outlet].compactMap { $0 }
      + places.flatMap { place in job.swiftFile(at: place).map { ViewSetUp.all(onLine: place.line, in: $0) } ?? [] }
  }

  private func setting(_ aim: Remedy.Aim, _ title: String, _ settings: [String]) -> [Edit] {
    setUps.compactMap { view in view.adding(settings.map { view.prefix + $0 }) }.map { Edit(aim, title, [$0]) }
  }

  private func label(at view: ViewSetUp) -> Edit? {
    let wording = job.wording(suggesting: view.actionName.flatMap(Wording.suggestion(fromAction:)))
    let settings = becomingStop + ["accessibilityLabel = " + wording.uiKit(in: view.file, isLocalized: job.isLocalized)]
    return view.adding(settings.map { view.prefix + $0 }).map { Edit(.label, "Give it a label", [$0]).writing(wording) }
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

  /// Font metrics keep the face and the default size, which a text style would not.
  private func scaledFonts(like style: TextStyle, as aim: Remedy.Aim) -> [Edit] {
    guard let file else { return [] }
    let metrics = "UIFontMetrics(forTextStyle: .\(style.rawValue))"
    return file.calls(onLine: line).compactMap { call in
      let forced = call.parent?.as(ForceUnwrapExprSyntax.self).map(Syntax.init)
      let code = (forced ?? Syntax(call)).trimmedDescription
      let isExact =
        call.name == "systemFont" && call["weight"] == nil
        && call["ofSize"].flatMap { Double($0.expression.trimmedDescription) } == style.pointSize()
      let text: String
      if isExact {
        text = "\(call.base?.trimmedDescription ?? "").preferredFont(forTextStyle: .\(style.rawValue))"
      } else if call.name == "UIFont", call["name"] != nil, forced == nil {
        text = "\(code).map { \(metrics).scaledFont(for: $0) }"
      } else if Self.systemFonts.contains(call.name) || call.name == "UIFont" && call["size"] != nil {
        text = "\(metrics).scaledFont(for: \(code))"
      } else {
        return nil
      }
      let title = isExact ? "Use the text style \(style.rawValue)" : "Scale its font with the text size"
      return Edit(aim, title, [file.replacing(forced ?? Syntax(call), with: text)] + followingSize)
    }
  }

  private func scaledOutlet(like style: TextStyle, as aim: Remedy.Aim) -> [Edit] {
    guard job.finding.origin == remedy.declaration, remedy.technology == .interfaceBuilder, let outlet,
      case .scale(let font, _) = aim, font.name == nil, let size = font.size
    else { return [] }
    let text = outlet.prefix + (remedy.kind == "UIButton" ? "titleLabel?." : "")
    let weight = font.weight.map { ", weight: .\($0.rawValue)" } ?? ""
    let scaled =
      "UIFontMetrics(forTextStyle: .\(style.rawValue)).scaledFont(for: .systemFont(ofSize: \(size.shortDescription)\(weight)))"
    let title = "Scale its font with the text size"
    let settings = [text + "font = " + scaled, text + Self.followsSize]
    let plain = outlet.adding(settings).map { Edit(aim, title, [$0]) }
    let wrapping = remedy.kind == "UILabel" ? outlet.adding(settings + [text + "numberOfLines = 0"]) : nil
    return [plain, wrapping.map { Edit(aim, title + ", and let it take more lines", [$0]) }].compactMap { $0 }
  }

  private var liftedLimit: Edit.Change? {
    let limits = file?.statements(onLine: line).compactMap(\.assignment).filter {
      $0.target.words.contains("numberOfLines") && $0.value.count == 1
    }
    return limits?.first.flatMap { file?.replacing($0.value[0], with: "0") }
  }

  private var leastHeights: [Edit.Change] {
    guard let file else { return [] }
    return file.calls(onLine: line).compactMap { call in
      guard call.base?.words.isDisjoint(with: ["heightAnchor", "height"]) == false,
        call.base?.words.contains("width") == false,
        let word = call.name == "constraint" ? call.arguments.first?.label : call.nameToken
      else { return nil }
      return Self.leastRelations[word.text].map { file.replacing(word, with: $0) }
    }
  }

  /// An override that calls the one method with which the class takes itself off the screen.
  private var escape: Edit.Change? {
    guard let file, let type = file.tokens(onLine: line).lazy.compactMap({ $0.ancestor(ClassDeclSyntax.self) }).first
    else { return nil }
    let closers = type.memberBlock.members.compactMap { $0.decl.as(FunctionDeclSyntax.self) }.filter { method in
      method.signature.parameterClause.parameters.isEmpty && method.signature.effectSpecifiers == nil
        && method.descendants(FunctionCallExprSyntax.self).contains {
          ["removeFromSuperview", "dismiss"].contains($0.name) && ($0.base?.trimmedDescription ?? "self") == "self"
        }
    }
    guard closers.count == 1, let closer = closers.first, let end = file.endOfLine(after: closer) else { return nil }
    let outer = "\n" + file.source.indentation(at: closer.offsets.lowerBound)
    let inner = outer + file.indentationStep
    let access = type.modifiers.words.isDisjoint(with: ["public", "open"]) ? "" : "public "
    let method =
      "\(access)override func accessibilityPerformEscape() -> Bool {\(inner)\(closer.name.text)()\(inner)return true\(outer)}"
    return file.source.insertion(of: "\n" + outer + method, at: end)
  }
}
