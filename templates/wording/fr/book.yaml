# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

puzzle: Grille {number}
detail: "{size} {level:lower}"
answer_on: Solution page {page}
puzzle_on: page {page}
section: "{level} {size}"
mixed_section: "{level} · {size}"
selection: Une sélection
key_number: "{number}"
span:
  one: Grille {first}
  other: Grilles {first} à {last}
date: Date
time: Temps
quoted: « {text} »
folio: "{page}"
contents: Sommaire
answers: Solutions
answers_to: "Solutions : {section}"
answers_intro: Chaque solution renvoie à la page de sa grille.
notes: Notes
large_print: Gros caractères
volume: Volume {number}
series_volume: "{series}, volume {number}"

bullet: •
list_number: "{number}."
link: " ({address})"

copyright:
  by: © {year} {owner}. Tous droits réservés.
  unnamed: © {year}. Tous droits réservés.
  published_by: Publié par {publisher}
  isbn: ISBN {isbn}
  printed_isbn: L’édition imprimée porte l’ISBN {isbn}.
  promise: Chaque grille de ce livre a une solution unique et se résout sans tâtonner.

levels:
  easy: Trouvez un motif de départ, puis laissez chaque marque vous mener à la suivante.
  medium: Surveillez les coins et les bords, où une case est vite enfermée.
  hard: Guettez la case qui, une fois noircie, fermerait une petite enclave.
  expert: Suivez les longs murs en diagonale qui couperaient la grille en deux.
  master: En dernier recours, faites une hypothèse et suivez une chaîne courte.

how_to_play:
  title: Règles du jeu
  intro: Le hitori est un jeu d’élimination. Tous les nombres sont déjà là ; à vous de noircir ceux qui sont en trop.
  puzzle: Une grille
  answer: Sa solution
  advice:
    - >-
      Noircissez une case quand son nombre est à coup sûr en trop, et entourez-la quand elle doit
      rester blanche. Les cercles ne sont que des repères, mais chacun vous fait avancer.
    - >-
      Chaque grille a une solution unique, et vous n’aurez jamais à tâtonner. Un nombre ne figure pas
      forcément dans chaque ligne ou colonne.

worked:
  title: Un exemple pas à pas
  intro: >-
    Les lignes sont numérotées à gauche, les colonnes en haut. Un cadre épais signale ce que déduit
    chaque étape, et un fond clair les cases blanches qui la justifient.
  step: "Étape {number} : {technique:lower}"
  done: Aucun nombre ne se répète, aucune case noire n’est voisine d’une autre, et le reste est d’un seul tenant. La grille est résolue.

techniques:
  title: Techniques
  intro: Elles suffisent pour tout ce livre. Chaque niveau s’ajoute aux précédents.
  from: Dès le niveau {level:lower}
  before: Avant
  supposing: Hypothèse
  after: Après
  ideas:
    triple: De trois nombres identiques à la suite, celui du milieu reste blanc et les deux autres sont noircis.
    sandwich: Une case entre deux nombres identiques reste toujours blanche.
    pair: Quand deux nombres identiques se suivent, tout autre doublon de cette ligne ou colonne est noirci.
    neighbour: Quand vous noircissez une case, entourez celles qui la touchent par un côté.
    copy: Quand vous entourez un nombre, noircissez ses doublons dans sa ligne et sa colonne.
    corner-pair: Un coin n’a que deux issues, et l’une d’elles doit rester blanche.
    last-exit: Quand une case n’a plus qu’une issue, cette issue reste blanche.
    pocket: Un petit groupe de cases a lui aussi besoin d’une issue. La dernière reste blanche.
    cut: Les cases noires qui se touchent par les coins forment un mur. Aucun mur ne doit couper la grille en deux.
    what-if: >-
      Supposez qu’une case est noire, ou qu’elle est blanche, et suivez quelques étapes de tête. Si une
      règle est enfreinte, comme le montre ici le trait, c’est le contraire qui est vrai.

hints:
  title: Indices
  on_page: Indice page {page}
  intro:
    - >-
      Chaque grille a un indice pour chaque moment où les techniques plus simples ne suffisent
      plus. Une grille facile en a un, qui dit où commencer. Un indice donne une technique et une
      case à regarder, et vous laisse le reste. S’il donne plusieurs cases, regardez-les toutes.
    - >-
      Cherchez le numéro de votre grille sous « Indice 1 ». Si vous êtes déjà plus loin, allez à la
      page indiquée sous « Suite ». L3 C5 désigne la ligne 3 depuis le haut et la colonne 5 depuis
      la gauche.
  lessons: Chaque technique est expliquée à la page indiquée ici.
  what_if: >-
    Supposez que la case est noire, ou blanche, et suivez quelques étapes de tête. Si une règle
    est enfreinte, c’est le contraire qui est vrai.
  list: Indice {number}
  square: L{row} C{column}
  columns: {puzzle: Nº, technique: Technique, square: Case, next: Suite}

listing:
  holds:
    one: "Ce livre contient {count} grille :"
    other: "Ce livre contient {count} grilles :"
  level:
    one: "{level} : {count} grille ({sizes})"
    other: "{level} : {count} grilles ({sizes})"
  hints: Des indices qui disent où regarder, sans dévoiler la solution
  numbers: Des grilles aux chiffres d’au moins {points} points
  large_print: Gros caractères partout, en {points} points ou plus
  pages:
    one: "{count} page au format {millimetres} mm"
    other: "{count} pages au format {millimetres} mm"
  sample:
    one: "Extrait gratuit : {number} grille sur {count}"
    other: "Extrait gratuit : {number} des {count} grilles du livre"

cover:
  name: Couverture
  volume: Volume
  number: "{number}"
  count:
    one: "{count} grille"
    other: "{count} grilles"
  range: "{first} à {last:lower}"
  headline: Une seule solution. Aucun hasard.
  back_text:
    - >-
      Le hitori est le jeu de logique japonais où tous les nombres sont déjà là. Noircissez les
      doublons, sans accoler les cases noires et en gardant les blanches d’un seul tenant.
    - >-
      Aucun calcul n’est nécessaire. Les règles, un exemple pas à pas et toutes les techniques utiles
      sont au début du livre, et toutes les solutions à la fin.
  lessons:
    rules: Aucun calcul n’est nécessaire. Les règles sont au début du livre, et toutes les solutions à la fin.
    none: Aucun calcul n’est nécessaire, et toutes les solutions sont à la fin du livre.
