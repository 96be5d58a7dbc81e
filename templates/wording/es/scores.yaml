# Spanish. Machine-translated; it awaits a native speaker's review.

offer:
  title: Añade tu tiempo a la clasificación
  nickname: Apodo
  send: Añadir
  public: Cualquiera podrá ver tu apodo y tu tiempo. No necesitas cuenta, y puedes borrarlos más adelante.
time:
  sending: Enviando tu tiempo…
  waiting: No hay conexión con la clasificación. Tu tiempo queda guardado y se enviará más tarde.
  refused: La clasificación no ha aceptado este tiempo.
  sent: Tu tiempo ya está en la clasificación.
  first: El tuyo es el primer tiempo de este hitori.
  second: "Solo cuenta el primer tiempo que añadiste para este hitori: {time}."
  rank:
    one: Ocupas el puesto {rank} de {count}.
    other: Ocupas el puesto {rank} de {count}.
  faster: Has superado al {percent} % de los demás.
  chart: Distribución de los tiempos, de menor a mayor. El tuyo es {time}.
  slowest: "{time} o más"
  you: Tú
lists:
  title: Clasificación
  loading: Cargando la clasificación…
  unreachable: Ahora mismo no hay conexión con la clasificación.
  retry: Reintentar
  empty: Nadie ha añadido aún un tiempo para este hitori.
  summary:
    one: "{count} persona ha añadido su tiempo: {time}."
    other: "{count} personas han añadido su tiempo. La mediana es {time}."
  puzzle: Mejores tiempos de este hitori
  best: "Récords históricos: hitori diario {kind}"
  no-best: Nadie ha añadido aún un tiempo para un hitori diario {kind}.
  who-counts: Puedes añadir tu tiempo al resolver un hitori diario por primera vez, sin pistas y sin mirar la solución.
  place: N.º
  name: Apodo
  time: Tiempo
  date: Hitori
player:
  nickname: Tu apodo
  rename: Cambiar
  renamed: Tus tiempos aparecen con este apodo.
  bad-name: No se puede usar ese apodo. Elige otro, de 24 caracteres como máximo.
  unreachable: No hay conexión con la clasificación, así que tu apodo no ha cambiado.
  delete: Borrar mis tiempos
  confirm: ¿Quieres borrar para siempre tu apodo y todos tus tiempos de la clasificación? Tus récords seguirán en este navegador.
  confirm-yes: Borrarlos
  confirm-no: Conservarlos
  deleting: Tu apodo y tus tiempos se borrarán en cuanto haya conexión con la clasificación.
  deleted: La clasificación ya no guarda tu apodo ni tus tiempos.
  unsent: Un tiempo no se ha enviado. Ver el motivo
  held: Tu tiempo no se ha enviado porque no se puede usar ese apodo. Elige otro.
  dropped: No se ha enviado un tiempo pendiente, porque puede que tus tiempos se hayan borrado después. Puedes añadirlo desde su hitori.
  no-storage: Este navegador no guarda datos, así que no puedes añadir un tiempo. No podrías borrarlo después.
