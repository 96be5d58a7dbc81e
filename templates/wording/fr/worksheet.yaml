# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

title: Créer une fiche
description: Choisissez une taille et un niveau, et imprimez de nouvelles grilles avec leurs solutions.
link: Créez votre propre fiche
size: Taille
level: Niveau
number: Grilles
sheet-title: Titre
per-page: Par page
automatic: Automatique
symbols: Symboles
each-symbol:
  numbers: Nombres
  letters: Lettres
  shapes: Formes
lesson: Leçon en tête
no-lesson: Aucune
large: Gros caractères
key: Solutions
print: Imprimer
new: Autres grilles
recent: Déjà imprimées
choose: Choisir une série par son code
key-only: Solutions seules
paper: Les pages conviennent aux formats A4 et Lettre US. Imprimez en portrait et en taille réelle, sinon le texte sera réduit. Choisissez « Enregistrer au format PDF » pour les garder.
preview: Les pages telles qu’elles seront imprimées
no-script: Cette page nécessite JavaScript.
ready-made: Feuilles toutes prêtes
status:
  loading: Chargement des grilles…
  failed: Impossible de charger les grilles. Vérifiez votre connexion, puis choisissez « Autres grilles ».
  ready:
    one: "{count} page prête à imprimer."
    other: "{count} pages prêtes à imprimer."
  repeats:
    one: "Il n’y a qu’une grille de ce type : elle revient donc, renumérotée."
    other: "Il n’y a que {count} grilles de ce type : certaines reviennent donc, renumérotées."
  no-boards: Ce site n’a aucune grille {kind} qui utilise « {technique} ». Choisissez une autre taille ou un autre niveau.
  lesson-numbers: Une leçon explique ses figures par leurs nombres, donc ces grilles ont des nombres.
  few-shapes: Les formes vont jusqu’à {size}, donc ces grilles ont des lettres.
  fewer:
    one: Il ne tient que {count} de ces grilles par page.
    other: Il ne tient que {count} de ces grilles par page.
  too-big: "Une grille {size} est trop grande pour les gros caractères : ses nombres sont en corps {points} au lieu de 18."
  set: Série {code}
  not-kept: Ce navigateur n’enregistre rien. Imprimez les solutions avant de quitter cette page.
