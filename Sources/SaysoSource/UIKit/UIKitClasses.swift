import SaysoViews

/// The classes from UIKit and Foundation whose instances are modelled.
enum UIKitClasses {
  static let superclasses: [String: String] = [
    "UIView": [
      "UILabel", "UIImageView", "UIControl", "UIStackView", "UIScrollView", "UISearchBar", "UIProgressView",
      "UIActivityIndicatorView", "UIPickerView", "UITableViewCell", "UICollectionReusableView",
      "UITableViewHeaderFooterView",
      "UINavigationBar", "UIToolbar", "UITabBar", "WKWebView", "MKMapView", "UIVisualEffectView", "UIWindow",
      "UIInputView",
      "UIContainerView",
    ],
    "UIControl": [
      "UIButton", "UITextField", "UISwitch", "UISlider", "UIStepper", "UISegmentedControl", "UIPageControl",
      "UIDatePicker",
      "UIColorWell", "UIRefreshControl",
    ],
    "UITextField": ["UISearchTextField"], "UIScrollView": ["UITableView", "UICollectionView", "UITextView"],
    "UICollectionReusableView": ["UICollectionViewCell"], "UICollectionViewCell": ["UICollectionViewListCell"],
    "UIViewController": [
      "UITableViewController", "UICollectionViewController", "UINavigationController", "UITabBarController",
      "UISplitViewController", "UIPageViewController", "UIAlertController", "UIHostingController", "UISearchController",
    ],
    "UIGestureRecognizer": [
      "UITapGestureRecognizer", "UILongPressGestureRecognizer", "UIPanGestureRecognizer", "UISwipeGestureRecognizer",
      "UIPinchGestureRecognizer", "UIRotationGestureRecognizer", "UIScreenEdgePanGestureRecognizer",
    ],
    "UIBarItem": ["UIBarButtonItem", "UITabBarItem"],
    "UIResponder": ["UIView", "UIViewController", "UIAccessibilityElement"],
    "NSObject": [
      "UIResponder", "UIGestureRecognizer", "UIBarItem", "UINavigationItem", "UIAction", "UIAlertAction", "CALayer",
      "UIAccessibilityCustomAction", "UIAccessibilityCustomRotor", "AXCustomContent", "NumberFormatter",
      "UITableViewDiffableDataSource", "UICollectionViewDiffableDataSource",
    ],
  ].reduce(into: [:]) { result, family in for name in family.value { result[name] = family.key } }

  /// The class and those above it.
  static func chain(from name: String) -> [String] { Array(sequence(first: name) { superclasses[$0] }) }

  static func kind(of name: String?) -> UIKitView.Kind {
    name.flatMap { chain(from: $0).lazy.compactMap(UIKitView.Kind.init).first } ?? .view
  }
}
