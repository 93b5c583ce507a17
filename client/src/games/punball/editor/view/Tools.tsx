import "./tools.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { leaveFocus } from "../../../../input";
import { otherSide } from "../../../../match/state";
import { language, m } from "../../../../messages";
import { SIDE_COLOURS } from "../../../../pencil";
import { fitText } from "../../../../ui";
import { UnitIcon } from "../../art";
import { type EditorModel, toolbox } from "../editor-model";
import { THICKNESSES } from "../edits/brushes";
import { isUnitTool, TERRAIN_TOOLS, type Tool, UNIT_TOOLS } from "../edits/tools";
import { nextThickness, TOOL_KEYS } from "../keyboard";
import { Glyph, TerrainSample } from "./glyphs";
import { MirrorButtons } from "./MirrorButtons";

/** The pencil case. A phone has room for only the setting that the tool in hand uses. */
export function Tools({ model }: { readonly model: EditorModel }) {
  const settings = toolbox.value;
  return useMemo(() => {
    const [{ tool, thickness, side, mirror }, words] = [settings, m.editor];
    const button = (each: Tool, picture: ComponentChildren) => (
      <ToolButton
        key={each}
        label={words.tool[each]()}
        shortcut={TOOL_KEYS[each]}
        pressed={each === tool}
        onClick={() => model.choose({ tool: each })}
      >
        {picture}
      </ToolButton>
    );
    const sideName = side ? m.common.red() : m.common.blue();
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from taking the focus
      <div class="editor-tools squared" onMouseDown={leaveFocus}>
        <Group name={words.group.ground()}>
          {TERRAIN_TOOLS.map((kind) => button(kind, <TerrainSample kind={kind} />))}
        </Group>
        <Group name={words.group.change()}>
          {button("rubber", <Glyph name="rubber" />)}
          {button("move", <Glyph name="move" />)}
        </Group>
        <Group name={words.group.armies()}>
          {UNIT_TOOLS.map((kind) => button(kind, <UnitIcon id={kind} kind={kind} side={side} />))}
        </Group>
        <Group name={words.group.settings()}>
          <ToolButton
            label={words.thickness[thickness]()}
            name={words.thickness.change({ now: words.thickness[thickness]() })}
            shortcut="b"
            idle={isUnitTool(tool)}
            onClick={() => model.choose({ thickness: nextThickness(thickness) })}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path
                d="M5 16C9 6 14 19 19 8"
                stroke-width={1.5 + 2.75 * THICKNESSES.indexOf(thickness)}
              />
            </svg>
          </ToolButton>
          <ToolButton
            label={sideName}
            name={words.changeSide({ now: sideName })}
            shortcut="s"
            idle={!isUnitTool(tool)}
            onClick={() => model.choose({ side: otherSide(side) })}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <circle cx={16} cy={8} r={5} fill={SIDE_COLOURS[otherSide(side)]} opacity={0.5} />
              <circle cx={10} cy={14} r={8} fill={SIDE_COLOURS[side]} />
            </svg>
          </ToolButton>
          <ToolButton
            label={words.mirror()}
            shortcut="m"
            pressed={mirror}
            onClick={() => {
              model.choose({ mirror: !mirror });
              model.notify(words.did.mirror({ on: String(!mirror) }));
            }}
          >
            <Glyph name="mirror" />
          </ToolButton>
        </Group>
        <div class="mirror-halves">
          <MirrorButtons onChoose={(from) => model.mirrorFrom(from)} />
        </div>
      </div>
    );
  }, [model, settings, language.value]);
}

function Group({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>{name}</legend>
      {children}
    </fieldset>
  );
}

interface ToolButtonProps {
  readonly label: string;
  /** What a screen reader calls it, if that is more than its label. */
  readonly name?: string;
  readonly shortcut: string;
  readonly pressed?: boolean;
  /** The tool in hand does not use this setting. */
  readonly idle?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

function ToolButton({ label, name, shortcut, pressed, idle, onClick, children }: ToolButtonProps) {
  const key = shortcut.toUpperCase();
  return (
    <button
      type="button"
      class={["tool", pressed && "shaded", idle && "idle"].filter(Boolean).join(" ")}
      aria-label={name ?? label}
      aria-pressed={pressed}
      aria-keyshortcuts={key}
      onClick={onClick}
    >
      {children}
      <span ref={fitText}>{label}</span>
      <kbd>{key}</kbd>
    </button>
  );
}
