/** Whether a name draws nothing. A node of the first release passes such names on. */
export function isBlank(name: string): boolean {
  return /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);
}
