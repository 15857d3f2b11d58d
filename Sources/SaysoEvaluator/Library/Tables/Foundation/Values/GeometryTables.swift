import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// `CGPoint`, `CGSize` and `CGRect`.
enum GeometryTables {
  static let all: [LibraryTable] = [points, sizes, rectangles]

  private static let points = LibraryTable("CGPoint", of: CGPoint.self, conformsTo: ["Equatable"]) { table in
    table.constants(["zero": .zero])
    table.function("()") { _ in CGPoint.zero }
    table.function("(x:y:)") { call in try CGPoint(x: call[0] as Double, y: call[1] as Double) }
    table.variable("x", \.x.native)
    table.variable("y", \.y.native)
  }

  private static let sizes = LibraryTable("CGSize", of: CGSize.self, conformsTo: ["Equatable"]) { table in
    table.constants(["zero": .zero])
    table.function("()") { _ in CGSize.zero }
    table.function("(width:height:)") { call in try CGSize(width: call[0] as Double, height: call[1] as Double) }
    table.variable("width", \.width.native)
    table.variable("height", \.height.native)
  }

  private static let rectangles = LibraryTable("CGRect", of: CGRect.self, conformsTo: ["Equatable"]) { table in
    table.constants(["zero": .zero, "null": .null])
    table.function("()") { _ in CGRect.zero }
    table.function("(origin:size:)") { call in try CGRect(origin: call[0], size: call[1]) }
    table.function("(x:y:width:height:)") { call in
      try CGRect(x: call[0] as Double, y: call[1] as Double, width: call[2] as Double, height: call[3] as Double)
    }
    table.variable("origin", \.origin)
    table.variable("size", \.size)
    let measures: KeyValuePairs<String, KeyPath<CGRect, CGFloat> & Sendable> = [
      "width": \.width, "height": \.height, "minX": \.minX, "midX": \.midX, "maxX": \.maxX, "minY": \.minY,
      "midY": \.midY, "maxY": \.maxY,
    ]
    for (name, path) in measures { table.property(name) { Double($0[keyPath: path]) } }
    table.property("isEmpty") { $0.isEmpty }
    table.property("isNull") { $0.isNull }
    table.property("integral") { $0.integral }
    table.property("standardized") { $0.standardized }
    table.method("insetBy(dx:dy:)") { frame, call in
      try frame.insetBy(dx: CGFloat(call[0] as Double), dy: CGFloat(call[1] as Double))
    }
    table.method("offsetBy(dx:dy:)") { frame, call in
      try frame.offsetBy(dx: CGFloat(call[0] as Double), dy: CGFloat(call[1] as Double))
    }
    table.method("union(_:)") { frame, call in frame.union(try call[0]) }
    table.method("intersection(_:)") { frame, call in frame.intersection(try call[0]) }
    table.method("intersects(_:)") { frame, call in frame.intersects(try call[0]) }
    table.method("contains(_:)") { frame, call in frame.contains(try call[0] as CGPoint) }
    table.method("contains(_:)") { frame, call in frame.contains(try call[0] as CGRect) }
  }
}

extension CGPoint: NativeValue {}
extension CGSize: NativeValue {}
extension CGRect: NativeValue {}
