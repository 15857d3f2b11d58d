/// The functions and methods whose source is absent, and which are known to change nothing that is heard.
///
/// Only an exact name counts. Whatever is not listed may set a label, whatever it is called.
enum HarmlessCalls {
  /// UIKit's methods of views, controls, lists and bar items.
  static let methods: Set<String> = words(
    """
    setNeedsLayout layoutIfNeeded layoutSubviews setNeedsDisplay setNeedsUpdateConstraints updateConstraints
    updateConstraintsIfNeeded needsUpdateConstraints invalidateIntrinsicContentSize sizeThatFits alignmentRect
    removeLayoutGuide contentHuggingPriority contentCompressionResistancePriority customSpacing removeArrangedSubview
    bringSubviewToFront sendSubviewToBack exchangeSubview isDescendant convert point hitTest draw drawText textRect
    drawHierarchy snapshotView resizableSnapshotView removeInteraction addMotionEffect removeMotionEffect
    didAddSubview willRemoveSubview willMove didMoveToSuperview didMoveToWindow awakeFromNib prepareForReuse
    prepareForInterfaceBuilder layoutMarginsDidChange safeAreaInsetsDidChange tintColorDidChange
    traitCollectionDidChange unregisterForTraitChanges updateTraitsIfNeeded setNeedsFocusUpdate updateFocusIfNeeded
    didUpdateFocus setNeedsUpdateProperties updateProperties gestureRecognizerShouldBegin
    touchesBegan touchesMoved touchesEnded touchesCancelled pressesBegan pressesEnded pressesCancelled motionEnded
    beginTracking continueTracking endTracking cancelTracking canPerformAction reloadInputViews buildMenu
    setTitleColor setTitleShadowColor titleColor title attributedTitle image backgroundImage titleRect imageRect
    contentRect backgroundRect setPreferredSymbolConfiguration setNeedsUpdateConfiguration updateConfiguration
    setTitleTextAttributes titleTextAttributes setTitlePositionAdjustment setBackgroundVerticalPositionAdjustment
    setThumbImage setMinimumTrackImage setMaximumTrackImage thumbRect trackRect setDividerImage setWidth
    titleForSegment imageForSegment setContentPositionAdjustment setIndicatorImage setShadowImage
    setSearchFieldBackgroundImage setPositionAdjustment setIncrementImage setDecrementImage
    editingRect placeholderRect borderRect clearButtonRect leftViewRect rightViewRect caretRect firstRect
    position closestPosition textRange offset selectAll select scrollRangeToVisible
    setContentOffset scrollRectToVisible flashScrollIndicators setZoomScale zoom adjustedContentInsetDidChange
    scrollToRow scrollToItem scrollToNearestSelectedRow deselectRow deselectItem cellForRow cellForItem indexPath
    indexPathForRow indexPathForItem indexPathsForRows numberOfRows numberOfItems rectForRow rectForHeader
    rectForFooter rect headerView footerView supplementaryView layoutAttributesForItem beginUpdates endUpdates
    setCollectionViewLayout setHighlighted preferredLayoutAttributesFitting willTransition didTransition
    defaultBackgroundConfiguration beginRefreshing endRefreshing selectedRow reloadAllComponents reloadComponent
    setDate addSymbolEffect removeSymbolEffect removeAllSymbolEffects removeTarget removeAction
    load loadHTMLString loadFileURL evaluateJavaScript reload stopLoading goBack goForward
    setRegion setCenter setCamera addAnnotation addAnnotations removeAnnotations addOverlay
    makeKey didMove addKeyCommand require
    accessibilityActivate accessibilityScroll accessibilityPerformEscape
    accessibilityPerformMagicTap accessibilityElementDidBecomeFocused accessibilityElementDidLoseFocus
    accessibilityElementIsFocused accessibilityElementCount accessibilityElement index
    isEqual isKind isMember responds conforms observe publisher addObserver removeObserver value encode
    """)

  /// The functions, initialisers and properties of Apple's that take a view, and leave it as it is.
  static let takers: Set<String> = words(
    """
    addObserver removeObserver post convert convertToScreenCoordinates location translation velocity setTranslation
    isDescendant bringSubviewToFront sendSubviewToBack setCustomSpacing removeArrangedSubview indexPath
    delegate dataSource sourceView sourceItem barButtonItem inputView inputAccessoryView mask backgroundView
    constraints present pushViewController didMove transition showMenu setAnchorView
    UITargetedPreview UIDragPreview UIDragPreviewTarget UIPreviewTarget UIDynamicAnimator UISnapBehavior
    UIAccessibilityCustomRotorItemResult UIAccessibilityLocationDescriptor UIImpactFeedbackGenerator
    UIActivityViewController UIKeyCommand UIMenuItem UIAccessibilityPostNotification CADisplayLink scheduledTimer
    contains firstIndex remove ObjectIdentifier print debugPrint type
    addTarget
    """
  ).union(freeFunctions)

  /// Functions of the Objective-C runtime, which code in a class calls as it would call a method.
  static let freeFunctions: Set<String> = ["objc_getAssociatedObject", "objc_setAssociatedObject"]

  /// What keeps a closure for a later event, or asks it only for a look or a layout.
  static let closureTakers: Set<String> = words(
    """
    addObserver UIContextMenuConfiguration UIDeferredMenuElement UICollectionViewCompositionalLayout
    UIConfigurationTextAttributesTransformer UIConfigurationColorTransformer
    """)

  /// What packages add, by the module that has to be imported. They lay views out, or load pictures into them.
  static let packages: [String: Set<String>] = [
    "SnapKit": words(
      """
      makeConstraints remakeConstraints updateConstraints prepareConstraints equalTo
      lessThanOrEqualTo greaterThanOrEqualTo
      """),
    "PureLayout": words(
      """
      autoPinEdge autoPinEdgesToSuperviewEdges autoPinEdgesToSuperviewSafeArea autoPinEdgesToSuperviewMargins
      autoAlignAxis autoCenterInSuperview autoSetDimension autoSetDimensions autoMatch configureForAutoLayout
      """),
    "TinyConstraints": words(
      """
      edges edgesToSuperview centerInSuperview centerXToSuperview centerYToSuperview topToSuperview bottomToSuperview
      leadingToSuperview trailingToSuperview horizontalToSuperview verticalToSuperview topToBottom bottomToTop
      leadingToTrailing trailingToLeading width height size center centerX centerY top bottom leading trailing
      """),
    "Cartography": ["constrain"],
    "Paralayout": words(
      """
      align resize applySubviewDistribution spreadOutSubviews applyVerticalSubviewDistribution
      applyHorizontalSubviewDistribution horizontallySpreadSubviews verticallySpreadSubviews
      """),
    "WordPressUI": words("pinSubviewToAllEdges pinSubviewToAllEdgeMargins pinSubviewToSafeArea pinSubviewAtCenter"),
    "SDWebImage": words("sd_setImage sd_cancelCurrentImageLoad"),
  ]

  static func isHarmless(method name: String, imports: Set<String>) -> Bool {
    methods.contains(name) || isFromPackage(name, imports: imports)
  }

  static func isHarmless(taker name: String, imports: Set<String>) -> Bool {
    takers.contains(name) || isFromPackage(name, imports: imports)
  }

  static func isHarmless(closureTaker name: String, imports: Set<String>) -> Bool {
    closureTakers.contains(name) || isFromPackage(name, imports: imports)
  }

  private static func isFromPackage(_ name: String, imports: Set<String>) -> Bool {
    packages.contains { $0.value.contains(name) && imports.contains($0.key) }
  }

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
