"""The real cards: which they are, teaching them, counting them and printing them."""
