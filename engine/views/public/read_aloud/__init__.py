"""The card's sentence, from `tables/phrases/`.

It depends only on what players may know, so it can give nothing away.
"""

from engine.views.public.read_aloud.phrases import phrasebook
from engine.views.public.read_aloud.sentence import sentence_for

__all__ = ["phrasebook", "sentence_for"]
