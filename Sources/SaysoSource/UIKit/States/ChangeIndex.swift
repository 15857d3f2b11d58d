import SaysoEvaluator
import SaysoKit

/// Which properties of held views a project changes anywhere, found without running anything.
///
/// Types are not known here, so a change through any object's property of the same name counts. That only adds doubt.
final class ChangeIndex: Sendable {
  /// A property or method as it is written, with the property that it sets.
  struct Setter {
    let name: String
    let property: UIKitProperty
  }

  private struct Change {
    let site: Span
    /// Whether the view is reached through another object.
    let isQualified: Bool
  }

  private struct Found {
    /// By the view's name and the setter's, with a dot between them.
    var changes: [String: [Change]] = [:]
    var filesMakingLocalViewsElements: [SourceFile] = []
    var fingerprint: Fingerprint = Fingerprint()
  }

  /// What changes each aspect of a view. What is heard comes first, since the first reason is the one that is shown.
  static let members: [(touched: ElementProperty, setters: [Setter])] = [
    (.isElement, setters(.isAccessibilityElement, .accessibilityElementsHidden)),
    (
      .label,
      setters(.accessibilityLabel, .text, .attributedText, .title, .placeholder, .attributedPlaceholder)
        + ["setTitle", "setAttributedTitle", "configuration"].map { Setter(name: $0, property: .title) }
    ),
    (.traits, setters(.accessibilityTraits)),
    (.value, setters(.accessibilityValue)),
    (.colors, setters(.textColor, .backgroundColor)),
    (.font, setters(.font, .numberOfLines, .adjustsFontForContentSizeCategory)),
  ]

  private let files: [SourceFile]
  private let found = Locked<Found?>(nil)

  init(files: [SourceFile]) { self.files = files }

  var fingerprint: Fingerprint { all.fingerprint }

  /// The files that set `isAccessibilityElement` on a local variable or a parameter.
  var filesMakingLocalViewsElements: [SourceFile] { all.filesMakingLocalViewsElements }

  /// Whether `name.member` is changed in the class's own files or, through the class's instance, in any other.
  /// A line that has run was followed, and has changed the views that it meant.
  func isChanged(_ member: String, of holder: ViewRecord.Holder, apartFrom linesRun: Set<SourceOrigin> = []) -> Bool {
    (all.changes[holder.name + "." + member] ?? []).contains { change in
      let file = change.site.file
      let isInReach =
        change.isQualified && !holder.isPrivate || file === holder.type.site.file
        || holder.type.declared.contains { $0.site.file === file }
      return isInReach && !linesRun.contains(change.site.origin)
    }
  }

  private static func setters(_ properties: UIKitProperty...) -> [Setter] {
    properties.map { Setter(name: $0.rawValue, property: $0.plainForm ?? $0) }
  }

  private var all: Found {
    found.update { found in
      let result = found ?? search()
      found = result
      return result
    }
  }

  private func search() -> Found {
    var result = Found()
    let wanted = Set(Self.members.flatMap(\.setters).map(\.name))
    for file in files {
      for use in file.uses(of: wanted) where use.kind != .read {
        let path = Array(use.ownPath)
        guard let position = path.indices.dropFirst().last(where: { wanted.contains(path[$0]) }) else { continue }
        let key = path[position - 1] + "." + path[position]
        let isQualified = position > 1
        let isOnLocal = use.path.count == 2 && use.path.first != "self"
        let makesElement = isOnLocal && use.name == "isAccessibilityElement" && use.assignedWord != "false"
        result.changes[key, default: []].append(Change(site: use.site, isQualified: isQualified))
        if makesElement, result.filesMakingLocalViewsElements.last !== file {
          result.filesMakingLocalViewsElements.append(file)
        }
        result.fingerprint = result.fingerprint.adding(file.path).adding(key).adding("\(isQualified) \(makesElement)")
      }
    }
    return result
  }
}
