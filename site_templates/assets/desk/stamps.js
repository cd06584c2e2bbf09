// When orders were sent, as `storage/stamps.py` writes it. The latest of a faction's files counts.

const STAMP = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3})\d{3}(\.|$)/;
const CLOCK_ERROR = 24 * 3600 * 1000;

/** In milliseconds. NaN for a bot's file, or one named by hand. @param {string} name */
export function momentOf(name) {
  const [, year, month, day, hour, minute, second, part] = STAMP.exec(name) ?? [];
  return year ? Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${part}Z`) : NaN;
}

/** Later than each of these files, even if this clock is slow. @param {string[]} names */
export function nextStamp(names) {
  const earlier = names.map(momentOf).filter((moment) => moment <= Date.now() + CLOCK_ERROR);
  const moment = new Date(Math.max(Date.now(), ...earlier.map((each) => each + 1)));
  return moment.toISOString().replace(/[-:]/g, "").replace(/[T.]/g, "-").replace("Z", "000");
}

/** The stamp that a file is named for, or undefined if it cannot be believed. @param {string} text @param {string} name */
export function stampOf(text, name) {
  const named = /^((0-bot-)?\d{8}-\d{6}-\d{6})\./.exec(name)?.[1] ?? "";
  const inside = /^# Sent (\S+)\s*$(?![\s\S])/m.exec(text)?.[1] ?? named;
  return inside === named && !(momentOf(name) > Date.now() + CLOCK_ERROR) ? named : undefined;
}
