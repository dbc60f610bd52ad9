/** Each is at most 24 characters, so that it fits the ball's window. */
export const ANSWERS = {
  yes: [
    "Yes, and then some",
    "Count it as done",
    "The stars say yes",
    "Bet your socks on it",
    "Clear skies: yes",
    "Yes, sooner or later",
    "All roads lead to yes",
    "Go right ahead",
    "A great big yes",
    "Luck is on your side",
  ],
  unsure: [
    "Too foggy to tell",
    "Sleep on it first",
    "It could go either way",
    "Even I am stumped",
    "The coin is still up",
  ],
  no: ["Not a chance", "The tide says no", "No, and be glad of it", "When pigs fly", "That ship has sailed"],
};
