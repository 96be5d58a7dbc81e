# German. Machine-translated; it awaits a native speaker's review.

offer:
  title: Ihre Zeit in die Bestenliste eintragen
  nickname: Spitzname
  send: Eintragen
  public: Spitzname und Zeit sind für alle sichtbar. Sie brauchen kein Konto und können beides später löschen.
time:
  sending: Ihre Zeit wird gesendet …
  waiting: Die Bestenliste ist nicht erreichbar. Ihre Zeit bleibt gespeichert und wird später gesendet.
  refused: Die Bestenliste hat diese Zeit nicht angenommen.
  sent: Ihre Zeit steht in der Bestenliste.
  first: Ihre Zeit ist die erste für dieses Rätsel.
  second: "Es zählt nur die Zeit, die Sie für dieses Rätsel zuerst eingetragen haben: {time}."
  rank:
    one: Sie sind auf Platz {rank} von {count}.
    other: Sie sind auf Platz {rank} von {count}.
  faster: Sie waren schneller als {percent} % der anderen.
  chart: Die Verteilung der Zeiten, von schnell bis langsam. Ihre Zeit ist {time}.
  slowest: ab {time}
  you: Sie
lists:
  title: Bestenliste
  loading: Bestenliste wird geladen …
  unreachable: Die Bestenliste ist gerade nicht erreichbar.
  retry: Erneut versuchen
  empty: Für dieses Rätsel hat noch niemand eine Zeit eingetragen.
  summary:
    one: "{count} Person hat eine Zeit eingetragen: {time}."
    other: "{count} Personen haben eine Zeit eingetragen. Der Median liegt bei {time}."
  puzzle: Die Schnellsten bei diesem Rätsel
  best: "Ewige Bestenliste: Tagesrätsel {kind}"
  no-best: Für ein Tagesrätsel in {kind} hat noch niemand eine Zeit eingetragen.
  who-counts: Eine Zeit können Sie eintragen, wenn Sie ein Tagesrätsel zum ersten Mal lösen, ohne Tipp und ohne Blick auf die Lösung.
  place: Platz
  name: Spitzname
  time: Zeit
  date: Rätsel
player:
  nickname: Ihr Spitzname
  rename: Ändern
  renamed: Ihre Zeiten erscheinen unter diesem Spitznamen.
  bad-name: Dieser Spitzname ist nicht möglich. Wählen Sie einen anderen mit höchstens 24 Zeichen.
  unreachable: Die Bestenliste ist nicht erreichbar. Ihr Spitzname wurde daher nicht geändert.
  delete: Meine Zeiten löschen
  confirm: Ihren Spitznamen und alle Ihre Zeiten endgültig aus der Bestenliste löschen? Ihre Ergebnisse in diesem Browser bleiben erhalten.
  confirm-yes: Löschen
  confirm-no: Behalten
  deleting: Ihr Spitzname und Ihre Zeiten werden gelöscht, sobald die Bestenliste erreichbar ist.
  deleted: Ihr Spitzname und Ihre Zeiten sind aus der Bestenliste gelöscht.
  unsent: Eine Zeit wurde nicht gesendet. Grund ansehen
  held: Ihre Zeit wurde nicht gesendet, weil dieser Spitzname nicht möglich ist. Wählen Sie einen anderen.
  dropped: Eine wartende Zeit wurde nicht gesendet, da Ihre Zeiten inzwischen gelöscht sein könnten. Sie können sie beim Rätsel selbst eintragen.
  no-storage: Dieser Browser speichert nichts. Sie können daher keine Zeit eintragen, denn sie ließe sich später nicht löschen.
