/// Why code that is not followed may change a view.
package enum ViewDoubt: Hashable, Sendable {
  case outlet, tag, template
  /// It is not known whether UIKit names a button by these.
  case backgroundImage, leftoverTitle
  case customClass(String)
  case attribute(key: String)
  /// It is a part of a view that is in doubt, such as a segment.
  indirect case container(ViewDoubt)
  /// One that running the code does not settle.
  case other(String)

  /// For people.
  package var reason: String {
    switch self {
    case .outlet: "code may change it through its outlet"
    case .tag: "code may find it by its tag and change it"
    case .template: "code fills in this prototype cell"
    case .backgroundImage: "a background image may not name its button"
    case .leftoverTitle: "a title left over beside a configuration may not be used"
    case .customClass(let name): "\(name) may change it"
    case .attribute(let key): "the runtime attribute \(key) may change it"
    case .container(let doubt): doubt.reason
    case .other(let reason): reason
    }
  }
}
