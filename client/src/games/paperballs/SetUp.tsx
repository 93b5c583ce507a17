import "./set-up.css";
import {
  BOARD_SIZES,
  type Diagonals,
  type Level,
  type PaperballsOptions,
  type Side,
} from "../../generated/wire";
import type { SetUpProps } from "../../match/game-module";
import { COLOUR_NAMES } from "../../match/names";
import { Choice } from "../../ui";
import { Board } from "./Board";
import { bestPlay, withDefaults } from "./options";

export function SetUp({ mode, options, onChange }: SetUpProps) {
  const { size, diagonals, line, level, first } = withDefaults(options);
  const change = (changed: Partial<PaperballsOptions>) => onChange({ ...options, ...changed });
  const sides =
    mode === "local" ? COLOUR_NAMES : ["You", mode === "bot" ? "The bot" : "Your friend"];
  return (
    <>
      <div class="preview">
        <Board grid={{ size, diagonals }} />
        <p role="status">
          {size} balls each, and {line} in a row wins. {bestPlay({ size, line, diagonals })}
        </p>
      </div>
      <Choice<number>
        legend="Points along a side"
        options={BOARD_SIZES.map((n) => [n, n])}
        value={size}
        onChange={(size) => change({ size, line: undefined })}
      />
      <Choice<Diagonals>
        legend="Diagonal slides"
        options={[
          ["none", "None"],
          ["main", "The long two"],
          ["all", "All"],
        ]}
        value={diagonals}
        onChange={(diagonals) => change({ diagonals })}
      />
      <Choice<number>
        legend="Balls in a winning line"
        options={BOARD_SIZES.filter((n) => n <= size).map((n) => [n, n])}
        value={line}
        onChange={(line) => change({ line })}
      />
      {mode === "bot" && (
        <Choice<Level>
          legend="Level"
          options={[
            ["easy", "Easy"],
            ["medium", "Medium"],
            ["hard", "Hard"],
          ]}
          value={level}
          onChange={(level) => change({ level })}
        />
      )}
      <Choice<Side>
        legend="Who starts"
        options={[
          [0, sides[0]],
          [1, sides[1]],
        ]}
        value={first}
        onChange={(first) => change({ first })}
      />
    </>
  );
}
