/** Places and things. The generator draws them by place, so each list keeps its length. */

export const HOTELS = [
  "the Gull and Lantern",
  "the Hotel Marmalade",
  "the Grand Pelican",
  "the Halfway Arms",
  "the Hotel Belle Époque-on-Sea",
  "the Drowsy Heron",
  "Pargeter’s Temperance Hotel",
  "the Upper Snoring Hydro",
  "the Last Tram Inn",
  "the Royal Barnacle",
  "the Pension Edelgrau",
  "the Three Umbrellas",
  "the Hotel Semaphore",
  "Thistledown Lodge",
  "the Old Observatory",
  "the Imperial Winkle",
];

export const NIGHTS = [
  "Fog has closed the road to",
  "Snow lies deep around",
  "It is the last night of the season at",
  "Thunder has put out the lights at",
  "The tide has cut off",
  "It is regatta week at",
  "Rain drums on the roof of",
  "The band has just gone home from",
  "A gale rattles the shutters of",
  "Midnight has struck at",
  "It is the morning after the ball at",
  "There is uproar over breakfast at",
];

/** What was stolen, and from where. */
export const LOOT = [
  ["Silver Teapot", "the dining room"],
  ["Stuffed Pike", "its case in the bar"],
  ["Dinner Gong", "the foot of the stairs"],
  ["Jade Tortoise", "the library"],
  ["Prize Marrow", "the conservatory"],
  ["Founder’s Portrait", "the landing"],
  ["Croquet Cup", "the mantelpiece"],
  ["Secret Recipe", "the kitchen dresser"],
  ["Cuckoo Clock", "the lounge"],
  ["Opal Tiara", "the safe"],
  ["Last Good Claret", "the cellar"],
  ["Golden Ladle", "the punch bowl"],
  ["Brass Barometer", "the hall"],
  ["Wedding Cake", "the ballroom"],
  ["Ship in a Bottle", "the billiard room"],
  ["Musical Box", "the writing room"],
];

export const HIDING_PLACES = [
  "under the bed",
  "halfway up the chimney",
  "in the bath",
  "wrapped in a dressing gown",
  "on top of the wardrobe",
  "behind the aspidistra",
  "tucked up in the eiderdown",
];

/** What guests bring: one word each, short enough for the grid. */
export const THINGS = [
  "anvil",
  "atlas",
  "banjo",
  "birdcage",
  "cactus",
  "camera",
  "cello",
  "easel",
  "ferret",
  "globe",
  "hamper",
  "hatbox",
  "kite",
  "lantern",
  "oar",
  "parasol",
  "parrot",
  "poodle",
  "saddle",
  "sledge",
  "trunk",
  "tuba",
  "umbrella",
  "wireless",
];
