"""The Monte Carlo search behind `expert` and reviews.

It guesses the hidden hands many times, and plays each guess out. One guess is called a world.
"""
