// The strip at the top of a player, from which the game is entered and left.
import { here, read, write } from "../../playground/storage";
import { el, loadFeature, t } from "../../shared";
import type { Recording } from "../recording";
import type { Transport } from "../transport";
import { Game } from "./game";
import { movesOf } from "./moves";
import type { Round } from "./round";

/** The parts of a player that would give the next move away. The game has its own. */
export type Parts = Record<"board" | "tree" | "bar", HTMLElement>;

const names = ["board", "tree", "bar"] as const;

/** Adds the game to a player that is in the page, if its search makes any move. */
export function invite(player: HTMLElement, r: Recording, transport: Transport, parts: Parts): void {
  const moves = movesOf(r);
  if (moves.length === 0) return;
  const place = here(player.closest<HTMLElement>(".cell")?.dataset.cell ?? "");
  const button = el("button", { type: "button", class: "button", onclick: () => void toggle() });
  const note = el("span", { role: "status" });
  const strip = el("div", { class: "game-invitation" }, button, note);
  // The button for full screen would leave with the player's controls, so it moves to the strip.
  const screen = parts.bar.querySelector(".screen-open");
  const screensPlace = screen?.parentElement;
  let played = read("played", place) !== null;
  let game: Game | undefined;

  function update(): void {
    player.classList.toggle("in-game", game !== undefined);
    if (screen) (game ? strip : screensPlace)?.append(screen);
    button.textContent = t(game ? "game.leave" : "game.enter");
    note.textContent = t(played ? "game.played" : "game.invitation");
    note.classList.toggle("played", played);
  }

  function finished({ played: count, shown }: Round): void {
    if (shown === count) return; // that was watching
    write("played", place, {}); // if it cannot be kept, the tick still shows until the page is left
    played = true;
    update();
  }

  async function toggle(): Promise<void> {
    try {
      await loadFeature("player/game");
    } catch {
      note.textContent = t("game.unloaded");
      return;
    }
    if (game) {
      for (const name of names) game[name].replaceWith(parts[name]);
      game = undefined;
      transport.by(0); // the player goes on from where the game was
    } else {
      game = new Game(r, moves, { follow: (step) => transport.go(step), finished });
      for (const name of names) parts[name].replaceWith(game[name]);
    }
    update();
    game?.start();
    game?.board.scrollIntoView({ block: "nearest" });
  }

  update();
  player.prepend(strip);
}
