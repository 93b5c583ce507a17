import "./rule-section.css";
import type { ComponentChildren } from "preact";

interface Props {
  readonly title: string;
  readonly figure?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One rule on a rules page. Its picture is beside it, or on a phone under its title. */
export function RuleSection({ title, figure, children }: Props) {
  return (
    <section>
      <h2>{title}</h2>
      {figure && <figure>{figure}</figure>}
      {children}
    </section>
  );
}
