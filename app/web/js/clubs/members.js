// A club's members, and what its organiser can change.
/** @import {Club, Member, Player} from "../types.js" */
import { badge, button, el, panel, rows } from "../page/elements.js";
import { ask, confirmed } from "../page/notices.js";
import { renameForm } from "../page/renaming.js";
import { post, send } from "../server/api.js";
import { me } from "../storage/player.js";

/**
 * @param {Club} club
 * @param {Member[]} members
 * @param {(person: Player) => string} nameOf
 * @param {() => unknown} refresh
 */
export function membersPanel({ id, organiser }, members, nameOf, refresh) {
  const path = `/clubs/${id}`;

  async function leave() {
    const successor = organiser === me()?.id ? " The longest member becomes its organiser." : "";
    const warning = `Your results stay, and you need its link to come back.${successor}`;
    if (await confirmed("Leave this club?", warning, "Leave")) await post(`${path}/leave`);
    await refresh();
  }

  /** @param {Member} member */
  async function manage(member) {
    const about = [
      el("p", {}, "A club has one organiser, so you would stop being it."),
      el("p", {}, "Removing a member keeps their results, and makes a new link to join by."),
    ];
    const choices = { "Go back": "", "Make organiser": "", Remove: "dangerous" };
    const chosen = await ask(nameOf(member), about, choices);
    if (chosen === "Remove") await send("DELETE", `${path}/members/${member.id}`);
    if (chosen === "Make organiser") await send("PATCH", path, { body: { organiser: member.id } });
    await refresh();
  }

  /** @param {Member} member */
  function row(member) {
    const name = nameOf(member);
    return el(
      "li",
      { "data-key": member.id },
      el("span", { class: "taken" }, name, member.id === organiser && badge("Organiser")),
      member.id === me()?.id
        ? button("Leave", leave)
        : organiser === me()?.id &&
            button("Manage", () => manage(member), { "aria-label": `Manage ${name}` }),
    );
  }

  return panel("Members", rows(...[...members].reverse().map(row)));
}

/** @param {Club} club @param {() => unknown} refresh */
export function renamePanel({ id, name }, refresh) {
  return panel("Name", renameForm(`/clubs/${id}`, "The club’s name", name, refresh));
}
