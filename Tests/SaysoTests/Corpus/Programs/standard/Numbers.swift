// swift-format-ignore-file
import Foundation

func case_integerLimits() -> String { line(Int.max, Int8.min, UInt64.max, UInt16.zero, Int32.bitWidth, Int()) }
func case_integerConversions() -> String { line(Int(-2.9), UInt8("300"), Int("-7f", radix: 16), Int(exactly: 2.5), UInt8(exactly: 9), Int8(clamping: 300), UInt8(truncatingIfNeeded: -1), Int8(bitPattern: 200), UInt16(bigEndian: 1), UInt8(ascii: "a"), Int64(UInt8(7)), Int(Float(2.5))) }
func case_integerProperties() -> String {
  let n: Int16 = -12
  return line(n.description, n.magnitude, n.bitWidth, n.nonzeroBitCount, n.leadingZeroBitCount, n.trailingZeroBitCount, n.byteSwapped, n.bigEndian, n.littleEndian, n.signum(), n.isMultiple(of: 0), n.advanced(by: 20), n.distance(to: 3), n.quotientAndRemainder(dividingBy: 5).remainder, abs(n))
}
func case_integerOverflow() -> String {
  var n: Int8 = 100
  let reports = [n.addingReportingOverflow(100), n.subtractingReportingOverflow(1), n.multipliedReportingOverflow(by: 2), n.dividedReportingOverflow(by: Int8(digits[1] - 1))]
  n.negate()
  return line(reports.map(\.partialValue), reports.map(\.overflow), n + 1, n - 1, n * 1, n / 7, n % 7, n &+ n, n &- 100, n &* 3, n & 12, n | 3, n ^ 5, ~n, -n, n << 1, n >> 70, n &<< 9, n &>> 9, 1 << UInt8(9))
}
func case_realConstants() -> String { line(Double.zero, Float.pi, CGFloat.infinity, Double.nan, Double.ulpOfOne, Float.greatestFiniteMagnitude, Double.leastNonzeroMagnitude, Double.leastNormalMagnitude, Double.minimum(.nan, 1), Double.maximum(1, 2), Double()) }
func case_realConversions() -> String { line(Double(3), Double("1e2"), Double("x"), Float(0.1), Double(Float(0.1)), CGFloat(2) / 4, Float(exactly: 0.1), Double(exactly: 3), TimeInterval(UInt8(3))) }
func case_realProperties() -> String {
  let x = -2.5
  return line(x.description, x.magnitude, x.isNaN, x.isFinite, x.isInfinite, x.isZero, x.isNormal, x.nextUp, x.nextDown, x.ulp, x.sign == .minus, x.sign == .plus, x.squareRoot().isNaN, x.truncatingRemainder(dividingBy: 2), x.remainder(dividingBy: 3), x.advanced(by: 1), x.distance(to: 1), x.isEqual(to: 1), x.isLess(than: 1))
}
func case_rounding() -> String {
  var x = 7.5
  x.round(); x.negate(); x.formTruncatingRemainder(dividingBy: 5)
  let rules: [FloatingPointRoundingRule] = [.up, .down, .towardZero, .awayFromZero, .toNearestOrEven, .toNearestOrAwayFromZero]
  return line(x, rules.map { (-2.5).rounded($0) }, round(2.5), floor(2.5), ceil(2.5), trunc(-2.5), lround(2.5), modf(2.25).1)
}
func case_floats() -> String {
  let x: Float = 0.1
  return line(x + 0.2, x - 1, x * 3, 1 / x, -x, sqrt(x), pow(x, 2), max(x, 1), x / 0 * 0 <= 1)
}
func case_maths() -> String {
  let results: [Double] = [fabs(-2), sqrt(2), cbrt(27), exp(1), exp2(3), log(2), log2(8), log10(1000), sin(1), cos(1), tan(1), asin(1), acos(0), atan(1), tanh(1), fmod(7, 4), hypot(3, 4), atan2(1, 2), pow(2, 0.5)]
  return line(results.map { ($0 * 1000).rounded() }, min(3, 1, 2), max(1, 2.5), max("a", "b"), min(guests[0], guests[1]).name, abs(-0.5), Int(pow(2, 10.0)))
}
func case_durations() -> String {
  let time = Duration.seconds(1.5) + .milliseconds(20) - .microseconds(5) + .nanoseconds(7)
  return line(time.components.seconds, time.components.attoseconds, (time * 2).description, Duration.seconds(3) / 2, Duration.seconds(3) / .seconds(2), time > .zero)
}
