// Weaves the felt's grain: a small tile of black specks, each one of four faint strengths.
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";

const SIDE = 96;
const ALPHAS = [0, 8, 16, 26];

/** @param {string} name @param {Uint8Array} data */
function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

// Two bits a pixel, from a hash so that every run makes the same tile. A row starts with filter 0.
const rows = Array.from({ length: SIDE }, (_, row) => [
  0,
  ...createHash("sha256")
    .update(`row ${row}`)
    .digest()
    .subarray(0, SIDE / 4),
]);
await writeFile("web_client/art/cloth.png", [
  Buffer.from("89504e470d0a1a0a", "hex"),
  chunk("IHDR", Uint8Array.of(0, 0, 0, SIDE, 0, 0, 0, SIDE, 2, 3, 0, 0, 0)),
  chunk("PLTE", Buffer.alloc(3 * ALPHAS.length)),
  chunk("tRNS", Buffer.from(ALPHAS)),
  chunk("IDAT", deflateSync(Buffer.from(rows.flat()))),
  chunk("IEND", Buffer.alloc(0)),
]);
