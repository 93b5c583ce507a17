import "./rule-section.css";
import type { ComponentChildren } from "preact";

interface Props {
  readonly title: string;
  readonly figure?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One rule on a rules page, with its picture beside it. */
export function RuleSection({ title, figure, children }: Props) {
  return (
    <section>
      <div>
        <h2>{title}</h2>
        {children}
      </div>
      {figure && <figure>{figure}</figure>}
    </section>
  );
}
