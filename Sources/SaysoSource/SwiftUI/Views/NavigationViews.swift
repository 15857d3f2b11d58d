import SaysoEvaluator
import SaysoKit

/// Navigation stacks and their links.
enum NavigationViews {
  private static let splitViewName: String = "NavigationSplitView"

  static let linkName: String = "NavigationLink"
  static let meanings: [String: Meaning] = [
    "NavigationStack": stack, "NavigationView": stack, splitViewName: stack,
    linkName: Meaning(.label) { [try link($0)] },
  ]

  private static let stack: Meaning = Meaning { call in
    var root = call["root"] ?? call.closure() ?? .void
    // The Composable Architecture's stack has its destinations as an argument.
    if let destination = call["destination"] {
      let arguments = [Argument("for", .type(ValueType(FeatureStore.className))), Argument("destination", destination)]
      root = .call(ExternalCall("navigationDestination", base: .group([root]), arguments: arguments, site: call.site))
    }
    let path = try call.binding(call["path"]) ?? call.kept(.path, startingAs: .array([]))
    var inner = call.environment
    inner.navigation = .present
    let screens = ScreenBuilder(builder: call.builder, site: call.site)
    let isSplit = call.call.name == splitViewName
    return [
      try screens.navigation(in: inner, path: path) {
        try isSplit ? SplitView(call: call).column(0, in: $0) : call.builder.build(root, in: $0)
      }
    ]
  }

  /// Dumps show that a button in a link becomes a named action, and that a link with no stack around it is dimmed.
  private static func link(_ call: ViewCall) throws -> ViewNode {
    let value = call["value"] ?? call["state"]
    let isLabelTrailing = call["destination"] != nil || value != nil
    let label = try ButtonViews.content(of: call, label: call.label(orElse: isLabelTrailing ? call.trailing : nil))
    var control = Control(traits: .button, innerButtons: .namedActions)
    if call.environment.isInList { control.form = .disclosure }
    if call.environment.navigation == .absent, call["isActive"] == nil { control.traits.insert(.notEnabled) }
    if let value {
      control.handlers.activate = { [page = call.environment.page, isInList = call.environment.isInList] in
        try page.follow(linkTo: value, inList: isInList)
      }
    } else if let destination = call.closure("destination") {
      let isActive =
        try call.binding(call["isActive"]) ?? call.flag(named: "\"\(AccessibilityPass.name(of: label))\" is opened")
      control.handlers.activate = { try isActive.set(.bool(true)) }
      try Presenter(call, while: isActive).show(destination, .pushed)
    }
    return ButtonViews.node(call, control, named: linkName, showing: label)
  }
}
