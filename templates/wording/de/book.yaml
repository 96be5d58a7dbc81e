# German. Machine-translated; it awaits a native speaker's review.

puzzle: Rätsel {number}
detail: "{size} {level}"
answer_on: Lösung auf Seite {page}
puzzle_on: Seite {page}
section: "{level} {size}"
mixed_section: "{level} · {size}"
selection: Eine Auswahl
key_number: "{number}"
span:
  one: Rätsel {first}
  other: Rätsel {first} bis {last}
date: Datum
time: Zeit
quoted: „{text}“
folio: "{page}"
contents: Inhalt
answers: Lösungen
answers_to: "Lösungen: {section}"
answers_intro: Bei jeder Lösung steht die Seite des Rätsels.
notes: Notizen
large_print: Großdruck
volume: Band {number}
series_volume: "{series}, Band {number}"

bullet: •
list_number: "{number}."
link: " ({address})"

copyright:
  by: © {year} {owner}. Alle Rechte vorbehalten.
  unnamed: © {year}. Alle Rechte vorbehalten.
  published_by: "Verlag: {publisher}"
  isbn: ISBN {isbn}
  printed_isbn: Die gedruckte Ausgabe hat die ISBN {isbn}.
  promise: Jedes Rätsel in diesem Buch hat genau eine Lösung und lässt sich ohne Raten lösen.

levels:
  easy: Finden Sie ein Zahlenmuster und folgen Sie jeder Markierung zur nächsten.
  medium: Achten Sie auf Ecken und Ränder, dort ist ein Feld schnell eingeschlossen.
  hard: Suchen Sie das Feld, das geschwärzt eine kleine Nische abschneiden würde.
  expert: Verfolgen Sie die langen diagonalen Mauern, die das Gitter teilen würden.
  master: Wenn nichts mehr hilft, treffen Sie eine Annahme und folgen Sie einer kurzen Kette.

how_to_play:
  title: So geht’s
  intro: Bei Hitori geht es ums Weglassen. Alle Zahlen stehen schon da; Sie schwärzen die überzähligen.
  puzzle: Ein Rätsel
  answer: Seine Lösung
  advice:
    - >-
      Schwärzen Sie ein Feld, wenn seine Zahl sicher wegfällt, und kreisen Sie es ein, wenn es sicher
      weiß bleibt. Die Kreise sind nur Merkhilfen, doch jeder bringt Sie weiter.
    - >-
      Jedes Rätsel hat genau eine Lösung, und raten müssen Sie nie. Nicht jede Zahl muss in jeder
      Zeile oder Spalte vorkommen.

worked:
  title: Ein Beispiel
  intro: >-
    Die Zeilen sind links nummeriert, die Spalten oben. Das Ergebnis jedes Schritts ist dick umrahmt;
    die weißen Felder, aus denen es folgt, sind hell hinterlegt.
  step: "Schritt {number}: {technique}"
  done: Keine Zahl wiederholt sich, kein schwarzes Feld grenzt an ein anderes, und der Rest hängt zusammen. Das Rätsel ist gelöst.

techniques:
  title: Techniken
  intro: Mehr brauchen Sie für dieses Buch nicht. Jede Stufe baut auf den vorigen auf.
  from: Ab Stufe {level}
  before: Vorher
  supposing: Angenommen
  after: Nachher
  ideas:
    triple: Von drei gleichen Zahlen in Folge bleibt die mittlere weiß, die äußeren werden schwarz.
    sandwich: Ein Feld zwischen zwei gleichen Zahlen bleibt immer weiß.
    pair: Stehen zwei gleiche Zahlen in Folge, wird jede weitere in dieser Zeile oder Spalte schwarz.
    neighbour: Wenn Sie ein Feld schwärzen, kreisen Sie die angrenzenden Felder ein.
    copy: Wenn Sie eine Zahl einkreisen, schwärzen Sie ihre Dubletten in Zeile und Spalte.
    corner-pair: Ein Eckfeld hat nur zwei Ausgänge, und einer davon muss weiß bleiben.
    last-exit: Hat ein Feld nur noch einen Ausgang, bleibt dieser weiß.
    pocket: Auch eine kleine Gruppe von Feldern braucht einen Ausgang. Ihr letzter bleibt weiß.
    cut: Schwarze Felder, die sich an den Ecken berühren, bilden eine Mauer. Keine Mauer darf das Gitter teilen.
    what-if: >-
      Nehmen Sie an, ein Feld sei schwarz oder weiß, und denken Sie ein paar Schritte weiter. Wird eine
      Regel verletzt, wie hier der Strich zeigt, gilt das Gegenteil.

hints:
  title: Tipps
  on_page: Tipp auf Seite {page}
  intro:
    - >-
      Zu jedem Rätsel gibt es einen Tipp für jede Stelle, an der die leichteren Techniken nicht mehr
      weiterhelfen. Bei einem leichten Rätsel zeigt er den Anfang. Ein Tipp nennt eine Technik und
      ein Feld; den Rest finden Sie selbst. Nennt er mehrere Felder, sehen Sie sich alle an.
    - >-
      Suchen Sie die Nummer Ihres Rätsels unter „Tipp 1“. Sind Sie schon weiter, schlagen Sie die
      Seite unter „Weiter“ auf. Z3 S5 heißt: Zeile 3 von oben, Spalte 5 von links.
  lessons: Jede Technik wird auf der hier genannten Seite erklärt.
  what_if: >-
    Nehmen Sie an, das Feld sei schwarz oder weiß, und denken Sie ein paar Schritte weiter. Wird
    eine Regel verletzt, gilt das Gegenteil.
  list: Tipp {number}
  square: Z{row} S{column}
  columns: {puzzle: Nr., technique: Technik, square: Feld, next: Weiter}

listing:
  holds:
    one: "Dieses Buch enthält {count} Rätsel:"
    other: "Dieses Buch enthält {count} Rätsel:"
  level:
    one: "{level}: {count} Rätsel ({sizes})"
    other: "{level}: {count} Rätsel ({sizes})"
  hints: Tipps, die die richtige Stelle zeigen, ohne die Lösung zu verraten
  numbers: Rätsel mit Zahlen in mindestens {points} Punkt
  large_print: Durchgehend Großdruck in mindestens {points} Punkt
  pages:
    one: "{count} Seite im Format {millimetres} mm"
    other: "{count} Seiten im Format {millimetres} mm"
  sample:
    one: "Kostenlose Leseprobe: {number} von {count} Rätsel"
    other: "Kostenlose Leseprobe: {number} von {count} Rätseln"

cover:
  name: Umschlag
  volume: Band
  number: "{number}"
  count:
    one: "{count} Rätsel"
    other: "{count} Rätsel"
  range: "{first} bis {last}"
  headline: Eine Lösung. Kein Raten.
  back_text:
    - >-
      Hitori ist das japanische Logikrätsel, bei dem alle Zahlen schon dastehen. Schwärzen Sie die
      doppelten so, dass die schwarzen Felder nicht aneinandergrenzen und die weißen zusammenhängen.
    - >-
      Rechnen müssen Sie nicht. Vorn im Buch finden Sie die Regeln, ein Beispiel und alle nötigen
      Techniken, hinten sämtliche Lösungen.
  lessons:
    rules: Rechnen müssen Sie nicht. Vorn im Buch finden Sie die Regeln, hinten sämtliche Lösungen.
    none: Rechnen müssen Sie nicht, und hinten im Buch finden Sie sämtliche Lösungen.
