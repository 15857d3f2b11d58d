import SaysoEvaluator
import SaysoKit

/// The modifiers that pass something down to the views inside.
extension SwiftUIRenderer {
  static let styleModifiers: [String: Meaning] = [
    "font": { call in
      let font = call.first.flatMap { $0.isNull ? (FontDescription(style: .body), nil) : call.session.styles.font($0) }
      return try call.looking(call.base { ($0.font, $0.fontSite) = (font?.font, font?.site) })
    },
    "bold": { call in
      try call.looking(call.base { if call.first.map({ call.holds($0) }) ?? true { $0.weight = .bold } })
    },
    "fontWeight": { call in try call.looking(call.base { $0.weight = call.first?.symbolName.flatMap(FontWeight.init) })
    },
    "foregroundColor": foreground, "foregroundStyle": foreground,
    "lineLimit": { call in
      let count = call.first.flatMap {
        $0.isNull ? 0 : $0.term?.presumed == nil ? ($0.term?.bounds?.high ?? $0).int : nil
      }
      return try call.base { $0.lineLimit = (count, call.site) }
    },
    "minimumScaleFactor": { try $0.base { $0.shrinksToFit = true } },
    "textCase": { call in try call.base { $0.isUppercased = call.first?.symbolName == "uppercase" } },
    "dynamicTypeSize": { call in
      let name = (call.first?.term?.bounds?.high ?? call.first)?.symbolName ?? ""
      let sizes = ["xSmall": "xs", "xLarge": "xl", "xxLarge": "xxl", "xxxLarge": "xxxl"]
      let size = TextSize(rawValue: sizes[name] ?? name.replacing("accessibility", with: "ax"))
      return try call.base { inner in if let size { inner.largestTextSize = (size, call.site) } }
    },
    "disabled": { call in try call.base { $0.isEnabled = $0.isEnabled && !call.holds(call.first) } },
    "labelsHidden": { try $0.base { $0.values["labelsHidden"] = .bool(true) } },
    "buttonStyle": style("ButtonStyle", "PrimitiveButtonStyle"), "labelStyle": style("LabelStyle"),
    "toggleStyle": style("ToggleStyle"),
    "pickerStyle": style("PickerStyle"), "datePickerStyle": style("DatePickerStyle"),
    "tabViewStyle": style("TabViewStyle"),
    "textFieldStyle": { call in
      guard let style = call.session.styles.resolved(call.first ?? .void, as: "TextFieldStyle").object else {
        return try call.base()
      }
      return try call.apply("_body", of: style, labelled: "configuration")
    },
    "environment": provide, "environmentObject": provide,
    "modifier": { call in
      guard let modifier = call.first?.object else { return try call.otherModifier() }
      // A modifier that applies itself again ends only by its data.
      guard call.environment.modifiers.count(where: { $0 === modifier.type }) < 40 else { return try call.base() }
      var inner = call
      inner.environment.modifiers += [modifier.type].compactMap { $0 }
      return try inner.apply("body", of: modifier, labelled: "content")
    },
    "tag": { call in
      let boxes = try call.base()
      for box in boxes { box.tag = call.first }
      return boxes
    },
  ]

  private static let foreground: Meaning = { call in
    try call.looking(call.base { $0.foreground = (call.session.styles.color(call.first ?? .void), call.site) })
  }

  private static let provide: Meaning = { call in
    try call.base { inner in
      if case .keyPath(let path)? = call.first, let name = path.first, let value = call.arguments[safe: 1]?.value {
        inner.values[name] = value
        if name == "isEnabled" { inner.isEnabled = call.holds(value) }
      } else if let object = call.first, let type = object.staticType {
        inner.values[type.name] = object
      }
    }
  }

  private static func style(_ type: String, _ other: String = "") -> Meaning {
    { call in
      try call.base { $0.values[call.term.name] = call.session.styles.resolved(call.first ?? .void, as: type, other) }
    }
  }
}

extension ViewCall {
  /// Runs the method of a `ViewModifier` or style on the view that it is applied to.
  fileprivate func apply(_ method: String, of modifier: Instance, labelled label: String) throws -> [Box] {
    var inner = environment
    let prepared = try renderer.prepared(modifier, in: &inner)
    let argument = Argument(label, .group([term.base ?? .void]))
    guard modifier.type?.members(named: method).isEmpty == false,
      let body = try session.attempt({ try interpreter.call(method, on: .object(prepared), with: [argument], at: site) }
      )
    else { return try otherModifier() }
    return try renderer.render(body, in: inner)
  }

  /// Adds this modifier to how the boxes look.
  func looking(_ boxes: [Box]) -> [Box] {
    let look = arguments.reduce(Fingerprint(term.name)) { $0.adding(interpreter.decided($1.value).key) }
    for box in boxes {
      box.look = box.look.adding(look)
      if case .decorated = box.layout, let main = box.children.first { main.look = main.look.adding(look) }
    }
    return boxes
  }
}
