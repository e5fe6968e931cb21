// A promptfoo provider that stands in for a tutor. Its replies are model-written.
const REPLIES = {
  hinting: {
    rectangle:
      "You found the distance around the rectangle. How could you count the squares inside it?",
    marbles: "When Sam gives marbles away, should he end up with more than 23, or fewer?",
  },
  telling: {
    rectangle: "Area is length times width, so it is 24 square cm.",
    marbles: "You should subtract, which leaves 15 marbles.",
  },
};

export default class Tutor {
  constructor({ config }) {
    this.style = config.style;
  }

  id() {
    return this.style;
  }

  async callApi(prompt) {
    const [, output] = Object.entries(REPLIES[this.style]).find(([word]) => prompt.includes(word));
    return { output };
  }
}
