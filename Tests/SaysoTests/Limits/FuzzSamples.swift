/// Small inputs that between them reach every reader and much of the evaluator.
enum FuzzSamples {
  static let dumps: [String] = [
    #"""
    <XCUIElementTypeApplication type="XCUIElementTypeApplication" name="Shop" x="0" y="0" width="402" height="874">
    <XCUIElementTypeTable x="0" y="90" width="402" height="600"><XCUIElementTypeCell x="0" y="90" width="402" height="44">
    <XCUIElementTypeSwitch label="Gift" value="1" accessible="true" traits="Button" x="9" y="99" width="51" height="31"/>
    </XCUIElementTypeCell></XCUIElementTypeTable></XCUIElementTypeApplication>
    """#,
    #"""
    {"value": {"type": "Application", "rect": {"x": 0, "y": 0, "width": 402, "height": 874}, "children": [
    {"type": "Slider", "label": "Tip", "value": "50%", "isAccessible": "1", "rect": {"x": 1, "y": 2, "width": 30, "height": 40}}]}}
    """#,
    #"""
    Application, 0x1, pid: 7, label: 'Shop'
      Window (Main), 0x2, {{0.0, 0.0}, {402.0, 874.0}}
        TabBar, 0x3, {{0.0, 800.0}, {402.0, 74.0}}, label: 'Tab Bar'
          Button, 0x4, {{2.0, 801.0}, {90.0, 48.0}}, identifier: 'home', label: 'Home', value: 3, Selected
    """#,
    #"""
    [{"type": "Button", "role": "AXButton", "AXLabel": "Pay 1,200.50", "AXValue": null, "enabled": true,
    "custom_actions": ["Hold"], "frame": {"x": 16, "y": 78, "width": 370, "height": 50}}]
    """#,
    #"""
    {"attributes": {"bounds": "[0,0][402,874]", "accessibilityText": ""}, "children": [
    {"attributes": {"accessibilityText": "Pay", "bounds": "[16,78][386,128]", "enabled": "true"}, "children": []}]}
    """#,
  ]

  static let resources: [String: String] = [
    "en.lproj/Localizable.strings": #"/* Note */ "key" = "A \"word\"\n\U00e9"; "%lld items" = "%1$5.2lld of %%";"#,
    "en.lproj/Localizable.stringsdict": #"""
    <?xml version="1.0"?><plist version="1.0"><dict><key>%lld items</key><dict><key>NSStringLocalizedFormatKey</key>
    <string>%1$#@n@</string><key>n</key><dict><key>one</key><string>%d item</string><key>other</key><string>%d items</string>
    </dict></dict></dict></plist>
    """#,
    "Localizable.xcstrings": #"""
    {"sourceLanguage": "en", "strings": {"key": {"localizations": {"en": {"stringUnit": {"value": "Word 1"}}}},
    "%lld items": {"localizations": {"en": {"variations": {"plural": {"other": {"stringUnit": {"value": "%lld things"}}}}}}}}}
    """#,
    "A.xcassets/Ink.colorset/Contents.json": #"""
    {"colors": [{"idiom": "universal", "color": {"color-space": "display-p3",
    "components": {"red": "0x1F", "green": "0.5", "blue": "200", "alpha": "1.000"}}}]}
    """#,
    ".sayso.json":
      #"{"exclude": ["**/Old*", "[a-c]?"], "rules": {"small-target": "off"}, "components": {"Chip": "button, label: _"}}"#,
    ".gitignore": "/build/\n*.tmp\n!Home.swift\n**/a[0-9]?\n",
  ]

  static let sources: [String] = [
    #"""
    import SwiftUI
    enum Size: Int, CaseIterable { case small = 1, large; var name: String { switch self { case .small: "S" default: "L" } } }
    struct Card: ViewModifier { func body(content: Content) -> some View { content.padding(8).opacity(0.5) } }
    struct Home: View {
      @State var count = 2
      @State var size = Size.small
      @State var level = 0.5
      @State var shows = false
      let names = ["a": 1, "b": 2]
      func total(_ items: [Int]) -> Int { var sum = 0; for item in items where item % 2 == 0 { sum += item * 3 / 2 }; return sum }
      var body: some View {
        TabView { NavigationStack { List {
          Stepper("Count \(count)", value: $count, in: 0...9, step: 2)
          Slider(value: $level, in: 0...1, step: 0.1)
          Picker("Size", selection: $size) { ForEach(Size.allCases, id: \.self) { Text($0.name).tag($0) } }.pickerStyle(.segmented)
          ProgressView(value: level, total: 2)
          LazyVGrid(columns: Array(repeating: GridItem(), count: 2)) { ForEach(0..<3) { Text("\($0)").font(.system(size: 12)) } }
          Text(String(format: "%.2f %03d", level, total([1, 2, 4].dropFirst(1).prefix(2).map { $0 << 1 }))).lineLimit(1)
          Text(level, format: .percent.precision(.fractionLength(1))).foregroundStyle(Color(red: 0.9, green: 0.9, blue: 1))
          #if os(iOS)
          Button("More") { shows.toggle(); count -= names["a"] ?? 0 }.frame(minWidth: 10, maxWidth: 20).modifier(Card())
          #endif
          Image("ic_star").resizable().frame(width: 20, height: 20).onTapGesture(count: 1) {}.accessibilitySortPriority(2)
        }.sheet(isPresented: $shows) { Home() }.navigationTitle("Shop") }.tabItem { Label("One", systemImage: "star") } }
      }
    }
    """#,
    #"""
    import UIKit
    class Row: UITableViewCell { func configure(with item: Item) { textLabel?.text = item.name; accessoryType = .checkmark } }
    class Home: UIViewController, UITableViewDataSource {
      let table = UITableView(frame: CGRect(x: 0, y: 200, width: 300, height: 400))
      lazy var label: UILabel = { let label = UILabel(); label.font = .systemFont(ofSize: 12); label.numberOfLines = 1; return label }()
      var items = [1, 2, 3]
      var count = 0 { didSet { label.text = "\(count)"; UIAccessibility.post(notification: .layoutChanged, argument: label) } }
      override func viewDidLoad() {
        let (button, slider, pages) = (UIButton(type: .system), UISlider(), UIPageControl())
        button.setTitle("Add", for: .normal)
        button.addTarget(self, action: #selector(add), for: .touchUpInside)
        (slider.maximumValue, slider.value, pages.numberOfPages, pages.currentPage) = (10, 3, 4, 1)
        let segments = UISegmentedControl(items: ["A", "B"])
        segments.selectedSegmentIndex = 1
        let stack = UIStackView(arrangedSubviews: [label, button, slider, pages, segments])
        view.addSubview(stack)
        view.insertSubview(table, at: 0)
        label.textColor = UIColor(white: 0.8, alpha: 1)
        NSLayoutConstraint.activate([table.topAnchor.constraint(equalTo: stack.bottomAnchor, constant: 8), button.heightAnchor.constraint(equalToConstant: 20)])
        table.register(Row.self, forCellReuseIdentifier: "row")
        table.dataSource = self
        view.accessibilityElements = [stack, table]
        while count < 2 { count += 1 }
      }
      @objc func add() {
        items.insert(count, at: 1); items.remove(at: 0); items.removeLast(1)
        DispatchQueue.main.asyncAfter(deadline: .now() + 1) { self.present(Home(), animated: true) }
      }
      func numberOfSections(in tableView: UITableView) -> Int { 2 }
      func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { items.count }
      func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath) as! Row
        cell.detailTextLabel?.text = "\(items[indexPath.row])"
        return cell
      }
    }
    """#,
  ]
}
