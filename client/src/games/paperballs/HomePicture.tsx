import type { Spot } from "../../generated/wire";
import { tabulate } from "../../lib/lists";
import { CrumpledBall, GRID } from "../../pencil";
import { Board } from "./Board";
import { ballsOn } from "./balls";

const DIAGONAL: Spot[] = [
  [0, 0],
  [1, 1],
  [2, 2],
];

export function HomePicture() {
  return (
    <svg viewBox="0 0 16 9" aria-hidden="true">
      <path d={tabulate(9, (n) => `M0 ${n + 0.6}H16`).join("")} stroke={GRID} stroke-width={0.03} />
      <path d="M1.8 0V9" stroke="#e7a9a4" stroke-width={0.08} />
      <svg x={3.8} y={0.3} width={8.4} height={8.4} aria-hidden="true">
        <Board
          grid={{ size: 3, diagonals: "main" }}
          balls={ballsOn(["01.", "10.", ".10"])}
          winning={DIAGONAL}
        />
      </svg>
      <g transform="translate(14.2 6.6) scale(2.6)">
        <CrumpledBall side={1} seed="spare" />
      </g>
    </svg>
  );
}
