/** Whether a name draws nothing. Rows stay on the board for good, so it may hold such names. */
export function isBlank(name: string): boolean {
  return /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);
}
