import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { m } from "../messages";
import { Button } from "./Button";
import { ErrorMessage } from "./ErrorMessage";

/**
 * A component whose code is fetched when it is first shown. After an upgrade no node may have that
 * code, and then the cure is a reload. So `Failed`, which is shown if it cannot be had, by default
 * offers one. The next time that the component is mounted, it is asked for again.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType = NotLoaded,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed">();
  let asked = false;
  return function Lazy(props) {
    const isNew = useRef(true);
    if (!asked || (isNew.current && loaded.peek() === "failed")) {
      asked = true;
      load()
        .catch(() => "failed" as const)
        .then((outcome) => {
          loaded.value = outcome;
        });
    }
    isNew.current = false;
    const Loaded = loaded.value;
    if (Loaded === "failed") return <Failed />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}

function NotLoaded() {
  return (
    <div class="not-loaded">
      <ErrorMessage>{m.site.notLoaded()}</ErrorMessage>
      <Button tone="yellow" icon="replay" onClick={() => location.reload()}>
        {m.common.reload()}
      </Button>
    </div>
  );
}
