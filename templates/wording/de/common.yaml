# German. Machine-translated; it awaits a native speaker's review.

size: "{width}×{height}"
levels:
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
  master: Meister
  guessing: Raten
strengths:
  gentle: sanft
  usual: üblich
  tough: knifflig
strength_for:
  easy: "{strength} für ein {size} der Stufe Leicht"
  medium: "{strength} für ein {size} der Stufe Mittel"
  hard: "{strength} für ein {size} der Stufe Schwer"
  expert: "{strength} für ein {size} der Stufe Experte"
  master: "{strength} für ein {size} der Stufe Meister"
rungs:
  printed-patterns: Zahlenmuster
  following-through: Direkte Folgen
  corners-and-edges: Ecken und Ränder
  sealed-pockets: Nischen
  cutting-the-board: Trennende Mauern
  short-chains: Kurze Ketten
  guessing: Raten
techniques:
  triple: Drilling
  sandwich: Sandwich
  pair: Paar
  neighbour: Nachbar
  copy: Dublette
  corner-pair: Eckpaar
  last-exit: Letzter Ausgang
  pocket: Nische
  cut: Mauer
  what-if: Gedankenspiel
rules:
  repeat: Schwärzen Sie Felder so, dass in keiner Zeile oder Spalte eine Zahl doppelt übrig bleibt.
  touch: Schwarze Felder dürfen sich an den Ecken berühren, aber nie an den Seiten.
  split: Alle weißen Felder müssen waagerecht oder senkrecht zusammenhängen.
set_by: Erstellt von {name}
size_set_by: "{size} erstellt von {name}"
papers:
  a4: A4
  a5: A5
  b4: B4
  b5: B5
  jis-b4: JIS B4
  jis-b5: JIS B5
  letter: US Letter
# As Babel has it, but a heading does not break after the day’s number.
dates:
  long: "{weekday}, {day}.\u00a0{month} {year}"
between_sentences: " "
