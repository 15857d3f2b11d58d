import SaysoEvaluator
import SaysoKit

/// The properties of UIKit's objects that have a meaning. Any other is only kept, and given back.
enum UIKitProperty: String, CaseIterable, Sendable {
  // Content.
  case primaryAction
  case text, attributedText, title, attributedTitle, currentTitle, subtitle, secondaryText, secondaryAttributedText
  case placeholder, attributedPlaceholder, hasText, image, backgroundImage, name, attributedName, label
  case configuration, contentConfiguration, contentUnavailableConfiguration, configurationUpdateHandler
  case type, systemItem, menu, showsMenuAsPrimaryAction, changesSelectionAsPrimaryAction, accessoryType
  case message, rootView, importance, systemType, children, attributes, supplementaryViewProvider

  // State.
  case isHidden, alpha, isEnabled, isSelected, isHighlighted, isEditing, isFirstResponder, isUserInteractionEnabled
  case isOn, isAnimating, isSecureTextEntry, isEditable, isViewLoaded, tag
  case value, minimumValue, maximumValue, stepValue, progress, currentPage, numberOfPages, selectedSegmentIndex

  // Parts.
  case view, tableView, collectionView, contentView, subviews, arrangedSubviews, superview, layer
  case titleLabel, textLabel, detailTextLabel, imageView, searchBar, customView, accessoryView
  case items, selectedItem, tableHeaderView, tableFooterView, dataSource, delegate, actions, textFields

  // Controllers and bars.
  case navigationController, navigationItem, tabBarItem, editButtonItem, viewControllers, selectedIndex
  case tabBarController, parent, topViewController, visibleViewController, selectedViewController
  case presentedViewController, presentingViewController, rootViewController, window
  case leftBarButtonItem, rightBarButtonItem, leftBarButtonItems, rightBarButtonItems, toolbarItems
  case nibName, searchResultsUpdater, searchTextField, backgroundView, isMovingFromParent, isBeingDismissed, sender
  case accessories
  case titleView, prompt, searchController, hidesBackButton, backButtonTitle, isNavigationBarHidden

  // Looks and layout.
  case font, textColor, backgroundColor, tintColor, borderWidth, borderColor, transform
  case baseBackgroundColor, baseForegroundColor, titleTextAttributesTransformer
  case numberOfLines, adjustsFontForContentSizeCategory, adjustsFontSizeToFitWidth
  case frame, center, autoresizingMask, translatesAutoresizingMaskIntoConstraints, priority, constant, isActive
  case axis, spacing, distribution, alignment, isLayoutMarginsRelativeArrangement, layoutMargins,
    directionalLayoutMargins
  case textAlignment, minimumScaleFactor, lineBreakMode, contentInsets, contentEdgeInsets, textContainerInset
  case style, borderStyle, isScrollEnabled, cornerRadius, clipsToBounds, masksToBounds, rowHeight, intrinsicContentSize

  // Gestures.
  case numberOfTapsRequired, numberOfTouchesRequired, cancelsTouchesInView, state

  // Accessibility.
  case isAccessibilityElement, accessibilityLabel, accessibilityValue, accessibilityHint, accessibilityTraits
  case accessibilityAttributedLabel, accessibilityAttributedValue, accessibilityAttributedHint
  case accessibilityIdentifier, accessibilityLanguage, accessibilityElements, accessibilityElementsHidden
  case accessibilityViewIsModal, shouldGroupAccessibilityChildren, accessibilityContainerType
  case accessibilityExpandedStatus, accessibilityUserInputLabels, accessibilityCustomActions
  case accessibilityCustomRotors, accessibilityCustomContent, accessibilityFrame, accessibilityFrameInContainerSpace

  /// The property that holds the words of this attributed one.
  var plainForm: UIKitProperty? { Self.plainForms[self] }

  var attributedForm: UIKitProperty? { Self.attributedForms[self] }

  private static let plainForms: [UIKitProperty: UIKitProperty] = [
    .attributedText: .text, .attributedTitle: .title, .attributedPlaceholder: .placeholder, .attributedName: .name,
    .secondaryAttributedText: .secondaryText, .accessibilityAttributedLabel: .accessibilityLabel,
    .accessibilityAttributedValue: .accessibilityValue, .accessibilityAttributedHint: .accessibilityHint,
  ]

  private static let attributedForms: [UIKitProperty: UIKitProperty] = plainForms.reduce(into: [:]) { result, entry in
    result[entry.value] = entry.key
  }

  /// What an element of VoiceOver's takes from this property, and so what a doubt about it touches.
  var touched: ElementProperty? {
    switch plainForm ?? self {
    case .text, .title, .subtitle, .image, .backgroundImage, .configuration, .accessibilityLabel: .label
    case .placeholder: .placeholder
    case .isOn, .value, .minimumValue, .maximumValue, .progress, .currentPage, .numberOfPages, .accessibilityValue:
      .value
    case .accessibilityHint: .hint
    case .isEnabled, .isSelected, .isSecureTextEntry, .isEditable, .accessoryType, .accessibilityTraits: .traits
    case .isAccessibilityElement: .isElement
    case .isHidden, .alpha, .isAnimating: .hidden
    case .accessibilityElementsHidden: .elementsHidden
    case .accessibilityViewIsModal: .modal
    case .shouldGroupAccessibilityChildren: .groupsChildren
    case .accessibilityElements: .elements
    case .accessibilityContainerType: .containerType
    case .accessibilityExpandedStatus: .expanded
    case .accessibilityIdentifier: .identifier
    case .accessibilityLanguage: .language
    case .accessibilityUserInputLabels: .inputLabels
    case .accessibilityCustomActions: .customActions
    case .accessibilityCustomRotors: .customRotors
    case .accessibilityCustomContent: .customContent
    case .font, .numberOfLines, .adjustsFontForContentSizeCategory, .adjustsFontSizeToFitWidth: .font
    case .textColor, .backgroundColor: .colors
    default: nil
    }
  }
}

extension Instance {
  /// What the property has been set to.
  subscript(property: UIKitProperty) -> Value? {
    get { fields[property.rawValue] }
    set { fields[property.rawValue] = newValue }
  }

  /// Where code set the property last.
  func site(of property: UIKitProperty) -> Span? { writes[property.rawValue] }
}
