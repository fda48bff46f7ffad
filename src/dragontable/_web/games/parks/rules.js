// The rules, and the player aid, whose figures come from the engine.

import { t } from "../../ui/i18n.js";
import { glossary, lookupTable, picture } from "../../ui/widgets.js";
import { scoringStepsOf } from "./sheet.js";

/** @import {Chapter} from "../../play/types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {ParksMatch} from "./types.js" */

/** @param {ParksMatch} match @returns {Content} */
export function drawAid(match) {
  const steps = Object.values(scoringStepsOf(match, match.view.season));
  return [
    glossary(steps.map((step) => [picture(step.picture), step.label, step.about])),
    drawTourTable(match),
  ];
}

/** @param {ParksMatch} match @returns {VNode} */
export function drawTourTable({ reference }) {
  return lookupTable([t("Kinds"), t("Visitors")], [...reference.tour.entries()].slice(1));
}

/** @returns {Chapter[]} */
export function chapters() {
  return [
    {
      heading: t("The goal"),
      rules: [
        {
          numbers: "P13",
          brief: "opening",
          picture: "trophy",
          title: t("Winning, and a tie"),
          text: t(
            "You run a park of three islands. After three seasons, the park with the most visitors wins. On a tie, the one with fewer dragons wins.",
          ),
          more: t("Count the dragons that show. If those are level too, the win is shared."),
          keywords: t(
            "tie, tied, draw, level, equal, same score, tiebreak, winner, victory, end, over",
          ),
        },
        {
          numbers: "P2",
          brief: "opening",
          picture: "island-1",
          title: t("Setting up"),
          text: t("You start with 5 visitors, and choose which side of each island is up."),
          more: t(
            "Each of the 2 to 5 players gets three islands at random, and turns them before seeing any cards.",
          ),
          rulings: [
            t(
              "Sides, picks, islands for a card and places for a legendary dragon are chosen by everyone at once. They stay secret until the last player is ready, and then all take effect.",
            ),
          ],
          keywords: t("setup, set up, start, begin, first, prepare, deal, players"),
        },
        {
          numbers: "P1",
          picture: "island-2",
          title: t("Islands and cards"),
          text: t(
            "There are 15 islands with two sides, and 60 cards. All have five spaces, like the dots on a die. You may not rotate or mirror them.",
          ),
          more: t(
            "A space shows nothing, an egg, one or two sheep, or a calm or angry dragon in black, green, red, blue or yellow.",
          ),
          rulings: [
            t("There are always enough visitors. If the tokens run out, count on without them."),
          ],
          keywords: t("tile, pieces, components, turn, flip, upside down, colours, tokens"),
        },
      ],
    },
    {
      heading: t("A season"),
      rules: [
        {
          numbers: "P3",
          brief: "opening",
          picture: "calendar",
          title: t("A season"),
          text: t("Everyone is dealt 4 cards, and plays 3 rounds. In each round:"),
          more: t("pick, place and pass. Then the season is scored."),
          keywords: t("deal, hand size, rounds, length"),
        },
        {
          numbers: "P4",
          brief: "step",
          picture: "egg",
          title: t("Picking a card"),
          text: t("Everyone secretly picks a card, and then all the picks are shown."),
          keywords: t("choose, draft, reveal, order, simultaneous, same time"),
        },
        {
          numbers: "P5",
          brief: "step",
          picture: "island-3",
          title: t("Placing a card"),
          text: t(
            "Everyone puts their card on one of their own islands. What it prints hides what was there, and you see through the rest. Only what shows counts.",
          ),
          more: t("You choose the island after you have seen all the picks."),
          keywords: t("lay, play, cover, overlap, transparent, on top"),
        },
        {
          numbers: "P6",
          brief: "step",
          picture: "boat",
          title: t("Passing the hands"),
          text: t(
            "The hands go to the left. After the third round, the last card is put away instead.",
          ),
          more: t("It stays out for the rest of the game."),
          rulings: [t("That last card is put away face down.")],
          keywords: t("direction, clockwise, neighbour, leftover, fourth card, discard"),
        },
        {
          numbers: "P7",
          brief: "term",
          picture: "egg-hatched",
          title: t("Hatching"),
          text: t("A dragon over an egg brings 2 visitors at once."),
          more: t("An angry dragon hatches it too. A sheep only hides it."),
          keywords: t("eggs, baby, cover"),
        },
        {
          numbers: "P7",
          brief: "term",
          picture: "dragon-red-angry",
          title: t("Angry dragons"),
          text: t(
            "Cover one with anything, and it bites: you lose a visitor. Otherwise it counts as a dragon of its colour.",
          ),
          rulings: [
            t(
              "When one card both hatches and is bitten, add it all up before you change your visitors.",
            ),
          ],
          keywords: t("provoke, furious, penalty, minus"),
        },
        {
          numbers: "P1 P3",
          picture: "calendar",
          title: t("The pile"),
          text: t(
            "The pile never runs out too soon: each player needs 12 cards in a game, so the 60 are enough even for five. Nothing is shuffled back.",
          ),
          keywords: t(
            "empty pile, deck runs out, ran out, no cards left, shuffle, reshuffle, stack, exhausted",
          ),
        },
      ],
    },
    {
      heading: t("Scoring a season"),
      rules: [
        {
          numbers: "P8",
          brief: "term",
          picture: "dragon-blue-calm",
          title: t("Most blue"),
          text: t(
            "The park with the most blue dragons gains 3 visitors. If several tie, each does.",
          ),
          more: t("If no park shows one, nobody gains."),
          keywords: t("tie, tied, draw, level, equal, same score, tiebreak, majority"),
        },
        {
          numbers: "P9",
          brief: "term",
          picture: "dragon-legend",
          title: t("Most yellow"),
          text: t(
            "The park with the most yellow dragons sets a legendary dragon above an island. It is one more kind for this tour, eats nothing, and then leaves.",
          ),
          more: t(
            "It takes no space. If several parks tie, each gets one, after blue is paid. If no park shows a yellow dragon, nobody does.",
          ),
          keywords: t(
            "tie, tied, draw, level, equal, same score, tiebreak, majority, legend, legendary dragon",
          ),
        },
        {
          numbers: "P10",
          brief: "term",
          picture: "trend",
          title: t("Trend"),
          text: t("Each of your dragons in the season's colour brings 2 visitors."),
          more: t(
            "That is black, then green, then red. A house rule may choose any three colours, even the same again.",
          ),
          keywords: t("fashion, popular, favourite, house rule"),
        },
        {
          numbers: "P11",
          brief: "term",
          picture: "tour",
          title: t("Tour"),
          text: t(
            "An island with 2, 3, 4, 5 or 6 kinds of dragon brings 1, 3, 5, 8 or 13 visitors. Each colour is a kind.",
          ),
          more: t("One kind, or none, brings nothing. The legendary dragon is the sixth kind."),
          keywords: t("different, variety, species, types, points, score"),
        },
        {
          numbers: "P12",
          brief: "term",
          picture: "sheep",
          title: t("Feeding"),
          text: t(
            "Every dragon needs a sheep from any of your islands, and each that goes hungry costs a visitor. The sheep stay.",
          ),
          more: t(
            "A space with two sheep feeds two dragons. The legendary dragon has left by then.",
          ),
          keywords: t("feed, food, eat, hunger, starve, double, penalty"),
        },
        {
          numbers: "P3 P7 P12",
          brief: "closing",
          picture: "visitor",
          title: t("Between seasons"),
          text: t("Your park stays as it is for the next season. Visitors never fall below 0."),
          rulings: [
            t(
              "Neither a bite nor a hungry dragon takes a visitor that you do not have, and you owe nothing later.",
            ),
          ],
          keywords: t("negative, zero, minus, clear, reset, keep"),
        },
      ],
    },
    {
      heading: t("Good to know"),
      rules: [
        {
          numbers: "P14",
          picture: "guide",
          title: t("Who knows what"),
          text: t(
            "Anyone may look at the parks, both sides of the islands, the visitors and the shown picks, and see who is still choosing. You know the hands that you have held. The pile, other hands, cards put away and choices not yet shown are secret.",
          ),
          keywords: t("secret, hidden, public, look, peek, see, know"),
        },
        {
          numbers: "H1",
          picture: "start",
          title: t("Head start"),
          text: t(
            "As a house rule, a player may begin with up to 99 more visitors. They can be lost like any others.",
          ),
          keywords: t("house rule, handicap, children, variant"),
        },
      ],
    },
  ];
}
