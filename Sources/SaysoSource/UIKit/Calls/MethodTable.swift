import SaysoEvaluator
import SaysoKit
import SaysoViews

/// What the methods of UIKit's objects do. One that is neither here nor harmless leaves its receiver in doubt.
struct MethodTable {
  enum Method: String, CaseIterable {
    case addSubview, addArrangedSubview, insertSubview, insertArrangedSubview, removeFromSuperview, viewWithTag
    case addGestureRecognizer, removeGestureRecognizer, addTarget, addAction, sendActions, addTextField
    case insertSegment, removeAllSegments, startAnimating, stopAnimating
    case becomeFirstResponder, resignFirstResponder, endEditing
    case defaultContentConfiguration, addChild, removeFromParent, loadViewIfNeeded, registerForTraitChanges
    case makeKeyAndVisible, addInteraction, accessibilityIncrement, accessibilityDecrement
  }

  /// The methods that only set a property.
  static let setters: [String: UIKitProperty] = [
    "setTitle": .title, "setAttributedTitle": .attributedTitle, "setImage": .image,
    "setBackgroundImage": .backgroundImage, "setOn": .isOn, "setValue": .value, "setProgress": .progress,
    "setSelected": .isSelected, "setItems": .items, "setToolbarItems": .toolbarItems,
    "setLeftBarButton": .leftBarButtonItem, "setRightBarButton": .rightBarButtonItem,
    "setLeftBarButtonItems": .leftBarButtonItems, "setRightBarButtonItems": .rightBarButtonItems,
    "setViewControllers": .viewControllers, "setHidesBackButton": .hidesBackButton,
    "setNavigationBarHidden": .isNavigationBarHidden,
  ]

  /// The methods of the package Then, which hand their receiver to a closure.
  private static let configurers: Set<String> = ["then", "do", "with"]

  let properties: PropertyTable
  let lists: ListMethods
  let navigator: Navigator
  let stage: Stage
  let observers: DeviceObservers

  private var factory: ObjectFactory { properties.factory }
  private var code: AppCode { factory.code }

  /// The result. `nil` leaves it unknown.
  func call(_ name: String, on instance: Instance, with arguments: [Argument], at site: Span) throws -> Value? {
    if instance.externalClass == ListSnapshot.className {
      return try ListSnapshot.perform(name, on: instance, with: arguments, by: code.interpreter, at: site)
    }
    guard UIKitClasses.isModelled(instance.externalClass) else { return nil }
    let isKeyValueCoding = arguments["forKey"] != nil || arguments["forKeyPath"] != nil
    if let property = Self.setters[name], !isKeyValueCoding {
      set(property, of: instance, with: arguments, at: site)
      return .void
    }
    if let method = Method(rawValue: name) { return try perform(method, on: instance, with: arguments, at: site) }
    if let method = ListMethods.Method(rawValue: name), ListMethods.isList(instance) {
      return try lists.perform(method, on: instance, with: arguments, at: site)
    }
    if let method = Navigator.Method(rawValue: name), instance.isKind(of: "UIViewController") {
      try navigator.perform(method, from: instance, with: arguments)
      return .void
    }
    let imports = code.session.project.imports
    if imports.contains("Then"), Self.configurers.contains(name), let closure = arguments.last?.value.function {
      try closure(.object(instance))
      return .object(instance)
    }
    if let method = LayoutMethod(rawValue: name) {
      return method.perform(on: instance, with: arguments, lengths: LengthReader(styles: code.session.styles))
    }
    if imports.contains("Paralayout"), let axis = Constraints.distributions[name] {
      Constraints(factory: factory).distribute(arguments, along: axis, at: site)
    }
    if instance.isViewOrBarItem, !HarmlessCalls.isHarmless(method: name, imports: imports) {
      instance.record.doubt = instance.record.doubt ?? .other("its method \(name) cannot be followed")
    }
    return nil
  }

  private func set(_ property: UIKitProperty, of instance: Instance, with arguments: [Argument], at site: Span) {
    let value = arguments.first?.value ?? .void
    if let position = arguments["forSegmentAt"] {
      return changeSegments(of: instance, at: position.int) { segments, index in
        if segments.indices.contains(index) { segments[index] = value }
      }
    }
    let given = arguments["for"].map { $0.array ?? [$0] } ?? []
    let states = Set(given.compactMap(\.symbolName)).subtracting(["normal"])
    if states.isEmpty {
      properties.set(property, of: instance, to: value, at: site)
    } else if let plain = property.plainForm {
      instance.record.valuesByState[states, default: [:]][plain] = properties.words(of: value)
    } else {
      instance.record.valuesByState[states, default: [:]][property] = value
    }
  }

  private func perform(_ method: Method, on instance: Instance, with arguments: [Argument], at site: Span) throws
    -> Value?
  {
    let record = instance.record
    let first = arguments.first?.value ?? .void
    switch method {
    case .addSubview, .addArrangedSubview, .insertSubview, .insertArrangedSubview:
      first.object?.record.addedAt = site
      guard !properties.windows.isMain(instance) else {
        stage.floating += [first.object].compactMap { $0 }
        break
      }
      instance.addSubview(first, at: arguments["at"]?.int)
      first.object?.record.layout.isArranged = method == .addArrangedSubview || method == .insertArrangedSubview
    case .makeKeyAndVisible: properties.windows.show(instance)
    case .addInteraction:
      guard let interaction = first.object, let delegate = interaction[.delegate]?.object, let place = interaction.site,
        interaction.isKind(of: "UIContextMenuInteraction")
      else { break }
      let location = Argument("configurationForMenuAtLocation", .outside("location", at: site))
      record.contextMenu = (
        place, { try code.send(.contextMenuInteraction, to: delegate, Argument(nil, first), location) }
      )
    case .removeFromSuperview:
      instance.removeFromSuperview()
      stage.floating.removeAll { $0 === instance }
    case .viewWithTag:
      let tagged = instance.descendants.first { ($0[.tag]?.int ?? $0.record.design?.connections.tag) == first.int }
      return first.int == nil ? nil : tagged.map(Value.object)
    case .addGestureRecognizer: record.recognizers.append((first, site))
    case .removeGestureRecognizer: record.recognizers.removeAll { $0.recognizer.object === first.object }
    case .addTarget:
      guard let action = code.action(target: first, selector: arguments["action"]) else { break }
      record.add(action, for: ControlEvent.all(in: arguments["for"]))
    case .addAction where instance.isKind(of: "UIAlertController"): append(first, to: .actions, of: instance)
    case .addAction:
      guard let action = code.session.styles.resolved(first, as: "UIAction").object else { break }
      record.add(uiAction: action, for: ControlEvent.all(in: arguments["for"]))
    case .sendActions:
      let sent = ControlEvent.all(in: first)?.union([.allEvents])
      for action in record.actions(where: { sent?.isDisjoint(with: $0) != true }) { try action(.object(instance)) }
    case .accessibilityIncrement, .accessibilityDecrement:
      try ControlEvents(code: code, stage: stage, navigator: navigator).adjust(
        instance, as: properties.content.view(of: instance), upwards: method == .accessibilityIncrement)
    case .addTextField:
      let field = Value.object(factory.new("UITextField", at: site))
      try first.function?(field)
      append(field, to: .textFields, of: instance)
    case .insertSegment:
      changeSegments(of: instance, at: arguments["at"]?.int) { $0.insert(first, at: min(max($1, 0), $0.count)) }
    case .removeAllSegments: instance[.items] = .array([])
    case .startAnimating, .stopAnimating:
      properties.set(.isAnimating, of: instance, to: .bool(method == .startAnimating), at: site)
    case .becomeFirstResponder:
      stage.editing = instance
      return .bool(true)
    case .resignFirstResponder, .endEditing:
      if method == .endEditing || stage.editing === instance { stage.editing = nil }
      return .bool(true)
    case .defaultContentConfiguration: return factory.configuration("UIListContentConfiguration", at: site)
    case .addChild:
      first.object?.record.controller = instance
      record.children += [first.object].compactMap { $0 }
    case .removeFromParent: record.controller?.record.children.removeAll { $0 === instance }
    case .loadViewIfNeeded: _ = try properties.lifecycle.view(of: instance)
    case .registerForTraitChanges:
      let target = arguments["target"] ?? .object(instance)
      if let handler = arguments.last?.value.function ?? code.action(target: target, selector: arguments["action"]) {
        observers.observe(traits: first, of: instance, with: handler)
      }
    }
    return .void
  }

  private func append(_ value: Value, to property: UIKitProperty, of instance: Instance) {
    instance[property] = .array((instance[property]?.array ?? []) + [value])
  }

  /// A position that the source does not give is taken to be the end.
  private func changeSegments(of control: Instance, at position: Int?, _ change: (inout [Value], Int) -> Void) {
    var segments =
      control[.items]?.array ?? control.record.subviews.map { .spoken($0.object?.record.design?.text ?? "") }
    change(&segments, position ?? segments.count)
    control[.items] = .array(segments)
    if position == nil { control.record.doubt = .other("its segments are chosen at run time") }
  }
}

extension Instance {
  /// What runs a `UIAction`'s handlers for a control: they get the action, and that has the control as its sender.
  var sendingItself: Function {
    Function { [self] arguments in
      self[.sender] = arguments.first?.value
      for handler in record.actions { try handler(.object(self)) }
      return .void
    }
  }
}
