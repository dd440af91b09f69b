// Stands in for the package with which most games for Node read a line.

const fs = require("node:fs");

const NEWLINE = 10;

function prompt(question = "", defaultAnswer = "") {
  fs.writeSync(1, String(question));
  const bytes = [];
  const next = Buffer.alloc(1);
  while (fs.readSync(0, next) === 1) {
    if (next[0] === NEWLINE) return Buffer.from(bytes).toString() || defaultAnswer;
    bytes.push(next[0]);
  }
  return null;
}

module.exports = () => prompt;
