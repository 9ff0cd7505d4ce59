import picocolors from "picocolors";

export type Palette = ReturnType<typeof picocolors.createColors>;

export const NO_COLOUR: Palette = picocolors.createColors(false);

export function paletteFor(stream: NodeJS.WriteStream): Palette {
  return picocolors.createColors(
    stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb",
  );
}
