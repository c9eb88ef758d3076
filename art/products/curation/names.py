"""A pronounceable name for the animal of a seed. Sold works bear these, so the tables never change."""

from ...seeds import uniform

_STARTS = "b br c ch cl cr d dr f g gl h l m n p ph pl pr r s sc st t th tr v z".split()  # noqa: SIM905
_VOWELS = "a a e e i i o o u y".split()  # noqa: SIM905
_MIDDLES = "b c d l ll m mb n nd nth p ph r rn rv s st t th v x z".split()  # noqa: SIM905
_LAST = "b c d l m n ph r s t th v".split()  # noqa: SIM905
_ENDINGS = "a ia is us on ix ea ella ina ora ula yx".split()  # noqa: SIM905
_PARTS = (_STARTS, _VOWELS, _MIDDLES, _VOWELS[:-1], _LAST, _ENDINGS)


def name_of(piece: str, seed: str) -> str:
    numbers = uniform(seed, f"name:{piece}", range(len(_PARTS))).tolist()
    return "".join(
        part[int(number * len(part))] for part, number in zip(_PARTS, numbers, strict=True)
    ).title()
