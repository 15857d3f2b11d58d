import SaysoEvaluator

/// What the arguments of UIKit's initialisers mean. Most labels are the names of properties.
struct InitializerTable {
  /// The labels that are not.
  enum Label: String, CaseIterable {
    case action, selector, primaryAction, handler, actionHandler, cellProvider
    case arrangedSubviews, rootViewController, barButtonSystemItem, tabBarSystemItem, tableView, collectionView
  }

  let code: AppCode
  let properties: PropertyTable

  func initialize(_ instance: Instance, with arguments: [Argument]) throws {
    guard UIKitClasses.isModelled(instance.externalClass), let site = instance.site else { return }
    for argument in arguments where !argument.value.isNull {
      guard let name = argument.label else {
        if let closure = argument.value.function { instance.record.actions.append(closure) }
        continue
      }
      if let label = Label(rawValue: name) {
        try apply(argument.value, as: label, to: instance, target: arguments["target"], at: site)
      } else {
        properties.set(name, of: instance, to: argument.value, at: site)
      }
    }
  }

  private func apply(_ value: Value, as label: Label, to instance: Instance, target: Value?, at site: Span) throws {
    switch label {
    case .action, .selector:
      if let action = code.action(target: target, selector: value) { instance.record.actions.append(action) }
    case .handler, .actionHandler, .cellProvider:
      if let closure = value.function { instance.record.actions.append(closure) }
    case .primaryAction: properties.set(.primaryAction, of: instance, to: value, at: site)
    case .arrangedSubviews:
      for view in try code.interpreter.elements(of: value, at: site).items { instance.addSubview(view) }
    case .rootViewController: instance.setViewControllers([value])
    case .barButtonSystemItem, .tabBarSystemItem: instance[.systemItem] = value
    case .tableView, .collectionView:
      value.object?[.dataSource] = .object(instance)
      instance[.view] = value
    }
  }
}
