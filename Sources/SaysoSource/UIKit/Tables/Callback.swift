/// The methods of an app's classes that UIKit and VoiceOver call.
enum Callback: String, CaseIterable, Sendable {
  case awakeFromNib, loadView, viewDidLoad, viewWillAppear, viewIsAppearing, viewDidAppear
  case viewWillDisappear, viewDidDisappear, makeContentView
  case searchBar, searchBarSearchButtonClicked, updateSearchResults
  case textViewDidChange, textFieldDidChangeSelection, textFieldShouldReturn
  case viewWillLayoutSubviews, viewDidLayoutSubviews, prepare, traitCollectionDidChange
  case didMoveToSuperview, didMoveToWindow, updateConstraints, layoutSubviews, updateConfiguration
  case application, applicationDidFinishLaunching, applicationDidBecomeActive
  case scene, sceneWillEnterForeground, sceneDidBecomeActive
  case point, hitTest, continueTracking, touchesMoved, prepareForReuse, contextMenuInteraction, tabBarController
  case numberOfSections, tableView, collectionView
  case accessibilityActivate, accessibilityIncrement, accessibilityDecrement, accessibilityScroll
  case accessibilityPerformEscape, accessibilityPerformMagicTap, accessibilityElementCount, accessibilityElement
  case makeCoordinator, makeUIView, updateUIView, makeUIViewController, updateUIViewController
}
