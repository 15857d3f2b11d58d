import Foundation

/// Steps between absolute paths. `URL` would ask the disk at each of them.
extension String {
  package var folderPath: String {
    guard let slash = utf8.lastIndex(of: UInt8(ascii: "/")), slash > startIndex else { return "/" }
    return String(self[..<slash])
  }

  var lastPathPart: String {
    utf8.lastIndex(of: UInt8(ascii: "/")).map { String(decoding: utf8[$0...].dropFirst(), as: UTF8.self) } ?? self
  }

  var pathAndFoldersAbove: some Sequence<String> { sequence(first: self) { $0 == "/" ? nil : $0.folderPath } }

  func joining(_ name: String) -> String { hasSuffix("/") ? self + name : self + "/" + name }

  /// The last part, without its extension.
  package var stem: String {
    let name = lastPathPart
    return String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)])
  }

  /// Where a path leads from this folder. It may be absolute, or have `.` and `..` in it.
  func resolving(_ path: String) -> String {
    path.utf8.split(separator: UInt8(ascii: "/")).reduce(path.hasPrefix("/") ? "/" : self) { folder, bytes in
      let part = String(decoding: bytes, as: UTF8.self)
      return part == "." ? folder : part == ".." ? folder.folderPath : folder.joining(part)
    }
  }

  /// The rest of the path, if it lies inside the folder.
  package func path(below folder: String) -> String? {
    let prefix = folder.joining("").utf8
    return utf8.starts(with: prefix) ? String(decoding: utf8.dropFirst(prefix.count), as: UTF8.self) : nil
  }

  /// For an Xcode project or workspace, the folder that holds it. Any other path stays as it is.
  package var orFolderOfProject: String {
    let path = NSString(string: self)
    guard ["xcodeproj", "xcworkspace"].contains(path.pathExtension) else { return self }
    return path.deletingLastPathComponent.isEmpty ? "." : path.deletingLastPathComponent
  }

  /// The absolute path with no link in it. Its last part need not exist.
  ///
  /// On a Mac, `URL.resolvingSymlinksInPath()` leaves the links `/tmp` and `/var` in place.
  package var realPath: String {
    guard let resolved = realpath(self, nil) else {
      let url = URL(fileURLWithPath: self).standardizedFileURL
      return url.path == "/" ? url.path : url.path.folderPath.realPath.joining(url.lastPathComponent)
    }
    defer { free(resolved) }
    return String(cString: resolved)
  }
}
