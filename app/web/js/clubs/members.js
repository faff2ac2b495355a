// A club's members, and what its organiser can change.
/** @import {Club, Member, Player} from "../types.js" */
import { badge, button, el, panel, rows } from "../page/elements.js";
import { sentences, t } from "../page/language.js";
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
    const warning = sentences(
      t("members.leave.text"),
      organiser === me()?.id && t("members.leave.successor"),
    );
    if (await confirmed(t("members.leave.title"), warning, t("members.leave")))
      await post(`${path}/leave`);
    await refresh();
  }

  /** @param {Member} member */
  async function manage(member) {
    const about = [el("p", {}, t("members.oneOrganiser")), el("p", {}, t("members.removing"))];
    const choices = {
      [t("common.goBack")]: "",
      [t("members.promote")]: "",
      [t("waiting.remove")]: "dangerous",
    };
    const chosen = await ask(nameOf(member), about, choices);
    if (chosen === t("waiting.remove")) await send("DELETE", `${path}/members/${member.id}`);
    if (chosen === t("members.promote"))
      await send("PATCH", path, { body: { organiser: member.id } });
    await refresh();
  }

  /** @param {Member} member */
  function row(member) {
    const name = nameOf(member);
    return el(
      "li",
      { "data-key": member.id },
      el(
        "span",
        { class: "taken" },
        name,
        member.id === organiser && badge(t("members.organiser")),
        member.is_provisional && badge(t("standings.provisional")),
      ),
      member.id === me()?.id
        ? button(t("members.leave"), leave)
        : organiser === me()?.id &&
            button(t("members.manage"), () => manage(member), {
              "aria-label": t("members.manage.label", { name }),
            }),
    );
  }

  return panel(t("members.title"), rows(...[...members].reverse().map(row)));
}

/** @param {Club} club @param {() => unknown} refresh */
export function renamePanel({ id, name }, refresh) {
  return panel(t("devices.name"), renameForm(`/clubs/${id}`, t("club.name"), name, refresh));
}
