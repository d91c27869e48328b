// Carries over to a new board what the server cannot know: focus, open panels, the address.
import { followAddress } from "./address.js";
import { land } from "./flights.js";
import { GLIDE, glide, measure } from "./motion.js";
import { board } from "./page.js";
import { celebrate } from "./parade.js";
import { openSheets, setOpen } from "./sheets.js";
import { sound } from "./sounds.js";

const announcer = document.getElementById("announcer");
const plainTitle = document.title;

export function showTurnInTitle() {
  const turn = board().dataset.title;
  document.title = turn ? `${turn} · ${plainTitle}` : plainTitle;
}

// Returns the function to call once the new board is in place. It answers `tap`, if any.
export function beforeSwap(tap) {
  const old = board();
  const places = measure(old);
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const group = focused?.closest("[role=group][id]");
  const ids = (selector) => [...old.querySelectorAll(selector)].map((element) => element.id);
  const panels = openSheets(old).map((sheet) => sheet.id);
  const [opened, ticked] = ["details[id][open]", ".hand :checked"].map(ids);
  const lifted = ids(".hand .selected");
  const revision = (one) => one.querySelector("[name=revision]")?.value;
  const heard = old.querySelector(".said")?.textContent;
  const wasPlaying = old.dataset.status === "playing";
  const scrolled = old.querySelector(".outcome")?.scrollTop;

  return () => {
    const now = board();
    const each = (list, action) =>
      list.flatMap((id) => now.querySelector(`#${id}`) ?? []).forEach(action);
    each(panels, (panel) => setOpen(panel, true));
    // News that is no move, such as table talk, leaves what the player has in hand.
    const stands = revision(now) === revision(old);
    if (stands && now.dataset.news) each(lifted, (card) => card.classList.add("selected"));
    each(opened, (details) => (details.open = stands || details.id !== "last-trick"));
    if (!now.querySelector(".hand :checked")) each(ticked, (box) => (box.checked = true));
    if (scrolled) now.querySelector(".outcome")?.scrollTo(0, scrolled);
    followAddress();
    showTurnInTitle();
    if (focused) restoreFocus(now, focused.id, group?.id, wasPlaying);
    announce(now, places, heard);
    const hasWon = wasPlaying && now.dataset.status === "won";
    // A round that finishes itself is seen to do so before its result covers the table.
    now.classList.toggle("finishing", hasWon);
    const takes = glide(now, places, land(tap, places));
    if (tap && now.dataset.error) sound("refused");
    const crown = () => {
      now.classList.remove("finishing");
      if (now.isConnected) celebrate(now);
    };
    if (hasWon) takes ? setTimeout(crown, takes + GLIDE.duration) : crown();
  };
}

function restoreFocus(now, id, groupId, wasPlaying) {
  const hasEnded = wasPlaying && now.dataset.status !== "playing";
  const wanted = [
    hasEnded && "#prompt",
    id && `#${CSS.escape(id)}:is(:enabled, summary, a)`,
    groupId && `#${groupId} :is(button.playable, input)`,
    groupId && `#${groupId} button:enabled:not([tabindex])`,
    ".choices button",
    ":is(.field, .hand) :is(button.playable, input)",
    "#stock:enabled",
    ".field button:enabled:not([tabindex])",
    "button:enabled",
  ];
  const target = wanted
    .filter(Boolean)
    .map((selector) => now.querySelector(selector))
    .find(Boolean);
  target?.focus({ preventScroll: true });
  // What the computer players' moves have yet to reveal cannot take the focus.
  const waits = target?.closest(".when-done")?.getAnimations()[0];
  waits?.finished.then(
    () => document.activeElement === document.body && target.focus({ preventScroll: true }),
    () => {},
  );
}

function announce(now, before, heard) {
  const wasUnseen = ({ id }) => before.get(id)?.card.matches(".buried") ?? true;
  const fresh = [...now.querySelectorAll(".zone .face:not(.buried)")].filter(wasUnseen);
  const labels = fresh.map((card) => card.getAttribute("aria-label")).join("; ");
  const news = fresh.length && fresh.length <= 8 ? `${announcer.dataset.new} ${labels}.` : "";
  const prompt = now.querySelector("#prompt, .notice")?.textContent;
  const talk = now.querySelector(".said")?.textContent;
  const request = now.querySelector(".request p")?.textContent;
  announcer.textContent = [talk !== heard && talk, now.dataset.said, news, prompt, request]
    .filter(Boolean)
    .join(" ");
}
