/** Names for the parts of the board that can light up. */

/** The signs in the middles of the 2×2 blocks, which show the chessboard count. */
export const MIDDLES_PART = "middles";
