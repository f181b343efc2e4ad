# Counts the words of a generated text, and reports on them as JSON.
import collections
import json
import random
import re

random.seed(1)
syllables = [c + v for c in "bdklmnrst" for v in "aeiou"]
text = " ".join("".join(random.choice(syllables) for _ in range(random.randint(1, 3))) for _ in range(20000))
counts = collections.Counter(re.findall(r"\w+", text))
by_length = collections.defaultdict(list)
for word, count in counts.items():
    by_length[len(word)].append((-count, word))
print(json.dumps({length: sorted(words)[:5] for length, words in by_length.items()}, sort_keys=True, indent=1))
