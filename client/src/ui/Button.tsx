import type { AnchorHTMLAttributes, ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

interface Appearance {
  /** The button's colour, or `bare` for no box at all. */
  readonly tone?: "yellow" | "green" | "blue" | "red" | "bare";
  readonly icon?: IconName;
  readonly class?: string;
}

function classes(tone: Appearance["tone"], extra: Appearance["class"]): string {
  const shaded = tone && tone !== "bare" && "shaded";
  return ["button", tone, shaded, extra].filter(Boolean).join(" ");
}

type ButtonProps = Appearance & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Appearance>;

/** A button with only an icon needs an `aria-label`, which is its tooltip too. */
export function Button({ tone, icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes(tone, extra)} title={rest["aria-label"]} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type LinkProps = Appearance &
  Pick<
    AnchorHTMLAttributes<HTMLAnchorElement>,
    "aria-label" | "children" | "onClick" | "target"
  > & {
    /** Relative to the site's root, with no leading slash. */
    readonly href: string;
  };

export function LinkButton({ tone, icon, class: extra, children, ...rest }: LinkProps) {
  return (
    <a class={classes(tone, extra)} title={rest["aria-label"]} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
