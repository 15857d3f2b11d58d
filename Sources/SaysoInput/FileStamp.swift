import Foundation

/// A file's size and time of last change, or zeros if there is no such file.
package struct FileStamp: Equatable, Sendable {
  package let size: Int
  package let changed: Int

  package init(ofFileAt path: String) {
    var status = stat()
    _ = stat(path, &status)
    self.init(status)
  }

  package init(_ status: stat) {
    #if os(Linux)
      let time = status.st_mtim
    #else
      let time = status.st_mtimespec
    #endif
    (size, changed) = (Int(status.st_size), time.tv_sec &* 1_000_000_000 &+ time.tv_nsec)
  }
}
