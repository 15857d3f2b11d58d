import SaysoAudit
import SaysoInput
import SaysoKit
internal import SwiftSyntax

/// Drafts edits to SwiftUI code.
struct SwiftUIEditor {
  /// The views that take all the height on offer, so that a least height would make them grow.
  private static let greedyViews: Set<String> = [
    "GeometryReader", "ScrollView", "List", "TabView", "resizable", "Rectangle", "RoundedRectangle", "Circle",
    "Capsule",
    "Chart", "maxHeight",
  ]
  private static let stylesSinceFourteen: [TextStyle: TextStyle] = [
    .title2: .title1, .title3: .headline, .caption2: .caption1,
  ]

  /// In points, at the default text size.
  private static let mostGrowth: Double = 2

  let job: EditJob

  private var remedy: Remedy { job.remedy }
  /// iOS 14 has renamed the modifiers of accessibility.
  private var isBeforeFourteen: Bool {
    job.oldestSystem.flatMap { old in SystemVersion("14").map { old < $0 } } ?? false
  }

  func drafts(for aim: Remedy.Aim) -> [Edit] {
    switch aim {
    case .hide: appending(aim, "Hide it from VoiceOver") { _ in [modifier("Hidden", "true")] }
    case .heading: appending(aim, "Make it a heading") { _ in [traits(".isHeader")] }
    case .group: appending(aim, "Make its parts one stop") { _ in [element(".combine")] }
    case .button:
      appending(aim, "Announce it as a button") { _ in
        (remedy.isStop ? [] : [element(".combine")]) + [traits(".isButton")]
      }
    case .selected(let names):
      appending(aim, "Say when it is selected") {
        $0.choices(mentioning: names).first.map { [traits("\($0) ? .isSelected : []")] }
      }
    case .escape: appending(aim, "Close it on the escape gesture") { $0.closingAction.map { [escape($0)] } }
    case .modal:
      appending(aim, "Keep VoiceOver inside it") {
        [element(".contain"), traits(".isModal")] + [$0.closingAction.map(escape)].compactMap { $0 }
      }
    case .label, .nameGroup: views.compactMap { label($0, as: aim) }
    case .scale(_, let style): calls.compactMap { scale($0, like: style, as: aim) }
    case .liftLineLimit(let showsMore):
      calls.filter { $0.name == "lineLimit" }.compactMap(removing).map {
        Edit(aim, "Let it take more lines", [$0]).changingLook(showsMore)
      }
    case .leastHeight: calls.compactMap(leastHeight).map { Edit(aim, "Make its height a minimum", [$0]) }
    case .recolor, .followTextSize: []
    }
  }

  private var views: [ViewExpression] {
    let places = [remedy.declaration, job.finding.origin].compactMap { $0 }.uniqued()
    let all = places.flatMap { place in
      job.swiftFile(at: place).map { ViewExpression.all(onLine: place.line, in: $0, kind: remedy.kind) } ?? []
    }
    return all.uniqued(by: \.whole.id)
  }

  private var file: SwiftFile? { job.finding.origin.flatMap(job.swiftFile) }
  private var calls: [FunctionCallExprSyntax] { file?.calls(onLine: job.finding.origin?.line ?? 0) ?? [] }

  private func modifier(_ name: String, _ argument: String) -> String {
    let label = name.prefix(1).lowercased() + name.dropFirst()
    return isBeforeFourteen ? ".accessibility(\(label): \(argument))" : ".accessibility\(name)(\(argument))"
  }

  private func traits(_ traits: String) -> String { modifier("AddTraits", traits) }
  private func element(_ children: String) -> String { ".accessibilityElement(children: \(children))" }
  private func escape(_ action: String) -> String { ".accessibilityAction(.escape) { \(action) }" }

  private func appending(_ aim: Remedy.Aim, _ title: String, modifiers: (ViewExpression) -> [String]?) -> [Edit] {
    views.compactMap { view in modifiers(view).map { Edit(aim, title, [view.appending($0)]).about(view.range) } }
  }

  private func label(_ view: ViewExpression, as aim: Remedy.Aim) -> Edit? {
    let wording = job.wording(suggesting: view.suggestion)
    // A picker's title was written as its label, so it takes nobody's word.
    let isOwnTitle = aim == .nameGroup && wording.suggestion?.code != nil && wording.given == nil
    let label = modifier("Label", wording.swiftUI(in: view.file, needsText: isBeforeFourteen))
    let change = view.appending((aim == .nameGroup ? [element(".contain")] : []) + [label])
    let edit = Edit(aim, isOwnTitle ? "Have its title spoken" : "Give it a label", [change]).about(view.range)
    return isOwnTitle ? edit : edit.writing(wording)
  }

  private func scale(_ call: FunctionCallExprSyntax, like nearest: TextStyle, as aim: Remedy.Aim) -> Edit? {
    guard let file else { return nil }
    if call.name == "custom", let size = call["fixedSize"] {
      let arguments = "size: \(size.expression.trimmedDescription), relativeTo: .\(nearest.swiftUIName)"
      return Edit(aim, "Scale its font with the text size", [file.replacing(size, with: arguments)])
    }
    guard call.name == "system", let size = call["size"]?.expression, let name = call.nameToken else { return nil }
    // A size that is passed in or worked out stands for more than this one.
    guard size.is(IntegerLiteralExprSyntax.self) || size.is(FloatLiteralExprSyntax.self) else { return nil }
    let style = isBeforeFourteen ? Self.stylesSinceFourteen[nearest] ?? nearest : nearest
    // Text that is much smaller than every style is drawn to fit a picture.
    guard style.pointSize() - (Double(size.trimmedDescription) ?? 0) <= Self.mostGrowth else { return nil }
    let design = call["design"]?.expression.trimmedDescription
    let weight = call["weight"]?.expression.trimmedDescription
    let font =
      design.flatMap { $0 == ".default" ? nil : "system(.\(style.swiftUIName), design: \($0))" } ?? style.swiftUIName
    let text = font + (weight.flatMap { $0 == ".regular" ? nil : ".weight(\($0))" } ?? "")
    let change = file.source.change(name.offsets.lowerBound..<call.offsets.upperBound, to: text)
    return Edit(aim, "Use the text style \(style.swiftUIName)", [change]).changingLook(
      Double(size.trimmedDescription) != style.pointSize())
  }

  /// Takes a modifier away with its line, unless a comment would go with it.
  private func removing(_ call: FunctionCallExprSyntax) -> Edit.Change? {
    guard let file, let base = call.base, let dot = call.calledExpression.as(MemberAccessExprSyntax.self)?.period else {
      return nil
    }
    let start = file.endOfLine(after: base) ?? base.offsets.upperBound
    guard file.source.text(in: start..<dot.offsets.lowerBound).allSatisfy(\.isWhitespace) else { return nil }
    // What follows it on its line would end up behind a comment.
    let keepsLine = start > base.offsets.upperBound && file.endOfLine(after: call) == nil
    return file.source.change((keepsLine ? dot.offsets.lowerBound : start)..<call.offsets.upperBound, to: "")
  }

  private func leastHeight(_ call: FunctionCallExprSyntax) -> Edit.Change? {
    guard let file, call.name == "frame", let height = call["height"], let label = height.label, let base = call.base
    else { return nil }
    let content = (base.links.first.map(ExprSyntax.init) ?? base).words.union(base.links.map(\.name))
    guard Self.greedyViews.isDisjoint(with: content), !content.isSuperset(of: ["VStack", "Spacer"]) else { return nil }
    guard let width = call["width"] else { return file.replacing(label, with: "minHeight") }
    let alignment = call["alignment"].map { ", " + $0.with(\.trailingComma, nil).trimmedDescription } ?? ""
    let between = width.expression.offsets.upperBound..<label.offsets.upperBound
    return file.source.change(between, to: "\(alignment)).frame(minHeight")
  }
}
