import Foundation
import SaysoAudit
import SaysoEditing
import SaysoKit
import SaysoProject

/// An edit with the finding that it is for.
package struct Mend: Sendable {
  package let finding: Finding
  package internal(set) var edit: Edit

  package init(_ finding: Finding, by edit: Edit) {
    self.finding = finding
    self.edit = edit
  }
}

/// Applies edits in memory, listens again to the screens that they touch, and judges each of them.
struct EditTrial {
  /// What has come of one edit.
  enum Verdict {
    /// With what is heard before and after.
    case proven(Edit)
    case refuted
    /// Something has gone wrong that any of these edits may have done. It is one of them.
    case suspect(among: Suspects)
  }

  /// Several findings can have the same edit, which counts once.
  typealias Suspects = Set<[Edit.Change]>

  private let mends: [Mend]
  private let effect: EditEffect
  private let hasNewProblems: Set<String>
  /// For each edit, the names of the screens whose speech or findings it may change.
  private let reaches: [Set<String>]
  /// For each edit, whether it changes a colour of the catalog, which may be anywhere.
  private let isEverywhere: [Bool]

  init(of mends: [Mend], on analysis: Analysis, editor: Editor, round: Int) throws {
    self.mends = mends
    let changes = mends.flatMap(\.edit.changes)
    let files = Set(changes.map(\.range.file))
    isEverywhere = mends.map { $0.edit.changes.contains { editor.isColorSet($0.range.file) } }
    reaches = zip(mends, isEverywhere).map { mend, isEverywhere in
      let own = Set(mend.edit.changes.map(\.range.file))
      let declaring = analysis.allDigests.filter { isEverywhere || own.contains(where: $0.isDeclared) }
      return Set(declaring.map(\.name) + mend.finding.screens)
    }
    let names = reaches.reduce(into: Set<String>()) { $0.formUnion($1) }
    let edited = try Analysis(
      of: analysis.texts.snapshot.replacing(editor.contents(with: changes)), settings: analysis.settings,
      needs: [.findings, .speech, .rooms], cache: analysis.cache,
      part: Analysis.Part(names: names, files: files, usage: analysis.usage, key: round))
    func version(of analysis: Analysis) -> EditEffect.Version {
      EditEffect.Version(
        screens: analysis.allDigests.filter { names.contains($0.name) },
        builders: analysis.builderDigests.filter { files.contains($0.origin?.file ?? "") })
    }
    effect = EditEffect(
      from: version(of: analysis), to: version(of: edited), rules: analysis.settings.configuration.activeRules,
      earlier: LineShifts(changes).earlier)
    let known = Set(analysis.reading.problems.map { [$0.file, $0.message] })
    hasNewProblems = Set(edited.reading.problems.filter { !known.contains([$0.file, $0.message]) }.map(\.file))
  }

  /// In the order of the edits.
  var verdicts: [Verdict] {
    let own = mends.map { mend in effect.speechChanges.indices.filter(ownChanges(of: mend)) }
    var crowds: [Int: Suspects] = [:]
    func blame(_ positions: [Int], isDirect: Bool) {
      let all = Suspects(positions.map { mends[$0].edit.changes })
      for position in positions {
        let crowd = isDirect ? [mends[position].edit.changes] : all
        if crowd.count < crowds[position]?.count ?? .max { crowds[position] = crowd }
      }
    }
    for harm in effect.harms {
      let able = mends.indices.filter { mends[$0].edit.aim.mayCause(harm.finding) }
      let isAccepted = able.contains { mends[$0].accepts(harm) }
      guard !isAccepted else { continue }
      let direct = able.filter { !mends[$0].places.isDisjoint(with: harm.places) }
      blame(direct.isEmpty ? nearest(among: able, on: harm.finding.screens) : direct, isDirect: !direct.isEmpty)
    }
    let explained = Set(own.joined())
    let strays = effect.speechChanges.indices.filter { !explained.contains($0) }.map { effect.speechChanges[$0] }
    for screen in strays.map(\.screen).uniqued() {
      let speaking = nearest(among: mends.indices.filter { mends[$0].edit.aim.field == .speech }, on: [screen])
      blame(speaking.isEmpty ? nearest(among: Array(mends.indices), on: [screen]) : speaking, isDirect: false)
    }
    return mends.enumerated().map { position, mend in
      let isBroken = mend.edit.changes.contains { hasNewProblems.contains($0.range.file) }
      let fits = !mend.needsRoom || effect.leavesRoom(for: mend.finding)
      // A trait on a view that VoiceOver passes over can hide the finding, and helps nobody.
      let isHeard = mend.edit.aim != .button || !own[position].isEmpty
      guard effect.mends(mend.finding), crowds[position]?.count != 1, !isBroken, fits, isHeard else { return .refuted }
      if let crowd = crowds[position] { return .suspect(among: crowd) }
      return .proven(heard(mend, changing: own[position].map { effect.speechChanges[$0] }))
    }
  }

  /// Those that are anywhere or whose findings are on the screens, or else those that can reach them at all.
  private func nearest(among candidates: [Int], on screens: [String]) -> [Int] {
    let near = candidates.filter { isEverywhere[$0] || mends[$0].finding.screens.contains(where: screens.contains) }
    return near.isEmpty ? candidates.filter { !reaches[$0].isDisjoint(with: screens) } : near
  }

  /// Tells, by its index, whether a change of speech is what the edit is for.
  private func ownChanges(of mend: Mend) -> (Int) -> Bool {
    guard mend.edit.aim.field == .speech else { return { _ in false } }
    let changes = effect.speechChanges
    let places = [mend.finding.remedy?.declaration, mend.finding.origin].compactMap { $0 }
    let parts = mend.edit.aim == .group || mend.edit.aim == .button ? mend.finding.related : []
    // A stop that takes its words from the element changes with it.
    let speakers = Set(
      changes.filter { change in places.contains(where: change.hadWords) }.compactMap(\.origin) + places + parts)
    return { position in
      let change = changes[position]
      let isBehindPopUp = mend.edit.aim == .modal && !change.isNew && mend.finding.screens.contains(change.screen)
      return isBehindPopUp || mend.edit.subject?.contains(change.origin) == true
        || change.origin.map(speakers.contains) == true
    }
  }

  private func heard(_ mend: Mend, changing changes: [EditEffect.SpeechChange]) -> Edit {
    var edit = mend.edit
    let screen = changes.first { $0.screen == mend.finding.screens.first }?.screen ?? changes.first?.screen
    let count = edit.aim == .group ? .max : 1
    func words(isNew: Bool) -> String? {
      let texts = changes.filter { $0.screen == screen && $0.isNew == isNew }.map(\.text).prefix(count)
      return texts.isEmpty ? nil : texts.joined(separator: "; ")
    }
    if edit.aim == .modal, let behind = words(isNew: false) {
      edit.was = "its own stops, and those behind it, such as \(behind)"
      edit.now = "only its own stops"
      return edit
    }
    let speech = effect.speech(of: mend.finding)
    edit.was = words(isNew: false) ?? speech
    edit.now = words(isNew: true) ?? (changes.isEmpty ? speech : "")
    return edit
  }
}

extension Mend {
  /// Where its finding and its element are.
  var places: Set<SourceOrigin> { Set([finding.origin, finding.remedy?.declaration].compactMap { $0 }) }

  /// SwiftUI's containers follow their content unless they are told not to, which a fault then shows. UIKit's do not.
  fileprivate var needsRoom: Bool {
    guard case .scale = edit.aim else { return false }
    return finding.remedy?.technology != .swiftUI
  }

  /// A label of one line loses the end of long data at any size. Where it has no room for more, that is the price of growing.
  fileprivate func accepts(_ harm: EditEffect.Harm) -> Bool {
    edit.isCapped && harm.finding.sharedCause == Rule.dataOnOneLine && !places.isDisjoint(with: harm.places)
  }

  /// Whether the two cannot be made, or cannot be judged, together.
  func conflicts(with other: Mend) -> Bool {
    guard edit.changes != other.edit.changes else { return false }
    return edit.overlaps(other.edit) || edit.aim.field == other.edit.aim.field && !places.isDisjoint(with: other.places)
  }
}

extension Remedy.Aim {
  /// What an edit acts on.
  enum Field {
    case speech, size, color
  }

  var field: Field {
    switch self {
    case .scale, .followTextSize, .liftLineLimit, .leastHeight: .size
    case .recolor: .color
    default: .speech
    }
  }

  /// A new font can also make a text look like a heading, or ask for more contrast.
  fileprivate func mayCause(_ finding: Finding) -> Bool {
    switch field {
    case .size: true
    case .color: AppStoreLabel.sufficientContrast.covers(finding)
    case .speech: AppStoreLabel.voiceOver.covers(finding)
    }
  }
}
