import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

extension UIKitRuntime {
  /// The objects that UIKit makes for a view or controller when they are first asked for, and whether they are subviews.
  private static let parts: [String: (className: String, isSubview: Bool)] = [
    "layer": ("CALayer", false), "navigationItem": ("UINavigationItem", false), "tabBarItem": ("UITabBarItem", false),
    "titleLabel": ("UILabel", false), "textLabel": ("UILabel", true), "detailTextLabel": ("UILabel", true),
    "imageView": ("UIImageView", false), "searchBar": ("UISearchBar", false),
  ]

  func property(_ name: String, of instance: Instance) throws -> Value? {
    let record = instance.record
    if name == "view" || name == "tableView" || name == "collectionView", instance.isKind(of: "UIViewController") {
      return .object(try view(of: instance))
    }
    if let known = instance.fields[name] { return known }
    guard instance.isReference else {
      return ["title", "text", "image", "subtitle", "secondaryText"].contains(name) ? .null : nil
    }
    guard
      instance.isKind(of: "UIResponder") || instance.isKind(of: "UIBarItem") || instance.isKind(of: "UINavigationItem")
    else { return nil }
    if record.design?.kind == .tableCell, let position = ["textLabel", "detailTextLabel"].firstIndex(of: name),
      let label = instance.descendants.filter({ $0.isKind(of: "UILabel") })[safe: position]
    {
      return .object(label)
    }
    if let part = Self.parts[name] {
      let made = new(part.className, at: instance.site)
      instance.fields[name] = .object(made)
      if part.isSubview { add(.object(made), to: instance) }
      return .object(made)
    }
    let design = record.design
    switch name {
    case "contentView":
      return instance.isKind(of: "UIView") ? (design == nil ? nil : record.subviews.first) ?? .object(instance) : nil
    case "subviews", "arrangedSubviews": return .array(record.subviews)
    case "superview": return record.superview.map(Value.object)
    case "navigationController":
      return .object(
        instance.record.controller.flatMap { $0.isKind(of: "UINavigationController") ? $0 : nil }
          ?? new("UINavigationController", at: instance.site))
    case "editButtonItem": return .object(new("UIBarButtonItem", at: instance.site, ["systemItem": .symbol("edit")]))
    case "hasText":
      return try property("text", of: instance)?.string.flatMap { session.isLive ? .bool(!$0.isEmpty) : nil }
    case "isViewLoaded": return .bool(record.isLoaded)
    case "isHidden": return .bool(design?.isHidden ?? false)
    case "isEnabled", "isUserInteractionEnabled": return .bool(design?.isEnabled ?? true)
    case "isSecureTextEntry": return .bool(design?.isSecure ?? false)
    case "isHighlighted", "isEditing", "isFirstResponder", "accessibilityElementsHidden": return .bool(false)
    case "isSelected":
      // It is kept, so that a state in which code finds the view selected also speaks it so.
      instance.fields[name] = session.setting(name, .bool(design?.isSelected ?? false), at: instance.site)
      return instance.fields[name]
    case "isOn":
      return session.setting(
        (record.holder?.name ?? "the switch") + ".isOn", .bool(design?.isOn ?? false), at: instance.site)
    case "value": return .double(design?.level.value ?? 0)
    case "minimumValue": return .double(design?.level.minimum ?? 0)
    case "maximumValue": return .double(design?.level.maximum ?? (instance.isKind(of: "UIStepper") ? 100 : 1))
    case "stepValue": return .double(design?.level.step ?? 1)
    case "selectedSegmentIndex", "currentPage": return .int(design.flatMap { Int(exactly: $0.level.value) } ?? 0)
    case "tag": return .int(design?.connections.tag ?? 0)
    case "text", "title", "currentTitle":
      if name == "currentTitle", let title = instance.fields["title"] { return title }
      let isField = instance.isKind(of: "UITextField") || instance.isKind(of: "UITextView")
      if isField {
        return session.setting(
          (record.holder?.name ?? "field") + ".text", .spoken(design?.text ?? ""), at: instance.site)
      }
      if design?.isTemplate == true, !session.isLive, let holder = record.holder {
        session.usesChanges = true
        if session.project.changes.isChanged(name, of: holder) {
          return .unknown("\(holder.name).\(name)", type: ValueType("String"))
        }
      }
      return design.flatMap { $0.text.isEmpty ? nil : .spoken($0.text) } ?? .null
    case "leftBarButtonItem", "rightBarButtonItem": return instance.fields[name + "s"]?.array?.first ?? .null
    case "leftBarButtonItems", "rightBarButtonItems", "accessibilityElements", "accessibilityCustomActions",
      "toolbarItems":
      return .array([])
    case "accessibilityLabel", "accessibilityValue", "accessibilityHint", "accessibilityTraits",
      "isAccessibilityElement":
      return try defaultValue(of: name, in: instance)
    default: return nil
    }
  }

  /// What UIKit answers where the app has set nothing.
  private func defaultValue(of name: String, in instance: Instance) throws -> Value {
    let view = try content(of: instance)
    var element = ScreenElement(children: [])
    view.applyDefaults(to: &element)
    switch name {
    case "accessibilityTraits": return .array((view.accessibility.traits ?? element.traits).names.map(Value.symbol))
    case "isAccessibilityElement": return .bool(view.accessibility.isElement ?? element.isElement)
    default:
      let text =
        name == "accessibilityLabel"
        ? view.accessibility.label ?? element.label
        : name == "accessibilityValue" ? element.value : view.accessibility.hint ?? ""
      return text.isEmpty ? .null : .spoken(text)
    }
  }

  func setProperty(_ name: String, of instance: Instance, to value: Value, at site: Span) throws {
    var (name, value) = (name, value)
    if name.containsBytes(of: "BarButtonItem") || name == "toolbarItems" || name == "items" {
      func item(_ value: Value) -> Value { session.styles.resolved(value, as: "UIBarButtonItem") }
      value = value.array.map { .array($0.map(item)) } ?? item(value)
    }
    switch name {
    case "leftBarButtonItem", "rightBarButtonItem": (name, value) = (name + "s", .array(value.isNull ? [] : [value]))
    case "attributedText": name = "text"
    case "attributedTitle": name = "title"
    case "attributedPlaceholder": name = "placeholder"
    case "accessibilityAttributedLabel", "accessibilityAttributedValue", "accessibilityAttributedHint":
      name = name.replacing("Attributed", with: "")
    case "configuration" where value.term?.root.kind == .implicit: value = .object(configuration(at: site))
    case "view": value.object?.record.controller = instance
    case "alpha": instance.writes["isHidden"] = site
    default: break
    }
    (instance.fields[name], instance.writes[name]) = (value, site)
  }

  func add(_ view: Value, to parent: Instance, at position: Int? = nil) {
    let view = view.initial
    guard !view.isNull, view.object !== parent else { return }
    if let child = view.object {
      // UIKit would raise an exception for a view that ends up inside itself.
      guard !sequence(first: parent, next: \.record.superview).contains(where: { $0 === child }) else { return }
      child.record.superview?.record.subviews.removeAll { $0.object === child }
      child.record.superview = parent
    }
    parent.record.subviews.insert(view, at: min(max(position ?? .max, 0), parent.record.subviews.count))
  }
}
