import Foundation
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// A project's Swift, with the resources and settings that it is read with.
package struct SourceProject: Sendable {
  package let index: SourceIndex
  package let strings: StringCatalog
  package var colors: ColorCatalog = ColorCatalog()
  package var images: ImageCatalog = ImageCatalog()
  package var bundledFiles: BundledFiles = BundledFiles()
  package let scenes: SceneGraph
  let placements: [SceneGraph.Placement]
  /// The views inside scenes and XIBs that have a class of their own, such as prototype cells, by its name.
  let prototypes: [String: (design: UIKitView, placement: SceneGraph.Placement)]
  /// The name of the storyboard that the main target launches from.
  package var mainStoryboard: String?
  package var layout: LayoutSettings = LayoutSettings()
  /// What the project's configuration says about views whose source is absent.
  package var components: [String: ComponentDescription] = [:]

  /// The texts that Objective-C code gives to outlets.
  package var objectiveC: ObjectiveCScan = ObjectiveCScan()
  /// The subjects, if only some previews are wanted.
  package var chosenSubjects: [Subject]?
  /// What holds in every run.
  package var givens: [Given] = []
  private(set) var changes: ChangeIndex
  private(set) var constants: SharedConstants = SharedConstants()
  let locale: Locale
  private(set) var effects: EffectIndex = EffectIndex()
  /// The modules that any file imports. What a module adds to a type is visible in files that do not import it.
  let imports: Set<String>

  package init(files: [SourceFile], strings: StringCatalog, scenes: SceneGraph) {
    (self.scenes, placements) = (scenes, scenes.placements)
    changes = ChangeIndex(files: files)
    imports = Set(files.flatMap(\.imports))
    var prototypes: [String: (design: UIKitView, placement: SceneGraph.Placement)] = [:]
    func note(_ view: UIKitView, in placement: SceneGraph.Placement) {
      if let name = view.customClass, prototypes[name] == nil { prototypes[name] = (view, placement) }
      for subview in view.subviews { note(subview, in: placement) }
    }
    for placement in placements { if let view = scenes[placement.content].view { note(view, in: placement) } }
    self.prototypes = prototypes
    index = SourceIndex(files: files) { UIKitClasses.superclasses[$0] }
    self.strings = strings
    locale = Locale(identifier: strings.locale.description)
  }

  /// The same project, sharing no constant with the runs so far, which may have been given other data.
  func afresh() -> SourceProject {
    var project = self
    project.constants = SharedConstants()
    return project
  }

  /// Takes a new text of one of its files, if that differs only inside a body. Every copy of the project shares the
  /// index, so no other may be run after this.
  package mutating func takeEdit(to file: SourceFile) -> Bool {
    guard let edit = BodyEdit(to: file, in: index) else { return false }
    edit.apply()
    changes = ChangeIndex(files: index.files)
    effects = EffectIndex()
    constants = SharedConstants()
    return true
  }

  /// Has all later runs note which lines they come to.
  package mutating func startTrace() { constants = SharedConstants(trace: Trace()) }
}

/// What a view from elsewhere is to VoiceOver, such as `button, label: title`.
package struct ComponentDescription: Sendable {
  var traits: ElementTraits = []
  var isHidden: Bool = false
  /// The argument that gives each text, by its label, or `_` for the first one with none.
  var arguments: [String: String] = [:]

  /// Reads traits, `hidden`, and `label:`, `value:` or `hint:` with an argument's label, between commas.
  package init?(_ text: String) {
    for part in text.split(separator: ",") {
      let words = part.split(separator: ":").map(\.collapsingWhitespace)
      if words.count == 2, ["label", "value", "hint"].contains(words[0]) {
        arguments[words[0]] = words[1]
      } else if words == ["hidden"] {
        isHidden = true
      } else if words.count == 1, let trait = ElementTraits(name: words[0]) {
        traits.formUnion(trait)
      } else {
        return nil
      }
    }
  }
}
