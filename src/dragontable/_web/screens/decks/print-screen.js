// A deck as pages to print, with a preview. Its address is #deck/ID/print.

import { GAMES } from "../../games/registry.js";
import { request } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { drawBar, drawStatusPage } from "../../play/layout.js";
import { byId, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { notify, openConfirmation, redraw } from "../../ui/screen.js";
import { button, icon } from "../../ui/widgets.js";
import { loadDeck } from "./load-deck.js";
import { aidJob } from "./print-aid.js";
import { drawAdvice, drawChoices, drawSpare, sheetsInWords } from "./print-form.js";
import { drawPages } from "./print-pages.js";
import { picturesLoaded } from "./print-pictures.js";
import { PrintPlan } from "./print-plan.js";

/** @import {Content} from "../../ui/dom.js" */

export class PrintScreen {
  /** @type {PrintPlan | null} */
  #plan = null;
  /** Kept between changes, because a large deck has thousands of pictures. @type {Content} */
  #body = null;
  #failure = "";
  #isWaiting = false;
  #closing = new AbortController();

  /** @param {string} id Or a game, for its standard deck. */
  constructor(id) {
    this.#load(id).catch((failure) => {
      this.#failure = asRefusal(failure).message;
      redraw();
    });
  }

  /** A browser names the PDF after it. @returns {string} */
  title() {
    const plan = this.#plan;
    if (!plan) return `${t("Print")} · Dragontable`;
    return `${GAMES[plan.deck.game].name()} · ${plan.deckName} · ${plan.job.label}`;
  }

  close() {
    this.#closing.abort();
  }

  /** @returns {Content} */
  draw() {
    return this.#body ?? drawStatusPage(this.#failure || t("Print"), Boolean(this.#failure));
  }

  /** @param {string} id */
  async #load(id) {
    const { deck, deckView } = await loadDeck(id);
    const [standard, printView] = await Promise.all([
      id === deck.game ? deck : request("GET decks/{id}", { id: deck.game }),
      deckView.printView(),
    ]);
    const plan = new PrintPlan(deck, standard, [...printView.jobs(), aidJob(printView)]);
    this.#plan = plan;
    const { signal } = this.#closing;
    window.addEventListener("afterprint", () => this.#askIfPrinted(plan), { signal });
    this.#update(plan);
  }

  /** @param {PrintPlan} plan */
  #update(plan) {
    const changed = () => this.#update(plan);
    const { deck, settings, job } = plan;
    const printout = plan.printoutOf(job);
    const why = !printout.pieces.length && t("Nothing to print");
    const [href, label] = plan.isStandard
      ? ["#decks", t("My decks")]
      : [`#deck/${deck.id}`, t("Back to the deck")];
    const print = button(this.#isWaiting ? t("One moment…") : t("Print"), () => this.#print(plan), {
      id: "print",
      icon: "print",
      primary: true,
      why,
    });
    this.#body = h(
      "div.deck-screen.print-screen",
      { "data-game": deck.game, "data-paper": settings.paper },
      drawBar(GAMES[deck.game].name(), false, [
        h("a.icon-button", { href, "aria-label": label, title: label }, icon("cards")),
      ]),
      h(
        "main",
        {},
        h(
          "section.panel.print-choices",
          {},
          h("h2", {}, h("bdi", {}, plan.deckName)),
          drawChoices(plan, changed),
          h("div.row", {}, print, h("p", { role: "status" }, sheetsInWords(printout))),
          drawSpare(printout.spare),
        ),
        h("section.panel.print-advice", {}, drawAdvice(plan, changed)),
        h(
          "section.print-pages",
          { "aria-label": t("Preview"), is: { "saves-ink": settings.savesInk } },
          why ? h("p", {}, why) : drawPages(printout),
        ),
      ),
    );
    redraw();
  }

  /** @param {PrintPlan} plan */
  async #print(plan) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#update(plan);
    const isLoaded = await picturesLoaded(byId("screen"));
    if (this.#closing.signal.aborted) return;
    this.#isWaiting = false;
    this.#update(plan);
    if (isLoaded) window.print();
    else notify(t("Some pictures could not be loaded. Check your connection, and try again."));
  }

  /** A page is never told whether printing was cancelled, or was only a trial. @param {PrintPlan} plan */
  #askIfPrinted(plan) {
    if (!plan.canChange || !plan.printoutOf(plan.job).pieces.length) return;
    openConfirmation({
      title: t("Is it all printed?"),
      words: t(
        "If so, this device will remember it, and next time you can print only the changes.",
      ),
      no: t("Not yet"),
      yes: t("Yes"),
      action: () => {
        plan.rememberAsPrinted();
        this.#update(plan);
      },
    });
  }
}
