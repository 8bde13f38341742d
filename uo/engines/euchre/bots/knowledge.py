"""What a seat can work out from its view, once the cards are being played."""

from uo.engines.euchre.bots.masks import ALL, BIT_OF, SUIT_OF, TRUMPS, mask_of
from uo.engines.euchre.bots.rules_of_thumb import Turn
from uo.engines.euchre.hand import SEATS, TRICKS, partner_of, team_of
from uo.engines.euchre.view import View


class Knowledge:
    """Cards are masks, and lists go by seat."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.progress = progress = view.progress()
        assert progress.maker is not None
        self.maker = progress.maker
        self.bit_of = BIT_OF[progress.trump]
        self.hand = mask_of(view.hand, progress.trump)
        self.played = [0] * SEATS
        self.lacks = [0] * SEATS
        """The suits that each seat has failed to follow."""

        for trick in (*progress.tricks, progress.trick):
            for seat, card in trick:
                led = SUIT_OF[self.bit_of[trick[0].card]]
                self.played[seat] |= self.bit_of[card]
                self.lacks[seat] |= 0 if self.bit_of[card] & led else led
        self.was_ordered = progress.trump == view.upcard[1]
        self.unseen = ALL & ~(self.hand | sum(self.played) | self._out_of_play())

    def _out_of_play(self) -> int:
        view = self.view
        discards = [action.split()[1] for _, action in view.actions if "discard " in action]
        is_upcard_known = not self.was_ordered or view.dealer in (
            view.seat,
            self.progress.sitting_out,
        )
        return mask_of(
            {*discards, *([view.upcard] if is_upcard_known else [])}, self.progress.trump
        )

    def cards_left(self, seat: int) -> int:
        return TRICKS - self.played[seat].bit_count()

    def turn(self) -> Turn:
        progress, seat = self.progress, self.view.seat
        winning = progress.winner_of(progress.trick) if progress.trick else None
        yet_to_play = {*range(SEATS)} - {progress.sitting_out} - {s for s, _ in progress.trick}
        return Turn(
            hand=self.hand,
            unseen=self.unseen,
            led=SUIT_OF[self.bit_of[progress.trick[0].card]] if progress.trick else 0,
            winning=self.bit_of[winning.card] if winning else 0,
            is_partner_winning=winning is not None and winning.seat == partner_of(seat),
            is_last=all(team_of(each) == team_of(seat) for each in yet_to_play),
            is_maker=seat == self.maker,
            is_defending=team_of(seat) != team_of(self.maker),
            were_trumps_led=any(self.bit_of[trick[0].card] & TRUMPS for trick in progress.tricks),
        )
