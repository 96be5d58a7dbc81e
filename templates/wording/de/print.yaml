# German. Machine-translated; it awaits a native speaker's review.

answers: Lösungen
page: Seite {page} von {pages}
separator: " · "
rule_number: "{number}"
scan: Code scannen für Tipps und später die Lösungen.
smaller_type: Die Zahlen in diesem Gitter haben {points} Punkt; größere passen nicht auf dieses Papier.
worksheet:
  title: Hitori
  puzzle: Rätsel {number}
  detail: "{size} {level}"
  name: Name
  date: Datum
  handout: Blatt {number}
  repeat_rule:
    letters: Schwärzen Sie Felder so, dass in keiner Zeile oder Spalte ein Buchstabe doppelt übrig bleibt.
    shapes: Schwärzen Sie Felder so, dass in keiner Zeile oder Spalte eine Form doppelt übrig bleibt.
booklet:
  rules: So geht’s
  example: Ein Rätsel
  example_answer: Seine Lösung
  notes: Notizen
  folding: Beidseitig drucken, über die kurze Kante wenden. Die Blätter zusammen falten und im Falz heften.
course:
  title: Ein Kurs in sechs Wochen
  week: "Woche {number}: {technique}"
  about: Jede Woche bringt eine Lektion zu einer Technik und vier Rätsel zum Üben.
pack:
  number: Nr. {number}
  detail: "{size} {level}"
  previous: Lösung vom {weekday}
  previous_dated: Lösung vom {date}
  alt:
    puzzle: "Hitori-Rätsel vom {date}: {size}, {level}. Die Zeilen von oben nach unten: {rows}."
    answer: "Lösung des {size}-Hitoris vom {date}. Die schwarzen Felder: {rows}."
    row: Zeile {row}, {columns}
    columns:
      one: Spalte {columns}
      other: Spalten {columns}
    between_rows: "; "
artwork:
  puzzle: "Hitori-Rätsel, {size}. Die Zeilen von oben nach unten: {rows}."
  answer: "Lösung eines {size}-Hitoris. Die schwarzen Felder: {rows}."
proof:
  heading: "Korrekturabzug: {title}"
  warning: Mit Lösungen. Nicht zur Veröffentlichung.
  legend: >-
    An einer Hürde helfen die leichteren Schritte nicht mehr weiter; die Felder, die darüber hinweghelfen,
    sind in der Lösung eingekreist. Der Aufwand ist geschätzt, nur bei gleicher Größe und Stufe
    vergleichbar und nicht an Menschen erprobt.
  no_issue: An diesem Tag erscheint die Zeitung nicht.
  public: Dieser Tag ist veröffentlicht; seine Rätsel lassen sich nicht mehr ersetzen.
  waiting: Dieser Tag fehlt. Seine Einstellungen oder Rätsel enthalten einen Fehler, den der Befehl nennt.
  answer: Lösung
  effort: Aufwand {effort}
  techniques: "Techniken: {techniques}"
  no_stalls: Keine Hürden.
  stall: "Hürde {stall}, bei {shaded} von {total} schwarzen Feldern: {technique} in {square}."
  replaced:
    one: Ersetzt ein früheres Rätsel.
    other: Ersetzt {count} frühere Rätsel.
