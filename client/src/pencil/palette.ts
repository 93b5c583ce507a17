/** The colours of SVG drawings. Green is reserved for when to release and where a move may end. */

export const PAPER = "#fbf7ea";
export const GRID = "#6f9cc4";
export const GRAPHITE = "#38373c";
export const BLUE = "#1f4fb0";
export const RED = "#bf2a26";
export const GREEN = "#17853f";

/** Indexed by side. */
export const SIDE_COLOURS = [BLUE, RED] as const;

export const HANDWRITING = '"Patrick Hand", cursive';
