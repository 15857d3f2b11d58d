import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What reading and setting a property of a UIKit object does.
struct PropertyTable {
  /// The objects that UIKit makes when they are first asked for, by their classes.
  private static let parts: [UIKitProperty: String] = [
    .layer: "CALayer", .navigationItem: "UINavigationItem", .tabBarItem: "UITabBarItem", .titleLabel: "UILabel",
    .textLabel: "UILabel", .detailTextLabel: "UILabel", .imageView: "UIImageView", .searchBar: "UISearchBar",
  ]
  /// The labels of a cell's built-in styles, in order.
  private static let cellLabels: [UIKitProperty] = [.textLabel, .detailTextLabel]
  private static let barItems: Set<UIKitProperty> = [
    .leftBarButtonItem, .rightBarButtonItem, .leftBarButtonItems, .rightBarButtonItems, .toolbarItems, .items,
  ]
  private static let configuredContent: Set<UIKitProperty> = [.title, .subtitle, .text, .secondaryText, .image]
  /// `UISegmentedControl.noSegment`.
  private static let noSegment = -1

  let factory: ObjectFactory
  let lifecycle: ControllerLifecycle
  let content: ContentReader
  let windows: Windows

  private var session: Session { content.session }
  private var interpreter: Interpreter { session.interpreter }

  func value(of name: String, in instance: Instance) throws -> Value? {
    if let known = windows.property(name, of: instance) { return known }
    if let property = UIKitProperty(rawValue: name) { return try value(of: property, in: instance) }
    if ListMethods.isList(instance), let known = instance.record.list.property(name, in: interpreter) { return known }
    return instance.fields[name] ?? Constraints.anchor(name, of: instance)
  }

  func value(of property: UIKitProperty, in instance: Instance) throws -> Value? {
    if [.view, .tableView, .collectionView].contains(property), instance.isKind(of: "UIViewController") {
      return .object(try lifecycle.view(of: instance))
    }
    if instance.isKind(of: "UIViewController"), let related = relative(property, of: instance) { return related }
    if let known = instance[property] { return known }
    guard instance.isReference else { return Self.configuredContent.contains(property) ? .null : nil }
    guard ["UIResponder", "UIBarItem", "UINavigationItem"].contains(where: instance.isKind) else { return nil }
    return part(property, of: instance) ?? text(property, of: instance) ?? state(property, of: instance)
      ?? accessibilityDefault(property, of: instance)
  }

  func set(_ name: String, of instance: Instance, to value: Value, at site: Span) {
    guard let property = UIKitProperty(rawValue: name) else {
      instance.fields[name] = value
      return
    }
    set(property, of: instance, to: value, at: site)
  }

  /// A control takes its title and image from its action, unless it has its own.
  private func adopt(action value: Value, in instance: Instance) {
    guard let action = session.styles.resolved(value, as: "UIAction").object else { return }
    for property in [UIKitProperty.title, .image] where instance[property]?.isNull != false {
      instance[property] = action[property]
    }
    instance.record.add(uiAction: action, for: nil)
  }

  func set(_ property: UIKitProperty, of instance: Instance, to given: Value, at site: Span) {
    func store(_ value: Value, in property: UIKitProperty) {
      instance[property] = value
      instance.writes[property.rawValue] = site
    }
    if property.touched != nil { content.stage.linesRun.insert(site.origin) }
    let value = Self.barItems.contains(property) ? barItems(in: given) : given
    if let attributed = property.attributedForm { instance[attributed] = nil }
    if let plain = property.plainForm { store(words(of: value), in: plain) }
    switch property {
    case .leftBarButtonItem: return store(.array(value.isNull ? [] : [value]), in: .leftBarButtonItems)
    case .rightBarButtonItem: return store(.array(value.isNull ? [] : [value]), in: .rightBarButtonItems)
    case .configuration where value.call?.root.isImplicit == true:
      return store(
        factory.configuration("UIButton.Configuration", style: value.call?.root.name, at: site), in: property)
    case .value, .minimumValue, .maximumValue, .stepValue, .progress:
      return store(fraction(value, for: instance), in: property)
    case .view: value.object?.record.controller = instance
    case .alpha: instance.writes[UIKitProperty.isHidden.rawValue] = site
    case .selectedViewController:
      let position = instance.viewControllers.firstIndex { $0 === value.object }
      return store(position.map(Value.int) ?? .int(instance.shownIndex), in: .selectedIndex)
    case .dataSource: instance.record.list.rows = nil
    case .primaryAction: adopt(action: value, in: instance)
    default: break
    }
    store(value, in: property)
    switch property {
    case .viewControllers: instance.adoptViewControllers()
    case .rootViewController: windows.didSetRoot(of: instance)
    case .isHidden where value.bool == true && instance.isKind(of: "UIWindow"): windows.hide(instance)
    default: break
    }
  }

  /// The controllers around, inside and over a controller, where they are known.
  private func relative(_ property: UIKitProperty, of controller: Instance) -> Value? {
    let navigator = windows.navigator
    let isPlaced = navigator.isOnScreen(controller) && !interpreter.choices.isSearching
    let shown = controller.record.isStandIn ? nil : controller.viewControllers[safe: controller.shownIndex]
    let around = controller.enclosingControllers.dropFirst()
    let found: Instance?
    switch property {
    case .navigationController: return around.first?.navigationStack.map(Value.object)
    case .tabBarController: return around.first { $0.isKind(of: "UITabBarController") }.map(Value.object)
    case .children: return .array((controller.viewControllers + controller.record.children).map(Value.object))
    case .isMovingFromParent, .isBeingDismissed: return controller[property] ?? .bool(false)
    case .nibName where controller[property] == nil:
      let hasNib = controller.record.placement != nil || controller.type.map(session.project.designs)?.isEmpty == false
      return hasNib ? .string(controller.typeName) : .null
    case .isActive where controller.isKind(of: "UISearchController"):
      return controller[property] ?? userState(.bool(false), property, of: controller)
    case .parent: return around.first.map(Value.object)
    case .topViewController, .selectedViewController: return shown.map(Value.object)
    case .visibleViewController: return (navigator.presented(by: controller) ?? shown).map(Value.object)
    case .selectedIndex: return controller[property] ?? .int(0)
    case .viewControllers where !controller.record.isStandIn: return controller[property] ?? .array([])
    case .presentedViewController where isPlaced: found = navigator.presented(by: controller)
    case .presentingViewController where isPlaced: found = navigator.presenter(of: controller)
    default: return nil
    }
    return found.map(Value.object) ?? .null
  }

  /// UIKit copies an attributed string, so later changes to it are not heard.
  func words(of attributed: Value) -> Value {
    attributed.isNull || attributed.unknown != nil ? attributed : .spoken(interpreter.spoken(attributed))
  }

  /// A literal such as `0` takes the type of the property: `Double` in a stepper, and `Float` in the other controls.
  private func fraction(_ value: Value, for control: Instance) -> Value {
    guard value.unknown == nil, value.number != nil, control.isKind(of: "UIView") else { return value }
    let type = ValueType(control.isKind(of: "UIStepper") ? "Double" : "Float")
    return (try? interpreter.coerce(value, to: type)) ?? value
  }

  private func barItems(in value: Value) -> Value {
    func item(_ value: Value) -> Value { session.styles.resolved(value, as: "UIBarButtonItem") }
    return value.array.map { .array($0.map(item)) } ?? item(value)
  }

  private func part(_ property: UIKitProperty, of instance: Instance) -> Value? {
    let record = instance.record
    let labelPosition = Self.cellLabels.firstIndex(of: property)
    if record.design?.kind == .tableCell, let labelPosition,
      let label = instance.descendants.filter({ $0.isKind(of: "UILabel") })[safe: labelPosition]
    {
      return .object(label)
    }
    if let className = Self.parts[property] {
      // The labels of a cell's built-in styles follow the text size by themselves.
      let isCellLabel = labelPosition != nil
      let site = instance.site
      let made = Value.object(isCellLabel ? factory.systemText(className, at: site) : factory.new(className, at: site))
      instance[property] = made
      made.object?.record.owner = instance
      if isCellLabel { instance.addSubview(made) }
      return made
    }
    switch property {
    case .contentView where instance.isKind(of: "UIView"):
      return (record.design == nil ? nil : record.subviews.first) ?? .object(instance)
    case .subviews, .arrangedSubviews: return .array(record.subviews)
    case .searchTextField: return .object(instance)
    case .tableHeaderView, .tableFooterView: return record.design == nil || record.subviews.isEmpty ? .null : nil
    case .backgroundView, .accessoryView, .titleView, .searchController, .customView: return .null
    case .superview: return record.superview.map(Value.object)
    case .navigationController:
      // A controller that is read by itself is taken to be in a stack.
      let stack = factory.new("UINavigationController", at: instance.site)
      stack.record.isStandIn = true
      instance[property] = .object(stack)
      return instance[property]
    case .editButtonItem:
      return .object(factory.new("UIBarButtonItem", at: instance.site, [.systemItem: .symbol("edit")]))
    case .leftBarButtonItem: return instance[.leftBarButtonItems]?.array?.first ?? .null
    case .rightBarButtonItem: return instance[.rightBarButtonItems]?.array?.first ?? .null
    case .leftBarButtonItems, .rightBarButtonItems, .toolbarItems: return .array([])
    default: return nil
    }
  }

  private func text(_ property: UIKitProperty, of instance: Instance) -> Value? {
    let design = instance.record.design
    if property == .hasText {
      let isEmpty = (content.text(instance[.text]) ?? design?.text ?? "").isEmpty
      return userState(.bool(!isEmpty), property, of: instance)
    }
    guard [.text, .title, .currentTitle].contains(property) else { return nil }
    if property == .currentTitle, let title = instance[.title] { return title }
    if ["UITextField", "UITextView", "UISearchBar"].contains(where: instance.isKind) {
      return userState(.spoken(design?.text ?? ""), .text, of: instance)
    }
    // What a prototype cell shows in Interface Builder is no more than a sample, if code fills it in.
    if design?.isTemplate == true, let holder = instance.record.holder {
      session.inputs.usesChanges = true
      if session.project.changes.isChanged(property.rawValue, of: holder) {
        return .outside("\(holder.name).\(property.rawValue)", type: ValueType("String"))
      }
    }
    return design.flatMap { $0.text.isEmpty ? nil : .spoken($0.text) } ?? .null
  }

  private func state(_ property: UIKitProperty, of instance: Instance) -> Value? {
    let design = instance.record.design
    let level = design?.level ?? UIKitView.Level(of: UIKitClasses.kind(of: instance.externalClass))
    switch property {
    case .isViewLoaded: return .bool(instance.record.isLoaded)
    case .isHidden: return .bool(design?.isHidden ?? false)
    case .isEnabled: return .bool(design?.isEnabled ?? true)
    case .isUserInteractionEnabled: return .bool(design?.isInteractive ?? true)
    case .isSecureTextEntry: return .bool(design?.isSecure ?? false)
    case .isHighlighted, .isEditing: return .bool(false)
    case .isFirstResponder: return .bool(content.stage.editing === instance)
    case .isSelected:
      // It is kept, so that a state in which code finds the view selected also speaks it so.
      instance[property] = userState(.bool(design?.isSelected ?? false), property, of: instance)
      return instance[property]
    case .isOn: return userState(.bool(design?.isOn ?? false), property, of: instance)
    case .value: return .double(level.value)
    case .minimumValue: return .double(level.minimum)
    case .maximumValue: return .double(level.maximum)
    case .stepValue: return .double(level.step)
    case .selectedSegmentIndex:
      let chosen = instance.record.subviews.firstIndex { $0.object?.record.design?.isSelected == true }
      return .int(chosen ?? Self.noSegment)
    case .currentPage: return .int(Int(exactly: level.value) ?? 0)
    case .font: return design?.font.flatMap(FontFacts.value)
    case .tag: return .int(design?.connections.tag ?? 0)
    default: return nil
    }
  }

  /// What a person can change: it starts with the value, and has others in other states.
  private func userState(_ value: Value, _ property: UIKitProperty, of instance: Instance) -> Value {
    let owner = instance === content.stage.subject ? nil : instance.record.holder?.name ?? instance.typeName
    let name = [owner, property.rawValue].compactMap { $0 }.joined(separator: ".")
    let address = instance.address.adding(property.rawValue)
    return interpreter.varying(value, named: name, address: address, at: instance.site)
  }

  /// What UIKit answers where the app has set nothing.
  private func accessibilityDefault(_ property: UIKitProperty, of instance: Instance) -> Value? {
    func optional(_ text: SpokenText) -> Value { text.isEmpty ? .null : .spoken(text) }
    func standard() -> ScreenElement { content.view(of: instance).standardElement }
    let archived = instance.record.design?.accessibility
    switch property {
    case .accessibilityElements, .accessibilityCustomActions: return .array([])
    case .accessibilityElementsHidden: return .bool(archived?.hidesElements ?? false)
    case .accessibilityTraits: return .array((archived?.traits ?? standard().traits).names.map(Value.symbol))
    case .isAccessibilityElement: return .bool(archived?.isElement ?? standard().isElement)
    case .accessibilityLabel: return optional(archived?.label ?? standard().label)
    case .accessibilityValue: return optional(archived?.value ?? standard().value)
    case .accessibilityHint: return optional(archived?.hint ?? "")
    default: return nil
    }
  }
}
