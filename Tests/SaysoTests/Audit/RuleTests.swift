import SaysoAudit
import SaysoKit
import Testing

@MainActor
struct RuleTests {
  @Test(arguments: Rule.all.map(\.id))
  func aRuleFindsItsBadExampleAndNoRuleFindsItsGoodOne(id: String) throws {
    let rule = try #require(Rule.all.first { $0.id == id })
    #expect(
      Audit.findings(in: rule.screens(showing: rule.bad), options: SpeechOptions(), rules: Rule.all).contains {
        $0.rule == id
      })
    #expect(Audit.findings(in: rule.screens(showing: rule.good), options: SpeechOptions(), rules: Rule.all) == [])
  }

  @Test(arguments: Rule.all.map(\.id))
  func theCorpusHasACaseThatARuleFindsAndOneThatMendsIt(id: String) {
    let isFound = Corpus.cases.contains { $0.markers.contains { $0.kind.isFinding && $0.text == id } }
    let isMended = Corpus.cases.contains { $0.mendedRule == id }
    #expect(isFound, "no case has a marker such as // warning: \(id)")
    #expect(isMended, "no case has the line mends: \(id)")
  }

  @Test func theManualPageIsCurrent() throws {
    #expect(
      try Paths.text("docs/rules.md") == Run(["rules", "--format", "markdown"]).output,
      "sayso rules --format markdown --output docs/rules.md")
  }

  @Test func whatCodeMayChangeIsNeverAnError() throws {
    let buttons = "<button id=\"a\"/>\n<button id=\"b\"/>\n<button customClass=\"Fancy\" id=\"c\"/>"
    let run = try Run(
      "audit", files: ["A.xib": xib(buttons, outlets: #"<outlet property="x" destination="b"/>"#)], "--all")
    #expect(
      run.findings == [
        "4 error control-without-label", "5 review control-without-label", "6 review control-without-label",
      ])
  }

  @Test func anUnknownLabelIsNoFinding() {
    #expect(
      Audit.findings(in: [Screen(elements: [ScreenElement(traits: .button).with { $0.unknown = [.label] }])]) == [])
  }

  @Test(arguments: ["iPhone", "eBay", "example.com", "Open report.pdf", "U.S."])
  func ordinaryNamesAreNotIdentifiers(label: String) {
    #expect(Audit.findings(in: [Screen(elements: [ScreenElement(label: SpokenText(label), traits: .button)])]) == [])
  }

  @Test func aTapOnABackdropIsNotAControl() throws {
    func view(_ id: String, height: Int) -> String {
      #"<view id="\#(id)"><rect key="frame" width="390" height="\#(height)"/><connections><outletCollection property="gestureRecognizers" destination="tap"/></connections></view>"#
    }
    let file = xib(view("a", height: 844) + "\n" + view("b", height: 44), objects: #"<tapGestureRecognizer id="tap"/>"#)
    #expect(try Run("audit", files: ["A.xib": file]).findings == ["5 warning tappable-without-role"])
  }

  @Test(arguments: [(18.0, false, Severity.error), (18, true, .warning), (60, false, .review)])
  func aSmallTargetIsGradedBySpacingAndEvidence(gap: Double, isEstimate: Bool, expected: Severity) {
    let buttons = [0, gap].map { x in
      ScreenElement(label: "Day \(Int(x))", traits: .button, frame: ScreenRect(x: x, y: 0, width: 16, height: 16)).with
      {
        $0.assumed = isEstimate ? [.frame] : []
      }
    }
    #expect(Audit.findings(in: [Screen(elements: buttons)]).map(\.severity) == [expected, expected])
  }
}
