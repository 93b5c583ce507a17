import { LAST_ROUND, type PunballState } from "../../../generated/wire";
import { m } from "../../../messages";
import { Cup } from "../../../pencil/Cup";

/** The prize for a run that ended with a win: in the last round, or because the player stopped. */
export function Trophy({ state: { round, options } }: { readonly state: PunballState }) {
  const words = m.run.trophy;
  const champion = round === LAST_ROUND;
  return (
    <div class={champion ? "trophy champion" : "trophy"}>
      <Cup shining={champion} />
      <div>
        <h3>{champion ? words.champion() : words.unbeaten()}</h3>
        <p class="small">
          {words.rounds({ count: round - options.round + 1 })} {champion && words.lastBot()}
        </p>
      </div>
    </div>
  );
}
