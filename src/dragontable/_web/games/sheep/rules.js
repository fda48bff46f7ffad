// The rules, and the player aid, whose figures come from the engine.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { lookupTable } from "../../ui/widgets.js";
import { kindNames, purposes } from "./cards.js";

/** @import {Chapter, Rule} from "../../play/types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {SheepMatch} from "./types.js" */

/** @param {SheepMatch} match @returns {Content} */
export function drawAid({ view, reference }) {
  const longest = reference.cave.length - 1;
  /** @type {[string, number][]} */
  const bonuses = reference.cave.map((points, count) => [
    count === longest ? `${count}+` : `${count}`,
    points,
  ]);
  const figures = { goal: view.goal, caves: view.most_caves, limit: reference.hand_limit };
  return [
    h(
      "p",
      {},
      t(
        "Draw, lay one card, play one action, and keep at most {limit} cards. You may have {caves} caves. The round in which someone reaches {goal} treasures is the last.",
        figures,
      ),
    ),
    view.options.any_order && h("p", {}, t("You may play your action before you lay a treasure.")),
    view.options.mob_hits_all &&
      h("p", {}, t("Whoever plays an angry mob discards half their hand too.")),
    lookupTable([t("Treasures"), t("Cave bonus")], bonuses.slice(1)),
  ];
}

/** @returns {Chapter[]} */
export function chapters() {
  return [
    {
      heading: t("The goal"),
      rules: [
        {
          numbers: "S1",
          brief: "opening",
          picture: "sheep",
          title: t("Backs and fronts"),
          text: t(
            "You are a dragon who wants treasure, and the most points win. Every card is a sheep on its back, for all to see, and something else on its front.",
          ),
          more: t(
            "There are 95 cards in five colours. A front has its sheep's colour, and is a treasure, a cave, a wild sheep or an action. Which dragon you play makes no difference.",
          ),
          rulings: [t("Hold your cards so that the others can see their sheep.")],
          keywords: t("goal, aim, cards, colours, components"),
        },
        {
          numbers: "S2",
          picture: "start",
          title: t("Setting up"),
          text: t(
            "Deal 4 cards to each of the 2 to 4 players, and lay 4 more sheep up as the pasture. The rest are the pile. Whoever has the start card begins every round, and turns go to the left.",
          ),
          keywords: t("setup, set up, start, begin, first, prepare, deal, players"),
        },
      ],
    },
    {
      heading: t("Your turn"),
      rules: [
        {
          numbers: "S3",
          picture: "hoard-1",
          title: t("The order of a turn"),
          text: t(
            "Draw, lay, play an action, and discard, in that order. You may pass on laying and on the action.",
          ),
          more: t(
            "A house rule lets the action come before the laying. Finish one before you begin the other.",
          ),
          keywords: t("sequence, phases, steps, skip, house rule"),
        },
        {
          numbers: "S4",
          brief: "step",
          picture: "two-sheep",
          title: t("Taking sheep"),
          text: t(
            "Take 3 sheep from the pasture or the pile. In a game of two, take 2, or 3 if you hold fewer than 4 cards.",
          ),
          more: t(
            "Count your hand before the first. A gap in the pasture is filled from the pile straight away. Look at the fronts only when you have them all.",
          ),
          rulings: [t("You must take them all, and may not stop early.")],
          keywords: t("draw cards, pick up, meadow, field, refill"),
        },
        {
          numbers: "S5",
          brief: "step",
          picture: "chest",
          title: t("Laying a treasure"),
          text: t(
            "You may lay one treasure or cave. Pay for a treasure with other cards from your hand: each is a sheep of its colour. The price is at the foot of the card, where a white tuft means any colour.",
          ),
          more: t(
            "It goes into your row of its colour. You must pay the exact price, and those cards are discarded.",
          ),
          keywords: t(
            "buy, cost, payment, afford, coins, ring, harp, gems, chest, crown, tree, prince, princess",
          ),
        },
        {
          numbers: "S7",
          brief: "step",
          picture: "mob",
          title: t("Playing an action"),
          text: t(
            "You may play one action. Unless it is a unicorn, or you add a wizard, those it concerns may block it with a dragon.",
          ),
          more: t(
            "The card and its wizard are discarded first. Only a unicorn stays out. A dragon, a wizard or a wild sheep cannot be played by itself.",
          ),
          keywords: t("attack, action card"),
        },
        {
          numbers: "S14",
          brief: "step",
          picture: "sack",
          title: t("The hand limit"),
          text: t("Discard down to 10 cards."),
          more: t("That is only at the end of your own turn. In between you may hold more."),
          keywords: t("maximum, too many cards, ten, throw away"),
        },
        {
          numbers: "S15",
          picture: "back-blue",
          title: t("When the pile is empty"),
          text: t("Shuffle the discards, and they are the new pile."),
          rulings: [
            t(
              "Do it as soon as the last card is taken, even halfway through drawing or dealing, and include cards that have only just been discarded.",
            ),
            t(
              "A deck so small that there might be nothing to shuffle cannot be played by that many players.",
            ),
          ],
          keywords: t(
            "empty pile, deck runs out, ran out, no cards left, shuffle, reshuffle, stack, exhausted",
          ),
        },
      ],
    },
    {
      heading: t("The cards"),
      rules: [
        {
          numbers: "S8",
          ...cardRule("mob"),
          more: t(
            "Round down, and start on your left. It misses anyone with a unicorn or fewer than 2 cards, and you may play it even if it misses all. By a house rule you discard half too, last, unless someone blocks it.",
          ),
          rulings: [
            t("Those who are hit choose which cards go. Whoever plays the mob loses none."),
          ],
          keywords: t("villagers, peasants, crowd, odd, round down, house rule"),
        },
        {
          numbers: "S9",
          ...cardRule("knight"),
          more: t("Choose someone without a unicorn. They lose their whole next turn."),
          rulings: [
            t(
              "Once a knight has hit you, no other may be aimed at you until you have begun a turn again.",
            ),
          ],
          keywords: t("skip, lose a turn, twice"),
        },
        {
          numbers: "S10",
          ...cardRule("thief"),
          more: t(
            "Choose someone who has cards and no unicorn. If they hold only one, you get that.",
          ),
          rulings: [
            t(
              "Name a sheep's colour for each card, and get one of that colour at random. The two of you see it at once, and the others do not.",
            ),
          ],
          keywords: t("thieves, rob, robber, stolen"),
        },
        {
          numbers: "S11",
          ...cardRule("shepherdess"),
          keywords: t("shepherd, extra cards"),
        },
        {
          numbers: "S13",
          ...cardRule("unicorn"),
          more: t(
            "It is your action for the turn. No dragon can block it, and no wizard gets past it or goes with it. Discard it when your next turn begins, before you draw.",
          ),
          keywords: t("protect, protection, shield, safe, immune"),
        },
        {
          numbers: "S12",
          ...cardRule("dragon"),
          more: t("The dragon is discarded, and the action does nothing to anyone."),
          rulings: [
            t(
              "A mob may be blocked by those it would hit, a knight or thief by its target, and a shepherdess by any opponent, even one with a unicorn. They decide in turn, from the player's left.",
            ),
            t(
              "Each of them who has a card is asked, so that nobody learns who holds a dragon. The first block settles it, and nothing can answer a block.",
            ),
          ],
          keywords: t("defend, defence, counter, cancel, stop, answer, react"),
        },
        {
          numbers: "S12",
          ...cardRule("wizard"),
          more: t(
            "Play both together; their colours do not matter. It does not help against a unicorn.",
          ),
          keywords: t("magician, sorcerer, mage, unblockable"),
        },
        {
          numbers: "S5",
          ...cardRule("wild"),
          keywords: t("joker, wildcard, rainbow"),
        },
        {
          numbers: "S6",
          ...cardRule("cave"),
          more: t(
            "It counts those laid before it and after it, and you may lay it before you have any.",
          ),
          keywords: t("lair, den, cavern"),
        },
        {
          numbers: "S2 S6 S18",
          brief: "closing",
          picture: "cave",
          title: t("Cave bonus"),
          text: t(
            "A cave earns 1, 3, 6 or 10 points for 1, 2, 3, or 4 or more treasures. You may have one of each colour, and at most 5, 3 or 2 in a game of two, three or four.",
          ),
          more: t("A cave without treasures earns nothing."),
          keywords: t("lair, limit, maximum, score"),
        },
        {
          numbers: "S16",
          brief: "closing",
          picture: "grass",
          title: t("Fresh pasture"),
          text: t(
            "If nobody takes from the pasture for a whole round, the players vote on a fresh one.",
          ),
          more: t(
            "They vote in turn, and a single no keeps it. If all agree, its 4 cards are discarded and 4 new ones laid. There is no vote once the game is over.",
          ),
          keywords: t("meadow, field, replace, refresh, new"),
        },
      ],
    },
    {
      heading: t("The end"),
      rules: [
        {
          numbers: "S17 H2",
          brief: "opening",
          picture: "hoard-4",
          title: t("The last round"),
          text: t(
            "When someone has 10, 9 or 8 treasures, in a game of two, three or four, the round is played out. Then treasures and caves are added up.",
          ),
          more: t("A house rule may set any number from 3 to 15, if the deck is large enough."),
          rulings: [
            t("A knight can still cost someone their last turn."),
            t("A game that gets as far as round 100 ends with it."),
          ],
          keywords: t("end, over, finish, final, length, short, house rule"),
        },
        {
          numbers: "S18",
          picture: "trophy",
          title: t("Winning, and a tie"),
          text: t(
            "Your score is the points on your treasures and the bonuses of your caves. The highest wins.",
          ),
          rulings: [t("On a tie for the most points, the win is shared.")],
          keywords: t(
            "tie, tied, draw, level, equal, same score, tiebreak, winner, victory, scoring, count",
          ),
        },
      ],
    },
    {
      heading: t("Good to know"),
      rules: [
        {
          numbers: "S19",
          picture: "guide",
          title: t("Who knows what"),
          text: t(
            "Anyone may see the sheep in hands, in the pasture and on top of the pile, how large the pile is, and whatever was laid or played. Fronts in other hands and in the pasture are secret, and so is the order of the pile and of each hand.",
          ),
          rulings: [t("The discards lie face up, and so do the cards that were paid.")],
          keywords: t("secret, hidden, public, look, peek, see, know"),
        },
        {
          numbers: "H1",
          picture: "start",
          title: t("Head start"),
          text: t("As a house rule, a player may begin with up to 99 points."),
          keywords: t("house rule, handicap, children, variant"),
        },
      ],
    },
  ];
}

/** @param {string} kind @returns {Pick<Rule, "brief" | "picture" | "title" | "text">} */
function cardRule(kind) {
  return { brief: "term", picture: kind, title: kindNames()[kind], text: purposes()[kind] };
}
