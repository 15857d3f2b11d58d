import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// Buttons, and the links and menus that are drawn as buttons.
enum ButtonViews {
  static let meanings: [String: Meaning] = [
    "Button": button,
    "Link": Meaning(.label) { [try labelled($0, Control(traits: [.button, .link]), named: "Link")] },
    "ShareLink": Meaning(.label) { call in
      guard call.label(orElse: call.trailing) != nil else { return [call.make.systemButton("Share")] }
      return [try labelled(call, Control(traits: .button), named: "Button")]
    },
    "PhotosPicker": Meaning(.label) { [try labelled($0, Control(traits: .button), named: "Button")] },
    "EditButton": Meaning { [$0.make.systemButton("Edit", isRecorded: $0.session.text.isEnglish)] },
    "PasteButton": Meaning { [$0.make.systemButton("Paste")] },
    "SignInWithAppleButton": Meaning { [$0.make.systemButton("Sign in with Apple")] },
    "Menu": Meaning(.label) { [try menu($0)] },
  ]

  static let button: Meaning = Meaning(.label) { call in
    let action = call.action(call.closure("action"))
    guard let label = call.label(orElse: call["action"] == nil ? nil : call.trailing) else {
      return [call.make.systemButton(call["role"]?.symbolName?.capitalizedFirst ?? "Button", action: action)]
    }
    var control = Control(traits: .button)
    control.handlers.activate = action
    control.response = ActionSurvey.response(to: call.closure("action"), in: call.interpreter)
    return [node(call, control, named: "Button", showing: try content(of: call, label: label))]
  }

  /// What a button's style draws. That names it, so a style that leaves the label out loses the name.
  static func content(of call: ViewCall, label: Value?) throws -> [ViewNode] {
    var inner = call.environment
    inner.expectsScreen = false
    // The tint, not the text colour around it, colours a button, unless its style is plain or it is a row that leads on.
    let isProminent = SystemStyles.ButtonStyle(inner.styles[.button])?.isProminent == true
    let isRow = inner.isInList && call.call.name == "NavigationLink"
    if inner.text.foreground == nil, !isRow, SystemStyles.ButtonStyle(inner.styles[.button]) != .plain {
      inner.text.foreground = ((isProminent ? StockBoxes.Ink.white : .tint).color, nil)
    }
    let configuration = [
      Argument("label", .group([label ?? .void])), Argument("isPressed", .bool(false)),
      Argument("role", call["role"] ?? .null), Argument("trigger", call["action"] ?? call.trailing ?? .null),
    ]
    let views = ProjectViews(builder: call.builder)
    return try call.naming {
      try views.styled(.button, configuration: configuration, at: call.site, in: inner)
        ?? call.builder.build(label ?? .void, in: inner)
    }
  }

  static func node(_ call: ViewCall, _ control: Control, named name: String, showing content: [ViewNode]) -> ViewNode {
    var button = control
    button.isOnlyItsLabel = true
    button.isSystemSized = call.environment.isInList || call.environment.isInToolbar
    guard let style = call.environment.styles[.button], style.object == nil else {
      return call.make.control(button, named: name, showing: content)
    }
    let system = SystemStyles.ButtonStyle(style)
    if system != .plain, system != .borderless {
      button.isSystemSized = true
      button.styleLook = style.key
    }
    if let system, [.bordered, .borderedProminent, .glass, .glassProminent].contains(system) {
      button.form = .bordered(
        StockBoxes.buttonInsets, fill: (system.isProminent ? StockBoxes.Ink.tint : .systemFill).color)
    }
    let node = call.make.control(button, named: name, showing: content)
    guard system == nil else { return node }
    return node.modified(
      .assuming([.label], because: "the source of the button style \(style.description) is not here"))
  }

  private static func labelled(_ call: ViewCall, _ control: Control, named name: String) throws -> ViewNode {
    node(call, control, named: name, showing: try content(of: call, label: call.label(orElse: call.trailing)))
  }

  private static func menu(_ call: ViewCall) throws -> ViewNode {
    let label = try content(of: call, label: call.label())
    let name = AccessibilityPass.name(of: label)
    let isOpen = call.flag(named: name.isEmpty ? "the menu is open" : "the menu \"\(name)\" is open")
    var control = Control(traits: [.button, .popUpButton])
    control.handlers.activate = call.action(call["primaryAction"]) ?? { try isOpen.set(.bool(true)) }
    let presenter = Presenter(call, while: isOpen)
    try presenter.present { [presenter.choices(try $0.content(), by: $0.make)] }
    return node(call, control, named: "Menu", showing: label)
  }
}
