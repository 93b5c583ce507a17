import "./podium.css";
import { useEffect } from "preact/hooks";
import { tabulate } from "../lib/lists";
import { m, Name, rich } from "../messages";
import { SketchPen } from "../pencil";
import { Cup } from "../pencil/Cup";
import { play } from "../sound/sounds";
import { LinkButton, prefersReducedMotion } from "../ui";
import { HostControls } from "./HostControls";
import { Leaders } from "./Leaders";
import { useFittedText } from "./layout";
import type { PartyProps } from "./props";
import { holdParty, partyRecords } from "./records";
import { ScreenFrame } from "./ScreenFrame";
import { finalOf, nameOf, type Standing, standings } from "./standings";

/** When podium.css brings the winner on, after third and second. */
const WINNER_MS = 2400;
const SCRAPS = 56;
const STEPS = 3;

/** How a party ended. */
export function Podium({ feed, party, game }: PartyProps) {
  const all = standings(party);
  const [winner] = all;
  const own = all.find(({ id }) => id === party.you);
  const held = partyRecords.get(feed.code);
  const steps = all.slice(0, STEPS);
  const box = useFittedText<HTMLElement>(steps.map(({ name }) => name).join());
  useEffect(() => {
    if (held) holdParty(feed.code, { done: true });
    const timeout = setTimeout(play, prefersReducedMotion() ? 0 : WINNER_MS, "win");
    return () => clearTimeout(timeout);
  }, []);

  const words = m.party.podium;
  const hasWinner = winner && party.winner !== undefined;
  return (
    <ScreenFrame title={m.party.named({ game: game.title })} class="ended">
      <section ref={box} class="podium">
        {hasWinner ? (
          <>
            <h2 style={{ "--letters": winner.name.length }}>
              {winner === own
                ? words.youWin()
                : rich(words.wins, { name: <Name>{winner.name}</Name> })}
            </h2>
            <ol>
              {steps.map((standing) => (
                <Step key={standing.id} {...standing} />
              ))}
            </ol>
            <FinalResult party={party} />
            <Confetti />
          </>
        ) : (
          <>
            <h2>{words.over()}</h2>
            <p>{words.noWinner()}</p>
          </>
        )}
        {own && hasWinner && own !== winner && (
          <p class="shaded party-own">{words.own({ place: own.place, count: all.length })}</p>
        )}
      </section>
      {held?.hostToken ? (
        <HostControls {...{ feed, party }} phase="over" token={held.hostToken}>
          <LinkButton tone="yellow" icon="flag" href="party">
            {words.hostAnother()}
          </LinkButton>
        </HostControls>
      ) : (
        <div class="party-controls buttons">
          <LinkButton tone="yellow" icon="home" href="./">
            {m.common.home()}
          </LinkButton>
          <LinkButton href="party">{words.joinAnother()}</LinkButton>
        </div>
      )}
      {all.length > STEPS && <Leaders party={party} after={STEPS} />}
    </ScreenFrame>
  );
}

/** Says why the winner is first, since the runner-up may have more points. */
function FinalResult({ party }: Pick<PartyProps, "party">) {
  const [final, words] = [finalOf(party), m.party.podium];
  if (!final?.result) return null;
  const { winner } = final.result;
  if (winner === undefined) return <p>{words.drawn()}</p>;
  const [won, lost] = [winner, final.entrants.find((id) => id !== winner)].map((id) =>
    nameOf(party, id),
  );
  if (!won || !lost) return null;
  return <p>{rich(words.beat, { winner: <Name>{won}</Name>, loser: <Name>{lost}</Name> })}</p>;
}

function Step({ name, place, points }: Standing) {
  return (
    <li data-place={place}>
      <div
        class="who"
        style={{ "--letters": Math.max(...name.split(" ").map((word) => word.length)) }}
      >
        {place === 1 && <Cup shining />}
        <Name>{name}</Name>
      </div>
      <div class="step shaded">
        <strong>{m.party.podium.place({ place })}</strong>{" "}
        <span>{m.party.standings.points({ points })}</span>
      </div>
    </li>
  );
}

/** Torn paper. Without motion it lies where it is. */
function Confetti() {
  const toss = new SketchPen("confetti");
  return (
    <div class="confetti" aria-hidden="true">
      {tabulate(SCRAPS, (index) => (
        <i
          key={index}
          style={{ "--x": toss.random(), "--y": toss.random(), "--spin": toss.random(-1, 1) }}
        />
      ))}
    </div>
  );
}
