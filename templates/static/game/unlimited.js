// Start play.html: choose a size and a level, and resume that kind's game or deal a new one.
import { part } from "./board.js";
import { readChoices, writeChoices } from "./choices.js";
import { keepingFocus } from "./controls.js";
import { dealBoard, rememberMeeting } from "./dealing.js";
import { fingerprint } from "./disguises.js";
import { scrollToGame } from "./fit.js";
import {
  currentGame,
  dropFinished,
  gameOn,
  goBack,
  keptSaves,
  makeCurrent,
  rememberAsOwn,
  unlimitedGame,
} from "./kept.js";
import { boardInLink } from "./link.js";
import { kindName } from "./records.js";
import { boardFragment, share } from "./sharing.js";
import { isSkipped } from "./skipped.js";
import { setStatus } from "./status.js";
import { store } from "./store.js";
import { Table } from "./table.js";
import { say, sayKind, saySize } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Packed } from "./puzzle.js" */
/** @import { Kind } from "./words.js" */

/** A board that takes longer than this to load is said to be loading. */
const QUIET_LOADING_MS = 400;

class Unlimited {
  table = new Table();
  sizes = /** @type {HTMLSelectElement} */ (part("size"));
  levels = /** @type {HTMLSelectElement} */ (part("level"));
  /** Only the latest request is answered, however slowly the others load. */
  #requests = 0;
  /** The next greeting is to say so. */
  #linkWasBroken = false;
  /**
   * What this tab last showed of each kind and size. The store has only the last of any tab.
   * @type {{boards: Record<string, Packed | undefined>, levels: Record<number, string | undefined>}}
   */
  #shown = history.state?.shown ?? { boards: {}, levels: {} };

  constructor() {
    this.sizes.addEventListener("change", () => this.#changeSize());
    this.levels.addEventListener("change", () => this.#open());
    part("new").before(part("back"));
    part("new").addEventListener("click", () => this.#deal());
    part("back").addEventListener("click", () => this.#goBack());
    part("another").addEventListener("click", (click) => {
      click.preventDefault();
      scrollToGame();
      this.#deal();
    });
    document.getElementById("share-board")?.addEventListener("click", () => {
      share(location.href, part("share-board-note"), part("share-board-line"));
    });
    addEventListener("hashchange", () => {
      if (this.#followLink()) return;
      if (this.#followAddress()) this.#open();
      else if (this.table.game) this.#showChoice(this.table.game);
    });
    part("import-file").addEventListener("change", () => this.#claimKind());
    addEventListener("hitori:imported", () => this.#followImport());
    store.watch(() => this.#holdOn());
  }

  get kind() {
    return { size: Number(this.sizes.value), level: this.levels.value };
  }

  arrive() {
    const { size, levels } = readChoices();
    choose(this.sizes, String(size));
    choose(this.levels, levels?.[this.kind.size]);
    if (this.#followLink()) return;
    this.#followAddress();
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.#open(["reload", "back_forward"].includes(arrival?.type));
  }

  /** Read #9-hard, #hard or #9, and say whether the address named a size or a level. */
  #followAddress() {
    const words = location.hash.slice(1).toLowerCase().split("-", 2);
    return words.filter((word) => choose(this.sizes, word) || choose(this.levels, word)).length > 0;
  }

  /** Open the board in #9-hard-CODE, and say whether there was one. */
  #followLink() {
    // A full stop or a bracket from the friend's message may have stuck to the end.
    const code = /^#\d+-[a-z]+-([0-9a-z]*)/i.exec(location.hash)?.[1];
    const packed = code ? boardInLink(code) : null;
    this.#linkWasBroken = code !== undefined && !packed;
    if (packed) this.#openShared(packed);
    return Boolean(packed);
  }

  /** @param {Packed} packed */
  #openShared(packed) {
    const worded = { ...packed, language: SITE.language };
    const own = gameOn(worded);
    if (own) return this.#start(own);
    const shared = unlimitedGame(worded);
    if (!history.state?.isOwnUnsaved) shared.state.unranked = "shared";
    this.#start(shared);
  }

  /** A size comes back to the game left there, at whatever level. */
  #changeSize() {
    const { size } = this.kind;
    const level = this.#shown.levels[size] ?? readChoices().levels?.[size];
    if (level && this.#gameLeftAt({ size, level })?.isUnderWay) choose(this.levels, level);
    this.#open();
  }

  /** @param {Kind} kind */
  #gameLeftAt(kind) {
    const packed = this.#shown.boards[kindName(kind)];
    if (!packed) return currentGame(kind);
    const game = gameOn(packed);
    return game?.state.unranked === "met" && !game.isUnderWay ? null : game;
  }

  #open(evenIfSolved = false) {
    const game = this.#gameLeftAt(this.kind);
    if (!game || (game.solved && !evenIfSolved)) this.#deal();
    else this.#start(game);
  }

  /** Another tab may have made its own game the current one of this kind. */
  #claimKind() {
    const puzzle = this.table.game?.puzzle;
    if (puzzle) makeCurrent(puzzle, puzzle.signature);
  }

  #goBack() {
    this.#claimKind();
    const game = this.table.game && goBack(this.table.game.puzzle);
    if (game) this.#start(game);
  }

  async #deal() {
    // A shared board may have a size of which this site has no others.
    if (!SITE.pool.batches[this.kind.size]) this.sizes.selectedIndex = 0;
    const [kind, request] = [this.kind, ++this.#requests];
    const sayLoading = () =>
      request === this.#requests && setStatus("plain", [say("game.unlimited.loading")]);
    const timer = setTimeout(sayLoading, QUIET_LOADING_MS);
    const skipping = keptSaves(kind).filter(isSkipped).map((save) => save.dealt.numbers);
    const dealt = await dealBoard(kind, skipping);
    clearTimeout(timer);
    if (request !== this.#requests) return;
    if (!dealt) {
      if (this.table.game) this.#showChoice(this.table.game);
      return setStatus("broken", [say("game.unlimited.failed")]);
    }
    this.table.game?.saveClock();
    dropFinished(kind);
    // A board that was studied and then skipped comes back as it was left, clock and all.
    const studied = keptSaves(kind).find(
      (save) => isSkipped(save) && fingerprint(save.dealt.numbers) === fingerprint(dealt.packed.numbers),
    );
    const game = unlimitedGame(studied?.dealt ?? { ...dealt.packed, language: SITE.language });
    if (dealt.repeat) game.state.unranked = dealt.repeat;
    this.#start(game);
  }

  /** @param {Game} game */
  #start(game) {
    const { puzzle } = game;
    this.#requests++;
    this.table.game?.saveClock();
    // The game on the page may be this one, and has only now saved its clock.
    game.catchUp();
    game.save();
    makeCurrent(puzzle, puzzle.signature);
    rememberMeeting(puzzle, puzzle.numbers);
    if (game.state.unranked !== "shared") rememberAsOwn(puzzle);
    const levels = { ...readChoices().levels, [puzzle.size]: puzzle.level };
    writeChoices({ size: puzzle.size, levels });
    this.#show(game);
  }

  /** @param {Game} game */
  #show(game) {
    const key = game.isUnderWay ? "resumed" : (game.state.unranked ?? "dealt");
    const greeting = say(`game.unlimited.${key}`, { kind: sayKind(game.puzzle) });
    this.#showChoice(game);
    this.table.open(game, greeting);
    if (this.#linkWasBroken) setStatus("broken", [say("game.unlimited.broken-link")]);
    this.#linkWasBroken = false;
    this.#offerBack(game);
    if (!document.getElementById("share-board")) return;
    // A path on the player's own disk is no use to a friend.
    part("board-sharing").hidden = !location.protocol.startsWith("http");
    for (const id of ["share-board-note", "share-board-line"]) part(id).textContent = "";
  }

  /** The menus and the address name the board that is on the page. @param {Game} game */
  #showChoice({ packed, puzzle, state }) {
    const size = String(puzzle.size);
    if (!choose(this.sizes, size))
      this.sizes.add(new Option(saySize(puzzle.size), size, false, true));
    choose(this.levels, puzzle.level);
    // With no save to find, a reload would take the player's own address for a friend's link.
    const isOwnUnsaved = store.isFailing() && state.unranked !== "shared";
    this.#shown.boards[kindName(puzzle)] = packed;
    this.#shown.levels[puzzle.size] = puzzle.level;
    const address = location.href.split("#")[0] + boardFragment(puzzle);
    history.replaceState({ isOwnUnsaved, shown: this.#shown }, "", address);
  }

  /** @param {Game} game */
  #offerBack({ puzzle }) {
    keepingFocus(this.table.board, () => (part("back").hidden = keptSaves(puzzle).length < 2));
  }

  /** New board in another tab forgets a game that is solved or not begun, but it is still open here. */
  #holdOn() {
    const { game } = this.table;
    if (!game) return;
    const { puzzle } = game;
    if (!keptSaves(puzzle).some(({ board }) => board === puzzle.signature)) {
      game.save();
      rememberMeeting(puzzle, puzzle.numbers);
    }
    this.#offerBack(game);
  }

  /** An import may have brought a game that is further on, of any kind. Ours is kept. */
  #followImport() {
    this.#shown = { boards: {}, levels: {} };
    const ours = this.table.game;
    const theirs = ours && currentGame(ours.puzzle);
    if (!ours) return;
    if (!theirs || theirs.id === ours.id) return this.#showChoice(ours);
    if (ours.isUnderWay) ours.saveClock();
    this.#show(theirs);
  }
}

/** Say whether the list has this value. @param {HTMLSelectElement} list @param {string} [value] */
function choose(list, value) {
  const option = [...list.options].find((option) => option.value === value);
  if (option) option.selected = true;
  return Boolean(option);
}

if (!document.getElementById("puzzle")) new Unlimited().arrive();
