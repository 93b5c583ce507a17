import "./set-up.css";
import { useRef } from "preact/hooks";
import {
  BOARD_SIZES,
  type Diagonals,
  type Level,
  type PaperballsOptions,
  type Side,
} from "../../generated/wire";
import type { SetUpProps } from "../../match/game-module";
import { m } from "../../messages";
import { Choice } from "../../ui";
import { Board } from "./Board";
import { bestPlay, withDefaults } from "./options";

export function SetUp({ mode, options, onChange }: SetUpProps) {
  const { size, diagonals, line, level, first } = withDefaults(options);
  const change = (changed: Partial<PaperballsOptions>) => onChange({ ...options, ...changed });
  const words = m.paperballs.setUp;
  const sides =
    mode === "local"
      ? [m.common.blue(), m.common.red()]
      : [words.you(), mode === "bot" ? m.common.theBot() : words.friend()];

  // A chosen line outlasts a look at a board that is too small for it.
  const chosenLine = useRef(options.line === undefined ? undefined : line);
  function resize(size: number) {
    const line = chosenLine.current;
    change({ size, line: line && line <= size ? line : undefined });
  }
  function chooseLine(line: number) {
    chosenLine.current = line;
    change({ line });
  }

  return (
    <>
      <div class="preview">
        <Board grid={{ size, diagonals }} />
        <p role="status">
          {words.summary({ size, line })} {bestPlay({ size, line, diagonals })}
        </p>
      </div>
      <Choice<number>
        legend={words.size()}
        options={BOARD_SIZES.map((n) => [n, m.common.number({ value: n })])}
        value={size}
        onChange={resize}
      />
      <Choice<Diagonals>
        legend={words.diagonals()}
        options={[
          ["none", words.noDiagonals()],
          ["main", words.mainDiagonals()],
          ["all", words.allDiagonals()],
        ]}
        value={diagonals}
        onChange={(diagonals) => change({ diagonals })}
      />
      <Choice<number>
        legend={words.line()}
        options={BOARD_SIZES.filter((n) => n <= size).map((n) => [
          n,
          m.common.number({ value: n }),
        ])}
        value={line}
        onChange={chooseLine}
      />
      {mode === "bot" && (
        <Choice<Level>
          legend={words.level()}
          options={[
            ["easy", words.easy()],
            ["medium", words.medium()],
            ["hard", words.hard()],
          ]}
          value={level}
          onChange={(level) => change({ level })}
        />
      )}
      <Choice<Side>
        legend={words.first()}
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
