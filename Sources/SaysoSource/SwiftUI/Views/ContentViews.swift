import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Text, images and shapes.
extension SwiftUIRenderer {
  static let contentViews: [String: Meaning] = [
    "Text": { try $0.text($0.words(.term($0.term))) },
    "Image": { [$0.image()] },
    "AsyncImage": { call in
      var image = call.element("Image", traits: .image)
      image.assume([.label, .isElement], because: "what an AsyncImage shows depends on the network")
      return [Box(image, layout: .filling)]
    },
    "Label": { try $0.label() },
    "ContentUnavailableView": { call in
      let label = try call.render(call.labelValue(closure: call.arguments.trailing))
      return [call.column(try label + call.render(call["description"]) + call.render(call["actions"]))]
    },
    "Spacer": { [$0.container("Spacer", layout: .spacer, [])] },
    "Divider": { [$0.container("Divider", layout: .fixed(width: 1, height: 1), [])] },
    "EmptyView": { _ in [] },
    "AccessibilityRotorEntry": { call in
      let entry = call.container(call.term.name, layout: .spacer, [])
      entry.element.label = call.first.map(call.words) ?? ""
      return [entry]
    },
    "Chart": { [$0.opaque("chart", because: "a chart's data points are made at run time")] },
    "Map": { [$0.opaque("map", because: "made at run time")] },
    "VideoPlayer": { [$0.opaque("video player", because: "made at run time")] },
    "WebView": { [$0.opaque("web content", because: "made at run time")] },
  ]

  static let shapes: Set<String> = [
    "Color", "Rectangle", "RoundedRectangle", "UnevenRoundedRectangle", "Circle", "Capsule", "Ellipse", "Path",
    "Canvas",
    "LinearGradient", "RadialGradient", "AngularGradient", "EllipticalGradient", "MeshGradient",
    "ContainerRelativeShape", "AnyShape", "AnyShapeStyle",
    "ConcentricRectangle",
  ]

  /// The words of a `Text`, of several that are added together, or of an image among them.
  func words(ofText term: Term, depth: Int = 0) -> SpokenText? {
    guard depth < 64, term.presumed == nil else { return nil }
    let root = term.root
    let arguments = root.arguments ?? []
    if let label = term.chain.last(where: { $0.name == "accessibilityLabel" })?.arguments?.first?.value,
      root.kind != .variable
    {
      return session.text.words(label, at: term.site)
    }
    if root.kind == .operation, root.name == "+", root.type?.name != "Int", root.type?.name != "Double" {
      let parts = arguments.map { $0.value.term.flatMap { words(ofText: $0, depth: depth + 1) } }
      return parts.contains { $0 != nil }
        ? zip(parts, arguments).reduce("") { $0 + ($1.0 ?? .hole($1.1.value.description)) } : nil
    }
    guard root.kind == .global, let first = arguments.first, let site = root.site else { return nil }
    if root.name == "Image" {
      return ViewCall(renderer: self, term: root, site: site, environment: ViewEnvironment()).image().element.label
    }
    guard root.name == "Text" else { return nil }
    if first.label == "verbatim" { return interpreter.spoken(first.value) }
    if let style = arguments["format"] {
      return session.number(first.value, style: style)?.text?.spoken ?? .hole(first.value.description)
    }
    if arguments["style"] != nil || arguments["formatter"] != nil { return .hole(first.value.description) }
    return session.text.words(
      session.styles.resolved(first.value, as: "LocalizedStringKey", "LocalizedStringResource", "String"),
      table: arguments["tableName"]?.string, at: site)
  }
}

extension ViewCall {
  func text(_ words: SpokenText) throws -> [Box] {
    var made = element("Text", traits: .staticText, isStop: !words.isEmpty)
    made.label = environment.isUppercased ? words.mappingWords { $0.uppercased() } : words
    (made.facts.labelSource, made.facts.visibleText) = (.visibleText, words)
    describeText(of: &made)
    return [Box(made, layout: .text)]
  }

  func describeText(of made: inout ScreenElement) {
    made.facts.font = environment.font
    if let weight = environment.weight { made.facts.font?.weight = weight }
    made.facts.font?.largestTextSize = environment.largestTextSize?.size
    if environment.font == nil { made.unknown.insert(.font) }
    (made.facts.foreground, made.facts.lineLimit) = (
      environment.foreground?.color, environment.lineLimit.map(\.count) ?? 0
    )
    if environment.shrinksToFit { made.facts.shrinksToFit = true }
    if environment.isInToolbar { made.facts.isSystemSized = true }
    made.facts[placeOf: .font] =
      (environment.font?.style == nil
      ? environment.fontSite : environment.largestTextSize?.site ?? environment.fontSite)?.origin
    made.facts[placeOf: .color] = environment.foreground?.site?.origin
    made.facts[placeOf: .height] = environment.lineLimit?.site?.origin
  }

  func image() -> Box {
    var made = element("Image", traits: .image, isStop: self["decorative"] == nil)
    let source = arguments.first.map { session.styles.resolved($0.value, as: "ImageResource") } ?? .void
    // Xcode makes a symbol such as `.closeIcon` for each asset.
    let name =
      source.string ?? (source.term?.root.kind == .implicit && arguments.first?.label == nil ? source.symbolName : nil)
    if let label = self["label"] {
      (made.label, made.facts.labelSource) = (words(label), .explicit)
    } else if self["uiImage"] != nil {
      made.assume([.label], because: "a UIImage is taken to have no name")
    } else if let name, !name.isEmpty {
      if self["systemName"] == nil,
        let entry = session.project.strings.entry(for: name, table: "Localizable", near: site.file.path)
      {
        (made.label, made.facts.labelSource) = (SpokenText(entry.format), .explicit)
      } else {
        ImageReference(name: name, isSymbol: self["systemName"] != nil).name(
          &made, inEnglish: session.project.strings.locale.language == "en")
        if self["systemName"] == nil { made.label = SpokenText(name) }
        if source.string == nil { made.assume([.value], because: "the asset's name may be spelled differently") }
      }
    } else {
      (made.label, made.facts.labelSource) = (
        .hole("name of \(source.description)"),
        self["systemName"] ?? self["systemSymbol"] == nil ? .imageName : .symbolName
      )
    }
    let side = self["systemName"] == nil ? 24 : (environment.font?.pointSize() ?? 17) * 1.2
    let box = Box(made, layout: .fixed(width: side, height: side))
    box.look = term.key
    return box
  }

  func unknownImage() -> Box {
    var made = element("Image", traits: .image)
    (made.label, made.facts.labelSource) = (.hole("name of \(term.name)"), .imageName)
    let box = Box(made, layout: .fixed(width: 24, height: 24))
    box.look = term.key
    return box
  }

  /// The title names a label, even where only its icon shows.
  func label() throws -> [Box] {
    var (title, icon) = (self["title"] ?? arguments.trailing, self["icon"])
    if case .tuple(let parts)? = first {
      (title, icon) = (parts["title"], parts["icon"])
    } else if let first, first.function == nil {
      title = .term(Term(.global, "Text", arguments: [Argument(nil, first)], site: site))
      let image = self["systemImage"].map { Argument("systemName", $0) } ?? self["image"].map { Argument(nil, $0) }
      icon = image.map { .term(Term(.global, "Image", arguments: [$0], site: site)) } ?? icon
    }
    let quietIcon = Value.term(
      Term(
        .member, "accessibilityHidden", base: .group([icon ?? .void]), arguments: [Argument(nil, .bool(true))],
        site: site))
    let inside =
      try styled("labelStyle", configuration: [Argument("title", title ?? .void), Argument("icon", quietIcon)])
      ?? render(quietIcon) + render(title)
    let box = row(inside)
    let stops = box.stops
    if stops.isEmpty, let image = try render(icon).flatMap(\.stops).first, try render(title).flatMap(\.stops).isEmpty {
      image.element.assume([.label], because: "with an empty title, a label may be named by its icon")
      return [image]
    }
    if stops.isEmpty, environment.values["labelStyle"]?.object != nil {
      let hidden = try render(title)
      box.children += hidden
      for part in hidden.flatMap(\.stops) {
        (part.element.facts.visibleText, part.layout) = (nil, .fixed(width: 0, height: 0))
      }
    }
    if environment.values["labelStyle"]?.symbolName == "iconOnly" || environment.isInToolbar && icon != nil {
      for part in stops { (part.element.facts.visibleText, part.layout) = (nil, .fixed(width: 0, height: 20)) }
    }
    return [box]
  }
}
