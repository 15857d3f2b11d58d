import SaysoEvaluator
import SaysoKit
import SaysoSyntax

/// A function that makes, fills or shows a view, and so can be run by itself if no state of a screen has come to it.
struct Builder: Sendable {
  enum Job: Sendable {
    case givesSwiftUIView, givesUIKitView
    /// It is given a cell, at this position among its parameters.
    case fillsCell(Int, TypeInfo)
    /// It makes a view, and adds it to the view or controller that it is given at this position.
    case showsView(Int)
  }

  let member: Member
  let owner: TypeInfo
  let job: Job

  init?(_ member: Member, of owner: TypeInfo, in index: SourceIndex) {
    guard member.body != nil, member.kind != .initializer, !member.modifiers.contains(.override),
      let job = Self.job(of: member, of: owner, in: index)
    else { return nil }
    self.member = member
    self.owner = owner
    self.job = job
  }

  private static func job(of member: Member, of owner: TypeInfo, in index: SourceIndex) -> Job? {
    func type(_ name: TypeName?) -> TypeInfo? {
      name.flatMap { index.type(named: $0.name, in: owner, from: member.site.file) }
    }
    if member.type?.name == "View" {
      return owner.inherits(from: "View") && member.name != "body" ? .givesSwiftUIView : nil
    }
    guard member.kind == .function, owner.isReference, Callback(rawValue: member.name) == nil else { return nil }
    if let result = member.type {
      return ["UIBarButtonItem", "UIButton"].contains(result.name) ? .givesUIKitView : nil
    }
    for (position, parameter) in member.parameters.enumerated() {
      guard let cell = type(parameter.type), ["UITableViewCell", "UICollectionViewCell"].contains(where: cell.inherits)
      else {
        continue
      }
      // A delegate's method is told of an event by the cell.
      let isFilled = member.body?.uses.all.contains { $0.kind == .write && $0.path.first == parameter.name } == true
      return isFilled ? .fillsCell(position, cell) : nil
    }
    guard !owner.inherits(from: "UIView"), member.body?.uses.calls("addSubview") == true else { return nil }
    return member.parameters.firstIndex { ["UIView", "UIViewController"].contains($0.type.name) }.map(Job.showsView)
  }

  /// Runs it on an unknown object, with stand-ins for its arguments. `given` takes the place of one.
  func run(in session: Session, giving given: (position: Int, value: Value)? = nil) throws -> Value? {
    let interpreter = session.interpreter
    let receiver =
      member.isStatic ? Value.type(ValueType(owner)) : .outside("self", type: ValueType(owner), at: member.site)
    guard member.kind == .function else {
      return try session.attempt { try interpreter.member(member.name, of: receiver, at: member.site) }
    }
    let arguments = member.parameters.enumerated().compactMap { position, parameter -> Argument? in
      if let given, given.position == position { return Argument(parameter.label, given.value) }
      guard parameter.isRequired else { return nil }
      return Argument(parameter.label, interpreter.standIn(named: parameter.name, type: parameter.type, for: member))
    }
    return try session.attempt { try interpreter.invoke(member, on: receiver, with: arguments, at: member.site).result }
  }
}

extension SourceProject {
  /// The builders that none of the runs has come to, each as a subject.
  package func builders(besides usage: Usage, in paths: Set<String>?) -> [Subject] {
    index.types.filter { !$0.isExternal && !$0.isPreview }.flatMap { type in
      type.declared.filter { paths?.contains($0.site.file.path) != false && !usage.members.contains($0.identity) }
        .compactMap { member in
          Builder(member, of: type, in: index).map {
            Subject(kind: .builder($0), name: type.qualifiedName, origin: member.site.origin)
          }
        }
    }
  }
}

extension Member {
  /// The same in every run, and after edits that move it.
  var identity: UInt64 {
    parameters.reduce(Fingerprint(site.file.path).adding(name)) { $0.adding($1.label ?? "").adding($1.type.name) }.value
  }
}
