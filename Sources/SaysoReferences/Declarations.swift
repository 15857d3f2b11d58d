import SaysoKit
import SaysoSyntax
import SaysoViews

/// A project's declarations and scenes, with the ways of looking them up that references need.
package final class Declarations: @unchecked Sendable {
  package let index: SourceIndex
  let scenes: SceneGraph
  /// In the order of their files and lines.
  package let members: [Member]
  private let membersByName: [Fingerprint: [Member]]
  private let membersByFile: [String: [(member: Member, lines: ClosedRange<Int>)]]
  private let roles: [ObjectIdentifier: TypeRole]

  package init(index: SourceIndex, scenes: SceneGraph) {
    self.index = index
    self.scenes = scenes
    members = index.files.flatMap(\.declaredMembers)
    membersByName = Dictionary(grouping: members, by: \.symbol.key)
    let placed = members.map { member in
      let first = member.site.origin.line
      return (member: member, lines: first...member.allCode.map(\.span.lines.upperBound).reduce(first, max))
    }
    membersByFile = Dictionary(grouping: placed, by: \.member.site.file.path)
    roles = Dictionary(index.types.map { (ObjectIdentifier($0), TypeRole(of: $0)) }) { first, _ in first }
  }

  func role(of type: TypeInfo) -> TypeRole { roles[ObjectIdentifier(type)] ?? TypeRole(of: type) }

  func members(named name: Fingerprint) -> [Member] { membersByName[name] ?? [] }

  /// The members whose declarations take in the line. Several can share one.
  package func members(at origin: SourceOrigin) -> [Member] {
    (membersByFile[origin.file] ?? []).filter { $0.lines.contains(origin.line) }.map(\.member)
  }

  /// The scene whose XML takes in the line.
  package func scene(at origin: SourceOrigin) -> SceneGraph.Address? {
    guard scenes.documents.contains(where: { $0.path == origin.file }) else { return nil }
    return scenes.addresses.filter { scenes[$0].origin.file == origin.file && scenes[$0].origin.line <= origin.line }
      .max { scenes[$0].origin.line < scenes[$1].origin.line }
  }

  /// The class that Interface Builder means: of several with the name, the nearest in the folder tree.
  func swiftClass(named name: String?, for path: String) -> TypeInfo? {
    name.flatMap { index.types(named: $0).filter { $0.kind == .class }.nearest(to: path) { $0.site.file.path } }
  }

  package func swiftClass(of scene: SceneGraph.Address) -> TypeInfo? {
    swiftClass(named: scenes[scene].customClass, for: scenes[scene].origin.file)
  }

  /// The names of the classes of a scene and of all that is in it.
  func classNames(in scene: SceneGraph.Address) -> [String] {
    let controller = scenes[scene]
    return ([controller.customClass] + controller.rootViews.flatMap(\.subtree).map(\.customClass)).compactMap { $0 }
  }

  func scene(_ id: String?, besides scene: SceneGraph.Address) -> SceneGraph.Address? {
    scenes.address(of: id, in: scene.document).flatMap(scenes.resolved)
  }

  func firstScenes(ofStoryboardsWhere isWanted: (String) -> Bool) -> [SceneGraph.Address] {
    scenes.documents.enumerated().filter { isWanted($1.name) }.compactMap { position, document in
      scenes.address(of: document.initialController, in: position).flatMap(scenes.resolved)
    }
  }
}
