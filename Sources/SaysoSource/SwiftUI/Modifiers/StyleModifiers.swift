import SaysoEvaluator
import SaysoKit
import SaysoLayout

/// The modifiers that pass something down to the views inside, and those that run the project's own code on them.
enum StyleModifiers {
  static let meanings: [String: Meaning] = [
    "font": text(.font) { call, text in
      let isReset = call.first?.isNull == true
      let font = call.first.flatMap { isReset ? nil : call.session.styles.font($0) }
      text.font = isReset ? FontDescription(style: .body) : font?.font
      text.fontSite = font?.site
      text.isMonospaced =
        text.isMonospaced || FontReader.isMonospaced(call.first.map { call.session.styles.resolved($0, as: "Font") })
    },
    "monospaced": Meaning { call in try call.base { $0.text.isMonospaced = call.first?.bool != false } },
    "fontDesign": Meaning { call in try call.base { $0.text.isMonospaced = call.first?.symbolName == "monospaced" } },
    "bold": text(.font) { call, text in if call.first.map({ call.holds($0) }) ?? true { text.weight = .bold } },
    "fontWeight": text(.font) { call, text in text.weight = call.first?.symbolName.flatMap(FontWeight.init) },
    "foregroundColor": foreground, "foregroundStyle": foreground,
    "lineLimit": Meaning { call in
      let count = call.first.flatMap { $0.isNull ? 0 : $0.unknown == nil ? ($0.bounds?.high ?? $0).int : nil }
      return try call.base { $0.text.lineLimit = (call.call.doubt == nil ? count : nil, call.site) }
    },
    "minimumScaleFactor": Meaning { call in try call.base { $0.text.leastScale = call.first?.number ?? 0 } },
    "lineSpacing": Meaning { call in
      try call.base { $0.text.lineSpacing = call.lengths.length(call.first)?.constant ?? 0 }
    },
    "multilineTextAlignment": Meaning { call in try call.base { $0.text.alignment = BoxAlignment(call.first).x } },
    "listStyle": Meaning { call in try call.base { $0.styles[.list] = call.first } },
    "textCase": Meaning(.label) { call in
      try call.base { $0.text.isUppercased = call.first?.symbolName == "uppercase" }
    },
    "dynamicTypeSize": Meaning(.font, of: .subtree) { call in
      let size = (call.first?.bounds?.high ?? call.first)?.symbolName.flatMap { textSizes[$0] }
      return try call.base { inner in if let size { inner.text.largestSize = (size, call.site) } }
    },
    "disabled": Meaning(.traits, of: .controls) { call in
      try call.base { $0.isEnabled = $0.isEnabled && !call.holds(call.first) }
    },
    "labelsHidden": Meaning { try $0.base { $0.hidesLabels = true } },
    "buttonStyle": style(of: .button, "ButtonStyle", "PrimitiveButtonStyle"),
    "labelStyle": style(of: .label, "LabelStyle"),
    "toggleStyle": style(of: .toggle, "ToggleStyle"),
    "pickerStyle": style(of: .picker, "PickerStyle"),
    "datePickerStyle": style(of: .datePicker, "DatePickerStyle"),
    "tabViewStyle": style(of: .tabView, "TabViewStyle"),
    "textFieldStyle": Meaning { call in
      guard let style = call.session.styles.resolved(call.first ?? .void, as: "TextFieldStyle").object else {
        return try call.base { $0.styles[.textField] = call.first }
      }
      return try apply("_body", of: style, labelled: "configuration", to: call)
    },
    "environment": provide, "environmentObject": provide,
    "defaultAppStorage": Meaning { call in try call.base { $0.values[StoredSettings.defaultStoreKey] = call.first } },
    "id": Meaning { call in
      // A view with a new id starts with new state. An unknown id may differ in each drawing, and still be the same.
      guard let id = call.first?.initial, id.isConstant, id.object == nil else { return try call.base() }
      return try call.base { $0.address = $0.address.adding(id.key) }
    },
    "modifier": Meaning { call in
      guard let modifier = call.first?.object else { return try AbsentViews.modifier.build(call) }
      return try apply("body", of: modifier, labelled: "content", to: call)
    },
    "tag": Meaning { call in try call.base().modified(.role(.tag(call.first ?? .void))) },
  ]

  private static let textSizes: [String: TextSize] = Dictionary(
    uniqueKeysWithValues: zip(
      ["xSmall", "small", "medium", "large", "xLarge", "xxLarge", "xxxLarge"] + (1...5).map { "accessibility\($0)" },
      TextSize.allCases))

  /// The modifier with its arguments, as a part of how a view looks.
  static func look(of call: ViewCall) -> NodeModifier {
    let digest = call.arguments.reduce(Fingerprint(call.call.name)) { digest, argument in
      digest.adding(call.interpreter.decided(argument.value).key)
    }
    return .appearance(.look(digest))
  }

  private static let foreground: Meaning = text(.colors) { call, text in
    text.foreground = (call.session.styles.color(call.first ?? .void), call.site)
  }

  private static let provide: Meaning = Meaning { call in
    try call.base { inner in
      if case .keyPath(let path)? = call.first, let name = path.first, let value = call.arguments[safe: 1]?.value {
        let property = call.interpreter.index.extensions(of: "EnvironmentValues")?.members(named: name).first
        inner.values[name] = try call.interpreter.coerce(
          value, to: property.flatMap { call.interpreter.index.signature(of: $0).result })
        if name == "isEnabled" { inner.isEnabled = call.holds(value, for: .traits) }
      } else if let object = call.first, let type = object.staticType {
        let model = try call.builder.models.restored(object, at: call.address)
        for name in type.info?.classChain.map(\.name) ?? [type.name] { inner.values[name] = model }
      }
    }
  }

  private static func text(
    _ property: ElementProperty, _ change: @escaping @Sendable (ViewCall, inout TextEnvironment) -> Void
  ) -> Meaning {
    Meaning(property, of: .subtree) { call in
      try call.base { inner in call.deciding { change(call, &inner.text) } }.modified(look(of: call))
    }
  }

  private static func style(of control: ViewEnvironment.Styled, _ type: String, _ other: String = "") -> Meaning {
    Meaning(.label, of: .controls) { call in
      try call.base { $0.styles[control] = call.session.styles.resolved(call.first ?? .void, as: type, other) }
    }
  }

  private static func apply(_ method: String, of modifier: Instance, labelled label: String, to call: ViewCall) throws
    -> [ViewNode]
  {
    if let nodes = try ProjectViews(builder: call.builder).apply(method, of: modifier, labelled: label, to: call) {
      return nodes
    }
    // Effects such as a `GeometryEffect` have no body, and only move what is drawn.
    if modifier.type?.conformances.contains("GeometryEffect") == true { return try call.base() }
    let reason = "the modifier \(modifier.typeName) cannot be read"
    return try call.base().modified(.assuming([.label, .traits, .isElement], because: reason))
  }
}
