"""A class's homework and results, as its pupils and its teacher see them."""
