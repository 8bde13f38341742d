/** The editor's page. */

import { Draft } from "../kit/editor/draft.js";
import { askVerdict } from "../kit/editor/judge.js";
import { setUpPictureSheet } from "../kit/editor/picture-sheet.js";
import { sizeSheet } from "../kit/editor/sizing.js";
import { Workshop } from "../kit/editor/workshop.js";
import { find, findAll, pageData, update } from "../kit/lib/dom.js";
import { bindActions } from "../kit/play/actions.js";
import { showNotice } from "../kit/web/notice.js";
import { share } from "../kit/web/share.js";
import { openSheet } from "../kit/web/sheets.js";
import { address, publicAddress } from "../kit/web/site.js";

/** @import { Editor } from "../kit/editor/editor.js" */
/** @import { Game } from "../kit/game.js" */

const NO_PICTURE = "We found no picture that fits that puzzle’s clues, so it cannot be edited.";

const { slug, title, puzzle } = pageData("making");
/** @type {[{default: Game}, {default: Editor}]} */
const [{ default: game }, { default: editor }] = await Promise.all([
  import(`../games/${slug}/game.js`),
  import(`../games/${slug}/editor.js`),
]);

/**
 * Put the address's puzzle in the draft's place, in a move that can be undone.
 * @param {Draft} draft
 */
async function openPuzzle(draft) {
  const reply = editor.isPicture ? await askVerdict(puzzle) : null;
  if (reply && !reply.verdict?.answer) {
    return showNotice(reply.verdict ? NO_PICTURE : reply.trouble, find("#maker"));
  }
  draft.replace(puzzle, editor.cluesOf(puzzle, reply?.verdict?.answer));
  // A reload must keep the changes, and not open the puzzle afresh.
  history.replaceState(null, "", address("make/", { game: slug }));
}

const draft = new Draft(slug, editor);
if (puzzle) await openPuzzle(draft);
const workshop = new Workshop(game, title, draft);
if (editor.isPicture) setUpPictureSheet(workshop);

const mode = find('[data-action="alternate"]');
update(mode, { hidden: !editor.alternate, "aria-pressed": "false" });
update(find("span", mode), { text: editor.alternate ?? "" });
for (const tool of findAll('#tools button:not([data-action$="do"])'))
  update(tool, { disabled: false });

find("#share").addEventListener("click", () => {
  share(publicAddress(/** @type {HTMLAnchorElement} */ (find("#play")).href), find("#share"));
});
bindActions({
  undo: () => workshop.edit(() => draft.undo(), "Undone."),
  redo: () => workshop.edit(() => draft.redo(), "Redone."),
  clear: () => workshop.edit(() => draft.replace(draft.size, []), "The board is cleared."),
  alternate: () => workshop.switchMode(),
  zoom: () => workshop.zoomIn(),
  size: sizeSheet(workshop),
  picture: () => openSheet("picture"),
  more: () => openSheet("more"),
  keys: () => find("#how").focus(),
});
