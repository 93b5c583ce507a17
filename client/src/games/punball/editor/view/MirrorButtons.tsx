import type { Side } from "../../../../generated/wire";
import { m } from "../../../../messages";
import { Button } from "../../../../ui";

/** For making what is already drawn symmetrical, from one side's half or the other's. */
export function MirrorButtons({ onChoose }: { readonly onChoose: (from: Side) => void }) {
  return (
    <>
      {([0, 1] as const).map((side) => (
        <Button key={side} tone={side ? "red" : "blue"} onClick={() => onChoose(side)}>
          {m.editor.menu.mirrorFrom({ side })}
        </Button>
      ))}
    </>
  );
}
