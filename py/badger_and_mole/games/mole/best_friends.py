"""The `best_friends` option: who longs to live beside whom."""

from .grounds import WISHERS

# Each one's friend is a little ahead of it in the queue, so has mostly just moved in.
FRIEND_OF = {
    "hedgehog": "mole",
    "butterfly": "hedgehog",
    "ladybird": "butterfly",
    "frog": "hedgehog",
    "snail": "ladybird",
    "bee": "butterfly",
    "mouse": "frog",
    "squirrel": "snail",
    "duck": "frog",
    "sheep": "bee",
    "cat": "mouse",
    "dog": "squirrel",
    "pig": "duck",
    "cow": "sheep",
    "horse": "dog",
    "hen": "cat",
    "goat": "pig",
    "deer": "horse",
    "tortoise": "cow",
    "caterpillar": "hen",
    "bird": "deer",
    "goose": "goat",
    "grasshopper": "caterpillar",
    "otter": "tortoise",
    "beaver": "bird",
    "swan": "goose",
    "peacock": "grasshopper",
}

# Nobody has two wishes. Among grounds, half of those who wish for each long for a friend instead.
_AMONG_GROUNDS = {animal for animals in WISHERS.values() for animal in animals[1::2]}


def friend_of(animal: str, wishes: bool) -> str:
    """Whom an animal longs for, in a game with or without `wishes`. It may be nobody: ""."""
    return "" if wishes and animal not in _AMONG_GROUNDS else FRIEND_OF.get(animal, "")
