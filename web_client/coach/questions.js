// Asking the coach about the table as it stands.
import { useApi } from "../core/use-api.js";

/** The coach's first answer waits for its process to start. */
const PATIENCE = { timeout: 30_000 };

/** @param {"advice" | "correction"} question @param {import("../types.js").View} view */
export const useCoach = (question, view) =>
  useApi(`/api/ui/tables/${view.id}/${question}?turn=${view.you?.turn}`, PATIENCE);

/** Whether the coach cannot answer for now. @param {import("../core/api.js").ApiError | null} error */
export const isAway = (error) => Boolean(error && error.code !== "stale");
