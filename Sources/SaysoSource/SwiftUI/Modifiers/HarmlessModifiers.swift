import SaysoEvaluator
import SaysoKit

/// The modifiers of Apple's frameworks that leave the words of a view's stops as they are. Only an exact name counts.
enum HarmlessModifiers {
  static let meanings: [String: Meaning] = [
    (silentNames, silent), (visualNames, visual), (unreadContentNames, unread), (unreadStyleNames, unreadStyle),
  ].reduce(into: [:]) { table, group in
    for name in group.0 { table[name] = group.1 }
  }

  static let silent: Meaning = Meaning { try $0.base() }

  /// It can show a state, which the rules compare with what is heard.
  private static let visual: Meaning = Meaning { try $0.base().modified(StyleModifiers.look(of: $0)) }

  /// It brings views of its own, which are left out, and listed.
  private static let unread: Meaning = Meaning { call in
    call.session.notes.append("What \(call.call.name) shows is not read.")
    return try call.base()
  }

  /// The system's own styles only change the look, but one of the project's draws what it likes.
  private static let unreadStyle: Meaning = Meaning { call in
    let style = call.session.styles.resolved(call.first ?? .void, as: call.call.name.capitalizedFirst)
    guard let own = style.object else { return try call.base() }
    return try call.base().modified(.assuming([.label], because: "the style \(own.typeName) is not read"))
  }

  private static let visualNames: [String] = [
    "border", "tint", "accentColor", "underline", "strikethrough", "italic", "symbolVariant",
    "saturation", "grayscale", "colorMultiply", "listRowBackground", "rotationEffect", "glassEffect",
  ]

  private static let unreadContentNames: [String] = [
    "navigationSubtitle",
    "sectionActions", "tabViewSidebarHeader", "tabViewSidebarFooter",
    "tabViewSidebarBottomBar", "popoverTip", "ornament", "widgetLabel",
  ]

  private static let unreadStyleNames: [String] = [
    "progressViewStyle", "gaugeStyle", "menuStyle", "groupBoxStyle", "disclosureGroupStyle", "labeledContentStyle",
    "controlGroupStyle",
  ]

  private static let silentNames: [String] = [
    // Layout and drawing.
    "zIndex", "layoutValue", "mask", "shadow", "blendMode",
    "compositingGroup", "drawingGroup", "geometryGroup", "brightness", "contrast", "hueRotation", "colorInvert",
    "luminanceToAlpha", "colorEffect", "distortionEffect", "layerEffect", "colorScheme", "preferredColorScheme",
    "allowedDynamicRange", "coordinateSpace", "containerShape", "containerBackground",
    "containerValue", "containerCornerOffset", "contentShape", "contentMargins", "backgroundStyle",
    "backgroundExtensionEffect", "materialActiveAppearance", "rotation3DEffect", "transformEffect", "projectionEffect",
    "visualEffect", "flipsForRightToLeftLayoutDirection", "layoutDirectionBehavior", "gridCellColumns",
    "gridCellAnchor", "gridCellUnsizedAxes", "gridColumnAlignment", "glassEffectID", "glassEffectTransition",
    "glassEffectUnion", "glassBackgroundEffect", "equatable",
    // Shapes and images.
    "trim", "inset", "rotation", "scale", "size", "transform", "mix", "renderingMode", "interpolation", "antialiased",
    "imageScale", "symbolRenderingMode", "symbolEffect", "symbolEffectsRemoved", "symbolColorRenderingMode",
    "symbolVariableValueMode",
    // Animation.
    "transition", "transaction", "contentTransition", "matchedGeometryEffect", "matchedTransitionSource",
    "navigationTransition", "phaseAnimator", "keyframeAnimator",
    // Text.
    "truncationMode", "lineHeight", "kerning", "tracking", "baselineOffset",
    "monospacedDigit", "allowsTightening", "fontWidth", "textScale", "textRenderer",
    "textSelection", "textSelectionAffinity", "typesettingLanguage", "writingDirection", "privacySensitive",
    "invalidatableContent",
    // Typing and focus.
    "keyboardType", "keyboardShortcut", "textContentType", "textInputAutocapitalization", "autocapitalization",
    "autocorrectionDisabled", "disableAutocorrection", "submitLabel", "submitScope", "findDisabled", "findNavigator",
    "replaceDisabled", "writingToolsBehavior", "writingToolsAffordanceVisibility", "focused", "focusable",
    "focusedValue", "focusedObject", "focusedSceneValue", "focusedSceneObject", "focusEffectDisabled", "defaultFocus",
    "hoverEffect", "hoverEffectDisabled", "defaultHoverEffect", "handGestureShortcut",
    // Controls.
    "controlSize", "buttonBorderShape", "buttonRepeatBehavior", "buttonSizing", "labelsVisibility",
    "labelIconToTitleSpacing", "labelReservedIconWidth", "menuIndicator", "menuOrder", "menuActionDismissBehavior",
    "paletteSelectionEffect", "defaultWheelPickerItemHeight", "sliderThumbVisibility", "springLoadingBehavior",
    "sensoryFeedback", "signInWithAppleButtonStyle", "payWithApplePayButtonStyle", "formStyle",
    "tableStyle", "indexViewStyle", "navigationViewStyle", "navigationSplitViewStyle", "textEditorStyle",
    "tipBackground", "tipCornerRadius", "tipImageSize", "tipViewStyle",
    // Lists and scrolling.
    "listRowSeparator", "listRowSeparatorTint", "listRowSpacing", "listItemTint", "listRowHoverEffect",
    "listRowHoverEffectDisabled",
    "listSectionSeparator", "listSectionSeparatorTint", "listSectionSpacing", "listSectionMargins",
    "listSectionIndexVisibility", "sectionIndexLabel", "headerProminence", "badgeProminence", "tableColumnHeaders",
    "moveDisabled", "deleteDisabled", "selectionDisabled", "refreshable", "scrollBounceBehavior", "scrollClipDisabled",
    "scrollContentBackground", "scrollDisabled", "scrollDismissesKeyboard", "scrollEdgeEffectHidden",
    "scrollEdgeEffectStyle", "scrollIndicators", "scrollIndicatorsFlash", "scrollInputBehavior", "scrollPosition",
    "scrollTargetBehavior", "scrollTargetLayout", "scrollTransition", "defaultScrollAnchor",
    // Bars and presentations.
    "navigationSplitViewColumnWidth", "navigationLinkIndicatorVisibility",
    "navigationDocument", "isDetailLink", "toolbarBackground", "toolbarBackgroundVisibility", "toolbarColorScheme",
    "toolbarForegroundStyle", "toolbarRole", "sharedBackgroundVisibility",
    "searchCompletion", "searchDictationBehavior", "searchFocused", "searchPresentationToolbarBehavior",
    "searchToolbarBehavior", "tabBarMinimizeBehavior", "tabPlacement", "tabViewCustomization",
    "tabViewSearchActivation", "defaultAdaptableTabBarPlacement", "customizationID", "customizationBehavior",
    "defaultVisibility", "presentationBackground", "presentationBackgroundInteraction", "presentationCompactAdaptation",
    "presentationContentInteraction", "presentationCornerRadius", "presentationDragIndicator",
    "presentationSizing", "interactiveDismissDisabled", "inspectorColumnWidth", "dialogIcon", "dialogSuppressionToggle",
    "statusBar", "statusBarHidden", "persistentSystemOverlays", "defersSystemGestures",
    // What the system presents, which is not the app's to name.
    "fileImporter", "fileExporter", "fileMover", "fileDialogDefaultDirectory", "photosPicker", "quickLookPreview",
    "translationPresentation", "translationTask", "manageSubscriptionsSheet", "offerCodeRedemption",
    "refundRequestSheet", "appStoreOverlay", "familyActivityPicker", "imagePlaygroundSheet", "contactAccessPicker",
    // Events that no gesture of VoiceOver brings about here.
    "onOpenURL", "onContinueUserActivity", "onHover", "onContinuousHover",
    "onKeyPress", "onPencilDoubleTap", "onPencilSqueeze", "onScrollGeometryChange", "onScrollPhaseChange",
    "onScrollVisibilityChange", "onScrollTargetVisibilityChange",
    "onMove", "onInsert", "onDrag", "onDrop", "draggable", "dropDestination", "renameAction",
    "onInAppPurchaseStart", "onInAppPurchaseCompletion", "subscriptionStatusTask", "currentEntitlementTask",
    "storeProductTask", "storeProductsTask",
    // Data, scenes and previews.
    "transformAnchorPreference", "transformEnvironment",
    "modelContainer", "modelContext", "userActivity", "handlesExternalEvents", "commands",
    "commandsRemoved", "backgroundTask", "defaultSize", "defaultPosition", "windowResizability", "windowStyle",
    "widgetURL", "widgetCurvesContent", "widgetAccentable", "widgetAccentedRenderingMode", "activityBackgroundTint",
    "activitySystemActionForegroundColor", "previewLayout", "previewDisplayName", "previewDevice",
    "previewInterfaceOrientation", "previewContext",
    // The axes and scales of charts, and maps.
    "chartXAxis", "chartYAxis", "chartXAxisLabel", "chartYAxisLabel", "chartXScale", "chartYScale", "chartLegend",
    "chartPlotStyle", "chartBackground", "chartOverlay", "chartForegroundStyleScale", "chartSymbolScale",
    "chartSymbolSizeScale", "chartLineStyleScale", "chartXSelection", "chartYSelection", "chartAngleSelection",
    "chartGesture", "chartScrollableAxes", "chartScrollPosition", "chartScrollTargetBehavior", "chartXVisibleDomain",
    "chartYVisibleDomain", "mapStyle", "mapControls", "mapControlVisibility", "mapScope", "onMapCameraChange",
    // Accessibility that changes no word of a stop.
    "accessibilityActivationPoint", "accessibilityChartDescriptor", "accessibilityDefaultFocus",
    "accessibilityDirectTouch", "accessibilityDragPoint", "accessibilityDropPoint", "accessibilityIgnoresInvertColors",
    "accessibilityLabeledPair", "accessibilityLinkedGroup", "accessibilityRespondsToUserInteraction",
    "accessibilityRotorEntry", "accessibilityScrollStatus", "accessibilityShowsLargeContentViewer",
    "accessibilityTextContentType", "accessibilityZoomAction", "speechAdjustedPitch", "speechAlwaysIncludesPunctuation",
    "speechAnnouncementsQueued",
  ]
}
