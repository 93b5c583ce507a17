import * as m from "../generated/messages";

/** The parts that are not `false`, as one short list: "Old Town, no timing". */
export function listed(parts: readonly (string | false)[]): string {
  const [first = "", ...rest] = parts.filter((part) => part !== false);
  return rest.reduce((earlier, last) => m.common.list({ earlier, last }), first);
}
