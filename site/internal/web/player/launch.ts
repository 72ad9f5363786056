// All of the player that a page loads at first: a button that fetches the rest.

import { config, el, icon, loadData, loadFeature, loadScript, messageOf, pushButton, t } from "../shared";
import { carry } from "../shared/carry";
import type { Player } from "./player";
import type { Recording } from "./recording";
import { familyOf } from "./scene";

type Source = () => Promise<unknown>;

function loadScene(family: string): Promise<void>[] {
  const features = family === "chess" ? ["player/chess", "boards"] : [`player/${family}`];
  return [loadScript(config.assets[`scene-${family}`] ?? ""), ...features.map(loadFeature)];
}

/** Offers a player in a cell's .cell-player, and keeps it in step with the reader's runs of the cell. */
export function offer(host: HTMLElement): void {
  const cell = host.closest<HTMLElement>(".cell");
  const authors: Source = () => loadData(host.dataset.recording ?? "");
  let source = authors;
  let player: Player | undefined;
  let wanted = false;
  let latest = 0;

  const status = el("span", { role: "status" }, t("player.invitation"));
  const button = pushButton(
    "primary",
    { onclick: () => void open(true) },
    icon("M7 5v14l12-7z"),
    t("player.open"),
  );
  const launcher = el("div", { class: "player-launcher" }, button, status);
  host.append(launcher);

  function say(message: string, failed = false): void {
    status.textContent = message;
    launcher.classList.toggle("failed", failed);
  }

  async function open(pressed: boolean, step = 0): Promise<void> {
    const mine = ++latest;
    wanted = true;
    say(t("player.loading"));
    player?.suspend();
    try {
      const [recording] = await Promise.all([
        source() as Promise<Recording>,
        loadScript(config.assets["player-view"] ?? ""),
        loadFeature("player/view"),
      ]);
      await Promise.all(recording.drawings.map(familyOf).flatMap(loadScene));
      if (mine !== latest || !window.boardbookPlayer) return;
      player = window.boardbookPlayer(recording, t("player.name", cell?.dataset.cell ?? ""));
      host.replaceChildren(player.element);
      player.start(pressed, step);
    } catch (error) {
      if (mine !== latest) return;
      player = undefined;
      if (!launcher.isConnected) host.replaceChildren(launcher);
      say(source === authors ? t("player.unloaded") : t("player.unrecorded", messageOf(error)), true);
    }
  }

  cell?.addEventListener("boardbook:output", (event) => {
    source = (event as CustomEvent<{ record?: Source } | null>).detail?.record ?? authors;
    if (wanted) void open(false);
  });

  const step = carry(`player ${cell?.id}`, () => (wanted ? (player?.step ?? 0) : undefined));
  if (step !== undefined) void open(false, step);
}
