// The shuffle of docs/fairness.md, written from that page. It shares no code with the server.
import { bytesToHex, hexToBytes, hmac, sha256, utf8ToBytes } from "../vendor/hashes.js";

/** @param {string} serverSeed In hex. */
export const commitmentTo = (serverSeed) => bytesToHex(sha256(hexToBytes(serverSeed)));

/** @param {string} serverSeed @param {string[]} seeds @returns {Generator<number, never>} */
function* words(serverSeed, seeds) {
  const key = hexToBytes(serverSeed);
  const shares = seeds.map((seed) => `${seed.length}:${seed},`).join("");
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, key, utf8ToBytes(shares + block));
    const numbers = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < bytes.length; at += 4) yield numbers.getUint32(at);
  }
}

/**
 * The whole shoe, top card first.
 * @param {number} decks
 * @param {string} serverSeed
 * @param {string[]} seeds One for each seat.
 * @param {(string | null)[]} [without] The cards on the table, if the discards were shuffled.
 */
export function shuffle(decks, serverSeed, seeds, without = []) {
  const deck = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const cards = Array.from({ length: decks }, () => deck).flat();
  for (const card of without) {
    const place = cards.indexOf(card ?? "");
    if (place >= 0) cards.splice(place, 1);
  }
  const source = words(serverSeed, seeds);
  for (let place = 0; place < cards.length - 1; place++) {
    const left = cards.length - place;
    let word = source.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % left)) word = source.next().value;
    const other = place + (word % left);
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }
  return cards;
}
