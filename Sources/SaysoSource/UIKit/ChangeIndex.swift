import SaysoEvaluator
import SaysoKit

/// Which properties of named views a project changes anywhere, found without running anything.
final class ChangeIndex: Sendable {
  private struct Change {
    let file: SourceFile
    let isQualified: Bool
  }

  /// The members that change each aspect of a view.
  static let members: [ElementProperty: [String]] = [
    .label: [
      "accessibilityLabel", "text", "attributedText", "title", "setTitle", "setAttributedTitle", "configuration",
      "placeholder", "attributedPlaceholder",
    ],
    .traits: ["accessibilityTraits"], .isElement: ["isAccessibilityElement", "accessibilityElementsHidden"],
    .value: ["accessibilityValue"],
    .font: ["font", "numberOfLines", "adjustsFontForContentSizeCategory"], .colors: ["textColor", "backgroundColor"],
  ]

  private let files: [SourceFile]
  private let found = Locked<(changes: [String: [Change]], fingerprint: Fingerprint)?>(nil)

  init(files: [SourceFile]) { self.files = files }

  var fingerprint: Fingerprint { all.fingerprint }

  private var all: (changes: [String: [Change]], fingerprint: Fingerprint) {
    found.update { found in
      if let found { return found }
      var result = (changes: [String: [Change]](), fingerprint: Fingerprint())
      let wanted = Set(Self.members.values.joined())
      for file in files {
        for change in file.changes(to: wanted) {
          let key = change.receiver + "." + change.member
          result.changes[key, default: []].append(Change(file: file, isQualified: change.isQualified))
          result.fingerprint = result.fingerprint.adding(file.path).adding(key).adding(change.isQualified ? 1 : 0)
        }
      }
      found = result
      return result
    }
  }

  func files(changing path: String) -> [SourceFile] { (all.changes[path] ?? []).map(\.file) }

  /// Whether `name.member` is changed in the class's own files or, through the class's instance, in any other.
  func isChanged(_ member: String, of holder: (name: String, type: TypeInfo, isPrivate: Bool)) -> Bool {
    (all.changes[holder.name + "." + member] ?? []).contains { change in
      change.isQualified && !holder.isPrivate || change.file === holder.type.site.file
        || holder.type.declared.contains { $0.site.file === change.file }
    }
  }
}
