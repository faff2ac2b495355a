"""The search behind `expert` and reviews: guess the hidden hands, and play each guess out."""
