# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

kicker: Apprendre le hitori
contents: Sur cette page
key: >-
  Dans les schémas, un cercle signale une case qui reste blanche, un fond coloré les cases à observer,
  et un cadre ce que l’étape déduit. Les lignes se comptent depuis le haut, les colonnes depuis la gauche.
play:
  easy: Jouer une grille facile
  medium: Jouer une grille de niveau moyen
  hard: Jouer une grille difficile
  expert: Jouer une grille de niveau expert
  master: Jouer une grille de niveau maître
frames:
  before: {caption: Avant, label: La grille avant l’étape}
  otherwise: {caption: Si elle était noire, label: La grille avec cette case noircie et les cases enfermées barrées}
  chain: {caption: Supposons…, label: "La chaîne, numérotée dans l’ordre ; les cases qui enfreignent une règle sont barrées"}
  after: {caption: Après, label: La grille après l’étape}
headings:
  why: Pourquoi c’est juste
  spot: Comment le repérer
looking: Si vous regardez la solution avant d’avoir résolu la grille, votre temps n’est pas classé.
exercise:
  title: À vous d’essayer
  label: Une position pour s’exercer
  pick: Choisissez une case de la grille.
  right: Exact.
  wrong: Cette technique ne permet pas de déduire cette case. Essayez-en une autre.
  reveal: Voir la solution
misses:
  shaded: Ce {number} est déjà noirci. Choisissez une case libre.
  circled: Ce {number} est déjà entouré. Choisissez une case libre.
  easier: Cette case se déduit, mais par une technique plus facile. {reason} Essayez une autre case.
  in-pair: >-
    Ce {number} fait partie d’une paire. L’un des deux sera noirci, mais la paire ne dit pas lequel.
    Essayez une autre case.
  leads-nowhere: >-
    C’est juste : noircir ce {number} enfreindrait vite une règle, donc il reste. Mais il n’a pas de doublon,
    et l’entourer ne mène à rien. Essayez un nombre qui se répète.
  no-copy: >-
    Ce {number} n’a de doublon ni dans sa ligne ni dans sa colonne : le marquer ne mène à rien. Essayez
    un nombre qui se répète.
  printed-patterns: >-
    Ce {number} n’est pas entre deux nombres identiques, et il n’y a de paire de {number} ni dans sa
    ligne ni dans sa colonne. Essayez une autre case.
  following-through: >-
    Ce {number} n’a ni {number} entouré dans sa ligne ou sa colonne, ni case noire pour voisine. Essayez
    une autre case.
  corners-and-edges: >-
    Si ce {number} était noirci, chaque case aurait encore une issue. Essayez-en une autre.
  sealed-pockets: >-
    Si ce {number} était noirci, aucune enclave ne serait fermée : on pourrait le contourner. Essayez
    une autre case.
  cutting-the-board: >-
    Si ce {number} était noirci, le reste serait encore d’un seul tenant : il ne ferme aucun mur.
    Essayez une autre case.
  short-chains: >-
    Que ce {number} soit noirci ou qu’il reste blanc, aucune règle n’est enfreinte en {longest} cases
    ou moins. Essayez une autre case.

rules:
  title: Comment jouer au hitori
  description: Les trois règles du hitori en images, avec des conseils, les commandes et les questions fréquentes.
  standfirst: >-
    Chaque case porte un nombre, et certains se répètent. Noircissez des cases pour éliminer tous les
    doublons. Rien à calculer, rien à écrire : trois règles, et une seule façon de les respecter toutes.
  start: {caption: Une grille, label: Une grille sans case noire}
  answer: {caption: Sa solution, label: "La même grille, résolue"}
  see_walkthrough: Suivre une résolution
  see_techniques: Apprendre les techniques
  parts:
    rules: Les trois règles
    myths: Ce que les règles ne disent pas
    controls: Commandes
    tips: Conseils
    questions: Questions fréquentes
    making: Comment naissent nos grilles
    history: D’où vient le hitori
  each:
    repeat:
      title: Pas de doublon
      text: >-
        Le nombre d’une case noircie ne compte plus. Parmi ceux qui restent, chacun figure au plus une
        fois par ligne et une fois par colonne.
      right: {caption: "Juste : la colonne garde un seul 3.", label: "Des deux 3 de la colonne 3, un est noirci"}
      wrong: {caption: "Faux : elle en garde deux.", label: Deux 3 restent blancs dans la colonne 3}
    touch:
      title: Pas de cases noires voisines
      text: >-
        Chaque fois que vous noircissez une case, vous savez donc que ses voisines du dessus, du
        dessous, de gauche et de droite restent blanches.
      right: {caption: "Juste : aucun côté commun.", label: Aucune case noire n’en touche une autre par un côté}
      wrong: {caption: "Faux : un côté commun.", label: "Deux cases noires, l’une au-dessus de l’autre, dans la colonne 5"}
    split:
      title: Le reste est d’un seul tenant
      text: >-
        On doit pouvoir aller de toute case blanche à toute autre, à l’horizontale ou à la verticale.
        Les cases noires qui se touchent par les coins forment un mur infranchissable.
      right: {caption: "Juste : le coin a une issue.", label: Le coin supérieur gauche est relié au reste}
      wrong: {caption: "Faux : trois cases sont isolées.", label: Une diagonale de cases noires isole le coin supérieur gauche}
  myths:
    every-repeat:
      title: « Il faut noircir tous les nombres répétés »
      text: Juste assez pour qu’il n’y ait plus de doublon. Des deux 5 encadrés, l’un est noirci et l’autre reste blanc.
      label: "Des deux 5 de la ligne 2, un seul est noirci"
    every-number:
      title: « Chaque nombre doit rester une fois »
      text: Une ligne ou une colonne n’a pas à garder tous les nombres. Ici, les deux 3 de la première ligne sont noircis, et c’est juste.
      label: Les deux 3 de la ligne 1 sont noircis
    tidy-shape:
      title: « La zone a une forme régulière »
      text: Elle peut serpenter, se ramifier et finir en impasse, comme la zone colorée. Il suffit qu’elle soit d’un seul tenant.
      label: La zone blanche serpente entre les cases noires
    diagonals:
      title: « Les diagonales comptent »
      text: >-
        Les 2 colorés ne sont pas des doublons, et les cases encadrées peuvent se toucher par un coin.
        Un coin ne relie pas non plus deux cases blanches.
      label: "Deux 2 restés blancs se touchent par un coin, tout comme deux cases noires"
    guessing:
      title: « Il faut tâtonner »
      text: >-
        Pas ici. Il y a toujours une case certaine. L’un de ces 3 sera noirci, donc le 4 qui les sépare
        reste blanc.
      label: Le 4 situé entre deux 3 dans la ligne 1 est entouré
  controls:
    text: >-
      Un cercle vous rappelle qu’une case reste blanche. La grille est résolue dès que les bonnes cases
      sont noircies, avec ou sans cercles. Les marques qui enfreignent une règle passent au rouge, et la
      règle est indiquée. Chaque coup est enregistré dans votre navigateur.
    pointer: Souris et écran tactile
    keys: Clavier
    buttons: >-
      « Doublons » souligne les nombres non noircis qui se répètent encore. « Indice » efface une marque
      fausse, ou déduit une case et explique pourquoi ; une partie avec indices ne compte pas pour les records.
  tips:
    patterns:
      title: Commencez par les nombres
      text: >-
        Cherchez des nombres identiques côte à côte, ou séparés par une seule case. Ils donnent les
        premières marques sans qu’il faille rien savoir d’autre.
    circle:
      title: Entourez au fur et à mesure
      text: >-
        Une case blanche certaine vaut autant qu’une case noire. Chaque cercle fait noircir ses doublons,
        et chaque case noire fait entourer ses voisines.
    finish:
      title: Allez jusqu’au bout
      text: >-
        Après chaque marque, tirez-en toutes les conséquences. Quand on sèche, c’est le plus souvent
        qu’on a oublié de vérifier la ligne ou la colonne d’un cercle.
    edges:
      title: Surveillez les bords
      text: >-
        Quand les nombres ne disent plus rien, regardez la forme. Le bord est un mur tout fait : ses
        cases sont les plus faciles à enfermer.
  questions:
    lone:
      title: Puis-je noircir un nombre sans doublon ?
      text: >-
        Les règles ne l’interdisent pas, mais ce n’est jamais juste dans une grille à solution unique :
        laisser cette case blanche donnerait une seconde solution. Vous pouvez donc entourer d’emblée
        tout nombre qui ne se répète ni dans sa ligne ni dans sa colonne.
    circles:
      title: Dois-je entourer les cases blanches ?
      text: Non. Seules les cases noires font la solution. Les cercles sont des repères, mais sans eux les grandes grilles sont dures à résoudre.
    unique:
      title: La solution est-elle toujours unique ?
      text: Oui. Nous le démontrons pour chaque grille avant de la publier.
    row:
      title: Peut-on noircir toute une ligne ?
      text: "Non. Deux cases noires ne sont jamais voisines : on noircit donc au plus une case sur deux."
    size:
      title: Par quelle taille commencer ?
      text: >-
        Par la plus petite, au niveau facile. La taille fait la durée, le niveau fait les techniques
        requises : une grande grille facile est plus abordable qu’une petite de niveau maître.
  making: >-
    Un programme choisit d’abord la solution, puis les nombres. Il résout la grille comme le ferait une
    personne, toujours par l’étape la plus simple, et la technique la plus difficile qu’il emploie donne
    le niveau. À partir du niveau moyen, la grille doit le mériter : quand les techniques plus simples
    sont épuisées, il doit rester au moins un quart des cases noires à trouver.

    Un second programme, qui procède tout autrement, démontre ensuite que la solution est unique. Aucune
    grille du jour ne paraît deux fois, même tournée, inversée ou renumérotée.
  history: >-
    Le hitori vient de Nikoli, l’éditeur japonais qui a aussi rendu célèbre le sudoku. Il a paru pour la
    première fois en mars 1990, dans le numéro 29 de *Puzzle Communication Nikoli*.

    Son nom complet est *Hitori ni shite kure*, « laissez-moi seul » : c’est ce que chaque nombre demande
    aux doublons de sa ligne et de sa colonne.

walkthrough:
  title: Une grille 6×6 de A à Z
  standfirst: Une grille, {count} étapes et aucun tâtonnement.
  board: La grille à cette étape
  after: La grille après l’étape {step}
  start: >-
    Avant de rien marquer, parcourez chaque ligne et chaque colonne à la recherche de nombres identiques,
    côte à côte ou séparés par une case. C’est toujours par là qu’on commence.
  end: >-
    Aucun nombre ne se répète, aucune case noire n’est voisine d’une autre, et le reste est d’un seul
    tenant. Les cases encore libres restent simplement blanches.
  your_turn: À vous de jouer

ladder:
  title: Leçons
  standfirst: >-
    Toutes nos grilles se résolvent avec les mêmes quelques techniques. Chaque niveau ajoute une leçon,
    et il n’en faut jamais davantage.
  rung: Leçon {place} · {level}
  picture: Une étape de la leçon « {rung} »
  boxes:
    levels:
      title: Ce que signifie le niveau
      text: >-
        Le niveau d’une grille est le plus bas dont les techniques suffisent à la résoudre. Une grille
        difficile exige les enclaves et peut faire appel aux leçons précédentes, jamais aux suivantes.
    order:
      title: Le plus simple d’abord
      text: >-
        Choisissez toujours l’étape la plus simple. Après une étape plus difficile, revenez aussitôt aux
        conséquences : un seul cercle débloque souvent la moitié de la grille.

rungs:
  printed-patterns:
    summary: Trois dispositions de nombres qui livrent une case avant même la première marque.
    text: >-
      Ces motifs ne dépendent que des nombres imprimés : vos marques n’en créent pas de nouveaux. Un
      passage sur les lignes et un sur les colonnes suffisent à tous les trouver. Chacune de nos grilles
      en contient au moins un.
    exercise: Dans cette grille, un motif de départ permet de déduire une case. Laquelle ?
  following-through:
    summary: Chaque case noire fait entourer ses voisines, et chaque cercle fait noircir ses doublons.
    text: >-
      Ces deux étapes s’entraînent l’une l’autre et font l’essentiel de toute résolution. Avec les motifs
      de départ, elles suffisent pour une grille facile.
    exercise: L’un de ces cercles n’a pas été exploité. Quelle case fait-il noircir ?
  corners-and-edges:
    summary: Aucune case ne doit être enfermée, et celles du bord ont le moins d’issues.
    text: >-
      C’est ici que la troisième règle commence à vous servir. Une case a deux voisines dans un coin,
      trois sur un bord et quatre ailleurs. L’une d’elles doit toujours rester blanche.
    exercise: Ici, une case n’a plus qu’une issue. Quelle case faut-il entourer ?
  sealed-pockets:
    summary: Un petit groupe de cases a besoin d’une issue, tout comme une case seule.
    text: >-
      Dans une enclave, aucune case ne paraît piégée, car chacune a une voisine blanche. C’est le groupe
      entier qui n’a qu’une issue, et il faut voir le groupe pour la trouver.
    exercise: Noircir l’une des cases libres fermerait une enclave. Laquelle ?
  cutting-the-board:
    summary: Une diagonale de cases noires ne doit jamais former une boucle ni aller d’un bord à l’autre.
    text: >-
      Quand la partie menacée est grande, ne la regardez plus : regardez le mur. Les cases noires qui se
      touchent par les coins ne laissent rien passer, et le bord fait partie du mur.
    exercise: L’une des cases libres fermerait un mur en travers de cette grille. Laquelle ?
  short-chains:
    summary: Supposez une marque, suivez-la sur quelques cases et voyez-la enfreindre une règle.
    text: >-
      Au niveau maître vient un moment où aucun motif ni aucun mur n’aide plus. On avance alors par un
      petit essai, assez court pour se faire de tête. Les petits numéros des schémas donnent l’ordre de
      la chaîne.
    exercise: Supposez une marque près des 5 du haut, et suivez-la. Quelle case pouvez-vous déduire ?
  guessing:
    summary: Où finit la chaîne courte, où commence le tâtonnement, et pourquoi nous nous arrêtons là.
    text: >-
      À force d’hypothèses, on résout n’importe quel hitori : il faut donc fixer une limite. La nôtre est
      de {longest} cases, celle de l’hypothèse comprise. Une chaîne plus longue, ou une hypothèse dans
      l’hypothèse, c’est du tâtonnement.

techniques:
  triple:
    rule: "Trois nombres identiques à la suite : entourez celui du milieu et noircissez les extrémités."
    why: >-
      Si celui du milieu était noirci, les deux autres resteraient blancs, alors qu’ils sont identiques.
      Le milieu reste donc blanc, et les extrémités sont ses doublons.
    spot: >-
      C’est le motif le plus visible et le plus généreux : les deux cases noires font entourer jusqu’à six
      autres cases. Vérifiez aussi les colonnes, où il échappe souvent au regard.
  sandwich:
    rule: Une case entre deux nombres identiques reste blanche, quel que soit son nombre.
    why: >-
      L’un au moins des deux nombres identiques sera noirci. Vous ne savez pas lequel, mais la case du
      milieu est voisine des deux : elle reste blanche dans tous les cas.
    spot: >-
      Lisez lignes et colonnes par groupes de trois, en comparant le premier nombre au troisième. Parcourez
      aussitôt la ligne et la colonne du nombre central, dont vous pouvez noircir les doublons.
  pair:
    rule: "Deux nombres identiques à la suite : noircissez leurs autres doublons dans cette ligne ou colonne."
    why: >-
      Étant voisins, ils ne peuvent pas être noircis tous les deux : l’un reste donc blanc. Comme un
      nombre ne peut rester qu’une fois, tous ses autres doublons sont noircis.
    spot: >-
      Dès que vous voyez une paire, cherchez un troisième nombre identique dans sa ligne ou sa colonne.
      La paire elle-même reste indécise pour l’instant.
  neighbour:
    rule: Quand vous noircissez une case, entourez celles qui la touchent par un côté.
    why: C’est la deuxième règle lue à l’envers. Deux cases noires ne se touchent jamais par un côté, donc toutes les voisines restent blanches.
    spot: >-
      Faites-le dans la foulée. Si vous séchez, cherchez une case noire qui a une voisine libre. On ne
      peut rien dire des cases en diagonale.
  copy:
    rule: Quand vous entourez un nombre, noircissez-le partout ailleurs dans sa ligne et sa colonne.
    why: Le nombre entouré reste blanc, et la première règle n’en autorise qu’un par ligne et par colonne.
    spot: >-
      Répétez-vous le nombre, puis parcourez la ligne et la colonne. Les doublons sont parfois loin, et
      l’on a vite fait d’oublier l’une des deux directions.
  corner-pair:
    rule: >-
      Si une voisine du coin porte le même nombre que le coin, ou que la case en diagonale de celui-ci,
      entourez l’autre voisine.
    why: >-
      Supposons l’autre voisine noircie. Le coin et la case en diagonale la touchent et restent donc
      blancs. La première voisine, doublon de l’un des deux, est alors noircie, et le coin n’a plus d’issue.
    spot: >-
      Dans le carré de quatre cases de chaque coin, cherchez deux nombres identiques voisins. Aucune
      marque n’est nécessaire : vous pouvez vérifier les quatre coins dès le début.
  last-exit:
    rule: Si une case n’a plus qu’une voisine non noircie, entourez cette voisine.
    why: >-
      Noircir sa dernière issue laisserait la case seule, isolée du reste. Et elle ne peut pas être
      noircie elle-même, puisqu’elle est déjà voisine d’une case noire.
    spot: >-
      Regardez près de chaque case noire du bord. Il en suffit d’une à côté d’un coin, ou de deux sur un
      bord, séparées par une seule case. À l’intérieur de la grille, il en faut trois.
  pocket:
    rule: Si noircir une case isole un groupe de quatre cases au plus, entourez-la.
    why: >-
      Les cases de l’enclave sont voisines et ne peuvent donc pas être toutes noires. Les blanches doivent
      rejoindre le reste de la grille, et cette case est leur seule issue.
    spot: >-
      Cherchez une courte diagonale de cases noires qui barre un coin, ou qui part d’un bord et y revient
      presque. La brèche dans la diagonale est l’issue.
  cut:
    rule: Si noircir une case coupe la grille en grands morceaux, entourez-la.
    why: >-
      Un mur qui touche deux fois le bord, ou qui se referme sur lui-même, laisse de chaque côté des cases
      blanches que rien ne relie. Or la troisième règle n’admet qu’une seule zone.
    spot: >-
      Partez d’une case noire du bord et suivez son mur de coin en coin. Partout où une case de plus le
      relierait au bord, à un autre mur parti du bord ou à lui-même, cette case reste blanche.
  what-if:
    rule: >-
      Supposez qu’une case est noire, ou qu’elle est blanche, et tirez-en les conséquences. Si une règle
      est enfreinte en {longest} cases ou moins, donnez-lui l’autre marque.
    why: >-
      Chaque maillon découle d’un précédent : seule l’hypothèse peut être fausse. Une case n’a que deux
      marques possibles, donc l’autre est la bonne. Une chaîne qui n’enfreint aucune règle ne prouve rien :
      abandonnez-la et cherchez ailleurs.
    spot: >-
      Essayez là où les deux marques ont un effet immédiat : un nombre d’une paire, des paires côte à côte,
      une case près d’un mur presque fermé. Ne notez pas la chaîne comme si elle était acquise.

guessing:
  refused: Jamais publié
  within:
    title: Encore une chaîne courte
    text: >-
      La plus courte chaîne pour avancer compte ici {length} cases. Le niveau maître ne vous demandera
      jamais de voir plus loin.
  beyond:
    title: Déjà du tâtonnement
    text: >-
      Cette grille a elle aussi une solution unique, mais nos techniques s’arrêtent à ces marques. La plus
      courte chaîne qui enfreint une règle compte {length} cases : nous ne publierions donc pas cette grille.
  why:
    title: Pourquoi nous n’en publions pas
    text: >-
      La chaîne longue est aussi rigoureuse que la courte. Mais peu de gens peuvent la suivre de tête, et
      rien dans la grille n’indique où la commencer. Il faudrait poser une marque au crayon, continuer, puis
      tout gommer en cas d’échec. Cela demande plus de patience que d’astuce.

      Chaque grille est donc résolue avec nos techniques avant de paraître, et écartée si elles ne
      suffisent pas.
  stuck:
    title: Avant de tâtonner
    text: >-
      Si vos marques sont justes, il y a une étape à trouver. Cherchez les doublons de chaque cercle, puis
      les voisines libres de chaque case noire. Suivez ensuite chaque mur depuis le bord.

      Seul le niveau maître exige une hypothèse. Si votre chaîne s’allonge, ce n’est pas la bonne. Un
      indice vous montrera une étape et sa raison.
