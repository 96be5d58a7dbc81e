# German. Machine-translated; it awaits a native speaker's review.

kind: "{size} {level}"
daily:
  title: "{kind}, {date}"
  description: "Spielen Sie das {size}-Hitori vom {date} im Browser. Stufe: {level}."
  sizes: Die Rätsel des Tages
  more: Mehr zu diesem Tag
  day: Alle Rätsel dieses Tages
  sheet: Drucken (PDF, {paper})
  answers: Lösungen Schritt für Schritt
  no-script: Zum Spielen ist JavaScript nötig. Sie können dieses Rätsel aber auf Papier lösen.
unlimited:
  title: Hitori ohne Ende
  description: Ein neues Hitori, wann immer Sie möchten, in jeder Größe und Stufe.
  size: Größe
  level: Stufe
  new: Neu
  back: Zurück zum letzten Rätsel
  back-short: Voriges
  share: Dieses Rätsel teilen
  dealt: "Ein neues Rätsel: {kind}."
  resumed: Ihr Rätsel ({kind}), wie Sie es verlassen haben.
  shared: Ein mit Ihnen geteiltes Rätsel ({kind}). Es zählt nicht für Bestzeiten.
  met: Dieses Rätsel ({kind}) kennen Sie schon. Es zählt nicht für Bestzeiten.
  none-left: >-
    Sie kennen schon alle Rätsel in {kind}. Dieses ist eine Wiederholung und zählt nicht für
    Bestzeiten. Jede Nacht kommen neue.
  none-loaded: >-
    Es ließ sich kein neues Rätsel in {kind} laden. Dieses ist eine Wiederholung und zählt nicht für
    Bestzeiten. Prüfen Sie Ihre Verbindung.
  broken-link: Der Link ist unvollständig oder beschädigt. Dies ist daher nicht das geteilte Rätsel.
  loading: Rätsel wird geladen …
  failed: Das Rätsel ließ sich nicht laden. Prüfen Sie Ihre Verbindung und wählen Sie dann „Neu“.
  no-script: Für Hitori ohne Ende ist JavaScript nötig.
  printable: Drucken Sie stattdessen die Rätsel von heute.

board:
  name: Hitori-Gitter, {size}
  square: "Zeile {row}, Spalte {column}: {number}, {state}"
  states: {unmarked: offen, shaded: schwarz, circled: eingekreist}
  wrong: "{square}, verletzt eine Regel"
  tried: "{square}, zur Probe"
  repeats: "{square}, wiederholt sich"
  changed:
    one: "{count} Feld geändert."
    other: "{count} Felder geändert."
  circled:
    one: "{count} Feld eingekreist."
    other: "{count} Felder eingekreist."

controls:
  name: Bedienung
  undo: Zurück
  redo: Vor
  restart: Leeren
  repeats: Doppelte
  hint: Tipp
  pause: Pause
  resume: Weiter
  zoom: Zoom
  trial: Probe
  clock: Zeit
  paused: Pausiert
  share: Teilen
  another: Noch eins

status:
  welcome: >-
    Schwärzen Sie Felder, bis keine Zahl in einer Zeile oder Spalte doppelt ist. Einmal tippen oder
    klicken schwärzt, zweimal kreist ein.
  welcome-circling: >-
    Schwärzen Sie Felder, bis keine Zahl in einer Zeile oder Spalte doppelt ist. Einmal tippen oder
    klicken kreist ein, zweimal schwärzt.
  restarted: Das Gitter ist geleert. „Zurück“ stellt Ihre Markierungen wieder her.
  replay: Das Gitter ist geleert. Ein zweiter Durchgang zählt nicht für Bestzeiten. „Zurück“ stellt Ihr Ergebnis wieder her.
  looked: Sie haben die Lösung angesehen. Ihre Zeit wird daher nicht gewertet.
  repeats-on: Zahlen, die sich noch wiederholen, sind unterstrichen.
  repeats-off: Doppelte Zahlen sind nicht mehr unterstrichen.
  unsaved: Dieser Browser speichert Ihren Spielstand nicht. Lassen Sie die Seite geöffnet.
  not-loaded: Das Spiel ließ sich nicht laden. Prüfen Sie Ihre Verbindung und laden Sie die Seite neu.
  all-marked: Alle Felder sind markiert, doch die {number} wiederholt sich noch in {line}.
  none-to-shade: Kein Feld lässt sich mehr schwärzen, doch die {number} wiederholt sich noch in {line}.
  broken:
    touch: Schwarze Felder dürfen nicht aneinandergrenzen.
    repeat: Eine Zahl ist in einer Zeile oder Spalte zweimal eingekreist.
    split: Einige Felder sind abgeschnitten. Alle weißen Felder müssen zusammenhängen.

trial:
  keep: Behalten
  drop: Verwerfen
  under-way: Die Probe läuft. Ihre Markierungen sind gestrichelt, bis Sie alle behalten oder verwerfen.
  kept: Die Markierungen der Probe bleiben.
  dropped: Die Probe ist verworfen. Sie begann mit der {number} in {square}.
  over: Die Probe ist beendet.
  lesson: >-
    Wenn Sie eine Kette lieber sehen als im Kopf behalten, drücken Sie im Spiel auf „Probe“. Die
    folgenden Markierungen sind gestrichelt, und Sie können alle auf einmal behalten oder verwerfen.

settings:
  title: Einstellungen
  show-clock: Uhr anzeigen
  show-errors: Fehler rot anzeigen
  show-copies: Doppelte der gewählten Zahl hervorheben
  circle-first: Beim ersten Tippen einkreisen
  theme: Darstellung
  themes: {system: Wie das System, light: Hell, dark: Dunkel}

hints:
  wrong-shaded: Die {number} in {square} darf nicht schwarz sein. Die Markierung wurde entfernt.
  wrong-circled: Die {number} in {square} darf nicht eingekreist sein. Die Markierung wurde entfernt.
  beside: Die {number} in {square} grenzt an ein schwarzes Feld und bleibt daher weiß.
  then: Die andere {number} in {square} wird dann schwarz.
  learn: "Mehr dazu: {rung}"
  close: Tipp schließen
  wall: Wäre die {number} in {square} schwarz, wäre der schraffierte Teil abgeschnitten. Sie bleibt also weiß.
  copy: Die {number} in {other} bleibt weiß, also wird die andere {number} in {square} schwarz.
  lit-stays: Die hervorgehobenen Felder zeigen, dass die {number} in {square} weiß bleibt.
  lit-shaded: Die hervorgehobenen Felder zeigen, dass die {number} in {square} schwarz wird.
  chain-stays: >-
    Angenommen, die {number} in {square} ist schwarz. Die nummerierten Felder führen dann zu einem
    Regelverstoß, also bleibt sie weiß.
  chain-shaded: >-
    Angenommen, die {number} in {square} bleibt weiß. Die nummerierten Felder führen dann zu einem
    Regelverstoß, also wird sie schwarz.
  bare: Die {number} in {square} wird schwarz.

win:
  solved: Gelöst in {time}.
  hinted:
    one: Gelöst in {time}, mit {count} Tipp.
    other: Gelöst in {time}, mit {count} Tipps.
  best: Neue Bestzeit!
  placed: Das ist Platz {place} Ihrer schnellsten Zeiten.
  expert: Sie haben die Profizeit von {time} unterboten.
  no-record: Mit Tipps gibt es keine Bestzeit.
  looked: Nach einem Blick auf die Lösung gibt es keine Bestzeit.
  replay: Ein zweiter Durchgang zählt nicht für Bestzeiten.
  repeat: Ein Rätsel, das Sie schon kennen, zählt nicht für Bestzeiten.
  shared: Ein geteiltes Rätsel zählt nicht für Bestzeiten.

share:
  daily: "{title}, {date} · {kind} · {result}"
  unlimited: "{title} · {kind} · {result}"
  clean: Gelöst in {time}, ohne Tipp
  hinted:
    one: Gelöst in {time}, {count} Tipp
    other: Gelöst in {time}, {count} Tipps
  looked: Gelöst in {time}, nach einem Blick auf die Lösung
  replay: Noch einmal gelöst in {time}
  copied: Kopiert. Fügen Sie den Text ein, wo Sie möchten.
  select: Kopieren Sie zum Teilen die markierte Zeile.

records:
  title: Ihre Ergebnisse
  best: Bestzeit
  expert: Profizeit
  streak: Aktuelle Serie
  longest-streak: Längste Serie
  daily-total: Gelöste Tagesrätsel
  unlimited-total: Weitere gelöste Rätsel
  none: –
  fastest: Ihre schnellsten Zeiten in {kind}
  place: Platz
  first-place: Bestzeit
  time: Zeit
  date: Datum
  empty: Lösen Sie ein Rätsel in {kind} ohne Tipps, dann steht hier Ihre Zeit.
  kept: Spielstände und Ergebnisse liegen nur in diesem Browser. Mit einem Export können Sie beides übertragen oder sichern.
  safari: >-
    Safari löscht sie unter Umständen nach einer Woche ohne Besuch, wenn Sie diese Website nicht zum
    Home-Bildschirm hinzufügen. Dort beginnt sie leer: Exportieren Sie zuerst hier und importieren Sie dann dort.
  export: Exportieren
  import: Importieren
  file: hitori-ergebnisse.json
  imported: Ihre Spielstände und Ergebnisse wurden importiert.
  came-in:
    game:
      one: "{count} Spielstand kam hinzu."
      other: "{count} Spielstände kamen hinzu."
    solved:
      one: "{count} gelöstes Tagesrätsel kam hinzu."
      other: "{count} gelöste Tagesrätsel kamen hinzu."
    times:
      one: "{count} Zeit kam zu Ihren schnellsten hinzu."
      other: "{count} Zeiten kamen zu Ihren schnellsten hinzu."
  damaged:
    one: "{count} beschädigter Eintrag wurde ausgelassen."
    other: "{count} beschädigte Einträge wurden ausgelassen."
  not-kept: >-
    Dieser Browser konnte nicht alles speichern. Sein Speicher ist voll oder gesperrt. Bewahren Sie
    die Datei auf.
  nothing-new: Dieser Browser hat schon alles aus dieser Datei oder einen neueren Stand.
  empty-file: Die Datei enthält weder Spielstände noch Ergebnisse. Es wurde nichts geändert.
  not-ours: Das ist keine Datei mit exportierten Ergebnissen. Es wurde nichts geändert.
  newer: Die Datei stammt von einer neueren Version dieser Website. Es wurde nichts geändert.

marks:
  tick: ✓
  solved: gelöst
  begun: begonnen
  count: "{solved}/{total}"
  some: "{solved} von {total} gelöst"
  all: alle gelöst
  streak:
    one: "Ihre Serie: {count} Tag."
    other: "Ihre Serie: {count} Tage."

help:
  title: Anleitung
  goal: >-
    Schwärzen Sie Felder, bis sich in keiner Zeile oder Spalte eine Zahl wiederholt. Schwarze Felder
    dürfen nicht aneinandergrenzen, und die weißen müssen zusammenhängen.
  rules: Die Regeln mit Bildern
  controls: Bedienung und Tasten
  pointer:
    - {do: Tippen oder klicken, result: "Schwärzen, dann einkreisen, dann löschen"}
    - {do: Lange drücken oder Rechtsklick, result: "Ein Feld einkreisen, das weiß bleibt"}
    - {do: Ziehen, result: "Mehrere Felder einer Zeile einkreisen, mit der Maus auch einer Spalte"}
    - {do: "Lange drücken, dann ziehen", result: "Mehrere Felder mit dem Finger einkreisen, wo Wischen die Seite verschieben würde"}
  keys:
    - {keys: Pfeile oder WASD, result: Bewegen}
    - {keys: Leertaste oder Enter, result: "Schwärzen, dann einkreisen, dann löschen"}
    - {keys: X, result: Schwärzen}
    - {keys: O, result: Einkreisen}
    - {keys: Rücktaste, result: Löschen}
    - {keys: Z oder Strg+Z, result: Einen Zug zurück}
    - {keys: Y oder Strg+Y, result: Einen Zug vor}
    - {keys: R, result: Doppelte unterstreichen}
    - {keys: H, result: Tipp}
    - {keys: P, result: Pause}
  trial:
    start: Eine Probe beginnen, um Markierungen auszuprobieren
    keep: Die Probe behalten
    drop: Die Probe verwerfen
  circle-first: >-
    Sie kreisen zuerst ein. Tippen, Leertaste und Enter kreisen also ein und schwärzen dann; langes
    Drücken und Rechtsklick schwärzen.
