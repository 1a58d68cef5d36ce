// Every sentence of an event's pages, in English and in Spanish.

/** @type {Record<string, [string, string]>} */
const strings = {
  'other-language': ['Español', 'English'],
  offline: ['The server does not answer. Trying again…', 'El servidor no responde. Reintentando…'],
  'no-answer': ['The server does not answer. Try again.', 'El servidor no responde. Inténtalo de nuevo.'],
  ok: ['OK', 'Aceptar'],
  cancel: ['Cancel', 'Cancelar'],
  'phase.practice': ['Practice', 'Práctica'],
  'phase.final': ['The final', 'La final'],
  'phase.finished': ['Results', 'Resultados'],
  paused: ['{phase} (paused)', '{phase} (en pausa)'],
  'time-left': ['{time} left', 'Quedan {time}'],
  'time-up': ['Time is up', 'Se acabó el tiempo'],
  rules: ['The rules', 'Las reglas'],
  report: ['Download the report', 'Descargar el informe'],

  table: ['The table', 'La tabla'],
  place: ['Place', 'Puesto'],
  team: ['Team', 'Equipo'],
  teams: ['Teams', 'Equipos'],
  played: ['Played', 'Jug.'],
  won: ['Won', 'Gan.'],
  elo: ['Elo', 'Elo'],
  down: ['down', 'caído'],
  'left-out': ['not in the final', 'fuera de la final'],
  'no-teams': ['No team has signed up yet.', 'Aún no se ha inscrito ningún equipo.'],
  'no-matches': ['No match has been played yet.', 'Aún no se ha jugado ningún partido.'],
  'latest-match': ['The latest match', 'El último partido'],
  matches: ['Matches', 'Partidos'],
  'up-to-match': ['Up to number (empty for the latest)', 'Hasta el número (vacío: los últimos)'],
  older: ['Older', 'Anteriores'],
  'now-playing': ['Now playing', 'Ahora juegan'],
  match: ['Match {number}', 'Partido {number}'],
  versus: ['v', 'vs.'],
  watch: ['Watch', 'Ver'],
  'watch-match': ['Watch match {number}', 'Ver el partido {number}'],
  voided: ['void', 'anulado'],
  unrated: ['not rated', 'no puntúa'],
  forfeit: ['{name} forfeits', '{name} no se presenta'],
  'by-seed': [
    'Still level after the deciding games: {name} goes through as the better seed.',
    'Siguen empatados tras los desempates: pasa {name} por mejor clasificación.',
  ],
  'stage.practice': ['Practice', 'Práctica'],
  'stage.round': ['Round {round}', 'Ronda {round}'],
  'stage.challenge': ['Challenges', 'Desafíos'],
  'stage.heat': ['Heats', 'Series'],
  'stage.group': ['Group {group}', 'Grupo {group}'],
  'stage.knockout': ['Last {of}', 'Ronda de {of}'],
  'stage.knockout.8': ['Quarter-finals', 'Cuartos de final'],
  'stage.knockout.4': ['Semi-finals', 'Semifinales'],
  'stage.third-place': ['Third place', 'Tercer puesto'],
  'stage.final': ['Final', 'Final'],

  'sign-up': ['Sign up', 'Inscribirse'],
  save: ['Save', 'Guardar'],
  saved: ['Saved as version {version}.', 'Guardado como versión {version}.'],
  name: ["Your team's name", 'Nombre del equipo'],
  emoji: ['Emoji', 'Emoji'],
  port: ["Your bot's port", 'Puerto de tu bot'],
  'port-help': [
    'Use the laptop that runs the bot: its address is taken from this visit. The bot need not be running yet.',
    'Usa el portátil donde corre el bot: su dirección se toma de esta visita. No hace falta que el bot esté en marcha.',
  ],
  path: ['Path', 'Ruta'],
  'dna-file': ['A DNA file', 'Un archivo de ADN'],
  dna: ["Or your bot's DNA as text", 'O el ADN de tu bot como texto'],
  'file-too-large': ['{name} is larger than {limit} kB.', '{name} ocupa más de {limit} kB.'],
  'own-team': ['Your team: {name}', 'Tu equipo: {name}'],

  'needs-link': [
    "Open your team's private link, or sign up on the first page.",
    'Abre el enlace privado de tu equipo, o inscríbete en la primera página.',
  ],
  'private-link': ['Your private link', 'Tu enlace privado'],
  'private-link-help': [
    'Keep it, and share it only with your team. Whoever has it can change your entry.',
    'Guárdalo y compártelo solo con tu equipo. Quien lo tenga puede cambiar tu inscripción.',
  ],
  'your-bot': ['Your bot', 'Tu bot'],
  'your-entry': ['Your entry', 'Tu inscripción'],
  'your-matches': ['Your matches', 'Tus partidos'],
  'bot-up': ['It is up, at {url}', 'Está en marcha, en {url}'],
  'bot-down': [
    'It does not answer at {url}. It sits out, and loses nothing.',
    'No responde en {url}. Descansa y no pierde nada.',
  ],
  'bot-unapproved': ['{url} waits for the host to approve it.', '{url} espera la aprobación del anfitrión.'],
  'dna-entered': [
    'Version {version} is entered. Warnings: {count}.',
    'Está inscrita la versión {version}. Avisos: {count}.',
  ],
  line: ['Line {line}: {text}', 'Línea {line}: {text}'],
  moved: [
    'You are at {address} now. If this is the laptop that runs the bot, move the entry here.',
    'Ahora estás en {address}. Si este es el portátil del bot, trae aquí la inscripción.',
  ],
  'move-here': ['Move my bot here', 'Traer mi bot aquí'],
  check: ['Check my bot', 'Comprobar mi bot'],
  checking: ['Checking…', 'Comprobando…'],
  'check.passed': ['Passed', 'Bien'],
  'check.advice': ['Advice', 'Consejo'],
  'check.failed': ['Failed', 'Falla'],
  rating: ['Rating', 'Puntuación'],
  'rating-now': [
    'Place {place} of {count}, with {elo} Elo (likely {low} to {high}). Won {won} and lost {lost} of {played}.',
    'Puesto {place} de {count}, con {elo} Elo (probablemente de {low} a {high}). Ganó {won} y perdió {lost} de {played}.',
  ],
  'rating-chart': [
    'Your rating went from {first} to {last}. The lowest was {low}, and the highest {high}.',
    'Tu puntuación pasó de {first} a {last}. La mínima fue {low} y la máxima {high}.',
  ],
  rival: ['Rival', 'Rival'],
  'built-ins': ['Built-in players', 'Jugadores incluidos'],
  challenge: ['Challenge', 'Desafiar'],
  challenged: [
    'The match starts as soon as both bots are free.',
    'El partido empieza en cuanto los dos bots estén libres.',
  ],
  'losses-first': ['Losses first', 'Primero las derrotas'],
  'result.won': ['Won', 'Victoria'],
  'result.drawn': ['Drawn', 'Empate'],
  'result.lost': ['Lost', 'Derrota'],
  starters: ['A bot to start from', 'Un bot para empezar'],
  'starter-help': [
    'Save its files in one folder, and run this there. It listens on port 9093.',
    'Guarda sus archivos en una carpeta y ejecuta esto allí. Escucha en el puerto 9093.',
  ],

  host: ["The host's page", 'Página del anfitrión'],
  'needs-host-link': [
    "Open the host's link, which the server printed when it started.",
    'Abre el enlace del anfitrión, que el servidor mostró al arrancar.',
  ],
  'open-projector': ['Open the projector', 'Abrir el proyector'],
  pause: ['Pause', 'Pausar'],
  resume: ['Resume', 'Reanudar'],
  format: ['Format', 'Formato'],
  'format.cup': ['Cup', 'Copa'],
  'format.round-robin': ['Round-robin', 'Todos contra todos'],
  'format.swiss': ['Swiss', 'Suizo'],
  'with-show': ['Show each match', 'Mostrar cada partido'],
  final: ['Final', 'Final'],
  'ask-final': ['Close sign-up and start the final?', '¿Cerrar la inscripción y empezar la final?'],
  'ask-final-down': [
    'These bots are down, and will forfeit until they return: {names}. Start the final?',
    'Estos bots están caídos y perderán hasta que vuelvan: {names}. ¿Empezar la final?',
  ],
  'waiting-for-projector': [
    'Each result waits until the projector has shown its match.',
    'Cada resultado espera a que el proyector haya mostrado su partido.',
  ],
  'end-show': ['Finish without the show', 'Terminar sin proyección'],
  'ask-end-show': [
    'Play the rest at once, and publish every result?',
    '¿Jugar el resto de una vez y publicar todos los resultados?',
  ],
  'minutes-left': ['Minutes left (empty for no deadline)', 'Minutos restantes (vacío: sin plazo)'],
  'set-deadline': ['Set the deadline', 'Fijar el plazo'],
  approve: ['Approve', 'Aprobar'],
  rename: ['Rename', 'Renombrar'],
  remove: ['Remove', 'Quitar'],
  'new-link': ['New link', 'Nuevo enlace'],
  void: ['Void', 'Anular'],
  up: ['up', 'en marcha'],
  unapproved: ['waits for approval', 'espera aprobación'],
  'ask-rename': ['A new name for {name}', 'Un nombre nuevo para {name}'],
  'ask-remove': ['Remove {name}? This cannot be undone.', '¿Quitar a {name}? No se puede deshacer.'],
  'ask-new-link': [
    'Give {name} a new private link? The old one stops working.',
    '¿Dar a {name} un nuevo enlace privado? El anterior dejará de servir.',
  ],
  'give-link': ['Give this link to {name}', 'Dale este enlace a {name}'],
  'ask-void': [
    'Void match {number}? A match of the final is played again, and later ones that depend on it may be undone.',
    '¿Anular el partido {number}? Un partido de la final se vuelve a jugar, y pueden deshacerse los posteriores que dependan de él.',
  ],

  'join-in': ['Sign up, or follow it, at', 'Inscríbete o síguelo en'],
  follow: ['Follow it at', 'Síguelo en'],
  'waiting-for': ['{stage}: waiting for {names}', '{stage}: esperando a {names}'],
  'projector-needs-key': [
    "To show the final, open the projector from the host's page.",
    'Para mostrar la final, abre el proyector desde la página del anfitrión.',
  ],

  play: ['Play', 'Reproducir'],
  back: ['One step back', 'Un paso atrás'],
  forward: ['One step on', 'Un paso adelante'],
  game: ['Game', 'Juego'],
  'game-option': ['Game {game}: {winner}', 'Juego {game}: {winner}'],
  position: ['Position in the game', 'Posición en el juego'],
  'moment.turn': ['Game {game}, turn {moment}', 'Juego {game}, turno {moment}'],
  'moment.cycle': ['Round {round}, cycle {moment}', 'Ronda {round}, ciclo {moment}'],
  board: [
    'A board of {width} by {height} cells, with {names}.',
    'Un tablero de {width} por {height} casillas, con {names}.',
  ],
  draw: ['a draw', 'empate'],
  player: ['Player', 'Jugador'],
  'show-request': ["Show this turn's request", 'Ver la petición de este turno'],
  'download-replay': ['Download this replay', 'Descargar esta repetición'],
  'cause.wall': ['{name} hit the wall', '{name} chocó con la pared'],
  'cause.self': ['{name} ran into itself', '{name} chocó consigo misma'],
  'cause.snake': ['{name} ran into a rival', '{name} chocó con un rival'],
  'cause.head-on': ['{name} crashed head-on', '{name} chocó de frente'],
  'cause.timeout': ['{name} did not answer in time', '{name} no respondió a tiempo'],
  'cause.unreachable': ['{name} could not be reached', 'No se pudo contactar con {name}'],
  'cause.bad-answer': ['{name} gave a bad answer', '{name} dio una respuesta inválida'],
  'cause.hazard': ['{name} died in a hazard', '{name} murió en una zona de peligro'],
  'cause.out-of-health': ['{name} starved', '{name} murió de hambre'],
  'cause.extinction': ['{name} died out', '{name} se extinguió'],
  'cause.cap': ['{name} was behind when time ran out', '{name} iba por detrás al acabarse el tiempo'],
  'cause.other': ['{name} lost', '{name} perdió'],
};
strings['cause.wall-collision'] = strings['cause.wall'];
strings['cause.snake-self-collision'] = strings['cause.self'];
strings['cause.snake-collision'] = strings['cause.snake'];
strings['cause.head-collision'] = strings['cause.head-on'];

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(strings, key);

/** The page's language is that of its root element. */
export const language = () => (document.documentElement.lang === 'es' ? 'es' : 'en');

/**
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export const tr = (key, values = {}) =>
  strings[key][language() === 'es' ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
