import Testing

/// A XIB whose one view holds the given subviews, which start on line 4.
func xib(_ subviews: String, outlets: String = "", objects: String = "") -> String {
  """
  <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
  <placeholder placeholderIdentifier="IBFilesOwner" id="-1"><connections>\(outlets)</connections></placeholder>
  <view id="root"><rect key="frame" width="390" height="844"/><subviews>
  \(subviews)
  </subviews></view>\(objects)</objects></document>
  """
}

func storyboard(_ controllers: String..., initial: String = "") -> String {
  """
  <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch" initialViewController="\(initial)">
  <scenes>\(controllers.map { "<scene><objects>\($0)</objects></scene>" }.joined(separator: "\n"))</scenes></document>
  """
}

@MainActor
struct InterfaceBuilderTests {
  @Test(
    arguments: [
      (#"<label text="Total" id="a"/><label id="b"/><imageView image="logo" id="c"/>"#, ["Total"]),
      (#"<label text="Gone" hidden="YES" id="a"/><label text="Clear" alpha="0.0" id="b"/>"#, []),
      (
        #"<label id="a"><attributedString key="attributedText"><fragment content="Rich "/><fragment content="text"/></attributedString></label>"#,
        ["Rich text"]
      ),
      (
        #"<button enabled="NO" id="a"><state key="normal" image="nav_cast_off"/></button>"#,
        ["nav cast off, dimmed, Button"]
      ),
      (
        #"<button id="a"><state key="normal" title="Button"/><buttonConfiguration key="configuration" title="Save"/></button>"#,
        ["Save, Button"]
      ),
      (#"<button id="a"><state key="normal" image="plus" catalog="system"/></button>"#, ["Add, Button"]),
      (#"<button id="a"><state key="normal" image="leaf" catalog="system"/></button>"#, ["‹symbol leaf›, Button"]),
      (#"<slider value="15" minValue="10" maxValue="30" id="a"/>"#, ["25%, adjustable"]),
      (#"<pageControl numberOfPages="3" currentPage="1" id="a"/>"#, ["page 2 of 3, adjustable"]),
      (
        #"<textField text="abc" id="a"><textInputTraits key="textInputTraits" secureTextEntry="YES"/></textField>"#,
        ["•••, Secure text field"]
      ),
      (
        #"<toolbar id="a"><items><barButtonItem systemItem="action" id="b"/><barButtonItem systemItem="flexibleSpace" id="c"/></items></toolbar>"#,
        ["Share, Button"]
      ),
      (
        #"<tableView id="a"/><wkWebView id="b"/>"#, ["‹rows›", "‹web content›"]
      ),
      (
        #"<view id="a"><subviews><label text="In" id="b"/></subviews><accessibility key="accessibilityConfiguration" label="Card"><bool key="isElement" value="YES"/></accessibility></view>"#,
        ["Card"]
      ),
      (
        #"<label text="A" id="a"><userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="string" keyPath="accessibilityValue" value="B"/></userDefinedRuntimeAttributes></label>"#,
        ["A, B"]
      ),
      (
        #"<view id="a"><subviews><label text="Wide" id="b"/></subviews><variation key="default"><mask key="subviews"><exclude reference="b"/></mask></variation></view>"#,
        []
      ),
    ] as [(String, [String])])
  func viewsHaveUIKitsDefaults(subviews: String, expected: [String]) throws {
    #expect(try Run("read", files: ["A.xib": xib(subviews)], "--no-hints").heard == expected)
  }

  @Test func textBehindAnOutletIsNotCertain() throws {
    let file = xib(
      #"<label text="Fixed" id="a"/><label text="Label" id="b"/><label id="c"/>"#,
      outlets: #"<outlet property="name" destination="b"/><outlet property="price" destination="c"/>"#)
    let stops = try Run("read", files: ["A.xib": file], "--format", "json").json()["screens"]?.items[0]["stops"]?.items
    #expect(stops?.map { $0["speech"]?.string } == ["Fixed", "Label", "‹price›"])
    #expect(stops?.map { $0["certain"]?.bool } == [true, false, false])
  }

  @Test func aCellReadsItsTextsAndItsSwitchAsOneStop() throws {
    func cell(_ id: String, _ attributes: String, _ views: String) -> String {
      #"<tableViewCell \#(attributes) id="\#(id)"><tableViewCellContentView key="contentView" id="\#(id)c"><subviews>\#(views)</subviews></tableViewCellContentView></tableViewCell>"#
    }
    let cells = [
      cell("a", #"accessoryType="checkmark""#, #"<label text="Plan" id="a1"/><label text="Yearly" id="a2"/>"#),
      cell("b", "", #"<label text="Sync" id="b1"/><switch on="YES" id="b2"/>"#),
      cell("c", "", #"<label text="Cache" id="c1"/><button id="c2"><state key="normal" title="Clear"/></button>"#),
    ]
    let table =
      #"<tableView dataMode="static" id="t"><sections><tableViewSection headerTitle="Account" id="s"><cells>\#(cells.joined())</cells></tableViewSection></sections></tableView>"#
    #expect(
      try Run("read", files: ["A.xib": xib(table)], "--no-hints").heard == [
        "Account, Heading", "selected, Plan, Yearly", "Sync, Switch button, on", "Cache", "Clear, Button",
      ])
  }

  @Test func aPushedSceneHasItsBarsInTheChosenLanguage() {
    let run = Run(["read", Paths.pantry, "--screen", "Recipe", "--locale", "de_CH"])
    #expect(run.heard.prefix(3) == ["Rezepte, Zurück Taste", "Linsensuppe, Überschrift", "Fertig in 30 Minuten"])
    #expect(run.heard.last == "Einstellungen, Tabulator, 2 von 2")
    #expect(
      run.errors == "Note: Some of VoiceOver's own words are not known in \"de\", so English stands in for them.\n")
  }

  @Test func aStringCatalogTranslatesAndMirrors() throws {
    let labels =
      #"<label text="One" id="a"><rect key="frame" x="0" width="50" height="20"/></label><label text="Two" id="b"><rect key="frame" x="90" width="50" height="20"/></label>"#
    let catalog = #"{"strings": {"a.text": {"localizations": {"he": {"stringUnit": {"value": "אחת"}}}}}}"#
    #expect(
      try Run("read", files: ["Base.lproj/A.xib": xib(labels), "mul.lproj/A.xcstrings": catalog], "--locale", "he")
        .heard == ["אחת", "Two"])
  }

  @Test func containersAndReferencesAreFollowedAndCirclesEnd() throws {
    func scene(_ id: String, embedding target: String) -> String {
      #"<viewController storyboardIdentifier="\#(id)" id="\#(id)"><view key="view" id="\#(id)v"><subviews><label text="\#(id)" id="\#(id)l"/><containerView id="\#(id)c"><connections><segue kind="embed" destination="\#(target)"/></connections></containerView></subviews></view></viewController>"#
    }
    let files = [
      "Main.storyboard": storyboard(
        scene("Outer", embedding: "ref"), #"<viewControllerPlaceholder storyboardName="Other" id="ref"/>"#),
      "Other.storyboard": storyboard(scene("Inner", embedding: "Inner"), initial: "Inner"),
    ]
    #expect(try Run("read", files: files, "--screen", "Outer").heard == ["Outer", "Inner", "‹embedded screen›"])
  }

  @Test func fontsAndColoursAreKeptAsFacts() throws {
    let label =
      #"<label text="A" id="a"><fontDescription key="fontDescription" style="UICTFontTextStyleSubhead"/><color key="textColor" name="Ink"/></label>"#
    let ink = """
      {"colors": [{"color": {"components": {"red": "0xFF", "green": "51", "blue": "1.000"}}},
       {"appearances": [{"value": "dark"}], "color": {"components": {"white": "0.500"}}}]}
      """
    let root = try Run("export", files: ["A.xib": xib(label), "A.xcassets/Ink.colorset/Contents.json": ink]).json()[
      "root"]
    let facts = root?["children"]?.items[0]["children"]?.items[0]["facts"]
    #expect(facts?["font"]?["style"]?.string == "subheadline")
    #expect(["red", "green", "blue"].map { facts?["foreground"]?["light"]?[$0]?.number } == [1, 0.2, 1])
    #expect(facts?["foreground"]?["dark"]?["red"]?.number == 0.5)
  }

  @Test func oneBadFileDoesNotStopAFolderAndTheRestIsExplained() throws {
    let good = xib(#"<label text="Fine" id="a"/>"#)
    let files = [
      "Good.xib": good, "Cut.xib": String(good.dropLast(30)), "Empty.xib": "", "Code.m": "int x;", "Pods/A.xib": good,
      "Mac.xib": good.replacing("iOS.CocoaTouch", with: "MacOSX.Cocoa"), "Old.xib": "<archive/>",
      "Launch.xib": good.replacing("targetRuntime", with: "launchScreen=\"YES\" targetRuntime"),
    ]
    let run = try Run("read", files: files)
    #expect(run.status == 0 && run.heard == ["Fine"])
    #expect(
      run.errors.contains("Cut.xib:5: the XML is cut off") && run.errors.contains("Empty.xib:1: the file is empty"))
    for reason in [
      "Mac.xib: made for macOS", "Old.xib: an Xcode 4 archive", "Launch.xib: a launch screen", "Code.m: Objective-C",
      "Pods: other",
    ] {
      #expect(run.output.contains(reason))
    }
  }
}
