"""A picture for each of the game's nouns, since not every player can read yet."""

from palantir.rules.kids.items import CATALOGUE, Item

PICTURES = {
    "strength": "biceps-flexed",
    "agility": "rabbit",
    "intelligence": "brain",
    "melee": "sword",
    "animals": "paw-print",
    "climbing": "mountain",
    "swimming": "waves-horizontal",
    "survival": "tent-tree",
    "shooting": "bow-arrow",
    "acrobatics": "person-standing",
    "crafts": "hammer",
    "camouflage": "shrub",
    "riding": "chess-knight",
    "medicine": "bandage",
    "music": "music",
    "roguery": "key-round",
    "magic": "wand-sparkles",
    "smooth_talk": "message-circle",
    "chemistry": "flask-conical",
    "trade": "coins",
    "reading": "book-open",
    "illusion": "venetian-mask",
    "earth": "mountain",
    "knowledge": "scroll",
    "air": "wind",
    "love": "heart",
    "fire": "flame",
    "light": "sun",
    "royalty": "crown",
    "fury": "zap",
    "beasts": "paw-print",
    "water": "droplet",
    "rebirth": "sprout",
    "night": "moon",
    "death": "skull",
    "careful": "snail",
    "bold": "footprints",
    "daring": "rocket",
    "brilliant": "party-popper",
    "success": "check",
    "blocked": "shield",
    "failure": "x",
    "critical": "bomb",
    "ouch": "swords",
    "helmet": "hard-hat",  # icon: hard-hat
    "light_armour": "shirt",  # icon: shirt
    "javelin": "move-up-right",  # icon: move-up-right
    "monster": "angry",
    "rogue": "hat-glasses",
    "rodent": "rat",
    "hound": "dog",
    "feline": "cat",
    "bird": "bird",
    "insect": "bug",
    "reptile": "turtle",
    "fish": "fish",
    "spook": "ghost",
    "dragon": "flame",
}


def picture_of(item: Item) -> str:
    """Its own if it has one, which a renamed item loses, or else that of its use."""
    for key in CATALOGUE.keys() & PICTURES.keys():
        if item.name == CATALOGUE[key].name:
            return PICTURES[key]
    uses = {"sword": item.melee, "bow-arrow": item.shooting, "shield": item.armour}
    return next((picture for picture, bonus in uses.items() if bonus is not None), "package")
