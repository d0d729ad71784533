// A page's SVG for a card, which shows it small.

/**
 * Each outline is drawn in halves of a point from where it starts. Every use of a letter then has
 * the same text, which compresses to almost nothing.
 * @param {string} svg As the engine writes it, with absolute commands.
 */
export const thumbnail = (svg) =>
  svg
    .replace(/<text .*?<\/text>/g, "")
    .replace(/ d="[^"]*"/g, (path) => path.replace(/M[^M"]+/g, relative));

/** @param {string} outline */
function relative(outline) {
  const numbers = (/** @type {string} */ command) => command.slice(1).split(" ").map(Number);
  const [move, ...commands] = outline.split(/(?=[A-Z])/);
  const start = numbers(move);
  let pen = [0, 0];
  const step = (/** @type {string} */ command) => {
    if (command === "Z") {
      pen = [0, 0];
      return command;
    }
    const halves = numbers(command).map((it, at) => Math.round(2 * (it - start[at % 2])));
    const moves = halves.map((it, at) => (it - pen[at % 2]) / 2);
    pen = halves.slice(-2);
    return command[0].toLowerCase() + moves.join(" ").replaceAll(" -", "-");
  };
  return `M${start.map((it) => Math.round(10 * it) / 10).join(" ")}${commands.map(step).join("")}`;
}
