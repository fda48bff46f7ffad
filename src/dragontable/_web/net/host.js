// How the page reaches its host: by the typed routes of protocol.js, in the player's language.

import { language } from "../ui/i18n.js";
import { extendTapGuard } from "../ui/taps.js";
import { httpTransport } from "./http-transport.js";

/** @import {DownloadRoutes, Routes, UploadRoutes, Welcome} from "./protocol.js" */
/** @import {Call, Connection, Listener, Query, Transport} from "./transport.js" */

const RECENT_LOG_ENTRIES = 40;

/** @type {Transport} */
let transport = httpTransport;

/** What the host offers. It is filled in before the first screen is drawn. */
export const welcome = /** @type {Welcome} */ ({});

/** For a static site, before anything is asked. @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** Or else the host is this browser, and no other device can join. @returns {boolean} */
export function hasServer() {
  return transport === httpTransport;
}

/** @param {string} game @param {"tutorial" | "coach" | "lab"} feature @returns {boolean} */
export function hostOffers(game, feature) {
  return welcome.games[game][feature];
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Omit<Routes[Route], "answer">} input
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export function request(route, input) {
  const call = callOf(route, input);
  const answer = transport.request(call, /** @type {{body?: object}} */ (input).body);
  return call.method === "GET" ? answer : extendTapGuard(answer);
}

/**
 * For what no tap has asked for, and nobody is waiting on.
 * @type {typeof request}
 */
export function inBackground(route, input) {
  const call = { ...callOf(route, input), inBackground: true };
  return transport.request(call, /** @type {{body?: object}} */ (input).body);
}

/**
 * @template {keyof UploadRoutes} Route
 * @param {Route} route
 * @param {Blob} file
 * @returns {Promise<UploadRoutes[Route]["answer"]>}
 */
export function upload(route, file) {
  return extendTapGuard(transport.upload(callOf(route, {}), file));
}

/**
 * @template {keyof DownloadRoutes} Route
 * @param {Route} route
 * @param {DownloadRoutes[Route]} input
 * @returns {Promise<File>}
 */
export function download(route, input) {
  return transport.download(callOf(route, input));
}

/**
 * @param {string} code
 * @param {Listener} listener
 * @param {{isScreen?: boolean}} [manner] A big screen only watches, even if this browser has a seat.
 * @returns {Connection}
 */
export function connect(code, listener, { isScreen = false } = {}) {
  /** @type {Query} */
  const query = { language: language(), recent: RECENT_LOG_ENTRIES };
  if (isScreen) query.screen = "true";
  return transport.connect({ code, query, answerSeconds: welcome.answer_seconds }, listener);
}

/** @param {string} route @param {Record<string, any> & {query?: Query}} input @returns {Call} */
function callOf(route, input) {
  const [method, template] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(input[name]));
  return { method, path, query: { language: language(), ...input.query } };
}
