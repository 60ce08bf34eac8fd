// Text in the device's own fonts, for the characters that ours lack.

interface Style {
  size: number;
  isBold: boolean;
  /** Each is followed by a comma. */
  families: string;
  language: string;
  height: number;
  ascent: number;
}

const canvas = new OffscreenCanvas(1, 1);

function penFor(style: Style): OffscreenCanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  // It chooses among the forms of Han characters, where a browser knows it and has none of the families.
  Object.assign(pen, { lang: style.language });
  const families = style.families.replaceAll(/[^,]+/g, '"$&"');
  pen.font = `${style.isBold ? "bold" : ""} ${style.size}px ${families} sans-serif`;
  return pen;
}

function measureText(text: string, style: Style): number {
  return Math.ceil(penFor(style).measureText(text).width);
}

function drawText(text: string, style: Style, color: string): Pick<ImageData, "width" | "height"> {
  const width = measureText(text, style);
  if (width === 0) return { width, height: 0 };
  canvas.width = width;
  canvas.height = style.height;
  const pen = penFor(style);
  pen.fillStyle = color;
  pen.fillText(text, 0, style.ascent);
  return pen.getImageData(0, 0, width, style.height);
}

export const lettering = { measureText, drawText };
export type Lettering = typeof lettering;
