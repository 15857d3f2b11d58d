import Foundation

/// Joins WAV files of 16-bit mono samples at 22,050 Hz, which both speech programs are asked for.
struct WaveFile {
  private static let rate: UInt32 = 22050
  private var samples = Data()

  /// Adds the samples of another file. Returns false if it holds none.
  mutating func append(_ file: Data) -> Bool {
    var rest = file.dropFirst(12)
    while rest.count >= 8 {
      let size = rest.dropFirst(4).prefix(4).reversed().reduce(0) { $0 << 8 | Int($1) }
      if rest.starts(with: "data".utf8) {
        samples += rest.dropFirst(8).prefix(size)
        return true
      }
      rest = rest.dropFirst(8 + size + size % 2)
    }
    return false
  }

  mutating func appendSilence(seconds: Double) { samples += Data(count: Int(seconds * Double(Self.rate)) * 2) }

  var data: Data {
    func bytes(_ value: some FixedWidthInteger) -> Data { withUnsafeBytes(of: value.littleEndian) { Data($0) } }
    let format = [
      bytes(UInt16(1)), bytes(UInt16(1)), bytes(Self.rate), bytes(Self.rate * 2), bytes(UInt16(2)), bytes(UInt16(16)),
    ]
    let header = [
      Data("RIFF".utf8), bytes(UInt32(clamping: samples.count + 36)), Data("WAVEfmt ".utf8), bytes(UInt32(16)),
    ]
    return Data((header + format + [Data("data".utf8), bytes(UInt32(clamping: samples.count))]).joined()) + samples
  }
}
