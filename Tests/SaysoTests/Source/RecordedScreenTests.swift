import Testing

/// Screens of our own in the shape of those on which real VoiceOver was recorded. `docs/fidelity.md` credits the recordings.
@MainActor
struct RecordedScreenTests {
  @Test(arguments: [
    (
      #"VStack { Text("Fixture repeated").accessibilityAddTraits(.isHeader); ForEach(0..<2) { _ in Button("Same label") {} }; Text("Balance $1,234.50; rate 2.5%"); Toggle("Notifications", isOn: .constant(true)) }"#,
      [
        "Fixture repeated Heading", "Same label Button", "Same label Button", "Balance $1,234.50; rate 2.5%",
        "Notifications Switch button on Double tap to toggle setting.",
      ]
    ),
    (
      #"ScrollView { ForEach(1...30, id: \.self) { Button("Scroll row \($0)") {} } }"#,
      (1...30).map { "Scroll row \($0) Button" }
    ),
    (#"DisclosureGroup("Shipping") { Text("panel") }"#, ["Shipping Button Collapsed Double-tap to expand"]),
    (
      #"VStack { Text("Before"); List(["Milk", "Eggs"], id: \.self) { Text($0) }.frame(height: 200); Text("end") }"#,
      ["Before", "Milk", "Eggs", "end"]
    ),
    (
      #"HStack { Button("On") {}; Button("Off") {} }.accessibilityElement(children: .contain).accessibilityLabel("Kitchen light")"#,
      ["Kitchen light On Button", "Off Button"]
    ),
    (
      #"Button("Share") {}.accessibilityHint("Shares this page"); Button("Done") {}.accessibilityAction(named: "Undo") {}"#,
      ["Share Button Shares this page", "Done Button Actions available"]
    ),
    (
      #"Text("Store Hours").accessibilityAddTraits(.isHeader).accessibilityHeading(.h2)"#,
      ["Store Hours Heading level 2"]
    ),
  ])
  func swiftUIScreensSoundAsRecorded(body: String, expected: [String]) throws {
    #expect(try speech(swiftUI(body), hints: true) == expected)
  }

  @Test func aSheetAndAnAdjustableViewSoundAsRecorded() throws {
    let body = """
      Text("Servings").accessibilityValue("\\(count)").accessibilityAdjustableAction { count += $0 == .increment ? 1 : -1 }
      Button("Open") { isOpen = true }.sheet(isPresented: $isOpen) { Button("Dismiss modal") { isOpen = false }; Text("Modal value 12.50") }
      """
    let heard = try drive(
      swiftUI(body, members: "@State var count = 2; @State var isOpen = false"), "first", "up", "next", "activate",
      "next")
    #expect(heard == ["Servings 2 adjustable", "3", "Open Button", "Dismiss modal Button", "Modal value 12.50"])
  }

  private let button =
    "func button(_ title: String) -> UIButton { let b = UIButton(type: .system); b.setTitle(title, for: .normal); stack.addArrangedSubview(b); return b }"

  @Test func uiKitButtonsAndGroupsSoundAsRecorded() throws {
    let load = """
      button("Bold").isSelected = true
      let header = button("Shipping")
      header.accessibilityExpandedStatus = .collapsed
      header.accessibilityTraits = header.accessibilityTraits.union(.header)
      let group = UIStackView(arrangedSubviews: [button("On"), button("Off")])
      group.accessibilityContainerType = .semanticGroup
      group.accessibilityLabel = "Kitchen light"
      stack.addArrangedSubview(group)
      """
    #expect(
      try speech(uiKit(load, members: button), hints: true) == [
        "selected Bold Button", "Shipping Button Heading Collapsed Double-tap to expand", "Kitchen light On Button",
        "Off Button",
      ])
  }

  @Test func aTableSoundsAsRecorded() throws {
    let source = """
      extension Home: UITableViewDataSource {
        func tableView(_ t: UITableView, numberOfRowsInSection s: Int) -> Int { 2 }
        func tableView(_ t: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
          let cell = UITableViewCell()
          var look = cell.defaultContentConfiguration()
          look.text = ["Milk", "Eggs"][path.row]
          cell.contentConfiguration = look
          return cell
        }
      }
      """
    #expect(
      try speech(
        uiKit("let table = UITableView(); table.dataSource = self; stack.addArrangedSubview(table)", rest: source)) == [
          "Milk", "Eggs",
        ])
  }

  @Test func aBannerTakesFocusAsRecorded() throws {
    let load = """
      button("Save").addAction(UIAction { [weak self] _ in
        self?.banner.isHidden = false
        UIAccessibility.post(notification: .layoutChanged, argument: self?.banner)
      }, for: .primaryActionTriggered)
      (banner.text, banner.isHidden) = ("Saved successfully", true)
      view.addSubview(banner)
      """
    #expect(try drive(uiKit(load, members: button + "\nlet banner = UILabel()"), "activate") == ["Saved successfully"])
  }
}
