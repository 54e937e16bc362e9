from tests.play.cast import Gathering
from tests.rules.kids.cast import hero


class Afternoon(Gathering):
    """Alice plays Ana, a fighter with a spell, and Bruno plays Bo, who knows some medicine."""

    def __init__(self):
        super().__init__("kids")
        ana = hero("Ana", "good_sword", "shield", spell="spark", strength=10, melee=4)
        self.ana = self.add(self.alice, ana)
        self.bo = self.add(self.bruno, hero("Bo", "bow", medicine=2))

    @property
    def sword(self):
        return self.hero(self.ana).arms[0].key
