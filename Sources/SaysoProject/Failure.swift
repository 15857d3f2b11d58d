/// Something that stops a command before it has a result. The exit status is 2.
package struct Failure: Error {
  package let message: String

  package init(_ message: String) { self.message = message }
}
