import Foundation
import SaysoEvaluator
import SaysoInput
import SaysoKit
import SaysoViews

/// Looks texts up in the project's strings tables, and fills in their formats.
final class Localizer {
  typealias Meaning = @Sendable (Localizer, ExternalCall, [Argument]) throws -> Value?

  unowned let session: Session
  /// Texts that came out of a strings table the wrong way.
  private var missingKeys: Set<String> = []
  private var untranslated: Set<String> = []
  /// Texts that are a preview's samples.
  var samples: Set<String> = []
  /// Formats with plural forms that were looked up before their arguments were known.
  private var pluralFormats: [String: StringCatalog.Entry] = [:]

  init(session: Session) { self.session = session }

  private var interpreter: Interpreter { session.interpreter }
  private var project: SourceProject { session.project }
  private var swiftUI: SwiftUIRenderer { session.swiftUI }

  /// The text that a call gives, if it is one of Foundation's ways to localize.
  func value(of call: ExternalCall) throws -> Value? { try Self.meanings[call.name]?(self, call, call.arguments ?? []) }

  /// The result of a generated accessor, which is better known by its shape than by its body.
  func result(of member: Member, with arguments: [Argument]) throws -> Value? {
    // SwiftGen's accessors all end in `tr(table, key, arguments…)`, whose body looks through bundles.
    guard member.name == "tr", member.isStatic, arguments.count >= 2, let table = arguments[0].value.string,
      let key = arguments[1].value.string
    else { return nil }
    return .spoken(
      localized(
        key, arguments: Array(arguments.plain.dropFirst(2)), table: table, fallback: arguments["fallback"]?.string,
        at: member.site))
  }

  /// Adds what is known about where an element's texts came from.
  func annotate(_ element: inout ScreenElement) {
    guard !missingKeys.isEmpty || !untranslated.isEmpty || !samples.isEmpty, !element.label.isEmpty else { return }
    let label = element.label.description
    if missingKeys.contains(label) { element.facts.labelSource = .missingKey }
    if untranslated.contains(label) { element.facts.isUntranslated = true }
    if samples.contains(where: label.contains) { element.facts.isSample = true }
  }

  func number(_ value: Value, style: Value?) -> Value? { session.number(value, style: style) }

  private static let meanings: [String: Meaning] = [
    "NSLocalizedString": { session, term, arguments in
      session.lookedUp(
        arguments.first?.value, table: arguments["tableName"], fallback: arguments["value"], at: term.site)
    },
    "localizedString": { session, term, arguments in
      arguments["forKey"].flatMap {
        session.lookedUp($0, table: arguments["table"], fallback: arguments["value"], at: term.site)
      }
    },
    "String": { session, term, arguments in
      if let format = arguments["format"] {
        return session.formatted(format, arguments["arguments"]?.array ?? arguments.plain)
      }
      if let key = arguments["localized"] {
        return .spoken(
          session.words(key, table: arguments["table"]?.string, fallback: arguments["defaultValue"], at: term.site))
      }
      return arguments["cString"] ?? arguments["stringLiteral"]
    },
    "localizedStringWithFormat": { session, _, arguments in
      arguments.first.flatMap { session.formatted($0.value, arguments.dropFirst().map(\.value)) }
    },
    "LocalizedStringKey": { _, _, arguments in arguments.first.map { key($0.value) } },
    "LocalizationValue": { _, _, arguments in arguments.first.map { key($0.value) } },
    "LocalizedStringResource": { session, term, arguments in
      arguments.first.map {
        .spoken(
          session.words(
            key($0.value), table: arguments["table"]?.string, fallback: arguments["defaultValue"], at: term.site))
      }
    },
    "AttributedString": attributed, "NSAttributedString": attributed, "NSMutableAttributedString": attributed,
    "formatted": { session, term, arguments in term.base.flatMap { session.number($0, style: arguments.first?.value) }
    },
    "#interpolation": { session, _, arguments in
      guard let first = arguments.first?.value else { return nil }
      return arguments["specifier"].flatMap { session.formatted($0, [first]) } ?? arguments["format"].flatMap {
        session.number(first, style: $0)
      }
        ?? .spoken(.hole(first.description))
    },
  ]

  private static let attributed: Meaning = { session, term, arguments in
    guard let first = arguments.first else { return term.arguments == nil ? nil : .string("") }
    switch first.label {
    case "localized": return .spoken(session.words(first.value, at: term.site))
    case "markdown": return .spoken(session.interpreter.spoken(first.value).withoutMarkdown)
    case nil, "string", "attributedString", "stringLiteral": return .spoken(session.interpreter.spoken(first.value))
    default: return nil
    }
  }

  /// A string that is to be looked up.
  private static func key(_ value: Value) -> Value {
    guard value.text?.key == nil, let known = value.string, !known.isEmpty else { return value }
    return .text(TextValue(SpokenText(known), key: known))
  }

  /// What SwiftUI shows for a value: a literal is looked up, a `Text` gives its words, and anything else is printed.
  func words(_ value: Value, table: String? = nil, fallback: Value? = nil, at site: Span?) -> SpokenText {
    let value = interpreter.settled(value)
    if let text = value.text, let key = text.key, !key.isEmpty {
      let own = fallback?.text ?? text
      return localized(
        key, arguments: own.arguments, table: table, fallback: own.key ?? fallback?.string, isLiteral: true, at: site
      ).withoutMarkdown
    }
    if case .text(let text) = value, case .words(let start, _)? = text.spoken.runs.first,
      case let key = start + (text.spoken.hasHoles ? String(TextValue.slot) : ""),
      key.looksLikeKey,
      project.strings.entry(for: key, table: "Localizable", near: "").map({ $0.format != key }) == true
    {
      // A key that has become a plain string is never looked up.
      missingKeys.insert(text.spoken.description)
    }
    return value.term.flatMap { swiftUI.words(ofText: $0) } ?? interpreter.spoken(value)
  }

  func localized(
    _ key: String, arguments: [Value], table: String?, fallback: String?, isLiteral: Bool = false, at site: Span?
  ) -> SpokenText {
    let table = table ?? "Localizable"
    let found = project.strings.entry(for: key, table: table, near: site?.file.path ?? "")
    let own = fallback.flatMap { $0.isEmpty ? nil : $0 } ?? key
    var entry = found ?? StringCatalog.Entry(format: own)
    if found == nil, isLiteral {
      entry.format = own.unicodeScalars.reduce(into: "") { format, scalar in
        format += scalar == "%" ? "%%" : Character(scalar) == TextValue.slot ? "%@" : String(scalar)
      }
    }
    let text =
      arguments.isEmpty && !isLiteral ? SpokenText(entry.format) : fill(entry, with: arguments, groupsDigits: isLiteral)
    if !entry.plurals.isEmpty, arguments.isEmpty { pluralFormats[entry.format + key] = entry }
    if entry.isFallback { untranslated.insert(text.description) }
    guard entry.format.hasPrefix(key.prefix { $0 != " " }), key.looksLikeKey, own == key else {
      return entry.plurals.isEmpty || !arguments.isEmpty ? text : SpokenText(entry.format + key)
    }
    // With no table at hand, the key may well have a translation.
    guard project.strings.hasTable(table) else {
      return .hole(key.replacingOccurrences(of: String(TextValue.slot), with: "…"))
    }
    missingKeys.insert(text.description)
    return text
  }

  private func lookedUp(_ key: Value?, table: Value?, fallback: Value?, at site: Span?) -> Value? {
    guard let known = key?.string, !known.isEmpty else { return key.map { .spoken(interpreter.spoken($0)) } }
    return .spoken(localized(known, arguments: [], table: table?.string, fallback: fallback?.string, at: site))
  }

  private func formatted(_ format: Value, _ arguments: [Value]) -> Value? {
    guard let known = format.string else { return .spoken(interpreter.spoken(format)) }
    return .spoken(
      fill(pluralFormats[known] ?? StringCatalog.Entry(format: known), with: arguments, groupsDigits: false))
  }

  private func fill(_ entry: StringCatalog.Entry, with arguments: [Value], groupsDigits: Bool) -> SpokenText {
    let filled = arguments.map { argument -> FormatString.Argument in
      let value = interpreter.settled(argument)
      // A localized literal writes its numbers as the locale does.
      let grouped = groupsDigits && (value.int ?? 0).magnitude >= 1000 ? number(value, style: nil) : nil
      // It writes a Double with %lf, which is six decimal places.
      if groupsDigits, case .double(let number) = value.initial, number.isFinite {
        return FormatString.Argument(text: SpokenText(String(format: "%f", number)), number: number)
      }
      return FormatString.Argument(
        text: grouped?.text?.spoken ?? value.term.flatMap { swiftUI.words(ofText: $0) } ?? interpreter.spoken(value),
        number: value.number)
    }
    return FormatString.text(entry, arguments: filled, language: project.strings.locale.language)
  }
}

extension String {
  /// Whether this is written as a key, such as `settings.title`, and not as words.
  fileprivate var looksLikeKey: Bool {
    guard utf8.contains(where: { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "_") }) else { return false }
    return TextPattern.cached(#"^[A-Za-z][A-Za-z0-9-]+([._][A-Za-z][A-Za-z0-9-]*)+[ -]?\x{FFFC}?( \x{FFFC})*$"#)
      .matches(self)
      && !TextPattern.cached(#"(?i)\.(com|org|net|io|app|social|gov|edu|swift|js|txt|pdf|json|md|png|jpg)$"#).matches(
        self)
  }
}

extension SpokenText {
  /// The system inflects `^[3 task](inflect: true)` by rules of its own, so the ending is a hole unless the number is 1.
  private var withInflections: SpokenText {
    let mark = "](inflect: true)"
    guard runs.contains(where: { if case .words(let words, _) = $0 { words.containsBytes(of: mark) } else { false } }),
      !description.containsBytes(of: "^[1 ")
    else { return self }
    return SpokenText(
      runs: runs.flatMap { run -> [Run] in
        guard case .words(let words, _) = run else { return [run] }
        return Array(words.components(separatedBy: mark).map { [.words($0)] }.joined(separator: [.hole("ending")]))
      })
  }

  /// The words of a literal without the marks for emphasis and links.
  var withoutMarkdown: SpokenText {
    withInflections.mappingWords { words in
      guard
        words.utf8.contains(where: "*]`^".utf8.contains)
      else { return words }
      return TextPattern.cached(
        #"\^?\[([^\]]*)\]\([^)]*\)|\*\*|(?<![\w*])\*(\w[^*]*(?<! ))\*(?!\w)|`|\^\[|\]\(inflect: true\)"#
      ).replacing(in: words) {
        $0[1] + $0[2]
      }
    }
  }
}
