# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

offer:
  title: Ajoutez votre temps au classement
  nickname: Pseudo
  send: Ajouter
  public: Votre pseudo et votre temps seront visibles de tous. Aucun compte n’est requis, et vous pourrez les supprimer.
time:
  sending: Envoi de votre temps…
  waiting: Le classement est inaccessible. Votre temps est conservé ici et sera envoyé plus tard.
  refused: Le classement n’a pas accepté ce temps.
  sent: Votre temps figure au classement.
  first: Votre temps est le premier pour cette grille.
  second: "Seul le premier temps que vous avez ajouté pour cette grille compte : {time}."
  rank:
    one: Vous êtes numéro {rank} sur {count}.
    other: Vous êtes numéro {rank} sur {count}.
  faster: Vous devancez {percent} % des autres joueurs.
  chart: Répartition des temps, du plus court au plus long. Le vôtre est de {time}.
  slowest: "{time} ou plus"
  you: Vous
lists:
  title: Classement
  loading: Chargement du classement…
  unreachable: Le classement est inaccessible pour le moment.
  retry: Réessayer
  empty: Personne n’a encore ajouté de temps pour cette grille.
  summary:
    one: "{count} personne a ajouté son temps : {time}."
    other: "{count} personnes ont ajouté leur temps. La médiane est de {time}."
  puzzle: Meilleurs temps sur cette grille
  best: "Records absolus : grilles du jour en {kind}"
  no-best: Personne n’a encore ajouté de temps pour une grille du jour en {kind}.
  who-counts: Vous pouvez ajouter votre temps quand vous résolvez une grille du jour pour la première fois, sans indice et sans regarder la solution.
  place: Rang
  name: Pseudo
  time: Temps
  date: Grille
player:
  nickname: Votre pseudo
  rename: Modifier
  renamed: Vos temps s’affichent sous ce pseudo.
  bad-name: Ce pseudo n’est pas utilisable. Choisissez-en un autre, de 24 caractères au plus.
  unreachable: "Le classement est inaccessible : votre pseudo n’a pas été modifié."
  delete: Supprimer mes temps
  confirm: Supprimer définitivement du classement votre pseudo et tous vos temps ? Vos records resteront dans ce navigateur.
  confirm-yes: Les supprimer
  confirm-no: Les garder
  deleting: Votre pseudo et vos temps seront supprimés dès que le classement sera accessible.
  deleted: Le classement ne conserve plus ni votre pseudo ni vos temps.
  unsent: Un temps n’a pas été envoyé. Voir pourquoi
  held: Votre temps n’a pas été envoyé, car ce pseudo n’est pas utilisable. Choisissez-en un autre.
  dropped: Un temps en attente n’a pas été envoyé, car vos temps ont peut-être été supprimés depuis. Vous pouvez l’ajouter depuis sa grille.
  no-storage: Ce navigateur n’enregistre rien. Vous ne pouvez donc pas ajouter de temps, faute de pouvoir le supprimer ensuite.
