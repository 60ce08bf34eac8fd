// In a Worker: an image's pixels, decoded by the browser.

import type { Bitmap } from "./messages.ts";
import type { Bytes, DecodedImage, ImageWish } from "./program.ts";

/** The page stands still while it takes a photo in. This still leaves a well four pixels or more for each cell. */
const longestPhotoSide = 1024;

/** Of the formats that are animated, or that usually lose detail. */
function typeOf(bytes: Bytes): string {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith("GIF")) return "image/gif";
  if (start.startsWith("\xff\xd8")) return "image/jpeg";
  if (start.endsWith("WEBP")) return "image/webp";
  if (start.includes("ftyp")) return start.includes("avi") ? "image/avif" : "image/heic";
  return "";
}

/** Empty for a still image, and where the browser gives only the first frame. */
async function frameOf(data: Bytes, type: string, frameIndex: number) {
  if (!("ImageDecoder" in self) || !["image/gif", "image/webp"].includes(type)) return undefined;
  const decoder = new ImageDecoder({ data, type });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = decoder.tracks.selectedTrack?.frameCount ?? 1;
    return frames > 1
      ? { frames, image: await createImageBitmap((await decoder.decode({ frameIndex })).image) }
      : undefined;
  } catch {
    return undefined;
  } finally {
    decoder.close();
  }
}

export async function decodeImage(
  bytes: Bytes,
  wish: ImageWish,
  askPage: (file: Blob) => Promise<Bitmap>,
): Promise<DecodedImage | string> {
  const type = wish.isDrawing ? "image/svg+xml" : typeOf(bytes);
  const first = await askPage(new Blob([bytes], { type }));
  if (typeof first === "string") return first;
  const { frames, image } = (await frameOf(bytes, type, wish.frame)) ?? { frames: 1, image: first.bitmap };

  const isLossy = !wish.isDrawing && type !== "" && type !== "image/gif";
  const longestSide = isLossy ? Math.min(wish.longestSide, longestPhotoSide) : wish.longestSide;
  // By a whole factor, as on the desktop, so that enlarged pixel art keeps its grid.
  const factor = Math.ceil(Math.max(image.width, image.height) / longestSide);
  const reduced = (length: number) => Math.max(1, Math.floor(length / factor));
  const canvas = new OffscreenCanvas(reduced(image.width), reduced(image.height));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return "unreadable";
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  first.bitmap.close();
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  return { pixels, width: first.width, height: first.height, frames, isLossy };
}
