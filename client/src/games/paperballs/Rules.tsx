import "./rules.css";
import {
  BOARD_SIZES,
  MOST_SLIDES,
  REPETITIONS_TO_DRAW,
  SHORTEST_LINE,
  type Spot,
  USUAL_SIZE,
} from "../../generated/wire";
import { tabulate } from "../../lib/lists";
import { RuleSection } from "../../match/RuleSection";
import { m } from "../../messages";
import { GREEN } from "../../pencil";
import { ClockRules } from "../../room/ClockRules";
import { Board } from "./Board";
import { ballsOn } from "./balls";

const USUAL = { size: 5, diagonals: "all" } as const;
const SMALL = { size: 3, diagonals: "main" } as const;
const SMALL_AND_PLAIN = { size: 3, diagonals: "none" } as const;
const MIDDLING_AND_PLAIN = { size: 4, diagonals: "none" } as const;

export function Rules() {
  const { goal, place, slide, lineUp, pass, draws, controls } = m.paperballs.rules;
  const sizes = { least: Math.min(...BOARD_SIZES), most: Math.max(...BOARD_SIZES) };
  return (
    <div class="brief">
      <RuleSection
        title={goal.title()}
        figure={
          <Board
            grid={USUAL}
            balls={ballsOn(["..1..", ".1.1.", "00000", "..1..", "1...."])}
            winning={tabulate(USUAL.size, (x): Spot => [x, 2])}
          />
        }
      >
        <p>{goal.line({ size: USUAL_SIZE })}</p>
        <p>{goal.sizes({ ...sizes, shortest: SHORTEST_LINE })}</p>
      </RuleSection>
      <RuleSection
        title={place.title()}
        figure={<Board grid={SMALL} balls={ballsOn(["1..", "00.", "..."])} />}
      >
        <p>{place.text()}</p>
      </RuleSection>
      <RuleSection
        title={slide.title()}
        figure={
          <Board grid={SMALL} balls={ballsOn(["11.", "00.", "1.0"])}>
            <path d="M2 2V1m-.18 .22L2 1l.18 .22" fill="none" stroke={GREEN} stroke-width={0.08} />
          </Board>
        }
      >
        <p>{slide.text()}</p>
        <p>{slide.diagonals()}</p>
      </RuleSection>
      <RuleSection
        title={lineUp.title()}
        figure={
          <Board
            grid={SMALL_AND_PLAIN}
            balls={ballsOn(["011", ".0.", "1.0"])}
            winning={tabulate(SMALL_AND_PLAIN.size, (n): Spot => [n, n])}
          />
        }
      >
        <p>{lineUp.text()}</p>
        <p>{lineUp.slanting()}</p>
      </RuleSection>
      <RuleSection
        title={pass.title()}
        figure={
          <Board grid={MIDDLING_AND_PLAIN} balls={ballsOn(["110.", "110.", "00..", "...."])} />
        }
      >
        <p>{pass.text()}</p>
      </RuleSection>
      <RuleSection title={draws.title()}>
        <p>{draws.repetition({ times: REPETITIONS_TO_DRAW })}</p>
        <p>{draws.length({ count: MOST_SLIDES })}</p>
        <p>{draws.rematch()}</p>
      </RuleSection>
      <ClockRules timeout={m.paperballs.timeoutRule()} />
      <RuleSection title={controls.title()}>
        <p>{controls.pointer()}</p>
        <p>{controls.keys()}</p>
      </RuleSection>
    </div>
  );
}
