import SaysoInput
import SaysoKit

extension ObjectReader {
  /// Reads the identity inspector's accessibility section, then the runtime attributes, which UIKit applies later.
  func readAccessibility(of node: MarkupNode, into view: inout UIKitView) {
    if let settings = node.keyed("accessibilityConfiguration") {
      view.accessibility.label = text("label", of: settings, translatedAs: "accessibilityLabel", owner: node)
        .flatMap { $0.runs.isEmpty ? nil : $0 }
      view.accessibility.hint = text("hint", of: settings, translatedAs: "accessibilityHint", owner: node)
      view.accessibility.identifier = settings["identifier"]
      view.accessibility.isElement = settings.keyed("isElement")?.flag("value")
      if view.accessibility.isElement == false { view.facts[placeOf: .elements] = view.origin }
      view.accessibility.traits = settings.keyed("traits").map { traits in
        ElementTraits(traits.attributes.filter { $0.value == "YES" }.keys.compactMap(ElementTraits.init(name:)))
      }
    }
    var localizableCount = 0
    for attribute in node.items(of: "userDefinedRuntimeAttributes") {
      var value = attribute["value"] ?? attribute.keyed("value").map { $0["value"] ?? $0.text } ?? ""
      if attribute.flag("localizable") == true || attribute["type"] == "localizedString" {
        value =
          translations["\(view.id).ibExternalUserDefinedRuntimeAttributesLocalizableStrings[\(localizableCount)]"]
          ?? value
        localizableCount += 1
      }
      let path = (attribute["keyPath"] ?? "").split(separator: ".").map(String.init)
      if path.count == 2, let target = node[path[0]] {
        view.updateSubtree { if $0.id == target { _ = $0.setRuntimeAttribute(path[1], to: value) } }
      } else if path.count != 1 || !view.setRuntimeAttribute(path[0], to: value), Self.mayChangeSpeech(path),
        let typed = RuntimeAttribute.Value(value, ofType: attribute["type"])
      {
        let key = path.joined(separator: ".")
        view.connections.attributes.append(RuntimeAttribute(key: key, value: typed))
        view.doubts.append(.attribute(key: key))
      }
    }
  }

  /// The keys of UIKit's views and layers that only change how they are drawn.
  private static let drawingKeys: Set<String> = [
    "cornerRadius", "borderWidth", "masksToBounds", "clipsToBounds", "shadowRadius", "shadowOpacity", "opaque",
    "contentMode", "textAlignment", "lineBreakMode", "minimumScaleFactor", "numberOfLines", "adjustsFontSizeToFitWidth",
    "adjustsFontForContentSizeCategory", "adjustsImageSizeForAccessibilityContentSizeCategory", "exclusiveTouch",
    "accessibilityIgnoresInvertColors", "showsLargeContentViewer", "translatesAutoresizingMaskIntoConstraints",
    "pointerInteractionEnabled", "layoutMarginsRelativeArrangement", "lineFragmentPadding", "spacing",
  ]

  /// An attribute of the app's own may set anything, whatever it is called.
  private static func mayChangeSpeech(_ path: [String]) -> Bool {
    path.first != "layer" && !drawingKeys.contains(path.last ?? "")
  }
}

extension RuntimeAttribute.Value {
  /// `nil` for colours, images and geometry, which give no words and switch nothing on.
  fileprivate init?(_ text: String, ofType type: String?) {
    switch type {
    case "string", "localizedString": self = .text(text)
    case "boolean": self = .flag(Bool(loosely: text) ?? false)
    case "number": self = .number(Double(text) ?? 0)
    default: return nil
    }
  }
}

extension UIKitView {
  /// Returns whether the key is one of UIKit's that is understood.
  fileprivate mutating func setRuntimeAttribute(_ key: String, to value: String) -> Bool {
    let flag = Bool(loosely: value) ?? false
    switch key {
    case "accessibilityLabel": accessibility.label = SpokenText(value)
    case "accessibilityValue": accessibility.value = SpokenText(value)
    case "accessibilityHint": accessibility.hint = SpokenText(value)
    case "accessibilityIdentifier": accessibility.identifier = value
    case "accessibilityLanguage": accessibility.language = value
    case "accessibilityTraits": accessibility.traits = UInt64(value).map(ElementTraits.init(uiKitMask:))
    case "isAccessibilityElement": accessibility.isElement = flag
    case "accessibilityElementsHidden": accessibility.hidesElements = flag
    case "accessibilityViewIsModal": accessibility.isModal = flag
    case "shouldGroupAccessibilityChildren": accessibility.groupsChildren = flag
    case "accessibilityContainerType":
      accessibility.containerType = ["1": .dataTable, "2": .list, "3": .landmark, "4": .semanticGroup][value]
    case "text", "title": text = SpokenText(value)
    case "placeholder": placeholder = SpokenText(value)
    case "hidden": isHidden = flag
    default: return false
    }
    return true
  }
}
