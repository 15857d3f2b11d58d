import SaysoProject
import SaysoReports

extension SourceLines {
  package convenience init(of snapshot: Snapshot) {
    let files = Dictionary(snapshot.files.filter { $0.url != nil }.map { ($0.path, $0) }) { first, _ in first }
    let texts = SnapshotReader(of: snapshot)
    self.init(
      place: { path in
        guard let file = files[path], let url = file.url else { return nil }
        return Place(absolutePath: url.path, relativePath: snapshot.pathForServices(of: file))
      },
      text: { path in
        files[path].flatMap { try? texts.text(of: $0).text }
      })
  }
}
