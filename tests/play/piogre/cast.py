from palantir.rules.piogre.terms import Intention
from tests.play.cast import Gathering
from tests.rules.piogre.cast import hero


class Evening(Gathering):
    """PIOGRE. Alice plays Ana, who fights, and Bruno plays Bo, who heals."""

    def __init__(self):
        super().__init__("piogre")
        ana = hero("Ana", "combat:melee", "knowledge:Locks", instincts=(Intention.POWERFUL,))
        self.ana = self.add(self.alice, ana)
        self.bo = self.add(self.bruno, hero("Bo", "medicine", "defender", "focused"))

    def begin(self, *groups):
        """A sequence in which it is Ana's turn. Gives the adversaries' ids."""
        foes = self.start(*groups)
        self.tap(self.gwen, "roll_order", who=[self.ana, self.bo, *foes])
        while self.state.fight.order[0] != self.ana:
            self.tap(self.gwen, "move_up", who=self.ana)
        self.tap(self.gwen, "begin_sequence")
        return foes
