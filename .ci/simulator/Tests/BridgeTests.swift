import SaysoKit
import SaysoUIKit
import Testing
import UIKit

@MainActor
struct BridgeTests {
  @Test func aContainerIsOneAdjustableStop() {
    let view = AdjustableContainerView(frame: CGRect(x: 0, y: 0, width: 200, height: 44))
    view.adjustable = AdjustableValue(label: "Guests", value: 2, in: 1...8)
    view.accessibilityIncrement()
    #expect([view.accessibilityLabel, view.accessibilityValue] == ["Guests", "3"])
  }

  @Test func aPublishedControlIsHeardAndAdjustedThroughUIKit() throws {
    let view = LiveElementsView(frame: CGRect(x: 0, y: 0, width: 200, height: 44))
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 402, height: 874))
    window.addSubview(view)
    let guests = AdjustableValue(label: "Guests", value: 2, in: 1...8)
    view.elements = [guests]
    #expect(Transcript(of: Screen(capturing: view)).lines.first?.hasPrefix("Guests, 2, adjustable") == true)
    try #require(view.accessibilityElements?.first as? UIAccessibilityElement).accessibilityIncrement()
    #expect(Transcript(of: Screen(capturing: view)).lines.first?.hasPrefix("Guests, 3, adjustable") == true)
  }
}
