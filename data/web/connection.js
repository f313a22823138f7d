// Requests to the game, and what lets them in.

const LAST_CODE = "last code";
/** In milliseconds, for an answer that the game gives at once. */
export const PATIENCE = 3000;
export const TIME_BETWEEN_TRIES = 1000;
export const [CUT_OFF, UNAUTHORIZED, CONFLICT, GONE, TOO_MANY] = [0, 401, 409, 410, 429];

/** The code, and this browser's secret, which holds any seat that it takes. Either may be empty. */
export const pass = { code: "", secret: "" };

/**
 * A private window may refuse storage. The seat then lasts until a reload.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    console.info("cannot remember the seat", error);
  }
}

/** For an address that was typed without the code. */
export function recallCode() {
  withStorage((storage) => setCode(storage.getItem(LAST_CODE) ?? ""));
}

/** @param {string} code */
export function setCode(code) {
  if (code !== pass.code) Object.assign(pass, { code, secret: "" });
  // Each secret is stored under its code, so that a tab from an earlier evening leaves it alone.
  withStorage((storage) => {
    pass.secret = storage.getItem(code) ?? pass.secret;
  });
}

/** For a code that has been accepted. The secret is stored before it can take any seat. */
export function rememberPass() {
  setCode(pass.code);
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  pass.secret ||= bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  withStorage((storage) => {
    storage.setItem(pass.code, pass.secret);
    storage.setItem(LAST_CODE, pass.code);
  });
  history.replaceState(null, "", `#${pass.code}`);
}

/** For a code that has been refused, so that a reload does not try it again. */
export function forgetPass() {
  withStorage((storage) => {
    storage.removeItem(pass.code);
    if (storage.getItem(LAST_CODE) === pass.code) storage.removeItem(LAST_CODE);
  });
  setCode("");
  history.replaceState(null, "", location.pathname);
}

/** @param {number} milliseconds */
export function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{ body?: object, patience?: number, signal?: AbortSignal }} options
 * @returns {Promise<{ status: number, body?: unknown }>}
 */
export async function request(method, path, { body, patience = PATIENCE, signal } = {}) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(path, {
      method,
      headers: {
        Authorization: `Seat ${pass.secret}`,
        "Fivefold-Code": pass.code,
        "Content-Type": "application/json",
      },
      body: body && JSON.stringify(body),
      signal: controller.signal,
    });
    const hasBody = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, body: hasBody ? await response.json() : undefined };
  } catch {
    return { status: CUT_OFF };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
