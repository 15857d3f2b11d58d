import SaysoEvaluator
import SaysoKit

/// Gives objects the ids of their elements, which survive edits elsewhere so that two versions can be compared.
final class ElementIDs {
  private var counts: [Fingerprint: Int] = [:]
  private var objects: [String: Instance] = [:]

  /// An id that comes from Interface Builder or from the line that creates the object, and not from its number.
  func id(of instance: Instance) -> String {
    let record = instance.record
    if let known = record.id { return known }
    let line = instance.site?.fingerprint ?? Fingerprint()
    let base = record.design.map { Fingerprint($0.id) } ?? line.adding(record.holder?.name ?? instance.typeName)
    let count = counts[base, default: 0] + 1
    counts[base] = count
    let id = count == 1 ? record.design?.id ?? base.description : base.adding(count).description
    assign(id, to: instance)
    return id
  }

  func assign(_ id: String, to instance: Instance) {
    instance.record.id = id
    objects[id] = instance
  }

  func object(withID id: String) -> Instance? { objects[id] }
}
