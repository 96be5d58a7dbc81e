# German. Machine-translated; it awaits a native speaker's review.

# A no-break space keeps a row or column with its number.
square: Zeile {row}, Spalte {column}
row: Zeile {row}
column: Spalte {column}
numbered:
  plain: die {number} in {square}
  genitive: der {number} in {square}
neighbours:
  one: ihr offenes Nachbarfeld
  other: ihre {count} offenen Nachbarfelder
copies:
  one: die weitere {number} in {squares}
  other: jede weitere {number} ({squares})
separator: "; "
two: "{first} sowie {second}"

triple: >-
  In {line} steht die {number} dreimal in Folge. Nur eine darf bleiben, und schwarze Felder grenzen
  nie aneinander: Schwärzen Sie die äußeren und kreisen Sie die mittlere in {square} ein.
sandwich: >-
  {Target} liegt zwischen {number} und {number}. Eine der beiden wird schwarz, und schwarze Felder
  grenzen nie aneinander: Kreisen Sie das Feld dazwischen ein.
pair: >-
  In {line} steht die {number} zweimal in Folge. Höchstens eine davon wird schwarz, eine bleibt
  also weiß. Schwärzen Sie {copies}.
neighbour: >-
  {Source} ist schwarz, und schwarze Felder grenzen nie aneinander. Kreisen Sie {neighbours} ein.
copy: >-
  {Source} bleibt weiß und darf sich in Zeile und Spalte nicht wiederholen. Schwärzen Sie {copies}.
corner-pair: >-
  Wäre {target} schwarz, bliebe von dem Paar an der Ecke eine {number} weiß. Die andere würde
  schwarz und schlösse die Ecke ein. Kreisen Sie also {target} ein.
last-exit: >-
  {Target} ist der letzte Ausgang für {shut}. Kein Feld darf eingeschlossen werden: Kreisen Sie
  den Ausgang ein.
pocket: >-
  Wäre {target} schwarz, wäre eine Nische aus {count} Feldern vom Rest abgeschnitten. Kreisen Sie
  die Zahl ein.
cut: >-
  Wäre {target} schwarz, würde eine Mauer {count} Felder vom Rest abschneiden. Kreisen Sie die Zahl ein.
what-if:
  suppose-shaded: Angenommen, {target} ist schwarz.
  suppose-kept: Angenommen, {target} bleibt weiß.
  then-kept: Dann bleibt {target} weiß, denn sie grenzt an die schwarze {number}.
  then-shaded: Dann wird {target} schwarz, denn in {line} bleibt schon eine {number} weiß.
  touch: "Nun grenzen aber zwei schwarze Felder aneinander: {squares}."
  repeat: Nun bleibt aber die {number} in {line} zweimal weiß.
  split:
    one: Nun ist aber {shut} eingeschlossen.
    other: Nun sind aber {count} Felder vom Rest abgeschnitten, darunter {shut}.
  so-kept: Kreisen Sie also {target} ein.
  so-shaded: Schwärzen Sie also {target}.
