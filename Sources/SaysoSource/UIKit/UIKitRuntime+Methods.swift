import SaysoEvaluator
import SaysoKit
import SaysoViews

extension UIKitRuntime {
  /// Methods that only set a property, by the property.
  private static let setters: [String: String] = [
    "setTitle": "title", "setAttributedTitle": "title", "setImage": "image", "setOn": "isOn", "setValue": "value",
    "setProgress": "progress", "setItems": "items", "setToolbarItems": "toolbarItems",
    "setLeftBarButton": "leftBarButtonItem",
    "setRightBarButton": "rightBarButtonItem", "setLeftBarButtonItems": "leftBarButtonItems",
    "setRightBarButtonItems": "rightBarButtonItems", "setViewControllers": "viewControllers",
    "setBackgroundImage": "backgroundImage",
    "setSelected": "isSelected",
  ]

  /// How the names of UIKit's other methods begin. Any other method may be from a package, and may change anything.
  private static let harmless: [String] = [
    "set", "layout", "view", "update", "add", "remove", "size", "become", "resign", "reload", "scroll", "select",
    "deselect", "did",
    "will", "bring", "send", "convert", "invalidate", "system", "end", "begin", "perform", "prepare", "awake", "load",
    "trait", "register",
    "draw", "touches", "point", "hit", "insert", "delete", "index", "cell", "number", "apply", "pin", "constrain", "is",
    "require", "flash",
    "snapshot", "evaluate", "safeArea", "tint", "can", "observe", "publisher", "accessibility", "tableView",
    "collectionView", "init", "rect", "title", "image", "attributedTitle",
  ]

  func call(_ name: String, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    let record = instance.record
    let first = arguments.first?.value ?? .void
    if instance.externalClass == Self.snapshotClass { return change(snapshot: instance, by: name, with: arguments) }
    if let property = Self.setters[name], arguments["forKey"] == nil {
      if let position = arguments["forSegmentAt"]?.int { return setSegment(position, of: instance, to: first) }
      let states = arguments["for"].map { $0.array ?? [$0] }?.compactMap(\.symbolName).filter { $0 != "normal" } ?? []
      try setProperty(
        states.isEmpty ? property : "\(property) when \(states.joined())", of: instance, to: first, at: site)
      return .void
    }
    switch name {
    case "addSubview", "addArrangedSubview": add(first, to: instance)
    case "insertSubview", "insertArrangedSubview": add(first, to: instance, at: arguments["at"]?.int)
    case "removeFromSuperview":
      record.superview?.record.subviews.removeAll { $0.object === instance }
      floating.removeAll { $0 === instance }
      record.superview = nil
    case "addGestureRecognizer": record.recognizers.append((first, site))
    case "addTarget": record.actions += [action(target: first, selector: arguments["action"])].compactMap { $0 }
    case "addAction" where instance.isKind(of: "UIAlertController"):
      instance.fields["actions"] = .array((instance.fields["actions"]?.array ?? []) + [first])
    case "addAction": record.actions += first.object?.record.actions ?? []
    case "addTextField":
      let field = Value.object(new("UITextField", at: site))
      try first.function?(field)
      instance.fields["textFields"] = .array((instance.fields["textFields"]?.array ?? []) + [field])
    case "sendActions": for action in record.actions where session.isLive { try action(.object(instance)) }
    case "insertSegment": return setSegment(arguments["at"]?.int ?? .max, of: instance, to: first)
    case "removeAllSegments": instance.fields["items"] = .array([])
    case "startAnimating", "stopAnimating": instance.fields["isAnimating"] = .bool(name == "startAnimating")
    case "becomeFirstResponder": if session.isLive { editing = instance }
    case "resignFirstResponder", "endEditing": editing = nil
    case "apply", "applySnapshotUsingReloadData": instance.fields["#snapshot"] = first
    case "sectionIdentifier": return first.int.flatMap { sections(of: instance)?[safe: $0]?.id }
    case "reloadData", "reloadRows", "reloadSections", "reloadItems": record.rows = nil
    case "register": arguments.last?.value.string.map { record.registered[$0] = first }
    case "dequeueReusableCell", "dequeueReusableHeaderFooterView", "dequeueReusableSupplementaryView":
      return try dequeue(
        (arguments["withIdentifier"] ?? arguments["withReuseIdentifier"])?.string, from: instance, at: site)
    case "defaultContentConfiguration": return .object(configuration(at: site))
    case "viewWithTag":
      return instance.descendants.first { ($0.fields["tag"]?.int ?? $0.record.design?.connections.tag) == first.int }
        .map(Value.object)
    case "addChild": first.object?.record.controller = instance
    case "loadViewIfNeeded": _ = try view(of: instance)
    case "registerForTraitChanges":
      if let call = arguments.last?.value.function ?? action(target: .object(instance), selector: arguments["action"]) {
        observers.append((first.description, call))
      }
    default:
      if try navigate(name, from: instance, with: arguments) { return .void }
      if !Self.harmless.contains(where: name.hasPrefix), instance.isKind(of: "UIView"), instance !== subject {
        record.doubt = record.doubt ?? "the source of its method \(name) is not here"
      }
      return nil
    }
    return .void
  }

  private func setSegment(_ position: Int, of control: Instance, to value: Value) -> Value {
    var items =
      control.fields["items"]?.array ?? control.record.subviews.map { .spoken($0.object?.record.design?.text ?? "") }
    if items.indices.contains(position) { items[position] = value } else { items.append(value) }
    control.fields["items"] = .array(items)
    return .void
  }

  private func dequeue(_ identifier: String?, from list: Instance, at site: Span) throws -> Value {
    let record = list.record
    if let prototype = record.prototypes.first(where: { $0.connections.reuseIdentifier == identifier })
      ?? (identifier == nil && record.prototypes.count == 1 ? record.prototypes[0] : nil)
    {
      return .object(try instantiate(prototype, placement: record.placement))
    }
    switch identifier.flatMap({ record.registered[$0] }) {
    case .type(let type)?: return .object(try make(type))
    case .term(let term)? where term.isTypeName: return .object(new(term.name, at: site))
    case .term(let term)?:
      if let cell = try loadNib(named: term.root.arguments?["nibName"]?.string, owner: nil)?.array?.first {
        return cell
      }
    default: break
    }
    return .term(Term(.global, Self.unmade, arguments: [], site: site))
  }
}
