/// A struct or object of the project, or one that a framework models.
package final class Instance {
  package let type: TypeInfo?
  /// The nearest class that is not the project's.
  package let externalClass: String?
  package let isReference: Bool
  package let site: Span?
  /// The stored properties that have a value so far. The others get theirs when they are first read.
  package var fields: [String: Value] = [:]
  /// Where each property that has been assigned to since the initialiser was assigned last.
  package var writes: [String: Span] = [:]
  /// Whatever a framework keeps with the instance.
  package var attachment: AnyObject?
  var isInitializing: Bool = false
  /// The properties whose observers or initial values are being run.
  var busy: [String] = []

  init(type: TypeInfo?, externalClass: String?, isReference: Bool, site: Span?) {
    self.type = type
    self.externalClass = externalClass
    self.isReference = isReference
    self.site = site
  }

  package var typeName: String { type?.name ?? externalClass ?? "object" }

  package func copy() -> Instance {
    let copy = Instance(type: type, externalClass: externalClass, isReference: isReference, site: site)
    (copy.fields, copy.writes, copy.attachment, copy.isInitializing, copy.busy) = (
      fields, writes, attachment, isInitializing, busy
    )
    return copy
  }
}
