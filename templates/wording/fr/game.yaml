# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

kind: "{size} {level:lower}"
daily:
  title: "{kind}, {date}"
  description: "Jouez au hitori {size} du {date} dans votre navigateur. Niveau : {level:lower}."
  sizes: Les grilles du jour
  more: Aussi pour ce jour
  day: Toutes les grilles de ce jour
  sheet: Imprimer (PDF, {paper})
  answers: Solutions pas à pas
  no-script: Il faut JavaScript pour jouer ici. Vous pouvez aussi résoudre cette grille sur papier.
unlimited:
  title: Hitori à volonté
  description: Une nouvelle grille de hitori quand vous voulez, de toute taille et de tout niveau.
  size: Taille
  level: Niveau
  new: Nouvelle
  back: Revenir à la grille précédente
  back-short: Retour
  share: Partager cette grille
  dealt: "Nouvelle grille : {kind}."
  resumed: Votre grille ({kind}), telle que vous l’avez laissée.
  shared: Une grille partagée avec vous ({kind}). Elle ne compte pas pour les records.
  met: Vous avez déjà vu cette grille ({kind}). Elle ne compte pas pour les records.
  none-left: >-
    Vous avez vu toutes les grilles en {kind} : celle-ci revient et ne compte pas pour les records.
    Il en arrive chaque nuit.
  none-loaded: >-
    Impossible de charger une nouvelle grille en {kind} : celle-ci revient et ne compte pas pour les
    records. Vérifiez votre connexion.
  broken-link: "Ce lien est incomplet ou abîmé : cette grille n’est donc pas celle qui a été partagée."
  loading: Chargement d’une grille…
  failed: Impossible de charger cette grille. Vérifiez votre connexion, puis choisissez « Nouvelle ».
  no-script: Le hitori à volonté nécessite JavaScript.
  printable: Imprimez plutôt les grilles du jour.

board:
  name: Grille de hitori, {size}
  square: "Ligne {row}, colonne {column} : {number}, {state}"
  states: {unmarked: libre, shaded: noirci, circled: entouré}
  wrong: "{square}, enfreint une règle"
  tried: "{square}, à l’essai"
  repeats: "{square}, en double"
  changed:
    one: "{count} case modifiée."
    other: "{count} cases modifiées."
  circled:
    one: "{count} case entourée."
    other: "{count} cases entourées."

controls:
  name: Commandes
  undo: Annuler
  redo: Rétablir
  restart: Vider
  repeats: Doublons
  hint: Indice
  pause: Pause
  resume: Reprendre
  zoom: Zoom
  trial: Essai
  clock: Temps
  paused: En pause
  share: Partager
  another: Autre grille

status:
  welcome: >-
    Noircissez des cases pour ôter tout doublon des lignes et des colonnes. Appuyez une fois pour
    noircir, deux fois pour entourer.
  welcome-circling: >-
    Noircissez des cases pour ôter tout doublon des lignes et des colonnes. Appuyez une fois pour
    entourer, deux fois pour noircir.
  restarted: La grille est vidée. « Annuler » rétablit vos marques.
  replay: La grille est vidée ; la refaire ne compte pas pour les records. « Annuler » rétablit votre résultat.
  looked: Vous avez regardé la solution. Votre temps ne sera donc pas classé.
  repeats-on: Les nombres encore en double sont soulignés.
  repeats-off: Les doublons ne sont plus soulignés.
  unsaved: "Ce navigateur n’enregistre pas votre partie : gardez la page ouverte."
  not-loaded: Impossible de charger le jeu. Vérifiez votre connexion, puis actualisez la page.
  all-marked: Toutes les cases sont marquées, mais le {number} est encore en double dans {line}.
  none-to-shade: Plus aucune case ne peut être noircie, mais le {number} est encore en double dans {line}.
  broken:
    touch: Deux cases noires ne peuvent pas se toucher par un côté.
    repeat: Un nombre est entouré deux fois dans une ligne ou une colonne.
    split: Des cases sont isolées. Les cases blanches doivent rester d’un seul tenant.

trial:
  keep: Garder
  drop: Abandonner
  under-way: "Essai en cours. Ses marques sont en pointillé : gardez-les ou abandonnez-les toutes."
  kept: Les marques de l’essai sont gardées.
  dropped: L’essai est abandonné. Il partait du {number} ({square}).
  over: L’essai est terminé.
  lesson: >-
    Si vous préférez voir une chaîne plutôt que la suivre de tête, appuyez sur « Essai » dans le jeu.
    Les marques suivantes sont en pointillé, et vous pouvez les garder ou les abandonner d’un coup.

settings:
  title: Réglages
  show-clock: Afficher le chronomètre
  show-errors: Afficher les erreurs en rouge
  show-copies: Éclairer les doublons du nombre choisi
  circle-first: Entourer au premier appui
  theme: Thème
  themes: {system: Comme le système, light: Clair, dark: Sombre}

hints:
  wrong-shaded: "Le {number} ({square}) ne doit pas être noirci : cette marque a été effacée."
  wrong-circled: "Le {number} ({square}) ne doit pas être entouré : cette marque a été effacée."
  beside: "Le {number} ({square}) est voisin d’une case noire : il reste donc blanc."
  then: Il faut alors noircir l’autre {number} ({square}).
  learn: "En savoir plus : {rung}"
  close: Fermer l’indice
  wall: "Noircir le {number} ({square}) isolerait la partie hachurée : il reste donc blanc."
  copy: "Le {number} ({other}) reste blanc : il faut donc noircir l’autre {number} ({square})."
  lit-stays: Les cases colorées montrent que le {number} ({square}) reste blanc.
  lit-shaded: Les cases colorées montrent qu’il faut noircir le {number} ({square}).
  chain-stays: >-
    Supposez le {number} ({square}) noirci, et suivez les cases numérotées. Une règle est enfreinte :
    il reste donc blanc.
  chain-shaded: >-
    Supposez que le {number} ({square}) reste blanc, et suivez les cases numérotées. Une règle est
    enfreinte : il faut donc le noircir.
  bare: Il faut noircir le {number} ({square}).

win:
  solved: Résolu en {time}.
  hinted:
    one: Résolu en {time}, avec {count} indice.
    other: Résolu en {time}, avec {count} indices.
  best: Nouveau record !
  placed: C’est le numéro {place} de vos meilleurs temps.
  expert: Vous avez battu le temps d’expert ({time}).
  no-record: Avec des indices, pas de record.
  looked: Après un coup d’œil à la solution, pas de record.
  replay: Une grille refaite ne compte pas pour les records.
  repeat: Une grille déjà vue ne compte pas pour les records.
  shared: Une grille partagée ne compte pas pour les records.

share:
  daily: "{title}, {date} · {kind} · {result}"
  unlimited: "{title} · {kind} · {result}"
  clean: Résolu en {time}, sans indice
  hinted:
    one: Résolu en {time}, {count} indice
    other: Résolu en {time}, {count} indices
  looked: Résolu en {time}, après un coup d’œil à la solution
  replay: Résolu à nouveau en {time}
  copied: Texte copié. Collez-le où vous voulez.
  select: Copiez la ligne sélectionnée pour la partager.

records:
  title: Vos records
  best: Meilleur temps
  expert: Temps d’expert
  streak: Série en cours
  longest-streak: Meilleure série
  daily-total: Grilles du jour résolues
  unlimited-total: Autres grilles résolues
  none: –
  fastest: Vos meilleurs temps en {kind}
  place: Rang
  first-place: Record
  time: Temps
  date: Date
  empty: Résolvez une grille en {kind} sans indice pour établir un temps.
  kept: Parties et records ne sont conservés que dans ce navigateur. Exportez-les pour les transférer ou en garder une copie.
  safari: >-
    Safari peut les effacer après une semaine sans visite, sauf si vous ajoutez ce site à votre écran d’accueil.
    Il y démarre à vide : exportez-les d’abord ici, puis importez-les là-bas.
  export: Exporter
  import: Importer
  file: hitori-records.json
  imported: Vos parties et vos records sont importés.
  came-in:
    game:
      one: "{count} partie ajoutée."
      other: "{count} parties ajoutées."
    solved:
      one: "{count} grille du jour résolue ajoutée."
      other: "{count} grilles du jour résolues ajoutées."
    times:
      one: "{count} temps ajouté à vos meilleurs."
      other: "{count} temps ajoutés à vos meilleurs."
  damaged:
    one: "{count} entrée abîmée a été ignorée."
    other: "{count} entrées abîmées ont été ignorées."
  not-kept: >-
    Ce navigateur n’a pas pu tout enregistrer. Son stockage est plein ou bloqué, alors gardez le
    fichier.
  nothing-new: Ce navigateur a déjà tout le contenu de ce fichier, ou des parties plus avancées.
  empty-file: "Ce fichier ne contient ni partie ni record : rien n’a été modifié."
  not-ours: "Ce n’est pas un fichier de records exportés : rien n’a été modifié."
  newer: "Ce fichier vient d’une version plus récente de ce site : rien n’a été modifié."

marks:
  tick: ✓
  solved: résolue
  begun: commencée
  count: "{solved}/{total}"
  some: "résolues : {solved} sur {total}"
  all: toutes résolues
  streak:
    one: "Votre série : {count} jour."
    other: "Votre série : {count} jours."

help:
  title: Comment jouer
  goal: >-
    Noircissez des cases jusqu’à ce qu’aucun nombre ne se répète dans une ligne ou une colonne. Les cases
    noires ne se touchent pas par un côté, et les blanches restent d’un seul tenant.
  rules: Les règles en images
  controls: Commandes et touches
  pointer:
    - {do: Toucher ou cliquer, result: "Noircir, puis entourer, puis effacer"}
    - {do: Appui long ou clic droit, result: Entourer une case qui reste blanche}
    - {do: Faire glisser, result: "Entourer plusieurs cases d’une ligne ou, à la souris, d’une colonne"}
    - {do: "Appui long, puis glisser", result: Entourer plusieurs cases au doigt là où un balayage ferait défiler la page}
  keys:
    - {keys: Flèches ou WASD, result: Se déplacer}
    - {keys: Espace ou Entrée, result: "Noircir, puis entourer, puis effacer"}
    - {keys: X, result: Noircir}
    - {keys: O, result: Entourer}
    - {keys: Retour arrière, result: Effacer}
    - {keys: Z ou Ctrl+Z, result: Annuler}
    - {keys: Y ou Ctrl+Y, result: Rétablir}
    - {keys: R, result: Souligner les doublons}
    - {keys: H, result: Indice}
    - {keys: P, result: Pause}
  trial:
    start: Commencer un essai, pour tester des marques
    keep: Garder l’essai
    drop: Abandonner l’essai
  circle-first: >-
    Vous avez choisi d’entourer d’abord : un appui, Espace ou Entrée entoure puis noircit, et un appui
    long ou un clic droit noircit.
