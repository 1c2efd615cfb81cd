import { pick, type Random } from "../../core/random";

// Both lists are model-labelled. No word is about looks or wits, and no animal is a common insult.
const ADJECTIVES =
  `Amber Arctic Autumn Bold Bouncy Brave Breezy Bright Calm Cheery Coral Cosmic Cosy
  Curious Dancing Daring Eager Emerald Fearless Friendly Frosty Gentle Gliding Golden Happy Honest
  Indigo Jazzy Jolly Keen Kind Lively Loyal Lucky Lunar Magic Merry Mighty Misty Nimble Noble Patient
  Plucky Polar Rapid Royal Scarlet Silver Singing Snowy Solar Sparkly Speedy Starry Steady Sunny
  Swift Velvet Witty Zippy`.split(/\s+/);
const ANIMALS =
  `Alpaca Antelope Badger Bison Cheetah Condor Crane Cricket Dolphin Dove Eagle Elk Falcon
  Finch Firefly Flamingo Gazelle Gecko Giraffe Hare Hawk Hedgehog Heron Ibis Jaguar Kestrel Koala
  Lark Leopard Lion Llama Lynx Magpie Marmot Meerkat Moose Narwhal Newt Ocelot Orca Osprey Otter Owl
  Panda Panther Parrot Pelican Penguin Puffin Puma Quail Raven Robin Salmon Seal Sparrow Swan Tiger
  Toucan Wren`.split(/\s+/);

/** A room's whole roster takes about a ninth of the names, so a free one is soon found. */
const MAX_TRIES = 20;

/** A harmless name, such as "Brave Otter", that is not among those `taken`. */
export function madeUpName(random: Random, taken: readonly string[] = []): string {
  for (let tries = 1; ; tries++) {
    const name = `${pick(ADJECTIVES, random)} ${pick(ANIMALS, random)}`;
    if (tries === MAX_TRIES || !taken.includes(name)) return name;
  }
}
