// What a player is told when the server's own message is meant for a programmer.

const SIGNED_OUT = "This device is not signed in. Press Play to start afresh.";
const OUT_OF_STEP = "That did not work. Reload the page and try again.";
const SERVER_FAULT = "Something went wrong on the server. Try again in a moment.";

/** @type {Record<string, string | undefined>} */
const WORDS = {
  not_signed_in: SIGNED_OUT,
  bad_token: SIGNED_OUT,
  bad_request: OUT_OF_STEP,
  bad_message: OUT_OF_STEP,
  not_found: OUT_OF_STEP,
  method_not_allowed: OUT_OF_STEP,
  key_used: OUT_OF_STEP,
  server_error: SERVER_FAULT,
  unknown_outcome: "The server had trouble saving that. Check whether it went through.",
  unavailable: "The server cannot save anything just now.",
  unreadable: "The server cannot read what it saved. Nothing has been changed.",
  timeout: "The connection is too slow. Try again.",
  too_large: "That is too long.",
  bad_origin: "The game is not set up for this address. Tell whoever runs it.",
};

/** @param {{code?: string, message?: string}} error From a request or a socket. */
export const inWords = ({ code = "", message = OUT_OF_STEP }) => WORDS[code] ?? message;
