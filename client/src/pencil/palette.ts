/** Paper, a pencil and two coloured ones. Green is kept for "now" and "here". */

export const PAPER = "#fbf7ea";
export const GRID = "#6f9cc4";
export const GRAPHITE = "#38373c";
export const BLUE = "#1f4fb0";
export const RED = "#bf2a26";
export const GREEN = "#17853f";

/** Indexed by side. */
export const SIDE_COLOURS = [BLUE, RED] as const;

export const HANDWRITING = '"Patrick Hand", cursive';
