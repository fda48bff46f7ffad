// The invite panel. The server has no link to give while only this computer can reach it.

import { addressOf, call } from "./api.js";
import { h } from "./dom.js";
import { openDialog, tell } from "./screen.js";
import { t } from "./texts.js";
import { button, controlOf, picture } from "./widgets.js";

/** @import {Content} from "./dom.js" */
/** @typedef {{addresses: string[], link: string | null, code: string, may_open: boolean}} Invite */

/** @param {string} code */
export async function openInvite(code) {
  /** @type {Invite} */
  const invite = await call("GET", `tables/${code}/invite`);
  openDialog({
    name: "invite",
    title: () => t("Invite friends"),
    body: () => (invite.link ? drawWaysIn(invite, invite.link) : drawClosedDoor(invite)),
  });
}

/** @param {Invite} invite @returns {Content} */
function drawClosedDoor({ code, may_open: mayOpen }) {
  const open = async () => {
    await call("POST", "home-network");
    await openInvite(code);
  };
  const manner = { id: "open-network", icon: "wifi", primary: true };
  return h(
    "div.closed-door",
    {},
    picture("cave"),
    h("p", {}, t("So far, only this computer can reach the table.")),
    mayOpen
      ? [
          button(t("Let phones on this Wi-Fi join"), open, manner),
          h(
            "small",
            {},
            t("Anyone on your home network can then open Dragontable, until you stop it."),
          ),
        ]
      : h(
          "p",
          {},
          t(
            "Whoever started Dragontable can open it to the Wi-Fi: from the link that it printed, or by starting it with --lan.",
          ),
        ),
  );
}

/** @param {Invite} invite @param {string} link @returns {Content} */
function drawWaysIn({ code, addresses }, link) {
  const share = () => navigator.share({ url: link }).catch(() => {}); // Cancelling rejects it.
  const onfocus = (/** @type {Event} */ event) => controlOf(event).select();
  return [
    h("p", {}, t("Friends take a free seat, and anyone else can watch.")),
    h("img.qr", {
      src: addressOf(`tables/${code}/invite.svg`).href,
      alt: t("QR code of the link"),
    }),
    h(
      "div.inline-form",
      {},
      h("input", {
        id: "invite-link",
        readonly: true,
        value: link,
        "aria-label": t("Link"),
        onfocus,
      }),
      button(t("Copy"), () => copy(link), { id: "copy", icon: "copy", primary: true }),
      "share" in navigator && button(t("Share"), share, { id: "share", icon: "share" }),
    ),
    h("p", {}, t("Or open {address} and enter this code:", { address: addresses[0] })),
    h("p.code", {}, code),
    link.startsWith("http:") && drawChecks(addresses.slice(1)),
  ];
}

/** @param {string[]} others @returns {Content} */
function drawChecks(others) {
  const checks = [
    t("The phone must be on the same Wi-Fi, and not on a guest network or mobile data."),
    t("The computer's firewall must let Python accept connections on private networks."),
    t("Switch off any VPN, on both."),
    ...others.map((address) => t("Try {address} instead.", { address })),
  ];
  return h(
    "details",
    {},
    h("summary", {}, t("If a phone cannot open it")),
    h(
      "ul",
      {},
      checks.map((check) => h("li", {}, check)),
    ),
  );
}

/** @param {string} link */
async function copy(link) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // On plain HTTP there is no clipboard object, but the old command still works.
    /** @type {HTMLInputElement} */ (document.getElementById("invite-link")).select();
    isCopied = document.execCommand("copy");
  }
  tell(isCopied ? t("The link is copied.") : t("The link is selected: copy it from there."));
}
