import Foundation
import SaysoProject

extension Data {
  /// Writes the file whole or not at all.
  func save(to path: String) throws(Failure) {
    let url = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let type = FileAttributeType(ofFileAt: url)
    guard type != .typeDirectory else { throw Failure("cannot write \(path): it is a folder.") }
    guard FileManager.default.fileExists(atPath: url.deletingLastPathComponent().path) else {
      throw Failure("cannot write \(path): its folder does not exist.")
    }
    do {
      // Replacing a device such as /dev/null with a new file would break it for everyone.
      guard type == nil || type == .typeRegular else {
        return try FileHandle(forWritingTo: url).write(contentsOf: self)
      }
      let old = try? FileManager.default.attributesOfItem(atPath: url.path)
      try write(to: url, options: .atomic)
      // Only root may give a file away, and only root's files would have changed hands.
      for key in [FileAttributeKey.ownerAccountID, .groupOwnerAccountID, .posixPermissions] {
        if let value = old?[key] { try? FileManager.default.setAttributes([key: value], ofItemAtPath: url.path) }
      }
    } catch {
      throw Failure("cannot write \(path): \(error.cause).")
    }
  }
}

extension FileAttributeType {
  init?(ofFileAt url: URL) {
    guard let type = (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? Self else { return nil }
    self = type
  }
}

extension Error {
  /// The `errno` behind one of Foundation's errors.
  var systemCode: Int32? {
    let underlying = ((self as NSError).userInfo[NSUnderlyingErrorKey] as? any Error ?? self) as NSError
    return underlying.domain == NSPOSIXErrorDomain ? Int32(exactly: underlying.code) : nil
  }

  /// In the system's own words, since Foundation's can be "The operation could not be completed".
  var cause: String { systemCode.map { String(cString: strerror($0)) } ?? localizedDescription }
}

extension String {
  /// Whether this path leads to a folder.
  var isFolder: Bool { FileAttributeType(ofFileAt: URL(fileURLWithPath: realPath)) == .typeDirectory }
}
