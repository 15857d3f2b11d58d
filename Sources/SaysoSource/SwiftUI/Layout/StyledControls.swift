import SaysoKit
import SaysoLayout

/// Draws one of SwiftUI's controls around its label.
struct StyledControls {
  /// A plain field is this much higher than its line.
  private static let fieldMargin: Length = .points(0.83)

  let control: Control
  let label: [Box]
  let setting: NodeBoxes.Setting

  var box: Box {
    let box = content
    if box.role == nil { box.role = .control }
    return box
  }

  private var content: Box {
    if setting.font == StockBoxes.segmentFont {
      return StockBoxes.segment(row(label), isChosen: control.traits.contains(.selected))
    }
    if setting.font == StockBoxes.tabFont {
      return StockBoxes.stretched(Box(stack: StackLayout(.vertical, spacing: 2), label))
    }
    switch control.form {
    case .label:
      return setting.font == nil
        ? row(label) : Box(FrameLayout(height: .exactly(.points(StockBoxes.targetSide))), around: row(label))
    case .fixed(let size): return Box(LeafLayout(size), paint: .image(name: ""))
    case .word(let words): return row([text(words, ink: .tint)])
    case .symbol(let name):
      let side = FrameLayout.Extent.exactly(.points(StockBoxes.targetSide))
      return Box(
        FrameLayout(width: side, height: side),
        around: StockBoxes.symbol(name, font: StockBoxes.barFont, color: StockBoxes.Ink.tint.color))
    case .bordered(let insets, let fill):
      return row(label).padded(insets).painted(ShapeLook(fill: fill, cornerRadius: .infinity))
    case .toggle(let isOn): return beside(StockBoxes.toggle(isOn: isOn))
    case .stepper: return beside(StockBoxes.stepper())
    case .disclosure: return beside(StockBoxes.chevron())
    case .choice(let words): return StackingLayout.box(row(shownLabel), text(words, ink: .secondaryLabel))
    case .pair: return StackingLayout.box(row(Array(label.prefix(1))), row(Array(label.dropFirst())))
    case .slider: return StockBoxes.slider()
    case .progress: return Box(stack: StackLayout(.vertical, alignment: .leading), label + [StockBoxes.track()])
    case .spinner: return Box(stack: StackLayout(.vertical), [StockBoxes.spinner()] + label)
    case .field(let hasBorder): return field(hasBorder: hasBorder)
    case .editor: return Box(LeafLayout(width: nil, height: nil, ideal: BoxSize(width: 100, height: 36)))
    }
  }

  private var shownLabel: [Box] { control.showsLabel ? label : [] }

  private func row(_ boxes: [Box]) -> Box { Box(stack: StackLayout(.horizontal), boxes) }

  private func beside(_ accessory: Box) -> Box {
    row(shownLabel.isEmpty ? [accessory] : [title, .spacer(along: .horizontal), accessory])
  }

  /// Apple documents that a label's second text is a subtitle under its first.
  private var title: Box {
    label.count == 1 ? label[0] : Box(stack: StackLayout(.vertical, spacing: 2, alignment: .leading), label)
  }

  /// The system's own words, of which nothing is reported.
  private func text(_ words: SpokenText, ink: StockBoxes.Ink?, lineLimit: Int = 0) -> Box {
    var appearance = control.text ?? TextAppearance(font: FontDescription(style: .body))
    appearance.color = ink?.color ?? appearance.color
    appearance.lineLimit = lineLimit
    appearance.isExempt = true
    return NodeBoxes.text(words, appearance, in: setting)
  }

  private func field(hasBorder: Bool) -> Box {
    let value = control.value ?? ""
    let words = value.isEmpty ? control.placeholder : value
    let line = text(words.isEmpty ? "\u{A0}" : words, ink: value.isEmpty ? .placeholderText : nil, lineLimit: 1)
    let padded = line.padded(hasBorder ? Edges(all: 7) : Edges(horizontal: 0, vertical: Self.fieldMargin))
    let box = Box(
      FrameLayout(width: .offered, alignment: .leading),
      around: padded)
    if hasBorder { box.paint = .shape(StockBoxes.fieldBorder) }
    return box
  }
}

/// A title with its value at the other end of the row, or below it where they do not fit or the text is very large.
private struct StackingLayout: ArrangingLayout {
  private static let spacing: Double = 8

  let alignment: BoxAlignment = .leading

  static func box(_ title: Box, _ value: Box) -> Box { Box(StackingLayout(), [title, value]) }

  func cells(for children: [Box], proposal: Proposal, in context: LayoutContext) -> [(
    frame: ScreenRect, offer: Proposal
  )] {
    let offer = Proposal(width: proposal.width, height: nil)
    let title = children[0].size(for: offer, in: context)
    let value = children[1].size(for: offer, in: context)
    let needed = title.width + Self.spacing + value.width
    let width = title.width == 0 ? value.width : proposal.width ?? needed
    guard title.width == 0 || needed <= width && !context.textSize.isAccessibilitySize else {
      return [
        (ScreenRect(x: 0, y: 0, width: width, height: title.height), offer),
        (ScreenRect(x: 0, y: title.height, width: value.width, height: value.height), offer),
      ]
    }
    let height = max(title.height, value.height)
    return [
      (ScreenRect(x: 0, y: 0, width: title.width, height: height), offer),
      (ScreenRect(x: width - value.width, y: 0, width: value.width, height: height), offer),
    ]
  }
}
