/** The five bands of difficulty, by a puzzle's Lichess rating. */

export const BANDS = ["beginner", "easy", "medium", "hard", "expert"];
const NEXT_BAND_FROM = [900, 1350, 1800, 2250];

/** @param {number} rating */
export function bandOf(rating) {
  return BANDS[NEXT_BAND_FROM.filter((from) => from <= rating).length];
}
