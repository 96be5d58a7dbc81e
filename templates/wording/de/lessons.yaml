# German. Machine-translated; it awaits a native speaker's review.

kicker: Hitori lernen
contents: Auf dieser Seite
key: >-
  In den Abbildungen zeigt ein Kreis, dass ein Feld weiß bleibt. Farbig hinterlegt sind die Felder,
  auf die es ankommt, umrahmt ist das Ergebnis des Schritts. Zeilen zählen von oben, Spalten von links.
play:
  easy: Ein leichtes Rätsel spielen
  medium: Ein mittleres Rätsel spielen
  hard: Ein schweres Rätsel spielen
  expert: Ein Expertenrätsel spielen
  master: Ein Meisterrätsel spielen
frames:
  before: {caption: Vorher, label: Das Gitter vor dem Schritt}
  otherwise: {caption: Wäre es schwarz, label: "Das Gitter, wenn dieses Feld schwarz wäre; die eingeschlossenen Felder sind durchgestrichen"}
  chain: {caption: Angenommen …, label: "Die Kette, der Reihe nach nummeriert; der Regelverstoß ist durchgestrichen"}
  after: {caption: Nachher, label: Das Gitter nach dem Schritt}
headings:
  why: Warum das stimmt
  spot: So erkennen Sie es
looking: Wenn Sie vor dem Lösen nachsehen, wird Ihre Zeit nicht gewertet.
exercise:
  title: Zum Ausprobieren
  label: Eine Stellung zum Üben
  pick: Wählen Sie ein Feld im Gitter.
  right: Richtig.
  wrong: Diese Technik entscheidet das Feld nicht. Versuchen Sie ein anderes.
  reveal: Lösung zeigen
misses:
  shaded: Diese {number} ist schon schwarz. Wählen Sie ein Feld ohne Markierung.
  circled: Diese {number} ist schon eingekreist. Wählen Sie ein Feld ohne Markierung.
  easier: Dieses Feld lässt sich entscheiden, aber mit einer leichteren Technik. {reason} Versuchen Sie ein anderes Feld.
  in-pair: >-
    Diese {number} gehört zu einem Paar. Eine der beiden wird schwarz, doch das Paar verrät nicht,
    welche. Versuchen Sie ein anderes Feld.
  leads-nowhere: >-
    Das stimmt: Wäre diese {number} schwarz, wäre bald eine Regel verletzt, also bleibt sie. Sie hat aber
    keine Dublette, daher führt ihr Kreis nicht weiter. Versuchen Sie eine Zahl, die sich wiederholt.
  no-copy: >-
    Diese {number} hat in ihrer Zeile und Spalte keine Dublette; eine Markierung führt hier nicht
    weiter. Versuchen Sie eine Zahl, die sich wiederholt.
  printed-patterns: >-
    Diese {number} liegt nicht zwischen zwei gleichen Zahlen, und in ihrer Zeile und Spalte steht
    kein Paar mit der Zahl {number}. Versuchen Sie ein anderes Feld.
  following-through: >-
    Diese {number} hat keine eingekreiste {number} in ihrer Zeile oder Spalte und grenzt an kein
    schwarzes Feld. Versuchen Sie ein anderes Feld.
  corners-and-edges: >-
    Wäre diese {number} schwarz, hätte noch immer jedes Feld einen Ausgang. Versuchen Sie ein anderes.
  sealed-pockets: >-
    Wäre diese {number} schwarz, wäre keine Nische abgeschnitten: Es führt ein Weg außen herum.
    Versuchen Sie ein anderes Feld.
  cutting-the-board: >-
    Wäre diese {number} schwarz, hinge der Rest noch zusammen. Sie schließt also keine Mauer.
    Versuchen Sie ein anderes Feld.
  short-chains: >-
    Ob diese {number} schwarz wird oder weiß bleibt: Innerhalb von {longest} Feldern wird keine Regel
    verletzt. Versuchen Sie ein anderes Feld.

rules:
  title: So geht Hitori
  description: Die drei Hitori-Regeln in Bildern, dazu Ratschläge, Bedienung und häufige Fragen.
  standfirst: >-
    In jedem Feld steht eine Zahl, und manche Zahlen wiederholen sich. Schwärzen Sie Felder, bis alle
    Wiederholungen verschwunden sind. Sie müssen nichts rechnen und nichts eintragen: Es gibt nur drei
    Regeln und genau einen Weg, alle zu erfüllen.
  start: {caption: Ein Rätsel, label: Ein Gitter ohne schwarze Felder}
  answer: {caption: Seine Lösung, label: "Dasselbe Gitter, gelöst"}
  see_walkthrough: Beim Lösen zuschauen
  see_techniques: Die Techniken lernen
  parts:
    rules: Die drei Regeln
    myths: Was nicht in den Regeln steht
    controls: Bedienung
    tips: Ratschläge
    questions: Häufige Fragen
    making: So entstehen unsere Rätsel
    history: Woher Hitori kommt
  each:
    repeat:
      title: Keine Zahl doppelt
      text: >-
        Eine geschwärzte Zahl zählt nicht mehr. Von den übrigen darf jede in jeder Zeile und in jeder
        Spalte höchstens einmal vorkommen.
      right: {caption: "Richtig: In der Spalte bleibt eine 3.", label: Von zwei Dreien in Spalte 3 ist eine schwarz}
      wrong: {caption: "Falsch: Es bleiben zwei.", label: Zwei weiße Dreien in Spalte 3}
    touch:
      title: Schwarze Felder halten Abstand
      text: >-
        Mit jedem Feld, das Sie schwärzen, wissen Sie also: Die Felder darüber, darunter, links und
        rechts bleiben weiß.
      right: {caption: "Richtig: keine gemeinsame Seite.", label: Kein schwarzes Feld grenzt an ein anderes}
      wrong: {caption: "Falsch: Zwei grenzen aneinander.", label: Zwei schwarze Felder direkt übereinander in Spalte 5}
    split:
      title: Der Rest hängt zusammen
      text: >-
        Von jedem weißen Feld muss ein Weg zu jedem anderen führen, nach oben, unten, links oder
        rechts. Schwarze Felder, die sich an den Ecken berühren, bilden eine Mauer ohne Durchschlupf.
      right: {caption: "Richtig: Die Ecke hat einen Ausgang.", label: Die Ecke oben links ist mit dem Rest verbunden}
      wrong: {caption: "Falsch: Drei Felder sind abgeschnitten.", label: Eine Diagonale schwarzer Felder schneidet die Ecke oben links ab}
  myths:
    every-repeat:
      title: „Alle Dubletten müssen weg“
      text: Nur so viele, dass keine Zahl doppelt bleibt. Von den beiden umrahmten Fünfen wird eine schwarz, die andere bleibt weiß.
      label: Von zwei Fünfen in Zeile 2 ist nur eine schwarz
    every-number:
      title: „Jede Zahl muss übrig bleiben“
      text: Eine Zeile oder Spalte muss nicht jede Zahl behalten. Hier sind beide Dreien der obersten Zeile schwarz, und das ist richtig.
      label: Beide Dreien in Zeile 1 sind schwarz
    tidy-shape:
      title: „Die Fläche hat eine schöne Form“
      text: Sie darf sich winden, verzweigen und in Sackgassen enden wie die farbige Fläche hier. Sie muss nur zusammenhängen.
      label: Die weiße Fläche windet sich um die schwarzen Felder
    diagonals:
      title: „Diagonalen zählen mit“
      text: >-
        Die farbig hinterlegten Zweien stören einander nicht, und die umrahmten Felder dürfen sich an
        der Ecke berühren. Eine Ecke verbindet aber auch keine weißen Felder.
      label: Zwei weiße Zweien berühren sich an einer Ecke, ebenso zwei schwarze Felder
    guessing:
      title: „Man muss raten“
      text: >-
        Bei uns nicht. Es gibt immer ein Feld, das sich sicher entscheiden lässt. Eine dieser Dreien
        wird schwarz, also bleibt die 4 dazwischen weiß.
      label: Die 4 zwischen zwei Dreien in Zeile 1 ist eingekreist
  controls:
    text: >-
      Mit einem Kreis merken Sie sich, dass ein Feld weiß bleibt. Das Rätsel ist gelöst, sobald die
      richtigen Felder schwarz sind, ob mit Kreisen oder ohne. Markierungen, die eine Regel verletzen,
      werden rot, und die Regel wird genannt. Ihr Browser speichert jeden Zug.
    pointer: Maus und Finger
    keys: Tastatur
    buttons: >-
      „Doppelte“ unterstreicht jede weiße Zahl, die sich noch wiederholt. „Tipp“ entfernt eine falsche
      Markierung oder entscheidet ein Feld und nennt den Grund. Mit Tipps gibt es keine Bestzeit.
  tips:
    patterns:
      title: Mit den Zahlen beginnen
      text: >-
        Suchen Sie gleiche Zahlen, die direkt nebeneinander stehen oder nur ein Feld zwischen sich
        haben. Sie liefern die ersten Markierungen ganz ohne Vorwissen.
    circle:
      title: Immer gleich einkreisen
      text: >-
        Ein sicher weißes Feld ist so viel wert wie ein schwarzes. Aus jedem Kreis folgen schwarze
        Dubletten, aus jedem schwarzen Feld eingekreiste Nachbarn.
    finish:
      title: Zu Ende denken
      text: >-
        Gehen Sie nach jeder Markierung allen Folgen nach, bis keine mehr übrig ist. Wer feststeckt,
        hat meist bei einem Kreis die Zeile oder die Spalte nicht geprüft.
    edges:
      title: Auf den Rand achten
      text: >-
        Wenn die Zahlen nichts mehr verraten, achten Sie auf die Form. Der Rand ist eine fertige
        Mauer, darum sind die Felder dort am schnellsten eingeschlossen.
  questions:
    lone:
      title: Darf ich eine Zahl schwärzen, die keine Dublette hat?
      text: >-
        Die Regeln verbieten es nicht, doch bei einem eindeutigen Rätsel ist es nie richtig: Bliebe das
        Feld weiß, ergäbe das eine zweite Lösung. Eine Zahl, die in ihrer Zeile und Spalte nur einmal
        vorkommt, können Sie also sofort einkreisen.
    circles:
      title: Muss ich die weißen Felder einkreisen?
      text: Nein. Für die Lösung zählen nur die schwarzen Felder. Kreise sind Notizen, ohne die größere Rätsel allerdings schwer zu lösen sind.
    unique:
      title: Gibt es immer nur eine Lösung?
      text: Ja. Bevor ein Rätsel hier erscheint, wird bewiesen, dass es genau eine hat.
    row:
      title: Kann eine ganze Zeile schwarz sein?
      text: Nein. Schwarze Felder grenzen nie aneinander, also ist höchstens jedes zweite Feld einer Zeile oder Spalte schwarz.
    size:
      title: Mit welcher Größe fange ich an?
      text: >-
        Mit der kleinsten, auf der Stufe „Leicht“. Die Größe bestimmt, wie lange ein Rätsel dauert, die
        Stufe, welche Techniken es verlangt. Ein großes leichtes Rätsel ist also einfacher als ein
        kleines Meisterrätsel.
  making: >-
    Ein Programm wählt zuerst die Lösung und dann die Zahlen. Es löst das Rätsel wie ein Mensch, immer
    mit dem einfachsten möglichen Schritt; die schwerste nötige Technik ergibt die Stufe. Ab „Mittel“
    muss sich ein Rätsel seine Stufe verdienen: Wenn die leichteren Techniken nicht mehr weiterhelfen,
    muss noch mindestens ein Viertel der schwarzen Felder fehlen.

    Danach beweist ein zweites Programm, das ganz anders arbeitet, dass es genau eine Lösung gibt.
    Kein Tagesrätsel erscheint zweimal, auch nicht gedreht, gespiegelt oder mit vertauschten Zahlen.
  history: >-
    Hitori stammt von Nikoli, dem japanischen Verlag, der auch Sudoku berühmt gemacht hat. Es erschien
    erstmals im März 1990, in Heft 29 von *Puzzle Communication Nikoli*.

    Mit vollem Namen heißt es *Hitori ni shite kure*, „Lass mich allein“. Genau das verlangt jede Zahl
    von den Dubletten in ihrer Zeile und Spalte.

walkthrough:
  title: Ein 6×6 von Anfang bis Ende
  standfirst: Ein Rätsel, {count} Schritte, kein Raten.
  board: Das Gitter bei diesem Schritt
  after: Das Gitter nach Schritt {step}
  start: >-
    Suchen Sie vor der ersten Markierung jede Zeile und Spalte nach gleichen Zahlen ab, die direkt
    aufeinander folgen oder ein Feld zwischen sich haben. Das ist immer der Einstieg.
  end: >-
    Keine Zahl wiederholt sich, kein schwarzes Feld grenzt an ein anderes, und der Rest hängt zusammen.
    Alle noch offenen Felder bleiben einfach weiß.
  your_turn: Jetzt sind Sie dran

ladder:
  title: Techniken
  standfirst: >-
    Alle unsere Rätsel lassen sich mit denselben wenigen Techniken lösen. Mit jeder Stufe kommt eine
    Lektion hinzu, und mehr brauchen Sie nie.
  rung: Lektion {place} · {level}
  picture: Ein Schritt aus der Lektion „{rung}“
  boxes:
    levels:
      title: Was die Stufe bedeutet
      text: >-
        Ein Rätsel erhält die niedrigste Stufe, deren Techniken zum Lösen reichen. Ein schweres Rätsel
        verlangt Nischen und vielleicht alles aus früheren Lektionen, aber nichts aus späteren.
    order:
      title: Das Einfache zuerst
      text: >-
        Machen Sie immer den einfachsten Schritt, den Sie finden. Kehren Sie nach jedem schwereren
        sofort zu den direkten Folgen zurück: Oft löst ein einziger Kreis das halbe Rätsel.

rungs:
  printed-patterns:
    summary: Drei Anordnungen von Zahlen, die ein Feld schon vor der ersten Markierung entscheiden.
    text: >-
      Diese Muster beruhen allein auf den vorgegebenen Zahlen; durch Ihre Markierungen entstehen keine
      neuen. Ein Durchgang durch die Zeilen und einer durch die Spalten, und Sie haben alle. Jedes
      unserer Rätsel enthält mindestens eines.
    exercise: In diesem Gitter entscheidet ein Zahlenmuster ein Feld. Welches?
  following-through:
    summary: Aus jedem schwarzen Feld folgen eingekreiste Nachbarn, aus jedem Kreis schwarze Dubletten.
    text: >-
      Diese beiden Schritte treiben einander an und machen den größten Teil jedes Lösungswegs aus.
      Zusammen mit den Zahlenmustern reichen sie für jedes leichte Rätsel.
    exercise: Bei einem dieser Kreise wurde eine Folge übersehen. Welches Feld wird schwarz?
  corners-and-edges:
    summary: Kein Feld darf eingeschlossen werden, und am Rand gibt es die wenigsten Ausgänge.
    text: >-
      Ab hier arbeitet die dritte Regel für Sie. Ein Eckfeld hat zwei Nachbarn, ein Randfeld drei, jedes
      andere vier. Einer davon muss immer weiß bleiben.
    exercise: Ein Feld hat hier nur noch einen Ausgang. Welches Feld müssen Sie einkreisen?
  sealed-pockets:
    summary: Eine kleine Gruppe von Feldern braucht ebenso einen Ausgang wie ein einzelnes Feld.
    text: >-
      Kein Feld einer Nische wirkt gefährdet, denn jedes hat einen weißen Nachbarn. Nur die Gruppe als
      Ganzes hat einen einzigen Ausgang, und den findet nur, wer die Gruppe sieht.
    exercise: Eines der offenen Felder würde geschwärzt eine Nische abschneiden. Welches?
  cutting-the-board:
    summary: Eine diagonale Folge schwarzer Felder darf nie einen Ring bilden oder von Rand zu Rand reichen.
    text: >-
      Ist das gefährdete Gebiet groß, achten Sie nicht auf das Gebiet, sondern auf die Mauer. Schwarze
      Felder, die sich an den Ecken berühren, lassen nichts durch, und der Rand gehört dazu.
    exercise: Ein offenes Feld würde eine Mauer quer durch dieses Gitter schließen. Welches?
  short-chains:
    summary: Eine Markierung annehmen, ein paar Felder weit verfolgen und einen Regelverstoß finden.
    text: >-
      In jedem Meisterrätsel kommt der Moment, in dem kein Muster und keine Mauer mehr hilft. Dann führt
      ein kleiner Versuch weiter, kurz genug für den Kopf. Die kleinen Ziffern in den Abbildungen zeigen
      die Reihenfolge der Kette.
    exercise: Nehmen Sie oben bei den Fünfen eine Markierung an und verfolgen Sie die Kette. Welches Feld können Sie entscheiden?
  guessing:
    summary: Wo die kurze Kette endet, wo das Probieren beginnt und warum wir dort aufhören.
    text: >-
      Mit genug Annahmen lässt sich jedes Hitori lösen; irgendwo muss also die Grenze liegen. Wir ziehen
      sie bei {longest} Feldern, das angenommene mitgezählt. Eine längere Kette oder eine zweite Annahme
      innerhalb der ersten ist Raten.

techniques:
  triple:
    rule: "Drei gleiche Zahlen in Folge: Kreisen Sie die mittlere ein und schwärzen Sie die äußeren."
    why: >-
      Wäre die mittlere schwarz, blieben beide Nachbarn weiß, und die tragen dieselbe Zahl. Also bleibt
      die Mitte weiß, und die äußeren sind ihre Dubletten.
    spot: >-
      Kein Muster ist so auffällig und so ergiebig: Aus den beiden schwarzen Feldern folgen bis zu sechs
      weitere Kreise. Prüfen Sie auch die Spalten, dort übersieht man es leicht.
  sandwich:
    rule: Ein Feld zwischen zwei gleichen Zahlen bleibt weiß, egal welche Zahl es trägt.
    why: >-
      Mindestens eine der beiden gleichen Zahlen wird schwarz. Welche, ist noch offen, doch das Feld
      dazwischen grenzt an beide und bleibt so oder so weiß.
    spot: >-
      Lesen Sie Zeilen und Spalten in Dreiergruppen und vergleichen Sie die erste Zahl mit der dritten.
      Prüfen Sie dann gleich Zeile und Spalte der mittleren Zahl, denn ihre Dubletten werden schwarz.
  pair:
    rule: "Zwei gleiche Zahlen in Folge: Schwärzen Sie alle weiteren Dubletten in dieser Zeile oder Spalte."
    why: >-
      Die beiden grenzen aneinander und können nicht beide schwarz sein; eine bleibt also weiß. Weil
      jede Zahl nur einmal bleiben darf, werden alle weiteren schwarz.
    spot: >-
      Suchen Sie bei jedem Paar den Rest seiner Zeile oder Spalte nach einer dritten gleichen Zahl ab.
      Das Paar selbst bleibt vorerst offen.
  neighbour:
    rule: Wenn Sie ein Feld schwärzen, kreisen Sie die angrenzenden Felder ein.
    why: Das ist die zweite Regel, andersherum gelesen. Schwarze Felder grenzen nie aneinander, also bleibt jeder Nachbar weiß.
    spot: >-
      Erledigen Sie das gleich beim Schwärzen. Wenn Sie feststecken, suchen Sie ein schwarzes Feld mit
      einem offenen Nachbarn. Über diagonal benachbarte Felder erfahren Sie nichts.
  copy:
    rule: Wenn Sie eine Zahl einkreisen, schwärzen Sie jede gleiche Zahl in ihrer Zeile und Spalte.
    why: Die eingekreiste Zahl bleibt weiß, und nach der ersten Regel darf sie das je Zeile und Spalte nur einmal.
    spot: >-
      Sagen Sie sich die Zahl vor und suchen Sie erst waagerecht, dann senkrecht. Dubletten können weit
      entfernt stehen, und die zweite Richtung ist schnell vergessen.
  corner-pair:
    rule: >-
      Trägt ein Nachbar des Eckfelds dieselbe Zahl wie das Eckfeld oder wie das Feld diagonal dazu,
      kreisen Sie den anderen Nachbarn ein.
    why: >-
      Angenommen, der andere Nachbar ist schwarz. Das Eckfeld und das diagonale Feld grenzen an ihn und
      bleiben beide weiß. Der erste Nachbar wird dann als Dublette schwarz, und die Ecke hat keinen
      Ausgang mehr.
    spot: >-
      Suchen Sie im Viererblock jeder Ecke nach zwei gleichen Zahlen, die aneinandergrenzen. Markierungen
      sind dafür nicht nötig, Sie können also gleich zu Beginn alle vier Ecken prüfen.
  last-exit:
    rule: Hat ein Feld nur noch einen Nachbarn, der nicht schwarz ist, kreisen Sie diesen ein.
    why: >-
      Wäre der letzte Ausgang schwarz, wäre das Feld vom Rest abgeschnitten. Selbst schwarz werden kann
      es nicht, denn es grenzt schon an ein schwarzes Feld.
    spot: >-
      Achten Sie auf schwarze Felder am Rand. Neben einer Ecke genügt eines, sonst am Rand zwei mit einem
      einzigen Feld dazwischen. Im Inneren braucht es drei.
  pocket:
    rule: Würde ein schwarzes Feld eine Gruppe von bis zu vier Feldern abschneiden, kreisen Sie es ein.
    why: >-
      Die Felder der Nische grenzen aneinander und können nicht alle schwarz sein. Die weißen müssen mit
      dem Rest zusammenhängen, und dieses Feld ist ihr einziger Ausgang.
    spot: >-
      Suchen Sie eine kurze Diagonale schwarzer Felder, die schräg über eine Ecke läuft oder vom Rand
      ausgeht und fast zu ihm zurückkehrt. Die Lücke darin ist der Ausgang.
  cut:
    rule: Würde ein schwarzes Feld das Gitter in große Teile trennen, kreisen Sie es ein.
    why: >-
      Trifft eine Mauer zweimal auf den Rand oder auf sich selbst, liegen auf beiden Seiten weiße Felder
      ohne Verbindung. Die dritte Regel erlaubt aber nur eine Fläche.
    spot: >-
      Beginnen Sie bei einem schwarzen Feld am Rand und folgen Sie der Mauer von Ecke zu Ecke. Wo ein
      weiteres Feld sie mit dem Rand, mit einer anderen Mauer am Rand oder mit sich selbst verbinden
      würde, bleibt dieses Feld weiß.
  what-if:
    rule: >-
      Nehmen Sie an, ein Feld sei schwarz oder weiß, und gehen Sie den Folgen nach. Wird innerhalb von
      {longest} Feldern eine Regel verletzt, gilt das Gegenteil.
    why: >-
      Jedes Glied der Kette folgt zwingend aus einem früheren; falsch sein kann also nur die Annahme.
      Ein Feld ist entweder schwarz oder weiß, darum stimmt das Gegenteil. Eine Kette ohne Regelverstoß
      beweist nichts: Versuchen Sie es dann an anderer Stelle.
    spot: >-
      Wählen Sie Felder, bei denen beide Markierungen sofort Folgen haben: eine Zahl eines Paars,
      nebeneinanderliegende Paare oder ein Feld an einer fast geschlossenen Mauer. Tragen Sie die Kette
      nicht ein, als stünde sie schon fest.

guessing:
  refused: Erscheint bei uns nie
  within:
    title: Noch eine kurze Kette
    text: >-
      Die kürzeste Kette, die hier weiterführt, umfasst {length} Felder. Weiter müssen Sie in keinem
      Meisterrätsel vorausdenken.
  beyond:
    title: Schon geraten
    text: >-
      Auch dieses Rätsel hat genau eine Lösung, doch unsere Techniken reichen nur bis zu diesen
      Markierungen. Die kürzeste Kette bis zu einem Regelverstoß umfasst {length} Felder, darum würden
      wir es nicht veröffentlichen.
  why:
    title: Warum wir darauf verzichten
    text: >-
      Die lange Kette ist genauso schlüssig wie die kurze. Doch kaum jemand behält sie im Kopf, und nichts
      im Gitter verrät, wo sie beginnt. Sie würden mit Bleistift etwas eintragen, weitermachen und alles
      ausradieren, wenn es nicht aufgeht. Das verlangt mehr Geduld als Scharfsinn.

      Darum wird jedes Rätsel vor dem Erscheinen mit unseren Techniken gelöst. Reichen sie nicht, wird
      es verworfen.
  stuck:
    title: Bevor Sie raten
    text: >-
      Wenn Ihre Markierungen stimmen, gibt es einen nächsten Schritt. Prüfen Sie jeden Kreis auf Dubletten,
      dann jedes schwarze Feld auf offene Nachbarn. Verfolgen Sie danach jede Mauer vom Rand aus.

      Nur Meisterrätsel verlangen eine Annahme. Wird Ihre Kette lang, war es die falsche Stelle. Ein Tipp
      zeigt Ihnen einen Schritt und begründet ihn.
