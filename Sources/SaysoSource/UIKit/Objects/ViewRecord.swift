import SaysoEvaluator
import SaysoKit
import SaysoLayout
import SaysoViews

/// What UIKit itself knows of an object, beyond the properties that code has set on it.
final class ViewRecord {
  /// The stored property by which a class of the project knows an object.
  struct Holder {
    let name: String
    let type: TypeInfo
    let isPrivate: Bool
    let site: Span

    init(_ property: Member, in type: TypeInfo) {
      name = property.name
      site = property.site
      self.type = property.owner ?? type
      isPrivate = property.modifiers.contains(.private)
    }
  }

  var id: String?
  /// What Interface Builder says about it, without its subviews.
  var design: UIKitView?
  /// The scene that a controller comes from, or that a view's segue is in.
  var placement: SceneGraph.Placement?
  var subviews: [Value] = []
  weak var superview: Instance?
  /// The controller whose view this is, or that holds this controller.
  weak var controller: Instance?
  /// The object that UIKit has made this one for, as a search controller has its bar.
  weak var owner: Instance?
  /// The controllers that code has added to this one.
  var children: [Instance] = []
  var holder: Holder?
  var recognizers: [(recognizer: Value, site: Span)] = []
  /// What a control, item or recogniser calls, with itself as the argument.
  var actions: [Function] = []
  /// The events for which a control calls each of those.
  var events: [ObjectIdentifier: Set<ControlEvent>] = [:]
  /// The app's own closures behind the `UIAction`s among those.
  var handlers: [Function] = []
  /// What choosing it does, if it is a row.
  var rowResponse: TouchResponse?
  var reuse: Reuse?
  /// Where code has added it to another view.
  var addedAt: Span?
  /// The delegate's method that configures its context menu, and where that is.
  var contextMenu: (site: Span, configure: () throws -> Value?)?
  /// The custom actions that it had when it was last described.
  var customActions: [Value] = []
  /// A row's swipe actions, as custom actions.
  var swipeActions: [Value] = []
  /// A button's titles and images for states other than the normal one, by the names of the states.
  var valuesByState: [Set<String>: [UIKitProperty: Value]] = [:]
  /// Why it may have been changed in ways that were not followed.
  var doubt: ViewDoubt?
  var layout: LayoutRecord = LayoutRecord()
  var doubtOfPlace: LayoutDoubt?
  /// Whether UIKit has made it, and places it.
  var isStock: Bool = false
  /// The view that a cell's content configuration has made.
  var configured: (configuration: Instance, view: Value)?
  var list: ListRecord = ListRecord()
  /// The runtime attributes from Interface Builder that Swift code has taken.
  var appliedAttributes: Set<String> = []
  /// Whether it only stands for the navigation controller that a screen which is run by itself is taken to be in.
  var isStandIn: Bool = false
  var isSectionHeader: Bool = false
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

  var isCell: Bool { isKind(of: "UITableViewCell") || isKind(of: "UICollectionViewCell") }

  /// Whether the project's class has code of its own for the member.
  func overrides(_ name: String) -> Bool {
    type?.members(named: name).contains { $0.body != nil && $0.owner?.isExternal == false } == true
  }

  func implements(_ callback: Callback) -> Bool { overrides(callback.rawValue) }

  /// This view and all inside it, level by level.
  var descendants: [Instance] {
    var found = [self]
    var seen: Set = [ObjectIdentifier(self)]
    var position = 0
    while let next = found[safe: position] {
      found += next.record.subviews.compactMap(\.object).filter { seen.insert(ObjectIdentifier($0)).inserted }
      position += 1
    }
    return found
  }

  /// This view and those around it, from the inside out.
  var ancestry: some Sequence<Instance> { sequence(first: self) { $0.record.superview } }

  func addSubview(_ value: Value, at position: Int? = nil) {
    let view = value.initial
    guard !view.isNull else { return }
    if let child = view.object {
      // UIKit would raise an exception for a view that ends up inside itself.
      guard !ancestry.contains(where: { $0 === child }) else { return }
      child.removeFromSuperview()
      child.record.superview = self
    }
    let end = record.subviews.count
    record.subviews.insert(view, at: min(max(position ?? end, 0), end))
  }

  func removeFromSuperview() {
    record.superview?.record.subviews.removeAll { $0.object === self }
    record.superview = nil
  }
}
