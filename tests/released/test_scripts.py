"""The release's script paths keep working.

`scripts.json` lists what its moved scripts exported, but for those that mixed an account's figures
with the browser's: `joinLog`, `joinGuestResults`, `joinEarlierDays`, `askAccountLog`,
`admitAccount`, `takeAccountLog`, `forgetOtherAccounts`, `claim` and `overrule`. Only pages' own
scripts used them.
"""

import json
from pathlib import Path

import pytest

from uo.lib.moves import SCRIPTS
from uo.web import assets

RELEASED = json.loads(Path(__file__).with_name("scripts.json").read_text(encoding="utf-8"))
MISSING_EXPORTS = """async (released) => {
    const missing = [];
    for (const [path, names] of Object.entries(released)) {
        const module = await import(`/static/0123456789ab/${path}`);
        missing.push(...names.filter((name) => !(name in module)).map((name) => [path, name]));
    }
    return missing;
}"""


@pytest.fixture
def database_kind():
    return "sqlite"


def test_a_tab_from_before_a_deploy_imports_moved_scripts_by_their_old_names(new_device):
    page = new_device()
    page.goto("/credits/")
    assert page.evaluate(MISSING_EXPORTS, RELEASED) == []


def test_each_move_leads_to_a_file_and_leaves_none_behind():
    assert [new for new in SCRIPTS.values() if not (assets.FOLDER / new).is_file()] == []
    assert [old for old in SCRIPTS if (assets.FOLDER / old).exists()] == []
