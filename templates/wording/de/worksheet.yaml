# German. Machine-translated; it awaits a native speaker's review.

title: Arbeitsblatt erstellen
description: Wählen Sie Größe und Stufe und drucken Sie neue Rätsel samt Lösungen.
link: Eigenes Arbeitsblatt erstellen
size: Größe
level: Stufe
number: Rätsel
sheet-title: Titel
per-page: Pro Seite
automatic: Automatisch
symbols: Zeichen
each-symbol:
  numbers: Zahlen
  letters: Buchstaben
  shapes: Formen
lesson: Lektion vorweg
no-lesson: Keine
large: Großdruck
key: Lösungen
print: Drucken
new: Andere Rätsel
recent: Zuletzt gedruckt
choose: Satz nach Code wählen
key-only: Nur die Lösungen
paper: Die Seiten passen auf A4 und US Letter. Drucken Sie im Hochformat und in Originalgröße, sonst wird die Schrift kleiner. Zum Aufbewahren wählen Sie „Als PDF speichern“.
preview: Die Seiten, wie sie gedruckt werden
no-script: Für diese Seite ist JavaScript nötig.
ready-made: Fertige Blätter
status:
  loading: Rätsel werden geladen …
  failed: Die Rätsel ließen sich nicht laden. Prüfen Sie Ihre Verbindung und wählen Sie „Andere Rätsel“.
  ready:
    one: "Bereit zum Drucken: {count} Seite."
    other: "Bereit zum Drucken: {count} Seiten."
  repeats:
    one: Es gibt nur ein Rätsel dieser Art. Es wiederholt sich daher mit vertauschten Zahlen.
    other: Es gibt nur {count} Rätsel dieser Art. Einige wiederholen sich daher mit vertauschten Zahlen.
  no-boards: Hier gibt es keine Rätsel der Art {kind}, die „{technique}“ brauchen. Wählen Sie eine andere Größe oder Stufe.
  lesson-numbers: Eine Lektion erklärt ihre Bilder anhand der Zahlen, daher haben diese Rätsel Zahlen.
  few-shapes: Formen gibt es bis {size}, daher haben diese Rätsel Buchstaben.
  fewer:
    one: Nur {count} dieser Rätsel passt auf eine Seite.
    other: Nur {count} dieser Rätsel passen auf eine Seite.
  too-big: Ein {size}-Gitter ist für Großdruck zu groß. Seine Zahlen haben {points} statt 18 Punkt.
  set: Satz {code}
  not-kept: Dieser Browser speichert nichts. Drucken Sie die Lösungen, bevor Sie die Seite verlassen.
