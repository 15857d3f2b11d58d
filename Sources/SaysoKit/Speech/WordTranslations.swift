extension Word {
  /// What VoiceOver says in other languages. A word is here only if a recording or a peer's notes give it.
  static let translations: [String: [Word: String]] = [
    "de": german, "ru": russian, "fr": [.button: "Bouton", .heading: "En-tête"], "es": [.button: "Botón"],
  ]

  private static let german: [Word: String] = [
    .adjustable: "Einstellbar", .backButton: "Zurück Taste", .button: "Taste", .heading: "Überschrift",
    .image: "Bild", .link: "Hyperlink", .searchField: "Suchfeld", .secureTextField: "Sicheres Textfeld",
    .switchButton: "Umschalttaste", .tab: "Tabulator", .textField: "Textfeld",
    .collapsed: "Reduziert", .dimmed: "Grau dargestellt", .expanded: "Erweitert", .isEditing: "Bearbeiten",
    .mixed: "Gemischt", .off: "Aus", .on: "Ein", .selected: "Auswahl",
    .landmarkEnd: "Ende", .landmarkStart: "Orientierungspunkt", .listEnd: "Ende der Liste",
    .listStart: "Anfang der Liste", .series: "{0} von {1}", .column: "Spalte {0}",
    .columnSpan: "Umfasst {0} Spalten", .row: "Zeile {0}", .rowSpan: "Umfasst {0} Zeilen", .back: "Zurück",
    .adjustableHint: "Zum Anpassen des Wertes mit einem Finger nach oben oder unten streichen.",
    .expandHint: "Doppeltippen zum Erweitern.", .collapseHint: "Doppeltippen zum Reduzieren.",
    .switchHint: "Zum Umschalten Doppeltippen.", .editHint: "Zum Bearbeiten doppeltippen.",
    .actionsAvailable: "Aktionen verfügbar", .headings: "Überschriften", .links: "Links",
  ]

  private static let russian: [Word: String] = [
    .adjustable: "Элемент регулировки", .backButton: "Кнопка назад", .button: "Кнопка", .heading: "Заголовок",
    .image: "Изображение", .link: "Ссылка", .searchField: "Поле поиска",
    .secureTextField: "Защищённое текстовое поле", .switchButton: "Кнопка-переключатель", .tab: "Вкладка",
    .textField: "текстовое поле",
    .collapsed: "Свернуто", .dimmed: "Недоступно", .expanded: "Развернуто", .isEditing: "Идет правка",
    .mixed: "Смешанно", .off: "Выкл", .on: "Вкл", .selected: "Выбрано",
    .landmarkStart: "Ориентир", .listEnd: "Конец списка", .listStart: "Начало списка", .series: "{0} из {1}",
    .column: "Столбец {0}", .row: "Ряд {0}", .back: "назад",
    .adjustableHint: "Смахните вверх или вниз одним пальцем, чтобы настроить значение.",
    .expandHint: "Коснитесь дважды, чтобы развернуть.", .collapseHint: "Коснитесь дважды, чтобы свернуть.",
    .switchHint: "Коснитесь дважды, чтобы переключить настройку.",
    .editHint: "коснитесь дважды, чтобы редактировать", .actionsAvailable: "Доступны действия",
    .moreContentAvailable: "Доступно больше контента", .headings: "Заголовки", .links: "Ссылки",
  ]
}
