/** Fills in a message, which the build has parsed from ICU MessageFormat. */

export type Message = string | readonly (string | Placeholder)[];

/** `offset` is taken from a number before it is shown, or its plural form is chosen. */
type Placeholder =
  | readonly [name: string]
  | readonly [name: string, kind: "date"]
  | readonly [name: string, kind: "percent"]
  | readonly [name: string, kind: "number", offset?: number]
  | readonly [name: string, kind: "select", cases: Cases]
  | readonly [name: string, kind: "plural" | "selectordinal", cases: Cases, offset?: number];

type Cases = Readonly<Record<string, Message>>;

export type Values = Readonly<Record<string, string | number>>;

export function format(message: Message, values: Values, locale: string): string {
  if (typeof message === "string") return message;
  const filled = message.map((part) =>
    typeof part === "string" ? part : fill(part, values, locale),
  );
  return filled.join("");
}

function fill(placeholder: Placeholder, values: Values, locale: string): string {
  const value = values[placeholder[0]];
  const choose = (cases: Cases, ...keys: string[]) => {
    const key = keys.find((each) => Object.hasOwn(cases, each)) ?? "other";
    return format(cases[key] ?? "", values, locale);
  };
  if (placeholder.length === 1) return `${value}`;
  switch (placeholder[1]) {
    case "date":
      return new Date(Number(value)).toLocaleDateString(locale, { dateStyle: "medium" });
    case "percent":
      return Number(value).toLocaleString(locale, { style: "percent" });
    case "number":
      return (Number(value) - (placeholder[2] ?? 0)).toLocaleString(locale);
    case "select":
      return choose(placeholder[2], `${value}`);
    default: {
      const [, kind, cases, offset = 0] = placeholder;
      return choose(cases, `=${value}`, pluralRules(locale, kind).select(Number(value) - offset));
    }
  }
}

/** They are slow to make, and a game asks on every frame. */
const madeRules: Record<string, Intl.PluralRules> = {};

function pluralRules(locale: string, kind: string): Intl.PluralRules {
  const type = kind === "plural" ? "cardinal" : "ordinal";
  const rules = madeRules[locale + type] ?? new Intl.PluralRules(locale, { type });
  madeRules[locale + type] = rules;
  return rules;
}
