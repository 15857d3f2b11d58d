import SaysoEvaluator
import SaysoKit
import SaysoLayout
import SaysoViews

/// Reads what code has set that sizes and draws a view's content.
struct LookReader {
  unowned let session: Session
  let instance: Instance

  private var lengths: LengthReader { LengthReader(styles: session.styles) }

  func read(into view: inout UIKitView) throws {
    let label = view.kind == .button ? instance[.titleLabel]?.object ?? instance : instance
    let configuration = instance[.configuration]?.object
    view.look.lineLimitOrigin = label.site(of: .numberOfLines)?.origin
    if let name = label[.textAlignment]?.symbolName { view.look.textAlignment = ViewLook.alignments[name] ?? 0 }
    if label[.adjustsFontSizeToFitWidth]?.bool == true {
      view.look.leastScale = label[.minimumScaleFactor]?.number ?? 0
    }
    if view.kind == .button, label[.lineBreakMode]?.symbolName?.hasSuffix("Wrapping") == true { view.lineLimit = 0 }
    if instance[.configuration] != nil { view.look.configuration = configuration?[.style]?.symbolName ?? "plain" }
    let insets = configuration?[.contentInsets] ?? instance[.contentEdgeInsets] ?? instance[.textContainerInset]
    view.look.insets = lengths.edges(insets) ?? view.look.insets
    view.look.imageSize =
      view.image.flatMap { session.project.images.size(ofImageNamed: $0.name) } ?? view.look.imageSize
    view.look.hasBorder = instance[.borderStyle].map { $0.symbolName != "none" } ?? view.look.hasBorder
    view.look.scrolls = instance[.isScrollEnabled]?.bool ?? view.look.scrolls
    if let style = instance[.style]?.symbolName {
      view.look.isLarge = style == "large"
      view.look.isInset = style == "insetGrouped"
    }
    view.look.isStock = view.look.isStock || instance.record.isStock
    view.look.isFitted = instance.record.layout.isFitted
    readLayer(into: &view)
    readRowHeight(into: &view)
    try readIntrinsicSize(into: &view)
  }

  private func readLayer(into view: inout UIKitView) {
    let layer = instance[.layer]?.object
    view.look.cornerRadius = layer?[.cornerRadius]?.number ?? view.look.cornerRadius
    view.look.clips = (instance[.clipsToBounds] ?? layer?[.masksToBounds])?.bool ?? view.look.clips
    if layer?[.borderWidth]?.number ?? 0 > 0 {
      view.look.borderColor = layer?[.borderColor].map(session.styles.uiColor)
    }
  }

  /// `automaticDimension`, and a height that is worked out from data, leave the row to its content.
  private func readRowHeight(into view: inout UIKitView) {
    guard let given = instance.record.layout.rowHeight ?? instance[.rowHeight] else { return }
    let origin = (instance.record.layout.rowHeightSite ?? instance.site(of: .rowHeight))?.origin
    view.look.rowHeight = lengths.length(given).flatMap {
      $0.constant ?? 1 > 0 ? ViewLook.RowHeight($0, at: origin) : nil
    }
    view.look.isFitted = view.look.rowHeight == nil
    view.look.hasUnknownRowHeight =
      view.look.isFitted && given.number == nil && given.symbolName != "automaticDimension"
  }

  private func readIntrinsicSize(into view: inout UIKitView) throws {
    let name = UIKitProperty.intrinsicContentSize.rawValue
    guard instance.overrides(name), let site = instance.site,
      let size = try session.attempt({ try session.interpreter.member(name, of: .object(instance), at: site) })
    else { return }
    let parts = lengths.parts(of: size, named: ["width", "height"], at: site).filter {
      $0.value.terms.isEmpty && $0.value.length.constant ?? 0 >= 0
    }
    view.look.intrinsicSize = Sides(width: parts["width"]?.length, height: parts["height"]?.length)
    if parts.count < 2 { view.rules.doubt = view.rules.doubt ?? .estimate }
  }
}
