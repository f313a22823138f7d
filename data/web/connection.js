// Requests to the game, and what lets them in.

const LAST_CODE = "last code";
/** In milliseconds, for an answer that the game gives at once. */
export const PATIENCE = 3000;

/** The code, and the secret of the seat that was taken with it. Either may be empty. */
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

/** Each secret is stored under its code, so that a tab from an earlier evening leaves it alone. */
export function recallSeat() {
  withStorage((storage) => {
    pass.secret = storage.getItem(pass.code) ?? pass.secret;
  });
}

/** @param {string} secret */
export function rememberSeat(secret) {
  pass.secret = secret;
  withStorage((storage) => {
    storage.setItem(pass.code, secret);
    storage.setItem(LAST_CODE, pass.code);
  });
}

export function forgetSeat() {
  withStorage((storage) => {
    if (storage.getItem(pass.code) !== pass.secret) return;
    storage.removeItem(pass.code);
    if (storage.getItem(LAST_CODE) === pass.code) storage.removeItem(LAST_CODE);
  });
  pass.secret = "";
}

/** @param {string} typed In any case or width, with or without spaces. */
export function setCode(typed) {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  if (code !== pass.code) Object.assign(pass, { code, secret: "" });
}

/**
 * The status is 0 if the game cannot be reached.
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
        Authorization: pass.secret ? `Seat ${pass.secret}` : `Code ${pass.code}`,
        "Content-Type": "application/json",
      },
      body: body && JSON.stringify(body),
      signal: controller.signal,
    });
    return { status: response.status, body: response.ok ? await response.json() : undefined };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
