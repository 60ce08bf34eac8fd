// Tries our codec against npm's tetris-fumen, both ways. scripts/check-fumen runs it.
// Usage: node fumen_peer.js FUMEN_ECHO

const assert = require("assert");
const { execFileSync } = require("child_process");
const { decoder, encoder, Field } = require("tetris-fumen");
const { Quiz } = require("tetris-fumen/lib/quiz");

let state = 1;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const pick = (choices) => choices[below(choices.length)];
const signs = (length, choices) => Array.from({ length }, () => pick(choices)).join("");

// Short rounds of few kinds of piece, so that the pages use them up, by way of the hold too. Of several rounds each has
// a held piece, since tetris-fumen stalls when the piece before a semicolon is played by way of an empty hold.
function randomQuiz() {
  const space = () => pick(["", "", " "]);
  const round = () => `#Q=${space()}[${pick("TIO")}]${space()}(${pick("TIO")})${signs(below(4), "TIO ")}`;
  if (below(3) === 0) return `#Q=[](${pick("TIO")})${signs(below(6), "TIO")}`;
  return Array.from({ length: 1 + below(3) }, round).join(";") + pick(["", ";", ";Done"]);
}

function randomPages(isQuiz) {
  return Array.from({ length: isQuiz ? 20 : 1 + below(below(8) ? 6 : 150) }, (_, index) => {
    const page = { flags: { lock: below(8) > 0, mirror: below(9) === 0, rise: below(9) === 0 } };
    if (index === 0 || below(30) === 0) {
      page.field = Field.create(signs(10 * below(24), pick(["_X", "____IOTSZJLX", "_IOTSZJLXXX"])), signs(10, "_XX"));
    }
    if (below(5) > 0) {
      const type = pick(isQuiz ? "TIO" : "IOTSZJL");
      page.operation = { type, rotation: pick(["spawn", "right", "reverse", "left"]), x: 2 + below(6), y: 2 + below(19) };
    }
    if (isQuiz && index === 0) page.comment = randomQuiz();
    if (!isQuiz && below(4) === 0) page.comment = pick(["開幕 TSD", "100% + more", "🙂", ""]);
    return page;
  });
}

function described(page) {
  let field = "";
  for (let i = 0; i < 230; ++i) field += page.field.at(i % 10, Math.floor(i / 10));
  const cells = page.operation ? page.mino().positions().map(({ x, y }) => y * 10 + x) : [];
  const quiz = new Quiz(page.comment).format().toString().match(/^#Q=\[(.?)\]\((.?)\)([^;]*)/);
  return {
    field,
    piece: page.operation ? page.operation.type : "",
    cells: cells.sort((a, b) => a - b),
    comment: quiz ? "" : page.comment,
    hold: quiz ? quiz[1] : "",
    queue: quiz ? quiz[2] + quiz[3] : "",
  };
}

const fumens = Array.from({ length: 800 }, (_, i) => encoder.encode(randomPages(i % 2 === 0)));
const answers = execFileSync(process.argv[2], { input: fumens.join("\n"), maxBuffer: 1 << 28 }).toString().trim().split("\n");
assert.strictEqual(answers.length, fumens.length);
let pages = 0;
fumens.forEach((fumen, i) => {
  const theirs = decoder.decode(fumen).map(described);
  const ours = JSON.parse(answers[i]);
  assert.deepStrictEqual(ours.pages, theirs, `reading ${fumen}`);
  const withoutComments = theirs.map((page) => ({ ...page, comment: "" }));
  assert.deepStrictEqual(decoder.decode(ours.written).map(described), withoutComments, `writing ${fumen}`);
  pages += theirs.length;
});
console.log(`fumen: ${fumens.length} texts of ${pages} pages agree with tetris-fumen, both ways`);
