# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

description: De nouvelles grilles de hitori chaque jour, à jouer ici ou à imprimer.
skip: Aller au contenu
menu:
  label: Rubriques
  pages: À propos de ce site
  languages: Langues
  today: Accueil
  play: Jouer
  archive: Archives
  rules: Règles
  techniques: Leçons
  print: PDF
puzzle: "{size} {level:lower}"
level_range: "{lowest}–{highest}"
pager:
  prev: Précédent
  next: Suivant
  days: Autres jours
  months: Autres mois
  rungs: Autres techniques
sheets:
  large: "{paper}, gros caractères"
  puzzles_link: "Grilles du {date} en PDF, {paper}"
  key_link: "Solutions du {date} en PDF, {paper}"

day:
  kicker: Archives · {Month}
  contents:
    one: "Une grille de hitori : {puzzles}."
    other: "{count} grilles de hitori : {puzzles}."
  play: Jouer
  board: Grille de hitori
  rules: Les règles
  more_rules: Comment jouer, en images
  print: Imprimer les grilles
  answers: Solutions
  see_answers: Voir chaque solution pas à pas
  answers_later:
    one: Les solutions paraissent le lendemain.
    other: Les solutions paraissent {count} jours après les grilles.
today:
  current: Les grilles du jour
  latest: Les dernières grilles
  no_answers: Les premières solutions sont encore à paraître.
  earlier: Jours précédents
  earlier_day: "{Weekday} {date}"
  archive: Toutes les archives
teasers:
  walkthrough:
    kicker: Vous débutez ?
    title: Suivez une résolution
    text: Une petite grille, de la première marque à la dernière, avec la raison de chaque étape.
  techniques:
    kicker: Vous séchez ?
    title: Montez en niveau
    text: Chaque niveau apporte une idée nouvelle. Apprenez-les dans l’ordre et vous n’aurez jamais à tâtonner.
  play:
    kicker: Vous en voulez encore ?
    title: Jouez une autre grille
    text: Choisissez une taille et un niveau, et jouez autant qu’il vous plaira.
soon:
  title: Les premières grilles arrivent
  text: Aucune grille n’a encore paru. Profitez-en pour découvrir le jeu.

answers:
  title: Solutions du {date}
  description: Les solutions des grilles de hitori du {date}, expliquées pas à pas.
  puzzles: Retour aux grilles
  board: La grille {size}, noircie comme l’indiquent les étapes
  all: Toutes les solutions
  start_with_stalls: >-
    Un blocage survient quand les étapes plus faciles sont épuisées. Choisissez-en un pour voir comment
    le lever, ou suivez les étapes dans l’ordre : chacune encadre ce qu’elle déduit et colore ce qui la justifie.
  end_text: Pour voir comment on y arrive, revenez au début.
  steps:
    one: Lire l’unique étape
    other: Lire les {count} étapes
  play: Jouer cette grille {size}
  print: Imprimer les solutions
stalls:
  choose: Vous séchez ? Allez au blocage
  button:
    one: Blocage {stall}, avec {count} case noire
    other: Blocage {stall}, avec {count} cases noires
  name: Blocage {stall} sur {count}
  meaning: Un blocage survient quand les étapes plus faciles sont épuisées.
solution:
  needs: Techniques requises
  first: Début
  back: Retour
  next: Suite
  last: Solution
  slider: Étape
  count: Étape {step} sur {count}
  start: Le début
  start_text: Chaque étape encadre ce qu’elle déduit et colore ce qui la justifie.
  end: La solution
  chain: Les marques numérotées ne sont que supposées. Elles mènent aux cases barrées, qui enfreignent une règle.
  again:
    neighbour: Entourez les voisines {source:de}.
    copy:
      one: Noircissez le {number} ({squares}).
      other: Noircissez les {number} ({squares}).

archive:
  title: Archives
  description: Les grilles de chaque jour, depuis le premier.
  month_description: Les grilles de hitori parues en {month}, jour par jour, avec leur niveau.
  every_month: Tous les mois
  print: Imprimer le mois
  print_key: Imprimer ses solutions
  unfinished: Le recueil du mois paraît le dernier jour du mois.
  levels: Niveaux
  levels_text: Le niveau indique la technique la plus difficile qu’exige une grille, quelle que soit sa taille.
  levels_link: Ce que demande chaque niveau
printable:
  title: Grilles à imprimer
  description: Des feuilles à remplir au crayon, un mois entier en un seul fichier, et toutes les solutions.
  latest: La dernière feuille
  days: Jour par jour
  months: Recueils mensuels
  older: Les feuilles des jours plus anciens sont dans les archives
  not_yet: À paraître
  columns:
    day: Jour
    month: Mois
    puzzles: Grilles
    keys: Solutions

feed:
  link: S’abonner au flux
  print: Imprimer au format {paper}
lost:
  kicker: Erreur 404
  title: Cette page n’existe pas
  text: L’adresse est peut-être mal saisie, ou bien elle mène à un jour ou à une solution encore à paraître.
offline:
  kicker: Hors connexion
  title: Cette page a besoin du réseau
  text: Vous pouvez tout de même jouer aux grilles déjà enregistrées sur cet appareil.
new_day:
  text: Les grilles du {date} sont parues.
  open: Les ouvrir
  close: Plus tard
embed:
  not_out: Cette grille n’a pas encore paru.
  never_ran: Aucune grille de cette taille n’a paru ce jour-là.
  no_date: La date dans l’adresse de cette grille n’est pas valide. Elle doit s’écrire comme 2027-01-31.
