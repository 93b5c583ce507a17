import "./rules.css";
import { MOST_SLIDES, type Spot } from "../../generated/wire";
import { RuleSection } from "../../match/RuleSection";
import { GREEN } from "../../pencil";
import { Board } from "./Board";
import { ballsOn } from "./balls";

const GRID = { size: 3, diagonals: "main" } as const;
const LINE: Spot[] = [
  [0, 1],
  [1, 1],
  [2, 1],
];

export function Rules() {
  return (
    <div class="brief">
      <RuleSection
        title="1. Place"
        figure={<Board grid={GRID} balls={ballsOn(["1..", "00.", "..."])} />}
      >
        <p>Take turns to put a ball on an empty point. You have as many as a row has points.</p>
      </RuleSection>
      <RuleSection
        title="2. Slide"
        figure={
          <Board grid={GRID} balls={ballsOn(["11.", "00.", "1.0"])}>
            <path d="M2 2V1m-.18 .22L2 1l.18 .22" fill="none" stroke={GREEN} stroke-width={0.08} />
          </Board>
        }
      >
        <p>
          Then slide one ball along a line to the next empty point. No jumps. If you can move, you
          must.
        </p>
      </RuleSection>
      <RuleSection
        title="3. Line up"
        figure={<Board grid={GRID} balls={ballsOn(["11.", "000", "1.."])} winning={LINE} />}
      >
        <p>A straight line of your balls wins at any time: across, down or slanting.</p>
      </RuleSection>
      <RuleSection title="Draws and keys">
        <p>The same position three times is a draw, and so are {MOST_SLIDES} slides.</p>
        <p>Tap or drag. Or move with the arrows, pick with Enter, and let go with Escape.</p>
      </RuleSection>
    </div>
  );
}
