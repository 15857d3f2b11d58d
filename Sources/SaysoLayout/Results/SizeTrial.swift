import SaysoKit

/// Lays the states of one screen out at other text sizes, to find what goes wrong there and to draw it.
package struct SizeTrial {
  /// One state's boxes.
  package struct Subject {
    fileprivate let boxes: (TextSize) -> Box?
    fileprivate let branches: Bool
    fileprivate let isMirrored: Bool

    /// `rebuilding` is for code that asks about the text size, and so has other boxes at each.
    package init(_ box: Box, isMirrored: Bool, rebuilding: ((TextSize) -> Box?)? = nil) {
      boxes = rebuilding ?? { _ in box }
      branches = rebuilding != nil
      self.isMirrored = isMirrored
    }
  }

  /// What makes a fault the same one at another size, or in another state.
  private struct Key: Hashable {
    let kind: LayoutFault.Kind
    let part: LayoutFault.Part
    let other: LayoutFault.Part?
    let restsOnData: Bool

    init(_ fault: LayoutFault) {
      kind = fault.kind == .spills ? .cutOff : fault.kind
      part = fault.part
      restsOnData = fault.doubt == .data
      other = fault.kind == .overlaps ? fault.other : nil
    }
  }

  /// What the default size has, which authors see every day.
  private struct Usual {
    /// What lies outside or over something there is a badge, a drawer or the like.
    private let meant: Set<Key>
    /// A screen that is too long even there is shown in some scroll view that was not read.
    private let overfull: Set<LayoutFault.Cause>

    init(_ faults: [LayoutFault]) {
      meant = Set(faults.filter { [.overlaps, .offScreen, .spills].contains($0.kind) }.map(Key.init))
      overfull = Set(faults.map(\.cause).filter { $0.kind == .noScrolling })
    }

    func excuses(_ fault: LayoutFault) -> Bool { meant.contains(Key(fault)) || overfull.contains(fault.cause) }
  }

  /// The default size, 200% and the largest.
  package static let sizes: [TextSize] = [.large, .doubled, .accessibility5]

  private let device: DeviceScreen
  /// Each with the size at which it is clear.
  private var known: [Key: TextSize] = [:]
  /// What the estimate has had at the largest size.
  private var tried: Set<Key> = []

  package init(on device: DeviceScreen) { self.device = device }

  /// The faults that no earlier state has had as clearly.
  package mutating func newFaults(in subject: Subject) -> [LayoutFault] {
    var estimates: [TextSize: [LayoutFault]] = [:]
    func estimate(at size: TextSize) -> [LayoutFault] {
      let faults = estimates[size] ?? found(in: subject, at: size, isLenient: false).map(\.fault)
      estimates[size] = faults
      return faults
    }
    // Unless the code has another layout for large text, what fits at the largest size fits at all.
    let largest = estimate(at: .accessibility5)
    guard subject.branches || largest.contains(where: { !tried.contains(Key($0)) }) else { return [] }
    tried.formUnion(largest.map(Key.init))
    let usual = Usual(estimate(at: .large))
    let clear = Self.sizes.flatMap { size in found(in: subject, at: size, isLenient: true).map { (size, $0.fault) } }
    let marginal = largest.filter { $0.kind == .cutOff || $0.kind == .spills }.map { fault in
      var doubted = fault
      doubted.doubt = fault.doubt ?? .margin
      return (TextSize.accessibility5, doubted)
    }
    return (clear + marginal).compactMap { size, found in
      let key = Key(found)
      guard !usual.excuses(found), known[key].map({ $0 > size }) ?? true else { return nil }
      known[key] = size
      var fault = found
      fault.clearSize = size
      fault.firstSize = Self.firstSize(upTo: size) { estimate(at: $0).contains { Key($0) == key } }
      fault.isProvenOutOfReach = fault.isProvenOutOfReach && size == .doubled
      return fault
    }
  }

  /// The room of each text that grows.
  package func rooms(in subject: Subject) -> [TextRoom] {
    arrangement(of: subject, at: .accessibility5, isLenient: false).map { RoomSurvey(of: $0).rooms } ?? []
  }

  /// What goes wrong at one size goes wrong at the larger ones, so halving finds the first.
  private static func firstSize(upTo last: TextSize, where isWrong: (TextSize) -> Bool) -> TextSize {
    var sizes = TextSize.allCases.filter { $0 >= .large && $0 <= last }[...]
    while sizes.count > 1 {
      let middle = sizes.startIndex + (sizes.count - 1) / 2
      sizes = isWrong(sizes[middle]) ? sizes[...middle] : sizes[(middle + 1)...]
    }
    return sizes.first ?? last
  }

  /// A picture at each size, with those of the faults outlined that it has.
  package func pictures(of subject: Subject, at sizes: [TextSize]) -> [Picture] {
    guard !sizes.isEmpty else { return [] }
    let usual = Usual(found(in: subject, at: .large, isLenient: false).map(\.fault))
    return sizes.compactMap { picture(of: subject, at: $0, excusing: usual) }
  }

  private func picture(of subject: Subject, at size: TextSize, excusing usual: Usual) -> Picture? {
    let clear = Set(
      found(in: subject, at: size, isLenient: true).map(\.fault).filter { !usual.excuses($0) && $0.doubt == nil }.map(
        Key.init))
    return arrangement(of: subject, at: size, isLenient: false).map { arrangement in
      PictureMaker(
        of: arrangement, showing: FaultFinder(in: arrangement).found.filter { clear.contains(Key($0.fault)) }
      ).picture
    }
  }

  private func found(in subject: Subject, at size: TextSize, isLenient: Bool) -> [FaultFinder.Found] {
    arrangement(of: subject, at: size, isLenient: isLenient).map { FaultFinder(in: $0).found } ?? []
  }

  private func arrangement(of subject: Subject, at size: TextSize, isLenient: Bool) -> Arrangement? {
    subject.boxes(size).map {
      Arrangement(
        of: $0, in: LayoutContext(textSize: size, device: device, isLenient: isLenient), isMirrored: subject.isMirrored)
    }
  }
}
