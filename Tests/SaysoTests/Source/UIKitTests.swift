import Testing

@MainActor
struct UIKitTests {
  private func scene(_ subviews: String, outlets: String) -> String {
    """
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch" initialViewController="home">
    <scenes><scene><objects><viewController id="home" customClass="Home"><view key="view" id="root"><subviews>
    \(subviews)
    </subviews></view><connections>\(outlets)</connections></viewController></objects></scene></scenes></document>
    """
  }

  @Test func aPlainInitialiserEndsInTheOverriddenOne() throws {
    let header =
      #"class Header: UIView { let label = UILabel(); override init(frame: CGRect) { super.init(frame: frame); label.text = "Hi"; addSubview(label) } }"#
    #expect(try speech(uiKit("stack.addArrangedSubview(Header())", rest: header)) == ["Hi"])
  }

  @Test func aTableControllerKeepsWhatIsSetOnItsTable() throws {
    let code = """
      class Home: UITableViewController {
      override func viewDidLoad() {
      tableView.register(UITableViewCell.self, forCellReuseIdentifier: "c")
      let head = UILabel(); head.text = "Head"; tableView.tableHeaderView = head
      }
      override func tableView(_ t: UITableView, numberOfRowsInSection s: Int) -> Int { 1 }
      override func tableView(_ t: UITableView, cellForRowAt p: IndexPath) -> UITableViewCell { t.dequeueReusableCell(withIdentifier: "c", for: p) }
      override func tableView(_ t: UITableView, willDisplay c: UITableViewCell, forRowAt p: IndexPath) { c.textLabel?.text = "Ann" }
      }
      """
    #expect(try speech(["Home.swift": code]) == ["Head", "Ann"])
  }

  @Test func configurationsThatAreSetLateAreHeard() throws {
    let load = """
      let button = UIButton(configuration: .plain())
      button.configurationUpdateHandler = { b in var c = b.configuration; c?.title = "Follow"; b.configuration = c }
      stack.addArrangedSubview(button)
      var empty = UIContentUnavailableConfiguration.empty()
      empty.text = "No results"
      contentUnavailableConfiguration = empty
      navigationItem.leftBarButtonItem = editButtonItem
      """
    #expect(try speech(uiKit(load)) == ["Edit Button", "No results", "Follow Button"])
  }

  @Test func aControlThatOtherCodeNamesIsNotReportedAsUnlabelled() throws {
    let files = uiKit(
      "stack.addArrangedSubview(tabs)", members: "let tabs = UIButton()",
      rest: #"func refresh(_ home: Home) { home.tabs.accessibilityLabel = "Tabs" }"#)
    #expect(try speech(files) == ["‹label from tabs› Button"])
    #expect(try Run("audit", files: files, "--all").findings.isEmpty)
  }

  @Test func aSnapshotGivesItsRows() throws {
    let load = """
      let table = UITableView()
      view.addSubview(table)
      let source = UITableViewDiffableDataSource<Int, String>(tableView: table) { _, _, item in
      let cell = UITableViewCell()
      cell.textLabel?.text = item
      return cell
      }
      var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
      snapshot.appendSections([0, 1])
      snapshot.appendItems(["Last"])
      snapshot.appendItems(["One", "Two"], toSection: 0)
      source.apply(snapshot)
      """
    #expect(try speech(uiKit(load)) == ["One", "Two", "Last"])
  }

  @Test func aStepperInAnAdjustableWrapperSpeaksEachCount() throws {
    let storyboard = scene(
      """
      <view id="wrap" customClass="Wrapper"><subviews><stepper id="step" value="1" maximumValue="3"/><label id="count" text="Label"/></subviews></view>
      """,
      outlets:
        #"<outlet property="wrapper" destination="wrap"/><outlet property="stepper" destination="step"/><outlet property="count" destination="count"/>"#
    )
    let code = """
      protocol WrapperDelegate: AnyObject { func step(by amount: Double) }
      class Wrapper: UIView {
        weak var delegate: WrapperDelegate?
        override func awakeFromNib() { isAccessibilityElement = true; accessibilityTraits = UIAccessibilityTraitAdjustable | UIAccessibilityTraitNone }
        override func accessibilityIncrement() { delegate?.step(by: 1) }
        override func accessibilityDecrement() { delegate?.step(by: -1) }
      }
      class Home: UIViewController, WrapperDelegate {
        @IBOutlet weak var wrapper: Wrapper! { didSet { wrapper.accessibilityLabel = "Guests" } }
        @IBOutlet weak var stepper: UIStepper!
        @IBOutlet weak var count: UILabel!
        override func viewDidLoad() { wrapper.delegate = self; step(by: 0) }
        func step(by amount: Double) { stepper.value += amount; count.text = "\\(Int(stepper.value))"; wrapper.accessibilityValue = count.text }
      }
      """
    #expect(
      try drive(["Main.storyboard": storyboard, "Home.swift": code], "first", "up", "up", "down") == [
        "Guests 1 adjustable", "2", "3", "2",
      ])
  }

  @Test func codeSettlesWhatAnOutletLeftInDoubt() throws {
    let storyboard = scene(
      "<button id=\"a\"/>\n<button id=\"b\"/>\n<button id=\"c\"/>\n<button id=\"d\"/>",
      outlets: ["a", "b", "c", "d"].map { #"<outlet property="\#($0)" destination="\#($0)"/>"# }.joined())
    let code = """
      class Home: UIViewController {
        @IBOutlet var a: UIButton!; @IBOutlet var b: UIButton!; @IBOutlet var c: UIButton!; @IBOutlet var d: UIButton!
        override func viewDidLoad() { a.accessibilityLabel = "Share"; Styler.decorate(c) }
      }
      func later(_ home: Home) { home.d.accessibilityLabel = "Close" }
      """
    let run = try Run("audit", files: ["Main.storyboard": storyboard, "Home.swift": code], "--all")
    #expect(
      run.findings == [
        "4 error control-without-label", "5 review control-without-label",
      ])
  }

  @Test func objectiveCGivesLiteralTextsAndStaysUncertain() throws {
    let files = [
      "Main.storyboard": scene(#"<button id="a"/>"#, outlets: #"<outlet property="send" destination="a"/>"#),
      "Home.m": "@implementation Home\n- (void)viewDidLoad { self.send.accessibilityLabel = @\"Send\"; }\n@end",
    ]
    #expect(try Run("read", files: files).output.contains("1. Send, Button  [uncertain"))
  }

  @Test func aGroupedCellIsConfiguredWithUnknownsAndReadInItsOwnOrder() throws {
    let code = """
      class Home: UITableViewCell {
        let name = UILabel(), time = UILabel(), badge = UILabel()
        override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
          super.init(style: style, reuseIdentifier: reuseIdentifier)
          [time, badge, name].forEach(contentView.addSubview)
          accessibilityElements = [name, badge, time]
        }
        func configure(with chat: Chat) { name.text = chat.sender; time.text = "at \\(chat.time)"; badge.text = "Unread"; badge.isHidden = !chat.isUnread }
      }
      """
    let found = try states(["Home.swift": code])
    #expect(found.map(\.name) == ["", "chat.isUnread"])
    #expect(found.last?.speech == ["‹chat.sender›", "Unread", "at ‹chat.time›"])
  }

  @Test func aChartOfAccessibilityElementsIsHeard() throws {
    let chart = """
      class Chart: UIView {
        override var accessibilityElements: [Any]? {
          get {
            let formatter = NumberFormatter()
            formatter.numberStyle = .decimal
            return [("May", 1200), ("June", 900)].map { month, sales in
              let bar = UIAccessibilityElement(accessibilityContainer: self)
              (bar.accessibilityLabel, bar.accessibilityValue) = (month, formatter.string(from: NSNumber(value: sales)))
              return bar
            }
          }
          set {}
        }
      }
      """
    #expect(
      try drive(uiKit("stack.addArrangedSubview(Chart())", rest: chart), "first", "next", "previous") == [
        "May 1,200", "June 900", "May 1,200",
      ])
  }

  @Test func aHomeMadeModalHoldsFocusAndClosesOnEscape() throws {
    let popUp = """
      class PopUp: UIView {
        init() { super.init(frame: .zero); let label = UILabel(); label.text = "Gate 9"; addSubview(label); accessibilityViewIsModal = true }
        override func accessibilityPerformEscape() -> Bool { removeFromSuperview(); UIAccessibilityPostNotification(UIAccessibilityScreenChangedNotification, nil); return true }
      }
      """
    let files = uiKit(
      #"let b = UIButton(); b.setTitle("Show", for: .normal); b.addTarget(self, action: #selector(open), for: .touchUpInside); stack.addArrangedSubview(b)"#,
      members:
        "@objc func open() { let p = PopUp(); view.addSubview(p); UIAccessibility.post(notification: .screenChanged, argument: p) }",
      rest: popUp)
    #expect(try drive(files, "activate", "first", "escape") == ["Gate 9", "Gate 9", "Show Button"])
  }

  @Test func pushesAlertsAndHostedSwiftUIRun() throws {
    let files = uiKit(
      """
      title = "Start"
      stack.addArrangedSubview(UIButton(primaryAction: UIAction(title: "Go") { _ in self.navigationController?.pushViewController(UIHostingController(rootView: Text("Hosted")), animated: true) }))
      stack.addArrangedSubview(UIButton(primaryAction: UIAction(title: "Ask") { _ in
        let alert = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "No", style: .cancel))
        self.present(alert, animated: true)
      }))
      """)
    let heard = try drive(files, "next", "activate", "next", "escape", "last", "activate", "next", "activate")
    #expect(
      heard == [
        "Go Button", "Start Back button", "Hosted", "Start Heading", "Ask Button", "Alert Sure?", "No Button",
        "Start Heading",
      ])
  }

  @Test func constraintsGiveTheOrder() throws {
    let load = """
      let (low, high) = (UILabel(), UILabel())
      (low.text, high.text) = ("Low", "High")
      view.addSubview(low); view.addSubview(high)
      low.topAnchor.constraint(equalTo: high.bottomAnchor).isActive = true
      """
    #expect(try speech(uiKit(load)) == ["High", "Low"])
  }

  @Test func aRepresentableCrossesToUIKit() throws {
    let wrapper = """
      struct Old: UIViewRepresentable {
        let text: String
        func makeUIView(context: Context) -> UILabel { UILabel() }
        func updateUIView(_ label: UILabel, context: Context) { label.text = text }
      }
      """
    #expect(try speech(swiftUI(#"Old(text: "Hi").accessibilityAddTraits(.isHeader)"#, rest: wrapper)) == ["Hi Heading"])
  }
}
