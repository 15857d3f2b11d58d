import SaysoEvaluator
import SaysoKit
import SaysoViews

/// Text, images and the other views that only show something.
enum ContentViews {
  static let meanings: [String: Meaning] = [
    "Text": text, "+": text,
    "Image": Meaning(.label) { [image($0)] },
    "AsyncImage": RemoteImages.meaning,
    "Label": Meaning(.label) { [try label($0)] },
    "ContentUnavailableView": Meaning { call in
      let label = try call.build(call.label(orElse: call.trailing))
      return [
        call.make.pile(try label + call.build(call["description"]) + call.build(call["actions"])).modified(
          .size(.uncertain(.estimate)))
      ]
    },
    "Spacer": Meaning { [$0.make.node(.spacer(least: $0.lengths.length($0["minLength"]) ?? 8), named: "Spacer")] },
    "Divider": Meaning { [$0.make.node(.divider, named: "Divider")] },
    "EmptyView": Meaning { _ in [] },
    "AccessibilityRotorEntry": Meaning { call in
      [call.make.node(.rotorEntry(call.first.map { call.words($0) } ?? ""), named: call.call.name)]
    },
    "Map": opaque("map", because: "made at run time"),
    "VideoPlayer": opaque("video player", because: "made at run time"),
    "WebView": opaque("web content", because: "made at run time"),
  ]

  /// A dump from iOS 16 has no name for an image in a text, but VoiceOver may get one through the text's attributes.
  private static let text: Meaning = Meaning(.label) { call in
    let value = Value.call(call.call)
    let words = call.words(value)
    guard let inline = TextReader.firstImage(in: value) else { return [call.make.text(words)] }
    let spoken = words.isEmpty ? AccessibilityPass.name(of: try call.build(inline)) : words
    return [call.make.text(spoken).modified(.assuming([.label], because: "an image in a text may add its name"))]
  }

  private static func opaque(_ name: String, because reason: String) -> Meaning {
    Meaning { [$0.make.opaque(name, because: reason)] }
  }

  private static func image(_ call: ViewCall) -> ViewNode {
    var content = ImageContent(name: name(ofImage: call), isDecorative: call["decorative"] != nil, look: call.call.key)
    switch content.name {
    case .symbol, .unknownSymbol:
      let text = call.environment.textAppearance
      content.symbolFont = text.font ?? FontDescription(size: TextStyle.body.pointSize())
      content.color = text.color
    case .asset(let name, _): content.size = call.session.project.images.size(ofImageNamed: name)
    default: break
    }
    let node = call.make.node(.image(content), named: "Image")
    guard case .unnamed = content.name else { return node }
    return node.modified(.assuming([.label], because: "a UIImage is taken to have no name"))
  }

  private static func name(ofImage call: ViewCall) -> ImageContent.Name {
    if let label = call["label"] { return .given(call.words(label)) }
    if call["uiImage"] != nil { return .unnamed }
    let source = call.arguments.first.map { call.session.styles.resolved($0.value, as: "ImageResource") } ?? .void
    let strings = call.session.project.strings
    if call["systemName"] != nil {
      guard let name = source.string, !name.isEmpty else { return .unknownSymbol(source.description) }
      return .symbol(name, inEnglish: strings.locale.language == "en")
    }
    if call["systemSymbol"] != nil, call.site.file.imports.contains("SFSafeSymbols") {
      return .unknownSymbol(source.description)
    }
    // Xcode makes a symbol such as `.closeIcon` for each asset.
    let isGenerated = source.call?.root.isImplicit == true && call.arguments.first?.label == nil
    let exact = source.string ?? call.session.styles.imageName(ofSymbol: source)
    guard let name = exact ?? (isGenerated ? source.symbolName : nil), !name.isEmpty else {
      return .unknownAsset(source.description)
    }
    // SwiftUI looks an asset's name up as a key first.
    let entry = call.session.entry(for: name, table: TextKey.defaultTable, in: ResourceScope(.unknown, at: call.site))
    return entry.map { .given(SpokenText($0.format)) } ?? .asset(name, isExact: exact != nil)
  }

  /// The title names a label, even where only its icon shows.
  private static func label(_ call: ViewCall) throws -> ViewNode {
    let parts = parts(ofLabel: call)
    let quietIcon = ExternalCall(
      "accessibilityHidden", base: .group([parts.icon ?? .void]), arguments: [Argument(nil, .bool(true))],
      site: call.site)
    let configuration = [Argument("title", parts.title ?? .void), Argument("icon", .call(quietIcon))]
    let views = ProjectViews(builder: call.builder)
    if let drawn = try views.styled(.label, configuration: configuration, at: call.site, in: call.environment) {
      let isSilent = AccessibilityPass.nodes(of: drawn).stops.isEmpty
      return call.make.row(drawn + (isSilent ? try call.build(parts.title).modified(.appearance(.unseen)) : []))
    }
    let style = SystemStyles.LabelStyle(call.environment.styles[.label])
    let icon = try style == .titleOnly ? [] : call.build(parts.icon)
    var title = try call.build(parts.title)
    if style == .iconOnly || call.environment.isInToolbar && style == nil && !icon.isEmpty {
      title = title.modified(.appearance(.unseen))
    }
    return call.make.node(.label, named: "HStack", [call.make.single(icon)] + title)
  }

  private static func parts(ofLabel call: ViewCall) -> (title: Value?, icon: Value?) {
    if case .tuple(let configuration)? = call.first { return (configuration["title"], configuration["icon"]) }
    guard let title = call.first, title.function == nil else { return (call.closure("title"), call["icon"]) }
    let image = call["systemImage"].map { Argument("systemName", $0) } ?? call["image"].map { Argument(nil, $0) }
    return (call.view("Text", [Argument(nil, title)]), image.map { call.view("Image", [$0]) } ?? call["icon"])
  }
}
