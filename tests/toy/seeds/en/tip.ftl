toy-tip-lay = Only the highest card scores.
