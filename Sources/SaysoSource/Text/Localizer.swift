import Foundation
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// Looks texts up in the project's strings tables, and fills in their formats.
final class Localizer {
  /// A localized literal groups the digits of whole numbers from here on.
  private static let leastGroupedNumber: UInt = 1000
  private static let fractionalTypes: Set<String> = ["Double", "CGFloat", "Float", "TimeInterval"]
  private static let resourceType: String = "LocalizedStringResource"

  unowned let session: Session
  /// Texts that are a preview's samples.
  var samples: Set<String> = []
  /// Texts that came out of a strings table the wrong way.
  private var missingKeys: Set<String> = []
  private var untranslated: Set<String> = []
  /// The texts that have links in them, with the words of those.
  private var linked: [(text: String, links: [SpokenText])] = []
  /// Formats with plural forms that were looked up before their arguments were known.
  private var pluralFormats: [String: StringCatalog.Entry] = [:]

  init(session: Session) { self.session = session }

  private var interpreter: Interpreter { session.interpreter }
  private var strings: StringCatalog { session.project.strings }

  /// The system's own words were recorded only in English.
  var isEnglish: Bool { strings.locale.language == "en" }

  /// The text that a call gives, if it is one of Foundation's ways to localize.
  func value(of call: ExternalCall) throws -> Value? {
    try TextFunctions.meanings[call.name]?(self, call, call.arguments ?? [])
  }

  /// The result of the function that SwiftGen's accessors share, whose body searches bundles that are not here.
  ///
  /// It is told by its shape: it is static, takes a table, a key and format arguments, and either its file looks strings up
  /// or that table has that key.
  func result(of member: Member, with arguments: [Argument]) throws -> Value? {
    guard member.isStatic, member.parameters.count > 2, member.type?.name == "String",
      member.parameters.prefix(3).map(\.type.name) == ["String", "String", "CVarArg"],
      let table = arguments.first?.value.string, let key = arguments[safe: 1]?.value.string, !strings.hasTable(key),
      ["localizedString", "NSLocalizedString"].contains(where: member.site.file.uses.calls)
        || session.entry(for: key, table: table, in: .anywhere) != nil
    else { return nil }
    let fallback = member.parameters[safe: 3]?.label.flatMap { arguments[$0]?.string }
    // The accessors were made from a table, so it exists, even if it is not here.
    guard fallback != nil || strings.hasTable(table) else { return .spoken(.hole(key)) }
    let values = Array(arguments.plain.dropFirst(2))
    return .spoken(localized(key, arguments: values, table: table, fallback: fallback, at: member.site))
  }

  /// Adds what is known about where an element's texts came from.
  func annotate(_ element: inout ScreenElement) {
    guard !missingKeys.isEmpty || !untranslated.isEmpty || !samples.isEmpty || !linked.isEmpty, !element.label.isEmpty
    else { return }
    let label = element.label.description
    if missingKeys.contains(label) { element.facts.labelSource = .missingKey }
    if untranslated.contains(label) { element.facts.isUntranslated = true }
    if samples.contains(where: label.contains) { element.facts.isSample = true }
    let links = linked.filter { label.contains($0.text) }.flatMap(\.links).uniqued()
    if !links.isEmpty, !element.traits.containsAny(of: .controls) { element.facts.links = links }
  }

  /// What SwiftUI shows for a value: a literal is looked up, a `Text` gives its words, and anything else is printed.
  func words(_ value: Value, at site: Span?) -> SpokenText { words(value, from: TextSource(at: site)) }

  func words(_ original: Value, from source: TextSource, fallback: Value? = nil, readsMarkdown: Bool = true)
    -> SpokenText
  {
    let value = session.styles.resolved(original, as: "LocalizedStringKey", Self.resourceType)
    if var key = key(ofSymbol: value) {
      key.readsMarkdown = readsMarkdown
      return localized(key)
    }
    guard let text = value.text, let key = text.key, !key.isEmpty else {
      if value.isConstant, let text = value.text { noteIfKey(text.spoken) }
      return printed(value)
    }
    let own = fallback?.text ?? text
    return localized(
      TextKey(
        key: key, table: source.table, scope: source.scope, fallback: own.key ?? fallback?.string,
        arguments: own.arguments, isLiteral: true, readsMarkdown: readsMarkdown))
  }

  func words(ofMarkdown text: SpokenText) -> SpokenText {
    let markdown = Markdown(text)
    note(markdown.links, in: markdown.words)
    return markdown.words
  }

  /// The table's text for a key. With none, iOS speaks the fallback, or else the key as it is written.
  func localized(_ request: TextKey) -> SpokenText {
    let key = request.key
    let own = request.fallback.flatMap { $0.isEmpty ? nil : $0 } ?? key
    let values = request.arguments.map(interpreter.settled)
    let listed = session.entry(for: key, interpolating: values.map(Self.kind), table: request.table, in: request.scope)
    let entry = listed ?? StringCatalog.Entry(format: request.isLiteral ? Self.format(ofLiteral: own) : own)
    if !entry.plurals.isEmpty, values.isEmpty {
      // `String(format:)` finds the forms again by this text.
      pluralFormats[entry.format + key] = entry
      return SpokenText(entry.format + key)
    }
    let text = text(of: entry, with: values, for: request)
    let isUnlisted = listed == nil && own.contains(where: \.isLetter) && strings.isTranslation(request.table)
    if entry.isFallback || isUnlisted { untranslated.insert(text.description) }
    if own == key, entry.format.hasPrefix(key.prefix { $0 != " " }), strings.hasTable(request.table),
      NameHints.looksLikeKey(key)
    {
      missingKeys.insert(text.description)
    }
    return text
  }

  /// The same, for code whose bundle is not known.
  func localized(_ key: String, arguments: [Value], table: String?, fallback: String?, at site: Span?) -> SpokenText {
    let scope = ResourceScope(.unknown, at: site)
    return localized(
      TextKey(key: key, table: table ?? TextKey.defaultTable, scope: scope, fallback: fallback, arguments: arguments))
  }

  /// Whether a format stands for plural forms. The library fills in any other.
  func hasPlurals(_ format: Value) -> Bool { format.string.flatMap { pluralFormats[$0] } != nil }

  /// `String(format:)`.
  func filled(_ format: Value, with arguments: [Value], isLocalized: Bool) -> SpokenText {
    guard let known = format.string else { return interpreter.spoken(format) }
    let values = arguments.map(interpreter.settled).map { value in
      // What a format makes of an array is not defined.
      FormatString.Argument(
        text: value.array == nil ? printed(value) : interpreter.hole(for: value), number: value.number)
    }
    return FormatString.text(
      pluralFormats[known] ?? StringCatalog.Entry(format: known), arguments: values, locale: strings.locale,
      numbers: isLocalized ? session.project.locale : nil)
  }

  /// The value as the `format:` or `formatter:` among the arguments writes it. `nil` if there is neither.
  func formatted(_ value: Value, as arguments: [Argument], at site: Span) throws -> SpokenText? {
    let result: Value?
    if let style = arguments["format"] {
      result = try session.attempt {
        try interpreter.call("formatted", on: value, with: [Argument(nil, style)], at: site)
      }
    } else if let formatter = arguments["formatter"] {
      result = try session.attempt {
        try interpreter.call("string", on: formatter, with: [Argument("from", value)], at: site)
      }
    } else {
      return nil
    }
    return result?.text?.spoken ?? interpreter.hole(for: value)
  }

  private func printed(_ value: Value) -> SpokenText {
    if let key = key(ofSymbol: value) { return localized(key) }
    let text = value.call.flatMap { TextReader(localizer: self).words(of: $0) } ?? interpreter.spoken(value)
    note(value.links, in: text)
    return text
  }

  private func note(_ links: [SpokenText], in text: SpokenText) {
    guard !links.isEmpty, !linked.contains(where: { $0.text == text.description }) else { return }
    linked.append((text.description, links))
  }

  /// What a symbol that Xcode generates from a catalog stands for, such as `.title` or `.Settings.count(3)`.
  private func key(ofSymbol value: Value) -> TextKey? {
    guard let call = value.call, call.type == nil || call.type?.name == Self.resourceType,
      let links = value.symbolLinks(of: [Self.resourceType]), links.last === call, links.count <= 2
    else { return nil }
    let scope = ResourceScope(.unknown, at: call.site)
    let namespace = links.dropLast().first?.name ?? TextKey.defaultTable
    session.inputs.usesAllStrings = true
    return strings.key(for: call.name, namespace: namespace, in: scope).map {
      TextKey(
        key: $0.key, table: $0.table, scope: scope, arguments: call.arguments?.map(\.value) ?? [], isLiteral: true)
    }
  }

  /// Which specifier an interpolation gives its key. A text that is a number may have come from any.
  private static func kind(of value: Value) -> FormatString.Kind? {
    let type = value.initial.staticType?.name ?? ""
    if fractionalTypes.contains(type) { return .fraction }
    if value.int != nil || type == "Int" { return .integer }
    guard value.text != nil else { return type == "String" ? .object : nil }
    return value.string?.contains(where: \.isLetter) == true ? .object : nil
  }

  /// A key that has become a plain string is never looked up.
  private func noteIfKey(_ text: SpokenText) {
    guard case .words(let start, _)? = text.runs.first else { return }
    let key = start + (text.hasHoles ? String(TextValue.slot) : "")
    guard NameHints.looksLikeKey(key), let entry = session.entry(for: key, table: TextKey.defaultTable, in: .anywhere),
      entry.format != key
    else { return }
    missingKeys.insert(text.description)
  }

  private static func format(ofLiteral literal: String) -> String {
    literal.unicodeScalars.reduce(into: "") { format, scalar in
      format += scalar == "%" ? "%%" : Character(scalar) == TextValue.slot ? "%@" : String(scalar)
    }
  }

  private func text(of entry: StringCatalog.Entry, with values: [Value], for request: TextKey) -> SpokenText {
    if values.isEmpty, !request.readsMarkdown {
      // A string with specifiers is on its way to `String(format:)`.
      let isFormat = entry.format.containsBytes(of: "%") && !FormatString.kinds(in: entry.format).isEmpty
      if isFormat || !request.isLiteral { return SpokenText(entry.format) }
    }
    let texts = values.map { (request.isLiteral ? interpolated($0) : nil) ?? printed($0) }
    // The marks are read before the arguments go in, so each argument is a hole until then.
    let slots = values.indices.map { SpokenText.Run.hole("\(TextValue.slot)\($0)") }
    func filling(_ text: SpokenText) -> SpokenText {
      SpokenText(runs: text.runs.flatMap { run in slots.firstIndex(of: run).map { texts[$0].runs } ?? [run] })
    }
    let arguments = zip(slots, values).map { FormatString.Argument(text: SpokenText(runs: [$0]), number: $1.number) }
    let format = FormatString.text(entry, arguments: arguments, locale: strings.locale, numbers: session.project.locale)
    guard request.readsMarkdown else { return filling(format) }
    let markdown = Markdown(format) { run in slots.firstIndex(of: run).map { values[$0].number == 1 } ?? false }
    let words = filling(markdown.words)
    note(markdown.links.map(filling), in: words)
    return words
  }

  /// A number in a localized literal: a fraction with the six places of `%lf`, and a whole one as the locale groups it.
  private func interpolated(_ value: Value) -> SpokenText? {
    guard let number = value.number, number.isFinite else { return nil }
    if Self.fractionalTypes.contains(value.initial.staticType?.name ?? "") {
      return SpokenText(String(format: "%f", locale: session.project.locale, number))
    }
    guard let whole = value.int, whole.magnitude >= Self.leastGroupedNumber else { return nil }
    return SpokenText(whole.formatted(.number.locale(Locale(identifier: strings.locale.description))))
  }
}
