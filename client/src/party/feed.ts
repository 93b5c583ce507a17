import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ApiError } from "../api/http";
import type { Party } from "../generated/wire";
import { type Repeater, repeat } from "../lib/repeat";
import { viewParty } from "./api";
import { type Activity, retryPauseMs, viewPauseMs } from "./pace";
import { partyRecords } from "./records";
import { withTranslatedNames } from "./words";

/** Whose token a tab shows the server: the player's, or the host's if the browser has one. */
export type Role = "player" | "screen";

/** Keeps one party's view current. It goes on in a hidden tab, so that a finalist is still fetched. */
export class PartyFeed {
  private readonly latest = signal<Party | undefined>(undefined);
  /** With its made-up names in the page's language. */
  readonly party = computed(() => this.latest.value && withTranslatedNames(this.latest.value));
  /** Why the latest look failed. If it is not `transient`, there will be no other. */
  readonly error = signal<ApiError | undefined>(undefined);
  activity: Activity = "waiting";
  role: Role = "player";

  private receivedAt = 0;
  private failures = 0;
  private repeater?: Repeater;

  constructor(readonly code: string) {}

  /** How old `party` is. */
  get ageMs(): number {
    return performance.now() - this.receivedAt;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    this.repeater = repeat(() => this.look());
    return this.repeater.stop;
  }

  /** Look now, since something has changed. */
  async refresh(): Promise<void> {
    await this.repeater?.hurry();
  }

  private async look(): Promise<number | undefined> {
    const { token, hostToken } = partyRecords.get(this.code) ?? {};
    try {
      const party = await viewParty(this.code, this.role === "player" ? token : hostToken);
      [this.receivedAt, this.failures] = [performance.now(), 0];
      batch(() => {
        this.latest.value = party;
        this.error.value = undefined;
      });
      return party.status === "over" && document.hidden
        ? undefined
        : viewPauseMs(party, this.activity);
    } catch (thrown) {
      const error = thrown as ApiError;
      this.error.value = error;
      if (error.reason === "no_such_party") partyRecords.delete(this.code);
      return error.transient ? retryPauseMs(++this.failures, error.status) : undefined;
    }
  }
}

export function usePartyFeed(code: string, role: Role): PartyFeed {
  const feed = useMemo(() => new PartyFeed(code), [code]);
  useLayoutEffect(() => {
    feed.role = role;
    return feed.start();
  }, [feed, role]);
  return feed;
}
