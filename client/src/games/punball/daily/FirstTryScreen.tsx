import { useEffect } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import type { Ending } from "../../../match/game-module";
import { m } from "../../../messages";
import { isSolved } from "../../../room/SoloResult";
import { SoloScreen } from "../../../room/SoloScreen";
import { navigate } from "../../../router";
import { Button, LinkButton } from "../../../ui";
import { game } from "../solo/game";
import { Opening } from "../solo/Opening";
import { useSoloRoom } from "../solo/use-solo-room";
import { firstTries, keepSeat, loseSeat, noteProgress } from "./records";
import type { Sheet } from "./sheet";

/** The try that counts. Its room is kept with the sheet's record, so every tab finds the same one. */
export function FirstTryScreen({ sheet }: { readonly sheet: Sheet }) {
  const { date, par, id, map, name } = sheet;
  const options = { map: id, timing: "classic", counted: true };
  const { open, ...waiting } = useSoloRoom(map, options, {
    credentials: firstTries.get(date)?.seat,
    keep: (seat) => keepSeat(date, par, seat),
    lose: () => loseSeat(date, par),
  });
  useEffect(() => {
    const note = (state: PunballState) => {
      const outcome = state.status !== "over" ? undefined : isSolved(state) ? "won" : "lost";
      noteProgress(date, par, state.turns ?? 0, outcome);
    };
    return open?.attempt.live.state.subscribe(note);
  }, [open]);
  if (!open || waiting.stuck) return <Opening {...waiting} />;

  const [match, words] = [open.attempt.live, m.daily];
  const goOn = (href: string) => navigate(href, { replace: true });
  return (
    <SoloScreen
      {...{ game, match }}
      label={words.firstTry()}
      room={open.room}
      title={name}
      parent="./"
      ending={givingUp()}
      menu={
        <LinkButton icon="star" href={`daily/${date}?results`}>
          {words.overview()}
        </LinkButton>
      }
      wayOn={() => (
        <>
          <Button tone="yellow" class="big" onClick={() => goOn(`daily/${date}`)}>
            {words.howEveryoneDid()}
          </Button>
          {!isSolved(match.state.value) && (
            <Button icon="replay" onClick={() => goOn(`daily/${date}?practice`)}>
              {words.practise()}
            </Button>
          )}
        </>
      )}
    />
  );
}

function givingUp(): Ending {
  const words = m.daily.giveUp;
  return {
    action: { do: "resign" },
    label: words.label(),
    question: words.question(),
    consequence: words.consequence(),
    confirm: words.confirm(),
  };
}
