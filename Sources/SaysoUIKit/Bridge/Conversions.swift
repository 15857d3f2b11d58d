#if canImport(UIKit)
  import SaysoKit
  import UIKit

  extension ScreenRect {
    init(_ rect: CGRect) {
      self.init(x: Double(rect.minX), y: Double(rect.minY), width: Double(rect.width), height: Double(rect.height))
    }

    var cgRect: CGRect { CGRect(x: x, y: y, width: width, height: height) }
  }

  extension ElementTraits {
    @MainActor private static var pairs: [(ElementTraits, UIAccessibilityTraits)] {
      var pairs: [(ElementTraits, UIAccessibilityTraits)] = [
        (.button, .button), (.link, .link), (.image, .image), (.selected, .selected), (.playsSound, .playsSound),
        (.keyboardKey, .keyboardKey),
        (.staticText, .staticText), (.summaryElement, .summaryElement), (.notEnabled, .notEnabled),
        (.updatesFrequently, .updatesFrequently),
        (.searchField, .searchField), (.startsMediaSession, .startsMediaSession), (.adjustable, .adjustable),
        (.allowsDirectInteraction, .allowsDirectInteraction), (.causesPageTurn, .causesPageTurn), (.tabBar, .tabBar),
        (.header, .header),
      ]
      if #available(iOS 17, *) { pairs.append((.toggleButton, .toggleButton)) }
      return pairs
    }

    @MainActor init(_ traits: UIAccessibilityTraits) {
      self = Self.pairs.filter { traits.contains($0.1) }.reduce(Self(uiKitMask: traits.rawValue)) { $0.union($1.0) }
    }

    /// Only public traits are given to UIKit, so a switch becomes a toggle button and a tab a button.
    @MainActor var uiKit: UIAccessibilityTraits {
      let own = union(contains(.switchButton) ? .toggleButton : []).union(
        containsAny(of: [.tabBarItem, .backButton, .popUpButton]) ? .button : [])
      return Self.pairs.filter { own.contains($0.0) }.reduce([]) { $0.union($1.1) }
    }
  }

  extension SpokenText {
    /// The text with the language of each run.
    var attributed: NSAttributedString {
      runs.reduce(into: NSMutableAttributedString(string: "")) { result, run in
        guard case .words(let words, let language) = run else { return }
        result.append(
          NSAttributedString(string: words, attributes: language.map { [.accessibilitySpeechLanguage: $0] }))
      }
    }
  }

  extension PageDirection {
    var uiKit: UIAccessibilityScrollDirection {
      switch self {
      case .up: .up
      case .down: .down
      // UIKit's vertical directions follow the scroll bar, and its horizontal ones the finger.
      case .left: .right
      case .right: .left
      case .next: .next
      case .previous: .previous
      }
    }
  }
#endif
