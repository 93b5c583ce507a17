import type { ApiError } from "../api/http";
import { playerName } from "../storage/player";

/**
 * Make a request under the player's name. If the server refuses that name it is forgotten, or it
 * would stop every later game too.
 */
export async function withPlayerName<T>(request: (name: string) => Promise<T>): Promise<T> {
  const name = playerName.peek();
  try {
    return await request(name);
  } catch (error) {
    const isAboutName = (error as ApiError).reason?.startsWith("name_");
    if (isAboutName && playerName.peek() === name) playerName.value = "";
    throw error;
  }
}
