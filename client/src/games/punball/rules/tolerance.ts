/** The engine's allowance for rounding errors: things this near each other count as touching. */
export const TOUCH = 1e-9;
