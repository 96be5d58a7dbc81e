# German. Machine-translated; it awaits a native speaker's review.

description: Jeden Tag neue Hitori-Rätsel, zum Spielen und zum Ausdrucken.
skip: Zum Inhalt springen
menu:
  label: Bereiche
  pages: Über diese Website
  languages: Sprachen
  today: Heute
  play: Spielen
  archive: Archiv
  rules: Regeln
  techniques: Techniken
  print: Druck
puzzle: "{size} {level}"
level_range: "{lowest}–{highest}"
pager:
  prev: Zurück
  next: Weiter
  days: Weitere Tage
  months: Weitere Monate
  rungs: Weitere Techniken
sheets:
  large: "{paper} Großdruck"
  puzzles_link: "Rätsel vom {date} als PDF, {paper}"
  key_link: "Lösungen vom {date} als PDF, {paper}"

day:
  kicker: Archiv · {month}
  contents:
    one: "Ein Hitori-Rätsel: {puzzles}."
    other: "{count} Hitori-Rätsel: {puzzles}."
  play: Spielen
  board: Hitori-Gitter
  rules: Die Regeln
  more_rules: Anleitung mit Bildern
  print: Rätsel drucken
  answers: Lösungen
  see_answers: Jede Lösung Schritt für Schritt
  answers_later:
    one: Die Lösungen erscheinen einen Tag nach den Rätseln.
    other: Die Lösungen erscheinen {count} Tage nach den Rätseln.
today:
  current: Die Rätsel von heute
  latest: Die neuesten Rätsel
  no_answers: Die ersten Lösungen folgen noch.
  earlier: Frühere Tage
  earlier_day: "{weekday}, {date}"
  archive: Zum ganzen Archiv
teasers:
  walkthrough:
    kicker: Ihr erstes Hitori?
    title: Beim Lösen zuschauen
    text: Ein kleines Rätsel von der ersten bis zur letzten Markierung, jeder Schritt mit Begründung.
  techniques:
    kicker: Sie stecken fest?
    title: Technik für Technik
    text: Jede Stufe bringt eine neue Idee. Lernen Sie eine nach der anderen, dann müssen Sie nie raten.
  play:
    kicker: Lust auf mehr?
    title: Noch ein Rätsel spielen
    text: Wählen Sie Größe und Stufe und spielen Sie, so lange Sie mögen.
soon:
  title: Die ersten Rätsel kommen bald
  text: Noch ist kein Rätsel erschienen. Zeit genug also, das Spiel kennenzulernen.

answers:
  title: Lösungen vom {date}
  description: Die Lösungen der Hitori-Rätsel vom {date}, jeweils Schritt für Schritt.
  puzzles: Zurück zu den Rätseln
  board: Das {size}-Gitter, geschwärzt wie in den Schritten beschrieben
  all: Alle Lösungen
  start_with_stalls: >-
    An einer Hürde helfen die leichteren Schritte nicht mehr weiter. Wählen Sie eine aus oder gehen
    Sie die Schritte der Reihe nach durch: Das Ergebnis ist jeweils umrahmt, der Grund farbig hinterlegt.
  end_text: Den Lösungsweg sehen Sie, wenn Sie zum Anfang zurückgehen.
  steps:
    one: Den einzigen Schritt lesen
    other: Alle {count} Schritte lesen
  play: Dieses {size} spielen
  print: Lösungen drucken
stalls:
  choose: Festgefahren? Hürde wählen
  button:
    one: Hürde {stall}, bei einem schwarzen Feld
    other: Hürde {stall}, bei {count} schwarzen Feldern
  name: Hürde {stall} von {count}
  meaning: An einer Hürde helfen die leichteren Schritte nicht mehr weiter.
solution:
  needs: Nötige Techniken
  first: Anfang
  back: Zurück
  next: Weiter
  last: Lösung
  slider: Schritt
  count: Schritt {step} von {count}
  start: Der Anfang
  start_text: Bei jedem Schritt ist das Ergebnis umrahmt und der Grund farbig hinterlegt.
  end: Die Lösung
  chain: Die nummerierten Markierungen sind nur angenommen. Sie führen zum durchgestrichenen Regelverstoß.
  again:
    neighbour: Kreisen Sie die Nachbarn {source:genitive} ein.
    copy:
      one: Schwärzen Sie die {number} in {squares}.
      other: Schwärzen Sie jeweils die {number} in {squares}.

archive:
  title: Archiv
  description: Die Rätsel aller Tage, vom ersten an.
  month_description: Die Hitori-Rätsel für jeden Tag im {month}, mit ihren Stufen.
  every_month: Alle Monate
  print: Monat drucken
  print_key: Lösungen drucken
  unfinished: Die Monatssammlung erscheint am letzten Tag des Monats.
  levels: Stufen
  levels_text: Die Stufe richtet sich nach der schwersten Technik, die ein Rätsel verlangt, nicht nach seiner Größe.
  levels_link: Was jede Stufe verlangt
printable:
  title: Rätsel zum Ausdrucken
  description: Blätter mit Platz für den Bleistift, ein ganzer Monat in einer Datei und zu allem die Lösungen.
  latest: Das neueste Blatt
  days: Tag für Tag
  months: Monatssammlungen
  older: Die Blätter aller früheren Tage finden Sie im Archiv
  not_yet: Folgt
  columns:
    day: Tag
    month: Monat
    puzzles: Rätsel
    keys: Lösungen

feed:
  link: Feed abonnieren
  print: Auf {paper} drucken
lost:
  kicker: Fehler 404
  title: Diese Seite gibt es nicht
  text: Vielleicht ist die Adresse vertippt, oder der Tag oder die Lösung ist noch nicht erschienen.
offline:
  kicker: Keine Verbindung
  title: Diese Seite braucht Internet
  text: Rätsel, die dieses Gerät schon gespeichert hat, können Sie trotzdem spielen.
new_day:
  text: Die Rätsel vom {date} sind da.
  open: Öffnen
  close: Später
embed:
  not_out: Dieses Rätsel ist noch nicht erschienen.
  never_ran: An diesem Tag gab es kein Rätsel dieser Größe.
  no_date: Das Datum in der Adresse dieses Rätsels ist ungültig. Es muss wie 2027-01-31 aussehen.
