// swift-format-ignore-file
import Foundation

func case_optionals() -> String {
  var name = Optional("a")
  return line(name.map { $0 + "b" }, name.flatMap { Int($0) }, Optional<Double>.some(1), Optional<Int>.none, "\(name as Any)", name.take(), name)
}
func case_results() -> String {
  let good = Result<Int, Snag>.success(2), bad = Result<Int, Snag>.failure(.lost(3))
  let mended = bad.flatMapError { _ -> Result<Int, Snag> in .success(0) }
  let caught = Result<Int, any Error> { throw Snag.late }
  return line(try? good.map { $0 * 2 }.get(), try? good.flatMap { _ in bad }.get(), try? mended.get(), try? good.mapError { _ in Snag.late }.get(), try? caught.get())
}
func case_aMethodKeepsItsReceiver() -> String {
  var text = "a"
  let starts = text.hasPrefix(_:)
  text = "b"
  return line(starts("a"))
}
func case_truths() -> String {
  var flag = Bool()
  flag.toggle()
  return line(flag.description, Bool("false"), Bool("no"))
}
func case_identities() -> String {
  final class Token {}
  let a = Token(), b = Token()
  return line(Set([a, b, a].map(ObjectIdentifier.init)).count, ObjectIdentifier(Int.self) == ObjectIdentifier(Token.self), AnyHashable(1) == AnyHashable(1))
}
func case_functionsThatNobodyHears() -> String {
  var a = 1, b = 2
  print("", terminator: ""); debugPrint(terminator: ""); assert(a < b); precondition(a < b, "never")
  swap(&a, &b)
  return line(a, b, withExtendedLifetime(a) { 3 }, withoutActuallyEscaping({ 4 }) { $0() })
}
