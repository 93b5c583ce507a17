import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { m } from "../messages";
import { Button } from "./Button";
import { ErrorMessage } from "./ErrorMessage";

/**
 * A component whose code is fetched when it is first shown. Browsers remember a module that failed
 * to load, and a newer server no longer has it, so the cure for a failure is a reload. `Failed` is
 * shown then, and by default offers one.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed: ComponentType = NotLoaded,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed">();
  let asked = false;
  return function Lazy(props) {
    if (!asked) {
      asked = true;
      load()
        .catch(() => "failed" as const)
        .then((outcome) => {
          loaded.value = outcome;
        });
    }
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
