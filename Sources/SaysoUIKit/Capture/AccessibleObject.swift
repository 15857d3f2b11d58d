import SaysoKit

/// An object that answers VoiceOver's questions as UIKit's do. The bridge adapts `NSObject` to it.
@MainActor
package protocol AccessibleObject {
  var identity: ObjectIdentifier { get }
  /// Its own properties, with a frame in screen points.
  var properties: ScreenElement { get }
  var subobjects: [Self] { get }
  /// `accessibilityElements`, if it has them.
  var listedObjects: [Self]? { get }
  /// The controller whose view this is, which comes next in the responder chain.
  var owner: Self? { get }
  /// Returns whether the object itself handled the action.
  func perform(_ action: ElementAction) -> Bool
}
