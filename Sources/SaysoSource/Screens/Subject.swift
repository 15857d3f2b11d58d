import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// Something that can be read by itself: an app, a view, a view controller or a scene of a storyboard.
package struct Subject: Sendable {
  enum Kind: Sendable {
    case app(TypeInfo)
    case swiftUI(TypeInfo)
    case uiKit(TypeInfo)
    case scene(SceneGraph.Placement, TypeInfo?)
    case builder(Builder)
  }

  let kind: Kind
  package let name: String
  package let origin: SourceOrigin
  /// The preview that it starts from, if it does.
  package var preview: Preview?

  var type: TypeInfo? {
    switch kind {
    case .app(let type), .swiftUI(let type), .uiKit(let type): type
    case .scene(_, let type): type
    case .builder(let builder): builder.owner
    }
  }

  /// The file of its own code.
  var home: SourceFile? { if case .builder(let builder) = kind { builder.member.site.file } else { type?.site.file } }

  var design: SceneGraph.Placement? { if case .scene(let placement, _) = kind { placement } else { nil } }

  /// The name of its function, if it is one.
  package var builderName: String? { if case .builder(let builder) = kind { builder.member.name } else { nil } }

  package var isApp: Bool { if case .app = kind { true } else { false } }

  package var category: Evaluated.Kind {
    switch kind {
    case .app(let type): type.isReference ? .controller : .swiftUIView
    case .swiftUI: .swiftUIView
    case .builder(let builder): builder.owner.isReference ? .uiKitView : .swiftUIView
    case .uiKit, .scene: type?.conformances.contains("UIView") == true ? .uiKitView : .controller
    }
  }

  /// Whether it is a class, whose views may also be made by code that runs later.
  package var isClass: Bool { type?.isReference == true }
}

extension SourceProject {
  /// Everything in the project that has something to read, in the order of its files.
  package var subjects: [Subject] { chosenSubjects ?? declaredSubjects }

  private var declaredSubjects: [Subject] {
    let swiftUI = index.types.compactMap { type -> Subject? in
      guard type.kind == .struct || type.kind == .class, !type.isPreview,
        type.members(named: "body").contains(where: { $0.body != nil })
      else { return nil }
      if type.conformances.contains("App") {
        return Subject(kind: .app(type), name: type.name, origin: type.site.origin)
      }
      let isView = !type.conformances.isDisjoint(with: ["View", "ToolbarContent", "CustomizableToolbarContent"])
      return isView ? Subject(kind: .swiftUI(type), name: type.qualifiedName, origin: type.site.origin) : nil
    }
    return launchSubjects + uiKitSubjects + swiftUI
  }
}

extension TypeInfo {
  /// Whether the type is only there for Xcode's canvas.
  var isPreview: Bool {
    conformances.contains("PreviewProvider") || parent?.isPreview == true || site.file.isInPreview(site)
      || modifiers.contains(.private) && site.file.isOnlyPreviewed(name)
  }
}
