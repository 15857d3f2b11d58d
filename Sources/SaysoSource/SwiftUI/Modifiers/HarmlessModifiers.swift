import SaysoEvaluator
import SaysoKit

extension SwiftUIRenderer {
  /// Whether the modifier is one of SwiftUI's that changes nothing which is heard.
  static func isHarmless(_ name: String) -> Bool {
    visual.contains(name) || others.contains(name) || name.hasSuffix("Style")
      || families.contains(where: name.hasPrefix)
  }

  /// Those that can show a state.
  fileprivate static let visual: Set<String> = [
    "stroke", "strokeBorder", "border", "tint", "accentColor", "underline", "strikethrough", "italic", "symbolVariant",
    "saturation", "grayscale", "colorMultiply", "listRowBackground", "rotationEffect", "glassEffect",
  ]

  private static let families: [String] = [
    "on", "list", "scroll", "presentation", "toolbar", "navigation", "text", "symbol", "font", "content", "container",
    "focus", "safeArea", "menu", "grid", "matched", "search", "chart", "window", "default", "button", "speech", "tab",
    "file",
    "drop", "widget", "section", "glass", "background", "accessibility", "map", "keyboard", "hover", "scaled", "auto",
  ]

  private static let others: Set<String> = [
    "id", "allowedDynamicRange", "offset", "position", "zIndex", "fixedSize", "layoutPriority", "aspectRatio",
    "scaleEffect", "clipShape",
    "clipped",
    "cornerRadius", "mask", "shadow", "blur", "blendMode", "compositingGroup", "drawingGroup", "geometryGroup",
    "brightness",
    "contrast", "hueRotation", "colorInvert", "colorScheme", "preferredColorScheme", "transition", "transaction",
    "ignoresSafeArea", "edgesIgnoringSafeArea", "multilineTextAlignment", "truncationMode", "lineSpacing", "kerning",
    "tracking",
    "baselineOffset", "monospaced", "monospacedDigit", "allowsTightening", "renderingMode", "interpolation",
    "antialiased",
    "imageScale", "controlSize", "submitLabel", "submitScope", "disableAutocorrection", "refreshable",
    "unredacted",
    "privacySensitive", "alignmentGuide", "coordinateSpace", "preference", "anchorPreference", "transformPreference",
    "transformEnvironment", "interactiveDismissDisabled", "statusBarHidden", "statusBar", "persistentSystemOverlays",
    "sensoryFeedback", "contextMenu", "draggable", "trim", "inset", "rotation", "rotation3DEffect",
    "transformEffect",
    "visualEffect", "phaseAnimator", "equatable", "moveDisabled", "deleteDisabled", "selectionDisabled",
    "headerProminence",
    "photosPicker", "quickLookPreview", "translationPresentation", "userActivity", "handlesExternalEvents", "commands",
    "modelContainer", "modelContext", "flipsForRightToLeftLayoutDirection", "scenePadding", "layoutValue",
    "labelsVisibility",
    "previewLayout", "previewDisplayName", "gradient", "sharedBackgroundVisibility", "writingToolsBehavior",
    "popoverTip",
    "overlayPreferenceValue", "ornament", "typesettingLanguage", "manageSubscriptionsSheet", "appStoreOverlay", "size",
  ]
}

extension ViewCall {
  /// A modifier with no meaning of its own here. One that is not SwiftUI's may change anything.
  func otherModifier() throws -> [Box] {
    let boxes = try base()
    if SwiftUIRenderer.visual.contains(term.name) { return looking(boxes) }
    guard !SwiftUIRenderer.isHarmless(term.name) else { return boxes }
    // SwiftUI Introspect only hands a UIKit view to a closure, and that closure is here.
    if term.name == "introspect",
      !["accessibilityLabel =", "accessibilityTraits", "isAccessibilityElement"].contains(where: site.file.mentions)
    {
      return boxes
    }
    for box in boxes {
      let stops = box.stops
      // On a whole screen, such a modifier is there for something else than naming each of its stops.
      for stop in stops where stops.count <= 3 {
        stop.element.assume(
          [.label, .traits, .isElement], because: "the source of the modifier \(term.name) is not here")
      }
      if stops.count > 3 {
        session.notes.append("The source of the modifier \(term.name) is not here. It may add or change stops.")
      }
    }
    return boxes
  }
}
