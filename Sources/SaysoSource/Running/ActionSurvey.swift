import SaysoEvaluator
import SaysoKit
import SaysoSyntax

/// Finds what an action does from the names in its code, and in the code that it calls. Nothing is run.
struct ActionSurvey {
  /// Code, with the object or the type that its own names belong to.
  private struct Piece {
    let uses: Uses
    let type: TypeInfo?
    let object: Instance?
  }

  private static let mostPieces = 12
  private static let players: Set<String> = [
    "AVAudioPlayer", "AVPlayer", "AVQueuePlayer", "AVAudioPlayerNode", "AVSpeechSynthesizer", "MPMusicPlayerController",
  ]
  private static let soundStarters: Set<String> = ["play", "playImmediately", "speak"]
  private static let mutators: Set<String> = ["toggle", "insert", "remove", "append", "removeAll"]
  private static let navigators: Set<String> = [
    "pushViewController", "present", "performSegue", "showDetailViewController",
  ]

  private let interpreter: Interpreter
  private var pending: [Piece] = []
  private var seen: Set<ObjectIdentifier> = []
  private var writes: Set<String> = []
  private var found = TouchResponse()
  /// Every name that it uses.
  private(set) var names: Set<String> = []
  private(set) var calls: Set<String> = []

  init(of actions: [Function], in interpreter: Interpreter) {
    self.interpreter = interpreter
    for action in actions { add(action) }
    follow()
  }

  init(of method: Member, on object: Instance, in interpreter: Interpreter) {
    self.interpreter = interpreter
    add(method, on: object)
    follow()
  }

  /// `nil` for a value that is no code of the app's.
  static func response(to action: Value?, in interpreter: Interpreter) -> TouchResponse? {
    action?.function.flatMap { ActionSurvey(of: [$0], in: interpreter).response }
  }

  /// `nil` if nothing was found.
  var response: TouchResponse? {
    var response = found
    response.writes = writes.sorted()
    return response == TouchResponse() ? nil : response
  }

  private mutating func add(_ function: Function) {
    let (member, receiver) = function.home
    guard let uses = function.uses else { return member.map { add($0, on: receiver?.object) } ?? () }
    guard seen.insert(ObjectIdentifier(function)).inserted else { return }
    pending.append(Piece(uses: uses, type: receiver?.object?.type ?? member?.owner, object: receiver?.object))
  }

  private mutating func add(_ member: Member, on object: Instance?) {
    guard member.kind == .function, let body = member.body, seen.insert(ObjectIdentifier(member)).inserted else {
      return
    }
    interpreter.depend(on: member.site.file)
    pending.append(Piece(uses: body.uses, type: object?.type ?? member.owner, object: object))
  }

  private mutating func follow() {
    var position = 0
    while position < Self.mostPieces, let piece = pending[safe: position] {
      for use in piece.uses.all { note(use, in: piece) }
      position += 1
    }
  }

  private mutating func note(_ use: Use, in piece: Piece) {
    let path = use.ownPath.filter { $0 != "wrappedValue" }
    names.formUnion(path)
    if path.contains("location") { found.followsFinger = true }
    if use.kind == .write, let name = path.last { writes.insert(name) }
    guard use.kind == .call else { return }
    calls.insert(use.name)
    let owners = path.dropLast()
    if Self.mutators.contains(use.name), let changed = owners.last { writes.insert(changed) }
    if Self.navigators.contains(use.name) { found.leadsOn = true }
    let target = receiver(at: owners, in: piece)
    if Self.soundStarters.contains(use.name), target.isPlayer { found.startsSound = true }
    let namesakes = target.type?.members(named: use.name) ?? []
    let fitting = namesakes.count > 1 ? namesakes.filter { $0.parameters.first?.label == use.firstLabel } : []
    for member in fitting.isEmpty ? namesakes : fitting {
      add(member, on: target.object)
      if member.isStored, let closure = target.object?[member]?.function { add(closure) }
    }
  }

  /// What a chain of properties leads to, as far as declarations and stored objects say.
  private func receiver(at path: ArraySlice<String>, in piece: Piece) -> (
    type: TypeInfo?, object: Instance?, isPlayer: Bool
  ) {
    var type = piece.type
    var object = piece.object
    for name in path {
      guard let property = type?.members(named: name).first(where: { $0.kind == .property }) else {
        guard name == path.first, let named = interpreter.index.types(named: name).first else {
          return (nil, nil, path.count == 1 && Self.players.contains(where: piece.uses.mentions))
        }
        type = named
        object = nil
        continue
      }
      let declared = property.type?.name ?? property.initialValue?.uses.all.first?.path.first ?? ""
      if Self.players.contains(declared) { return (nil, nil, true) }
      object = object?[property]?.object
      type = object?.type ?? interpreter.index.type(named: declared, in: type, from: property.site.file)
    }
    return (type, object, false)
  }
}
