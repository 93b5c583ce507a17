import type { ComponentChild, VNode } from "preact";
import { isValidElement } from "preact";

/** Stands around an element's name while a message is formatted. No user's text can hold it. */
const MARK = "\0";

type WithElements<Values> = {
  readonly [Key in keyof Values]: string extends Values[Key] ? Values[Key] | VNode : Values[Key];
};

/** Format a message whose placeholders may be elements, such as a link or a `Name`. */
export function rich<Values extends object>(
  message: (values: Values) => string,
  values: NoInfer<WithElements<Values>>,
): ComponentChild[] {
  const marked = Object.entries(values).map(([key, value]) => [
    key,
    isValidElement(value) ? MARK + key + MARK : value,
  ]);
  const parts = message(Object.fromEntries(marked)).split(MARK);
  return parts.map((part, at) => (at % 2 ? (values[part as keyof Values] as VNode) : part));
}

/** A name that a person typed: it keeps its own direction, and the browser does not translate it. */
export function Name({ children }: { readonly children: string }) {
  return (
    <bdi class="name" translate={false}>
      {children}
    </bdi>
  );
}

/** The text, with the games' names in it marked so that a browser's translator leaves them. */
export function withGameNames(text: string): ComponentChild[] {
  return text.split(/(Punball|Paperballs)/).map((part, at) =>
    at % 2 ? (
      <span key={at} translate={false}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
