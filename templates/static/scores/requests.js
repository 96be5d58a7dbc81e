// Calls to the leaderboard's server, whose routes are in docs/internals/routes.md.

/**
 * @typedef {object} Reply
 * @property {number} status 0 if the leaderboard did not answer.
 * @property {any} body
 * @property {string | null} field What a 422 is about.
 */

const MOST_REPLY_MS = 10_000;

/**
 * Never fails. A reply that is not JSON comes from a proxy or a sign-in page, and counts as none.
 * @param {string} method
 * @param {string} route
 * @param {string} [key]
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function ask(method, route, key, body) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), MOST_REPLY_MS);
  try {
    const response = await fetch(new URL(`${SITE.scores?.url}v1/${route}`, HITORI.root), {
      method,
      headers: {
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      credentials: "omit",
      cache: "no-store",
      signal: waiting.signal,
    });
    const { status, headers } = response;
    const reply = status === 204 ? {} : await response.json();
    return { status, body: reply ?? {}, field: headers.get("Hitori-Field") };
  } catch {
    return { status: 0, body: {}, field: null };
  } finally {
    clearTimeout(timer);
  }
}
