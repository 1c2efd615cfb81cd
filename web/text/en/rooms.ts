export default {
  title: "Rooms",
  room: "Room {code}",
  hints: { one: "{count} hint", other: "{count} hints" },

  // Hosting
  hostARoom: "Host a room",
  hostAbout:
    "Players join with a code and a name. You start each round, and your screen shows the puzzle, the clock and the standings.",
  hostPlays: "I will play too",
  makeUpNames: "Give everyone a made-up name",
  makeRoom: "Make a room",

  // Your rooms
  yourRooms: "Your rooms",
  backToRoom: "Back to the room",
  youHost: "You host {names}.",
  youHostAlone: "You are the host, and nobody has joined yet.",
  youPlayWith: "You play with {names}.",
  youPlayAlone: "You are the only player so far.",
  namesAndMore: { one: "{names} and {count} more", other: "{names} and {count} more" },
  noRoundYet: "No round has been played.",
  roundIsOn: "A round of {game} is on now.",
  roundsPlayed: {
    one: "{count} round played, most recently on {day}.",
    other: "{count} rounds played, most recently on {day}.",
  },

  // Joining
  joinARoom: "Join a room",
  code: "Room code",
  codePlaceholder: "It is on the host's screen",
  typeTheCode: "Type the letters and digits on the host's screen.",
  join: "Join",
  noSuchRoomTitle: "No such room",
  noSuchRoom: "There is no room {code}. Check the code with the host.",
  closedTitle: "The room is closed",
  closed: "Its host has deleted it, or it has expired.",
  removedTitle: "You are out of the room",
  removed: "The host removed you, so you cannot join it again.",
  goToGames: "Go to the games",
  joinTitle: "Join room {code}",
  lockedOut: "The room is locked. Ask the host to open it.",
  goBackAs: "Go back as {name}",
  namePlaceholder: "Everyone in this room sees it",
  typeYourName: "Type your name, so that the host knows who you are.",
  namesAreMadeUp: "Everyone in this room gets a made-up name.",
  joinTheRoom: "Join the room",
  helloAgain: "Hello again, {name}.",
  notYou: "Not {name}?",
  asNewPlayer: "You will join as a new player, with scores of your own.",

  // A member who waits
  youAreIn: "You are in, {name}!",
  waitForHost: "The next round starts when the host is ready. Keep this page open.",
  leave: "Leave the room",
  leaveQuestion: "Leave this room?",
  offline: "The room cannot be reached. Trying again…",

  // The host's desk
  remove: "Remove",
  removeName: "Remove {name}",
  removeQuestion: "Remove {name}? They leave the standings, and cannot come back.",

  // The next round
  nextRound: "Next round",

  // A round
  roundTitle: "Round {number}: {game}",
  newsStarting: "Get ready: a round is about to start.",
  newsPlaying: "The round has begun.",
  newsFinished: "The round is over, and the standings are in.",
  endRound: "End the round",
  endRoundQuestion: "End the round for everyone now?",
  tooLateTitle: "You play from the next round",
  tooLate: "This one was dealt before you joined. Keep this page open.",
  getReady: "Get ready!",
  waitForOthers: "The answers and the standings come when everyone is done.",
  cancelRule: "In the standings, a word that two players found scores for neither.",
  nobodyCanJoin: "The room is locked, so nobody else can join.",
  joinForNext: "Anyone who joins now, at {host} with the code {code}, plays the next round.",
  finishedCount: "players finished",
  finishedBar: "Players finished",

  // Standings
  standings: "Standings",
  overallStandings: "Overall standings",
  standingsOfRound: "Standings of round {number}",
  resultsOf: "Results of",
  allRounds: "All rounds",
  round: "Round {number}",
  leads: "{name} leads overall with {points}",
  leadTied: {
    one: "{name} and {count} other lead overall with {points}",
    other: "{name} and {count} others lead overall with {points}",
  },
  ownPlace: {
    one: "You are number {rank} of {players}, with {count} point.",
    other: "You are number {rank} of {players}, with {count} points.",
  },
  ownPlaceOverall: {
    one: "Overall you are number {rank} of {players}, with {count} point.",
    other: "Overall you are number {rank} of {players}, with {count} points.",
  },
  calledOff: "The host called this round off before it began. Nobody won or lost.",
  nobodyPlayed: "Nobody played this round.",
  nobodyScored: "Nobody scored.",
  podium: "Podium",
  andMore: { one: "and {count} more", other: "and {count} more" },
  playerColumn: "Player",
  hintsColumn: "Hints",
  scoreColumn: "Score",
  totalColumn: "Total",
  totalMark: "total",
  words: "Words",
  "foundNothing.boggle": "{name} found no words.",
  "foundNothing.hangman": "{name} did not get the word.",
} as const;
