import SaysoAudit
import SaysoKit
internal import SwiftSyntax

/// Drafts edits to UIKit code, also for a view from Interface Builder that has an outlet.
struct UIKitEditor {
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
    case .scale, .followTextSize: UIFontEditor(job: job, aim: aim).drafts
    case .liftLineLimit(let showsMore):
      (liftedLimit.map { [Edit(aim, "Let it take more lines", [$0])] }
        ?? setting(aim, "Let it take more lines", ["numberOfLines = 0"]))
        .map { $0.changingLook(showsMore) }
    case .leastHeight: leastHeights.map { Edit(aim, "Make its height a minimum", [$0]) }
    case .group, .nameGroup, .selected, .recolor: []
    }
  }

  private var setUps: [ViewSetUp] {
    let places = ([remedy.declaration, job.finding.origin].compactMap { $0 } + job.finding.related).uniqued()
    return [job.outlet].compactMap { $0 }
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
