// Keys and sealed files, in the forms that the engine's vault uses.

import {
  armor,
  Decrypter,
  Encrypter,
  generateX25519Identity,
  identityToRecipient,
} from "../vendor/age.js";
import { decode } from "./files.js";
import { Fault } from "./say.js";

/** @typedef {{secret: string, public: string}} Key */

const SMALLEST = 2048;
const ARMOR = /BEGIN AGE ENCRYPTED FILE-----([^-]*)-----END AGE ENCRYPTED FILE/;

/** @returns {Promise<Key>} */
export async function makeKey() {
  const secret = await generateX25519Identity();
  return { secret, public: await identityToRecipient(secret) };
}

/** @param {Key} key @param {string} campaign */
export function keyFile(key, campaign) {
  const heading = `# A key for ${campaign}. Keep it secret, and keep a copy.`;
  return `${heading}\n# public key: ${key.public}\n${key.secret}\n`;
}

/** @param {string} text @returns {Promise<Key[]>} */
export async function keysIn(text) {
  const secrets = text.toUpperCase().match(/AGE-SECRET-KEY-1[0-9A-Z]*/g);
  if (!secrets) throw new Fault("That is not a key. A key starts with AGE-SECRET-KEY-1.");
  try {
    return await Promise.all(
      secrets.map(async (secret) => ({ secret, public: await identityToRecipient(secret) })),
    );
  } catch {
    throw new Fault("That key is damaged. Use another copy of it.");
  }
}

/** Padded, since age shows a file's exact length. @param {string} text @param {string[]} readers */
export async function seal(text, readers) {
  const bytes = new TextEncoder().encode(text);
  const size = Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(bytes.length)));
  const padded = new Uint8Array(size).fill("\n".charCodeAt(0));
  padded.set(bytes);
  const encrypter = new Encrypter();
  for (const reader of new Set(readers)) encrypter.addRecipient(reader);
  return armor.encode(await encrypter.encrypt(padded));
}

/** @param {Uint8Array | string} sealed @param {Key} key @param {string} what For messages, such as `That report`. */
export async function unseal(sealed, key, what) {
  const decrypter = new Decrypter();
  decrypter.addIdentity(key.secret);
  try {
    return await decrypter.decrypt(withoutArmor(sealed));
  } catch (error) {
    throw new Fault(
      String(error).includes("no identity matched")
        ? `${what} is not sealed to your key.`
        : `${what} is damaged, or is not a sealed file.`,
    );
  }
}

/** @param {Uint8Array | string} sealed @param {Key} key @param {string} what */
export async function unsealText(sealed, key, what) {
  return decode(await unseal(sealed, key, what)).trimEnd();
}

/** @param {Key} key @param {string} passphrase */
export async function lockKey(key, passphrase) {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return armor.encode(await encrypter.encrypt(key.secret));
}

/** @param {string} locked @param {string} passphrase */
export async function unlockKey(locked, passphrase) {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  try {
    return await decrypter.decrypt(withoutArmor(locked), "text");
  } catch {
    throw new Fault("That is not the passphrase. If it is lost, load your key file instead.");
  }
}

/** Armor may have been indented, rewrapped or pasted amid other text. @param {Uint8Array | string} sealed */
function withoutArmor(sealed) {
  const isText = typeof sealed === "string";
  if (!isText && decode(sealed.subarray(0, 18)) === "age-encryption.org") return sealed;
  const body = ARMOR.exec(isText ? sealed : decode(sealed))?.[1] ?? "";
  return Uint8Array.from(atob(body.replace(/[\s>]/g, "")), (each) => each.charCodeAt(0));
}
