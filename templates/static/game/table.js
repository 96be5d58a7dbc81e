// A game on the page: what each of the player's actions does to it, and what is drawn afterwards.
import { Axes } from "./axes.js";
import { BoardView, part } from "./board.js";
import { readChoices, writeChoices } from "./choices.js";
import { ClockView } from "./clock.js";
import { drawButtons, keepingFocus, listenToButtons } from "./controls.js";
import { fitBoard, scrollToGame, scrollToSquare, toggleZoom } from "./fit.js";
import { CIRCLED, SHADED, UNMARKED } from "./game.js";
import { nextHint } from "./hints.js";
import { upgradeSaves } from "./kept.js";
import { listenToKeys } from "./keys.js";
import { noteLook } from "./looks.js";
import { drawPanels, openPanels, warnIfUnsaved } from "./panels.js";
import { listenToPointer } from "./pointer.js";
import { recordWin } from "./records.js";
import { drawSettings, listenToSettings, markOrder } from "./settings-panel.js";
import { readSettings } from "./settings.js";
import { brokenRules, showStatus } from "./status.js";
import { store } from "./store.js";
import { drawTrialButtons, listenToTrialButtons, sayDropped, triedSquares } from "./trial.js";
import { askToKeepStorage, trimSaves } from "./upkeep.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

export class Table {
  /** @type {Game | null} */
  game = null;
  board = new BoardView();
  #axes = new Axes(this.board);
  #clock = new ClockView();
  /** Marks under a finger that has not yet lifted. @type {Map<number, number>} */
  #previewed = new Map();
  /** The square last touched or reached by the keys. @type {number | null} */
  #chosen = null;
  /** The settings as they were last drawn. */
  #settings = "";

  constructor() {
    upgradeSaves();
    openPanels(this);
    listenToPointer(this);
    listenToKeys(this);
    listenToButtons(this);
    listenToTrialButtons(this);
    listenToSettings(() => this.#followSettings());
    this.#followSettings();
    drawButtons(null);
    this.board.grid.addEventListener("focusin", ({ target }) => {
      this.#chosen = this.board.squareOf(target);
      if (readSettings().showCopies) this.#drawBoard();
    });
    store.watch(() => {
      this.#followSettings();
      this.#catchUp();
      keepingFocus(this.board, () => this.game && drawPanels(this.game));
    });
    new ResizeObserver(() => fitBoard(this.board)).observe(this.board.window);
    if (!scrollY) scrollToGame();
  }

  /** @param {Game} game @param {string} greeting */
  open(game, greeting) {
    this.game = game;
    this.#chosen = null;
    trimSaves(game.id);
    keepingFocus(this.board, () => {
      this.board.lay(game.puzzle);
      fitBoard(this.board);
      const circles = readSettings().circleFirst && greeting === say("game.status.welcome");
      this.#show(circles ? say("game.status.welcome-circling") : greeting);
      drawPanels(game);
    });
  }

  /** @param {number} square */
  cycle(square) {
    const game = this.#playable();
    const order = [UNMARKED, ...markOrder(), UNMARKED];
    if (game) this.mark([square], order[order.indexOf(game.marks[square]) + 1]);
  }

  /** @param {number} square @param {number} mark */
  toggle(square, mark) {
    if (this.#playable()) this.mark([square], this.toggled(square, mark));
  }

  /** @param {number} square @param {number} mark */
  toggled(square, mark) {
    return this.game?.marks[square] === mark ? UNMARKED : mark;
  }

  /** @param {number[]} squares */
  unshaded(squares) {
    return squares.filter((square) => this.game?.marks[square] !== SHADED);
  }

  /** @param {number[]} run */
  circleRun(run) {
    this.#move((game) => game.play(this.unshaded(run), CIRCLED), "game.board.circled");
  }

  /** @param {number[]} squares @param {number} mark */
  mark(squares, mark) {
    this.#move((game) => game.play(squares, mark));
  }

  /** @param {number[]} squares @param {number} mark */
  preview(squares, mark) {
    if (!squares.length && !this.#previewed.size) return;
    this.#previewed = new Map(this.#playable() ? squares.map((square) => [square, mark]) : []);
    this.#drawBoard();
  }

  undo() {
    const game = this.#playable();
    if (!game?.canUndoRestart) return this.#move((game) => game.undo());
    game.undoRestart();
    this.#show("");
    store.changed();
  }

  redo() {
    this.#move((game) => game.redo());
  }

  startTrial() {
    this.#move((game) => game.startTrial());
  }

  keepTrial() {
    this.#endTrial(true);
  }

  dropTrial() {
    this.#endTrial(false);
  }

  restart() {
    this.#catchUp();
    const { game } = this;
    if (!game || game.state.paused) return;
    const message = say(game.solved ? "game.status.replay" : "game.status.restarted");
    if (!game.restart().length) return;
    this.#show(message);
    store.changed();
  }

  giveHint() {
    const game = this.#playable();
    const hint = game && nextHint(game);
    if (!game || !hint) return;
    game.takeHint(hint);
    this.#afterMove(game, [hint.square, ...(hint.also ?? [])], "game.board.changed");
    // If both cannot be in view, the square of the reason matters more.
    for (const { square } of [hint, ...hint.steps.slice(0, 1)]) scrollToSquare(this.board, square);
  }

  closeHint() {
    const game = this.#playable();
    if (!game?.state.hint) return;
    game.closeHint();
    this.#show("");
  }

  togglePause() {
    this.#catchUp();
    const { game } = this;
    if (!game || game.solved) return;
    game.pause(!game.state.paused);
    this.#show("");
    part("spoken").textContent = game.state.paused ? say("game.controls.paused") : "";
  }

  toggleRepeats() {
    const repeats = !readChoices().repeats;
    writeChoices({ repeats });
    this.#drawBoard();
    part("spoken").textContent = say(`game.status.repeats-${repeats ? "on" : "off"}`);
  }

  toggleZoom() {
    toggleZoom(this.board);
  }

  /** The game, if it takes moves now. Another tab's moves come first, so that none is lost. */
  #playable() {
    this.#catchUp();
    return this.game && !this.game.solved && !this.game.state.paused ? this.game : null;
  }

  #catchUp() {
    const { game } = this;
    if (!game) return;
    const hasMoved = game.catchUp();
    if (noteLook(game) || hasMoved) this.#show("");
  }

  #followSettings() {
    const settings = JSON.stringify(readSettings());
    if (settings === this.#settings) return;
    this.#settings = settings;
    drawSettings();
    this.#show("");
  }

  /** @param {boolean} keep */
  #endTrial(keep) {
    const game = this.#playable();
    if (!game?.state.trial) return;
    const message = keep ? say("game.trial.kept") : sayDropped(game);
    game.endTrial(keep);
    this.#show(message);
  }

  /** @param {(game: Game) => number[]} move @param {string} [wordsForMany] */
  #move(move, wordsForMany = "game.board.changed") {
    const game = this.#playable();
    if (!game) return;
    const { trial } = game.state;
    const changed = move(game);
    if (changed.length) this.#afterMove(game, changed, wordsForMany);
    else if (trial !== game.state.trial) this.#show(trial ? say("game.trial.over") : "");
  }

  /**
   * @param {Game} game
   * @param {number[]} changed
   * @param {string} wordsForMany The key of what is said if several squares changed.
   */
  #afterMove(game, changed, wordsForMany) {
    if (game.solved) {
      recordWin(game);
      askToKeepStorage();
      store.changed();
    }
    if (store.isFailing()) trimSaves(game.id);
    this.#show("");
    this.board.grid.classList.toggle("won", game.solved);
    part("spoken").textContent =
      changed.length > 1
        ? say(wordsForMany, { count: changed.length })
        : this.board.cells[changed[0]].getAttribute("aria-label");
  }

  /** @param {string} message Said if there is nothing more pressing. */
  #show(message) {
    const { game } = this;
    if (!game) return;
    keepingFocus(this.board, () => {
      part("game").dataset.phase = game.solved
        ? "solved"
        : game.state.paused
          ? "paused"
          : "playing";
      this.board.grid.classList.remove("won");
      this.#clock.follow(game);
      this.#drawBoard();
      drawButtons(game);
      drawTrialButtons(game);
      warnIfUnsaved();
      const standing = game.state.trial ? say("game.trial.under-way") : "";
      const warning = game.state.looked ? say("game.status.looked") : "";
      showStatus(game, standing || message || warning, savedHint(game));
    });
  }

  #drawBoard() {
    if (!this.game) return;
    const { puzzle, marks, solved, state } = this.game;
    const underlining = Boolean(readChoices().repeats);
    const hint = solved || state.paused ? null : savedHint(this.game);
    const shown = marks.map((mark, square) => this.#previewed.get(square) ?? mark);
    const chosen = solved || !readSettings().showCopies ? null : this.#chosen;
    this.board.draw(puzzle, {
      marks: shown,
      tried: triedSquares(this.game, shown),
      copies: chosen === null ? [] : puzzle.rules.copies[chosen],
      wrong: new Set(Object.values(brokenRules(this.game)).flat()),
      repeats: new Set(underlining ? puzzle.rules.repeats((at) => marks[at] !== SHADED) : []),
      hint,
    });
    this.#axes.draw(hint);
    part("repeats").setAttribute("aria-pressed", String(underlining));
  }
}

/** One that was taken in another of the site's languages is not shown. @param {Game} game */
function savedHint({ state: { hint } }) {
  return hint && (hint.language ?? SITE.language) === SITE.language ? hint : null;
}
