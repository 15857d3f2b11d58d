import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What UIKit itself knows of an object, beyond the properties that code has set on it.
final class ViewRecord {
  var id: String = ""
  /// What Interface Builder says about it, without its subviews.
  var design: UIKitView?
  /// The scene that a controller comes from, or that a view's segue is in.
  var placement: SceneGraph.Placement?
  var subviews: [Value] = []
  weak var superview: Instance?
  /// The controller whose view this is, or that holds this controller.
  weak var controller: Instance?
  /// The property that holds it, and the class that has the property.
  var holder: (name: String, type: TypeInfo, isPrivate: Bool)?
  var recognizers: [(recognizer: Value, site: Span)] = []
  /// What a control, item or recogniser calls, with itself as the argument.
  var actions: [Function] = []
  /// Why it may have been changed in ways that were not followed.
  var doubt: String?
  /// The siblings or cousins that constraints put above it, and before it in its row.
  var above: [Instance] = []
  var before: [Instance] = []
  var pinnedEdges: Set<String> = []
  var size: (width: Double?, height: Double?)
  var heightSite: Span?
  var prototypes: [UIKitView] = []
  var registered: [String: Value] = [:]
  /// A list's rows, until it is reloaded.
  var rows: [Value]?
  /// Whether Swift code has taken every runtime attribute that Interface Builder sets.
  var knowsAttributes: Bool = false
  var isLoaded: Bool = false
  var hasAppeared: Bool = false
}

extension Instance {
  var record: ViewRecord {
    if let known = attachment as? ViewRecord { return known }
    let made = ViewRecord()
    attachment = made
    return made
  }

  func isKind(of name: String) -> Bool { externalClass.map { UIKitClasses.chain(from: $0).contains(name) } ?? false }

  /// Whether the project's class has code of its own for the member.
  func overrides(_ name: String) -> Bool {
    type?.members(named: name).contains { $0.body != nil && $0.owner?.isExternal == false } == true
  }

  var descendants: [Instance] {
    var (found, seen) = ([self], Set([ObjectIdentifier(self)]))
    var position = 0
    while let next = found[safe: position] {
      found += next.record.subviews.compactMap(\.object).filter { seen.insert(ObjectIdentifier($0)).inserted }
      position += 1
    }
    return found
  }
}
