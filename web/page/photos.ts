// The player's own photos as tiles. The browser reads them, and only a small square of each is kept.

import { send } from "./events";
import { fileLength, listFiles, writeFile } from "./files";
import { chooseFiles } from "./transfer";

const SIDE = 256;
const MAX_PHOTOS = 36;

async function cropToSquare(file: File): Promise<Uint8Array> {
  const photo = await createImageBitmap(file);
  const side = Math.min(photo.width, photo.height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const context = canvas.getContext("2d");
  if (context) {
    context.imageSmoothingQuality = "high";
    context.drawImage(photo, (photo.width - side) / 2, (photo.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  }
  photo.close();
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The chosen photos become a new set, whose name is `prefix` and a number. */
export function choosePhotos(prefix: string): void {
  chooseFiles({ accept: "image/*", multiple: true }, async (files) => {
    let number = 1;
    while (listFiles(`tiles/${prefix} ${number}`) !== "[]") {
      number += 1;
    }
    const folder = `${prefix} ${number}`;
    const pathOf = (index: number): string => `tiles/${folder}/${String(index).padStart(2, "0")}.png`;
    const skipped: string[] = [];
    let count = 0;
    for (const file of files) {
      try {
        if (fileLength(pathOf(MAX_PHOTOS)) === undefined) {
          writeFile(pathOf(count + 1), await cropToSquare(file));
          count += 1;
        }
      } catch {
        skipped.push(file.name);
      }
    }
    send({ PhotosAdded: { folder, skipped } });
  });
}
