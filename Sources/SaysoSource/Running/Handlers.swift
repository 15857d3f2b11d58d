import SaysoKit

/// What an element does when VoiceOver acts on it.
struct Handlers {
  typealias Action = () throws -> Void

  var activate: Action?
  /// For a touch on the element or on anything inside it.
  var tap: Action?
  var adjust: ((_ upwards: Bool) throws -> Void)?
  /// These return whether they handled it, and otherwise leave it to the containers.
  var escape: (() throws -> Bool)?
  var magicTap: (() throws -> Bool)?
  var scroll: ((PageDirection) throws -> Bool)?
  var custom: [Action] = []
  var insertText: ((String) throws -> Void)?
}
