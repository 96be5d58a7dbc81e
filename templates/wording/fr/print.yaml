# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

answers: Solutions
page: Page {page} sur {pages}
separator: " · "
rule_number: "{number}"
scan: Scannez le code pour des indices et, plus tard, les solutions.
smaller_type: Les nombres de cette grille sont en corps {points}, le plus grand possible sur ce papier.
worksheet:
  title: Hitori
  puzzle: Grille {number}
  detail: "{size} {level:lower}"
  name: Nom
  date: Date
  handout: Fiche {number}
  repeat_rule:
    letters: Noircissez des cases pour qu’aucune lettre ne reste en double dans une ligne ou une colonne.
    shapes: Noircissez des cases pour qu’aucune forme ne reste en double dans une ligne ou une colonne.
booklet:
  rules: Règles du jeu
  example: Une grille
  example_answer: Sa solution
  notes: Notes
  folding: Imprimez en recto verso, en retournant sur le bord court. Pliez les feuilles ensemble et agrafez-les au pli.
course:
  title: Un cours en six semaines
  week: "Semaine {number} : {technique}"
  about: Chaque semaine propose une leçon sur une technique et quatre grilles pour s’y exercer.
pack:
  number: n° {number}
  detail: "{size} {level:lower}"
  previous: Solution de {weekday}
  previous_dated: Solution du {date}
  alt:
    puzzle: "Grille de hitori du {date} : {size}, niveau {level:lower}. Les lignes, de haut en bas : {rows}."
    answer: "Solution de la grille de hitori {size} du {date}. Les cases noires : {rows}."
    row: ligne {row}, {columns}
    columns:
      one: colonne {columns}
      other: colonnes {columns}
    between_rows: " ; "
artwork:
  puzzle: "Grille de hitori {size}. Les lignes, de haut en bas : {rows}."
  answer: "Solution d’une grille de hitori {size}. Les cases noires : {rows}."
proof:
  heading: "Épreuve : {title}"
  warning: Contient les solutions. Ne pas publier.
  legend: >-
    Un blocage survient quand les étapes plus faciles sont épuisées ; les cases qui le lèvent sont
    entourées dans la solution. L’effort est une estimation, à comparer à taille et niveau égaux ; il n’a
    pas été vérifié auprès de joueurs.
  no_issue: Le journal ne paraît pas ce jour-là.
  public: "Ce jour est déjà publié : ses grilles ne peuvent plus être remplacées."
  waiting: Ce jour manque. Ses réglages ou ses grilles comportent une erreur, que la commande indique.
  answer: Solution
  effort: Effort {effort}
  techniques: "Techniques : {techniques}"
  no_stalls: Aucun blocage.
  stall: "Blocage {stall}, à {shaded} sur {total} cases noires : {technique:lower} ({square})."
  replaced:
    one: Elle remplace une grille précédente.
    other: Elle remplace {count} grilles précédentes.
