"""Checks the caption scores against pycocoevalcap and NLTK, on the same tokens."""

import random
import shutil
from pathlib import Path

import nltk
from nltk.translate.meteor_score import meteor_score
from product import cli
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge

WORDS = """the person he walks walking walked runs jogs sits sitting stands up down then and finally lies lying rises
    gets climbs mounts stairs steps quickly rapidly happily car auto generously cries dying agreed feet foot"""


def offer_wordnet(folder: Path) -> None:
    """NLTK reads Debian's copy once it has two files that METEOR does not use."""
    corpus = shutil.copytree("/usr/share/wordnet", folder / "corpora" / "wordnet")
    (corpus / "lexnames").write_text("".join(f"{number:02} n{number} 0\n" for number in range(45)))
    (corpus / "index.sense").touch()
    nltk.data.path.insert(0, str(folder))


def check_scores(folder: Path) -> None:
    offer_wordnet(folder)
    words, draw = WORDS.split(), random.Random(0)
    worst = 0.0
    for clips in (2, 30, 500):
        truths = [draw.choices(words, k=draw.randint(4, 20)) for _ in range(clips)]
        said = [
            truth[:1] + [draw.choice(words) if draw.random() < 0.3 else word for word in truth if draw.random() < 0.85]
            for truth in truths
        ]
        references, candidates = ({clip: [" ".join(text)] for clip, text in enumerate(side)} for side in (truths, said))
        rows = "".join(f"{references[clip][0]},{candidates[clip][0]}\n" for clip in range(clips))
        (folder / "captions.csv").write_text("truth,prediction\n" + rows)
        ours = cli("score", folder / "captions.csv")["all"]
        expected = {
            "bleu4": Bleu(4).compute_score(references, candidates, verbose=0)[0][3],
            "rouge_l": Rouge().compute_score(references, candidates)[0],
            "cider_d": Cider().compute_score(references, candidates)[0],
            "meteor": sum(meteor_score([truth], text) for truth, text in zip(truths, said, strict=True)) / clips,
        }
        for name, value in expected.items():
            assert abs(ours[name] - value) < 1e-4, (name, clips, ours[name], value)
            worst = max(worst, abs(ours[name] - value))
    print(f"Scores: BLEU-4, ROUGE-L, CIDEr-D and METEOR within {worst:.0e}")
