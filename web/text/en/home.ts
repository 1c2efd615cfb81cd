export default {
  title: "What shall we play?",
  forGroups: "For a class or a party",
  forGroupsExplained:
    "Everyone plays the same puzzle at once, on their own device. Bring your own words, in any language.",
  hostRoom: "Host a room",
  addList: "Add a word list",
  assignments: "Homework",
  play: "Play {game}",
  daily: "daily",
  challenge: "challenge",
  "status.playing": "playing",
  "status.won": "won",
  "status.lost": "lost",
  "status.finished": "finished",
  aBrowser: "A browser",
  browserOn: "{browser} on {system}",
  tooManyDevices: 'You have too many devices and saved keys. Sign one out under "You" first.',
  onlyDevice: "This is your only device, so you could not come back. Save your key first.",
  saveKey: "Save my key",
  nudge:
    "Only this browser knows who you are. Save your key to keep your lists and rooms if it is lost or cleared, or <link>use them on another device</link>.",
  noThanks: "No thanks",
  savedKey: "Saved key",
  keyIsSecret: "The wordgames key of {name}. Keep it to yourself: whoever has it can play as you.",
  howToUseKey: 'Open {address} and choose "Use a saved key".',
  noKey: "There is no key in that. Choose the file wordgames-key.txt.",
  deadKey: "This key no longer works. It was signed out, or its player was deleted.",
  firstDevice: "First device",

  // Handing a browser over
  handOver: "Hand over this browser",
  cancel: "Cancel",
  returnTitle: "Is this you?",
  ownerStays:
    "{name} has word lists or homework, which could be lost. Only they can leave, by switching back and handing the browser over.",
} as const;
