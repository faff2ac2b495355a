// Becoming a player, and getting into games.
/** @import {NewGame, View} from "../types.js" */
import { rememberLevel } from "../game/bots.js";
import { keepCookie, playerKnown } from "../me/cookie.js";
import { deviceName } from "../me/device-name.js";
import { el } from "../page/elements.js";
import { t } from "../page/language.js";
import { post, postOnce, randomText, send } from "../server/api.js";
import { keepNotes } from "../storage/notes.js";
import { followOtherTabs, me, setMe } from "../storage/player.js";
import { keepEntropy, keepReceipt } from "../storage/seen.js";

const ANIMALS = t("name.animals").split(",");
const guestName = `${ANIMALS[Math.floor(Math.random() * ANIMALS.length)]} ${10 + Math.floor(Math.random() * 90)}`;

// It follows a newcomer from page to page.
let typedName = "";

/** Asks a newcomer for a name, which they may leave out. */
export function nameField() {
  const input = el("input", {
    id: "newcomer",
    value: typedName,
    placeholder: guestName,
    maxlength: 40,
    autocomplete: "nickname",
    oninput: ({ target }) => (typedName = target.value),
  });
  return el("label", { class: "newcomer" }, t("me.name"), input);
}

export async function ensurePlayer() {
  await playerKnown;
  followOtherTabs();
  const name = document.getElementById("newcomer") && typedName.trim();
  if (!me()) {
    setMe(await post("/players", { name: name || guestName, label: deviceName() }));
    keepCookie();
  } else if (name) {
    // The field outlives a first try that made the player and was then refused.
    await send("PATCH", "/me", { body: { name } });
  }
}

/** @param {View} view @returns {Promise<View>} */
export async function join(view) {
  // This receipt shows later that the server was bound to its secrets before it saw the entropy.
  keepReceipt(view);
  const entropy = randomText();
  const joined = await post(`/games/${view.id}/join`, { entropy });
  keepEntropy(view.id, entropy);
  // Matchmaking can offer a table again after the player has left it.
  if (view.matchmaking) keepNotes(view.id, { cancelledHere: false });
  typedName = "";
  return joined;
}

/** Sit down in a game, and go there unless the player has gone elsewhere.
 * @param {() => View | Promise<View>} findGame */
export async function enter(findGame) {
  const from = location.hash;
  await ensurePlayer();
  const view = await findGame();
  const { id } = view.you || view.status !== "waiting" ? view : await join(view);
  if (location.hash === from) location.hash = `#/game/${id}`;
}

/** @param {NewGame} settings @param {string} [level] The level that the player chose. */
export function startGame(settings, level) {
  return enter(async () => {
    const view = await postOnce("/games", settings);
    keepNotes(view.id, { level });
    if (level) rememberLevel(level);
    return view;
  });
}
