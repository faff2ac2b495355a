// Blocking a player: at a table, from an invitation, and the list on Me.
/** @import {Player, View} from "../types.js" */
import { nameOf, namesAmong, playerName } from "../game/names.js";
import { othersAt } from "../game/seats.js";
import { button, el, muted, panel, rows } from "../page/elements.js";
import { t } from "../page/language.js";
import { ask, confirmed } from "../page/notices.js";
import { getList, post, send } from "../server/api.js";
import { me } from "../storage/player.js";

/** @param {AbortSignal} [signal] @returns {Promise<Player[]>} */
export function readBlocks(signal) {
  return getList("/me/blocks", signal);
}

/** @param {Player[]} blocked @param {() => unknown} refresh */
export function blocksPanel(blocked, refresh) {
  const nameAmong = namesAmong(blocked);
  const listed = blocked.map((player) => row(player.id, nameAmong(player), true, refresh));
  return panel(t("blocks.title"), listed.length ? rows(...listed) : muted(t("blocks.none")));
}

/** Resolves to the seat whose player was blocked or unblocked, or to null. @param {View} view */
export async function chooseWhomToBlock(view) {
  const blocked = (await readBlocks()).map(({ id }) => id);
  /** @type {number?} */
  let changed = null;
  const listed = othersAt(view).map((seat) => {
    const id = seat.player?.id ?? "";
    return row(id, nameOf(view, seat), blocked.includes(id), () => {
      changed = seat.seat;
      list.closest("dialog")?.close();
    });
  });
  const list = rows(...listed);
  await ask(t("blocks.choose"), [el("p", {}, t("blocks.text")), list], { [t("common.close")]: "" });
  return changed;
}

/** A button that declines an invitation and blocks the game's host. Matchmaking and a round
 * seat people without a host's say. @param {View} view @param {(declined: View) => unknown} onDeclined */
export function blockHostButton({ id, host, host_name, matchmaking, round }, onDeclined) {
  if (matchmaking || round || host === me()?.id) return null;
  const name = playerName(host_name);
  async function block() {
    if (!(await confirmed(t("blocks.ask", { name }), t("blocks.text"), t("blocks.block")))) return;
    await send("PUT", `/me/blocks/${host}`);
    await onDeclined(await post(`/games/${id}/decline`));
  }
  return button(t("blocks.block.label", { name }), block, { class: "block-host link" });
}

/** @param {string} id @param {string} name @param {boolean} isBlocked @param {() => unknown} onChanged */
function row(id, name, isBlocked, onChanged) {
  const toggle = () => send(isBlocked ? "DELETE" : "PUT", `/me/blocks/${id}`).then(onChanged);
  const [verb, label] = isBlocked
    ? [t("blocks.unblock"), t("blocks.unblock.label", { name })]
    : [t("blocks.block"), t("blocks.block.label", { name })];
  return el(
    "li",
    { "data-key": id },
    el("span", {}, name),
    button(verb, toggle, { "aria-label": label }),
  );
}
