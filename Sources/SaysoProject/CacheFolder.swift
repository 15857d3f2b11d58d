import Foundation
import SaysoInput
import SaysoKit

/// Keeps bytes between runs, one file to a key. Whatever is wrong with the folder only costs time.
package struct CacheFolder: Sendable {
  private static let pathExtension = "sayso-cache"

  private let url: URL
  private let mostBytes: Int

  /// `SAYSO_CACHE_DIR`, or else a folder in the user's cache folder.
  package static var standardURL: URL? {
    ProcessInfo.processInfo.environment["SAYSO_CACHE_DIR"].flatMap { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }
      ?? FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask).first?.appendingPathComponent("sayso")
  }

  package init(at url: URL, mostBytes: Int = Limits.cacheBytes) {
    self.url = url
    self.mostBytes = mostBytes
  }

  /// Empty if there is nothing for the key.
  package func bytes(for key: Fingerprint) -> [UInt8] {
    Array((try? TextFile.contents(of: file(for: key), shownAs: "")) ?? Data())
  }

  /// Replaces the file at once, so that runs side by side see one whole version or another.
  package func save(_ bytes: [UInt8], for key: Fingerprint) {
    try? FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    try? Data(bytes).write(to: file(for: key), options: .atomic)
    removeOldest()
  }

  private func file(for key: Fingerprint) -> URL {
    // A new build of Sayso may read the same code differently.
    let program = FileStamp(ofFileAt: Bundle.main.executablePath ?? "")
    return url.appendingPathComponent("\(key.adding(program.size).adding(program.changed)).\(Self.pathExtension)")
  }

  private func removeOldest() {
    let all = (try? FileManager.default.contentsOfDirectory(at: url, includingPropertiesForKeys: nil)) ?? []
    let own = all.filter { $0.pathExtension == Self.pathExtension }.map {
      (url: $0, stamp: FileStamp(ofFileAt: $0.path))
    }
    var total = 0
    for (url, stamp) in own.sorted(by: { $0.stamp.changed > $1.stamp.changed }) {
      total += stamp.size
      if total > mostBytes { try? FileManager.default.removeItem(at: url) }
    }
  }
}
