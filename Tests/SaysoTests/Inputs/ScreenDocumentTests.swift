import Foundation
import SaysoKit
import Testing

@MainActor
struct ScreenDocumentTests {
  @Test func aVersionOneDocumentOpensWhole() throws {
    let text = try Paths.text("Tests/SaysoTests/Frozen/version-1.sayso.json")
    #expect(
      Run(["read", "-", "--no-hints"], input: text).heard == [
        "Hello ‹user.name›, Heading level 1", "Totals, Say bonjour, 3, Due, Friday, dimmed, Button, Expanded",
        "‹label›, Optional, Text field",
      ])
    let screen = try JSONDecoder().decode(Screen.self, from: Data(text.utf8))
    let written = try JSONSerialization.jsonObject(with: JSONEncoder().encode(screen)) as? NSDictionary
    #expect(written == (try JSONSerialization.jsonObject(with: Data(text.utf8)) as? NSDictionary))
  }

  @Test(arguments: ["read", "audit", "export"], [[], ["--screen", "Settings"]])
  func anExportReadsAndAuditsAsItsSourceDid(command: String, selection: [String]) throws {
    let document = Run(["export", Paths.pantry] + selection).output
    // A document has no source to point into or to edit.
    let options = ["--format", "json"] + (command == "audit" ? ["--no-edits"] : [])
    let outputs = [
      Run([command, "-"] + options, input: document), Run([command, Paths.pantry] + options + selection),
    ].map { run in
      run.output.split(separator: "\n").filter {
        command != "audit" || !$0.contains(/"(id|column|endColumn|endLine)" :/)
      }
    }
    #expect(outputs[0] == outputs[1])
  }

  @Test(arguments: [
    (
      "{\"root\": {\n\"traits\": [\"buton\"]}}",
      "-:2: the screen document is not valid at \"traits\": \"buton\" is no trait. Did you mean button?"
    ),
    ("{\"root\": {\"children\": [\n{},\n{\"frame\": [1, 2]}]}}", "-:3: the screen document is not valid at \"frame\""),
    ("{\"formatVersion\": 2, \"root\": {}}", "needs a newer Sayso"),
    (
      "{\"formatVersion\": 1, \"root\": {\n\"lable\": \"A\"}}",
      "-:2: \"lable\" is no key of a node. Did you mean label?"
    ),
  ])
  func aMistakeIsNamedWithItsLine(document: String, message: String) {
    #expect(Run(["read", "-"], input: document).errors.contains(message))
  }
}
